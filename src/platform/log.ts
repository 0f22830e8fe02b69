import { EventEmitter } from "node:events";
import pino from "pino";
import { isDiskFull } from "./disk.ts";

// A full disk under the log must not stop the bot.
const destination = pino.destination({ fd: 2, sync: true }).on("error", () => {});

/** Emits `fault` with the sentence and code of each error that is logged, so that a script can fail on it. */
export const faults = new EventEmitter<{ fault: [error: Error] }>();

const hooks: pino.LoggerOptions["hooks"] = {
  logMethod(args, write, level) {
    const [{ code }, sentence] = args as unknown as [{ code?: unknown }, string];
    if (pino.levels.labels[level] === "error") faults.emit("fault", Object.assign(new Error(sentence), { code }));
    write.apply(this, args);
  },
};

/** Standard error, since standard output belongs to `play --json`. Log ids only: never order text, dice or views. */
export const log = pino({ base: null, hooks }, destination);

/** An error's message or body may quote a secret, so only its kind, codes and place in the source are kept. */
export function traceOf(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { error: typeof error };
  const { code, status } = error as { code?: unknown; status?: unknown };
  const cause = isDiskFull(error) ? "the disk is full" : undefined;
  // The stack begins with the message, in which a line can look like a frame.
  const frames = (error.stack ?? "")
    .replace(error.message, "")
    .split("\n")
    .filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  return { error: error.constructor.name, code, status, cause, at: frames.slice(0, 6).map((line) => line.trim()) };
}

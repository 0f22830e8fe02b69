import { type ChildProcess, fork, type Serializable } from "node:child_process";
import { getPriority, setPriority } from "node:os";
import PQueue from "p-queue";
import { lingering } from "./lingering.ts";
import { packageFile } from "./package-file.ts";

const MOST_MS = 300_000;
const MOST_MEMORY_MB = 2048;
/** It yields to the bot, and still gets on beside a busy one. */
const NICENESS = 5;

/** The process ended without an answer. */
export class NoAnswer extends Error {
  /** `isPastCap`: it ran out of time or memory. */
  constructor(readonly isPastCap: boolean) {
    super("a child process gave no answer");
  }
}

type Reply<Answer> = { answer: Answer } | { fault: unknown };

function start(script: string): ChildProcess {
  const child = fork(packageFile("dist", script), {
    // Left alone, the heap grows to several times what is in use.
    execArgv: [`--max-old-space-size=${MOST_MEMORY_MB}`, "--heap-growing-percent=30"],
    // It may read a stranger's file, and so must not hold the bot's token.
    env: {},
    serialization: "advanced",
    stdio: ["ignore", "ignore", "ignore", "ipc"],
  });
  try {
    if (child.pid) setPriority(child.pid, getPriority() + NICENESS);
  } catch {
    // The bot's own is the lowest already, or the system does not allow it.
  }
  // A question's own timer keeps the bot alive while it waits.
  child.unref();
  child.channel?.unref();
  return child;
}

function ask<Answer>(child: ChildProcess, question: Serializable): Promise<Answer> {
  const timer = setTimeout(() => child.kill("SIGKILL"), MOST_MS);
  return new Promise<Answer>((resolve, reject) => {
    child.removeAllListeners("error").removeAllListeners("close");
    child.once("message", (reply: Reply<Answer>) => ("answer" in reply ? resolve(reply.answer) : reject(reply.fault)));
    child.on("error", reject);
    child.once("close", (_code, signal) => reject(new NoAnswer(signal !== null)));
    child.send(question);
  }).finally(() => clearTimeout(timer));
}

/**
 * Puts each question to `dist/<script>`, one at a time. This is for work that takes much memory: what a thread has
 * freed mostly stays with the bot. Each gets a fresh process, unless it comes within `idleMs` of the last answer.
 */
export function processIn<Question extends Serializable, Answer>(
  script: string,
  { idleMs = 0 } = {},
): (question: Question) => Promise<Answer> {
  const queue = new PQueue({ concurrency: 1 });
  let idle: { child: ChildProcess; timer: NodeJS.Timeout } | undefined;
  async function answerTo(question: Question): Promise<Answer> {
    clearTimeout(idle?.timer);
    const child = idle?.child.connected ? idle.child : start(script);
    const end = (): void => void (child.connected && child.disconnect());
    idle = undefined;
    try {
      const answer = await ask<Answer>(child, question);
      const waitMs = Math.max(idleMs, lingering.ms);
      if (waitMs > 0) idle = { child, timer: setTimeout(end, waitMs).unref() };
      return answer;
    } finally {
      if (!idle) end();
    }
  }
  return (question) => queue.add(() => answerTo(question), { throwOnTimeout: true });
}

/** The script's side. What `answer` throws is thrown in the bot. */
export function answerParent<Question>(answer: (question: Question) => unknown): void {
  process.on("message", async (question) => {
    try {
      process.send?.({ answer: await answer(question as Question) });
    } catch (fault) {
      process.send?.({ fault });
    }
  });
  process.once("disconnect", () => process.exit());
}

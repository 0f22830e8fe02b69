import { fork } from "node:child_process";
import { existsSync } from "node:fs";
import { constants, setPriority } from "node:os";
import { attempt, type Result } from "../../engine/refusal.ts";
import { packageFile } from "../../platform/package-file.ts";
import { refuse } from "./refusals.ts";
import type { Source, Table } from "./table.ts";

export interface Caps {
  heapMegabytes: number;
  milliseconds: number;
}

const CAPS: Caps = { heapMegabytes: 256, milliseconds: 15_000 };
const MOST_AT_ONCE = 2;
const MOST_WAITING = 30;

let running = 0;
const waiting: (() => void)[] = [];

/** A process and not a thread: a thread that runs out of memory in one large step takes the whole bot with it. */
function run(source: Source, caps: Caps): Promise<Result<Table>> {
  const program = packageFile("dist", "table-worker.js");
  if (!existsSync(program)) throw new Error(`${program} is missing: run npm run build`);
  return new Promise((resolve, reject) => {
    const worker = fork(program, {
      execArgv: [`--max-old-space-size=${caps.heapMegabytes}`],
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      // It handles strangers' files, and has no use for the bot's token.
      env: {},
      timeout: caps.milliseconds,
      killSignal: "SIGKILL",
    });
    worker.on("error", reject);
    worker.once("message", (result: Result<Table>) => resolve(result));
    worker.once("close", () => resolve(attempt(() => refuse({ kind: "too-heavy" }))));
    worker.once("spawn", () => {
      yieldProcessor(worker.pid);
      // A worker that dies before it has read this is answered for by "close".
      worker.send(source, () => {});
    });
  });
}

function yieldProcessor(pid: number | undefined): void {
  try {
    if (pid) setPriority(pid, constants.priority.PRIORITY_BELOW_NORMAL / 2);
  } catch {
    // Some hosts forbid it, and the caps hold all the same.
  }
}

export async function readInWorker(source: Source, caps = CAPS): Promise<Result<Table>> {
  if (waiting.length >= MOST_WAITING) return attempt(() => refuse({ kind: "busy" }));
  if (running < MOST_AT_ONCE) running++;
  else await new Promise<void>((start) => waiting.push(start));
  try {
    return await run(source, caps);
  } finally {
    const next = waiting.shift();
    if (next) next();
    else running--;
  }
}

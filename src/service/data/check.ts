import { fork } from "node:child_process";
import PQueue from "p-queue";
import { attempt, type Result, unwrap } from "../../engine/refusal.ts";
import { packageFile } from "../../platform/package-file.ts";
import type { Archive } from "./archive.ts";
import { refuse } from "./refusals.ts";

const MOST_MS = 300_000;
const MOST_MEMORY_MB = 2048;

const queue = new PQueue({ concurrency: 1 });

function checkNow(bytes: Buffer): Promise<Result<Archive>> {
  return new Promise((resolve, reject) => {
    const checker = fork(packageFile("dist", "import-checker.js"), {
      execArgv: [`--max-old-space-size=${MOST_MEMORY_MB}`],
      // It reads a stranger's file, and so must not hold the bot's token.
      env: {},
      serialization: "advanced",
      stdio: ["ignore", "ignore", "ignore", "ipc"],
      timeout: MOST_MS,
      killSignal: "SIGKILL",
    });
    checker.once("message", (verdict) => {
      resolve(verdict as Result<Archive>);
      checker.disconnect();
    });
    checker.on("error", reject);
    // It ends by a signal when its time or memory runs out.
    checker.once("close", (_code, signal) =>
      resolve(attempt(() => refuse({ kind: signal ? "too-heavy" : "unplayable" }))),
    );
    checker.send(bytes);
  });
}

/** Reads and tries out an export in a process of its own, one at a time: a file that hangs or bursts it costs no more. */
export async function checkExport(bytes: Buffer): Promise<Archive> {
  return unwrap(await queue.add(() => checkNow(bytes), { throwOnTimeout: true }));
}

import { setTimeout } from "node:timers/promises";
import { type Result, unwrap } from "../../engine/refusal.ts";
import { NoAnswer, processIn } from "../../platform/child-process.ts";
import type { Archive } from "./archive.ts";
import { refuse } from "./refusals.ts";

/** Enough to answer the requests that have waited. */
const REST_MS = 50;

const check = processIn<Buffer, Result<Archive>>("import-checker.js");

/** Reads and tries out an export in a process of its own, one at a time: a file that hangs or bursts it costs no more. */
export async function checkExport(bytes: Buffer): Promise<Archive> {
  const verdict = await check(bytes).catch((error: unknown) => {
    // The system's own fault in starting the process says nothing of the file.
    if (error instanceof Error && "syscall" in error) throw error;
    return refuse({ kind: error instanceof NoAnswer && error.isPastCap ? "too-heavy" : "unplayable" });
  });
  // Taking in a long campaign is one step, and storing it the next.
  await setTimeout(REST_MS);
  return unwrap(verdict);
}

import PQueue from "p-queue";
import { Piscina } from "piscina";
import { attempt, type Result } from "../../engine/refusal.ts";
import { packageFile } from "../../platform/package-file.ts";
import { refuse } from "./refusals.ts";
import type { Source, Table } from "./table.ts";

export interface Job {
  source: Source;
  isWorkbook?: boolean;
}

const MOST_AT_ONCE = 2;
const MOST_WAITING = 30;

export function tableWorkers({
  heapMegabytes = 256,
  milliseconds = 15_000,
} = {}): (job: Job) => Promise<Result<Table>> {
  const pool = new Piscina<Job, Result<Table>>({
    filename: packageFile("dist", "table-worker.js"),
    minThreads: 0,
    maxThreads: MOST_AT_ONCE,
    resourceLimits: { maxOldGenerationSizeMb: heapMegabytes },
    niceIncrement: 5,
    execArgv: [],
    // They handle strangers' files, and have no use for the bot's token.
    env: {},
  });
  // Files wait here and not in the pool, where their time would already be running.
  const queue = new PQueue({ concurrency: MOST_AT_ONCE });

  async function run(job: Job): Promise<Result<Table>> {
    try {
      return await pool.run(job, { signal: AbortSignal.timeout(milliseconds) });
    } catch (error) {
      const { name, code } = error as NodeJS.ErrnoException;
      if (name !== "AbortError" && code !== "ERR_WORKER_OUT_OF_MEMORY") throw error;
      return attempt(() => refuse({ kind: "too-heavy" }));
    }
  }

  return async (job) =>
    queue.size >= MOST_WAITING
      ? attempt(() => refuse({ kind: "busy" }))
      : queue.add(() => run(job), { throwOnTimeout: true });
}

export const readInWorker = tableWorkers();

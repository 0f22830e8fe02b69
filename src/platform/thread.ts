import type { ResourceLimits } from "node:worker_threads";
import PQueue from "p-queue";
import { Piscina } from "piscina";
import { lazy } from "../engine/memo.ts";
import { lingering } from "./lingering.ts";
import { packageFile } from "./package-file.ts";

/** Calls the default export of `dist/<script>`, for any script, on one thread. That starts on first use. */
function sharedThread(
  resourceLimits: ResourceLimits = {},
): <Question, Answer>(script: string) => (question: Question) => Promise<Answer> {
  // A thread that waits on atomics runs no finalizers, and so would never free a picture's pixels.
  const pool = lazy(
    () => new Piscina({ minThreads: 1, maxThreads: 1, atomics: "disabled", execArgv: [], resourceLimits }),
  );
  return (script) => (question) => pool().run(question, { filename: packageFile("dist", script) });
}

/**
 * One thread for all that goes into a turn's messages, as each takes tens of megabytes. Pixels are outside the heap,
 * and only a collection frees them: a small nursery collects often.
 */
export const onMailThread = sharedThread({ maxYoungGenerationSizeMb: 4 });

/** The same on a thread of the script's own. */
export const threadIn = <Question, Answer>(
  script: string,
  resourceLimits?: ResourceLimits,
): ((question: Question) => Promise<Answer>) => sharedThread(resourceLimits)(script);

const IDLE_MS = 5000;

/**
 * The same for rare and long work: the thread yields to the bot's own, and ends when idle, which gives its memory back.
 * Questions take turns, and each has `milliseconds` from its turn on.
 */
export function workerIn<Question, Answer>(
  script: string,
  { megabytes = 1024, milliseconds = 300_000 } = {},
): (question: Question) => Promise<Answer> {
  const pool = lazy(
    () =>
      new Piscina<Question, Answer>({
        filename: packageFile("dist", script),
        minThreads: 0,
        maxThreads: 1,
        idleTimeout: Math.max(IDLE_MS, lingering.ms),
        niceIncrement: 5,
        execArgv: [],
        env: {},
        resourceLimits: { maxOldGenerationSizeMb: megabytes },
      }),
  );
  const queue = new PQueue({ concurrency: 1 });
  return (question) =>
    queue.add(() => pool().run(question, { signal: AbortSignal.timeout(milliseconds) }), { throwOnTimeout: true });
}

/** Whether a `workerIn` failed by running out of its time or memory. */
export function isPastCap(error: unknown): boolean {
  const { name, code } = error as NodeJS.ErrnoException;
  return name === "AbortError" || code === "ERR_WORKER_OUT_OF_MEMORY";
}

import type { ResourceLimits } from "node:worker_threads";
import { Piscina } from "piscina";
import { lazy } from "../engine/memo.ts";
import { packageFile } from "./package-file.ts";

/** Calls the default export of `dist/<script>` on a thread of its own, which starts on first use. */
export function threadIn<Question, Answer>(
  script: string,
  resourceLimits: ResourceLimits = {},
): (question: Question) => Promise<Answer> {
  // A thread that waits on atomics runs no finalizers, and so would never free a picture's pixels.
  const pool = lazy(
    () =>
      new Piscina<Question, Answer>({
        filename: packageFile("dist", script),
        minThreads: 1,
        maxThreads: 1,
        atomics: "disabled",
        execArgv: [],
        resourceLimits,
      }),
  );
  return (question) => pool().run(question);
}

import { once } from "node:events";
import { parentPort, type ResourceLimits, Worker } from "node:worker_threads";
import { packageFile } from "./package-file.ts";

type Work<Question, Answer> = (question: Question) => Promise<Answer>;

/**
 * Works on another thread, which runs `dist/<script>`. Only one question is there at a time, so an answer cannot reach
 * the wrong asker.
 */
export function threadIn<Question, Answer>(
  script: string,
  resourceLimits: ResourceLimits = {},
): Work<Question, Answer> {
  let hired: Worker | undefined;
  let last: Promise<unknown> | undefined;

  function hire(): Worker {
    const worker = new Worker(packageFile("dist", script), { execArgv: [], resourceLimits });
    worker.on("error", () => {
      hired = undefined;
    });
    return worker;
  }

  async function askNow(question: Question): Promise<Answer> {
    hired ??= hire();
    const worker = hired;
    // It keeps the process alive only while it has work.
    worker.ref();
    try {
      worker.postMessage(question);
      const [answer] = (await once(worker, "message")) as [Answer];
      return answer;
    } finally {
      worker.unref();
    }
  }

  return (question) => {
    // An idle thread is asked at once, so that it works while this one goes on.
    const answer = last ? last.then(() => askNow(question)) : askNow(question);
    const done = (): void => {
      if (last === tail) last = undefined;
    };
    const tail = answer.then(done, done);
    last = tail;
    return answer;
  };
}

/** The other end: all that such a script does. */
export function workAsThread<Question, Answer>(work: Work<Question, Answer>): void {
  parentPort?.on("message", (question: Question) => {
    work(question).then(
      (answer) => parentPort?.postMessage(answer),
      // Thrown outside the promise, it ends this thread and reaches the caller however Node treats rejections.
      (error: unknown) =>
        setImmediate(() => {
          throw error;
        }),
    );
  });
}

import { fork, type Serializable } from "node:child_process";
import PQueue from "p-queue";
import { packageFile } from "./package-file.ts";

const MOST_MS = 300_000;
const MOST_MEMORY_MB = 2048;

/** The process ended without an answer. */
export class NoAnswer extends Error {
  /** `isPastCap`: it ran out of time or memory. */
  constructor(readonly isPastCap: boolean) {
    super("a child process gave no answer");
  }
}

/**
 * Puts each question to a fresh `dist/<script>`, one at a time. This is for work that takes much memory: what a thread
 * has freed mostly stays with the bot.
 */
export function processIn<Question extends Serializable, Answer>(
  script: string,
): (question: Question) => Promise<Answer> {
  const queue = new PQueue({ concurrency: 1 });
  const ask = (question: Question): Promise<Answer> =>
    new Promise((resolve, reject) => {
      const child = fork(packageFile("dist", script), {
        // Left alone, the heap grows to several times what is in use.
        execArgv: [`--max-old-space-size=${MOST_MEMORY_MB}`, "--heap-growing-percent=30"],
        // It may read a stranger's file, and so must not hold the bot's token.
        env: {},
        serialization: "advanced",
        stdio: ["ignore", "ignore", "ignore", "ipc"],
        timeout: MOST_MS,
        killSignal: "SIGKILL",
      });
      child.once("message", (answer) => {
        resolve(answer as Answer);
        child.disconnect();
      });
      child.on("error", reject);
      child.once("close", (_code, signal) => reject(new NoAnswer(signal !== null)));
      child.send(question);
    });
  return (question) => queue.add(() => ask(question), { throwOnTimeout: true });
}

/** The script's side. If `answer` fails, the process ends without an answer. */
export function answerParent<Question>(answer: (question: Question) => unknown): void {
  process.once("message", async (question) => process.send?.(await answer(question as Question)));
  process.once("disconnect", () => process.exit());
}

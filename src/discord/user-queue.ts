import PQueue from "p-queue";
import { log, traceOf } from "../platform/log.ts";

/** Takes each user's requests one at a time, in the order sent. No user waits for another. */
export class UserQueue {
  private readonly queues = new Map<string, PQueue>();

  enter<T>(userId: string, work: () => Promise<T>): Promise<T> {
    const queue =
      this.queues.get(userId) ?? new PQueue({ concurrency: 1 }).on("idle", () => this.queues.delete(userId));
    this.queues.set(userId, queue);
    const result = queue.add(work, { throwOnTimeout: true });
    result.catch((error: unknown) => log.error({ user: userId, ...traceOf(error) }, "a request was dropped"));
    return result;
  }
}

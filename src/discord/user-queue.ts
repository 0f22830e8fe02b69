import { log, traceOf } from "../platform/log.ts";

/** Takes each user's requests one at a time, in the order sent. No user waits for another. */
export class UserQueue {
  private readonly queues = new Map<string, Promise<unknown>>();

  enter<T>(userId: string, work: () => Promise<T>): Promise<T> {
    const result = (this.queues.get(userId) ?? Promise.resolve()).then(work);
    const tail = result
      .catch((error: unknown) => log.error({ user: userId, ...traceOf(error) }, "a request was dropped"))
      .finally(() => {
        if (this.queues.get(userId) === tail) this.queues.delete(userId);
      });
    this.queues.set(userId, tail);
    return result;
  }
}

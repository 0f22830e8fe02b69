import { setImmediate as breather } from "node:timers/promises";
import PQueue from "p-queue";
import { log, traceOf } from "../platform/log.ts";
import type { Service } from "../service/service.ts";
import { isAnythingDue, tick } from "../service/time/tick.ts";

const EVERY_MS = 2000;

/** Looks for due deadlines on a timer, one round at a time. */
export class Ticker {
  private readonly service: Service;
  private readonly timer: NodeJS.Timeout;
  private readonly rounds = new PQueue({ concurrency: 1 });
  private isStopping = false;

  /** `hasHeardAll` says whether every DM that has been sent by now has arrived. */
  constructor(
    service: Service,
    private readonly hasHeardAll: () => Promise<boolean>,
  ) {
    this.service = service;
    this.timer = setInterval(() => this.rounds.pending === 0 && this.tick(), EVERY_MS).unref();
  }

  tick(): Promise<void> {
    return this.rounds
      .add(() => this.round())
      .catch((error: unknown) => log.error(traceOf(error), "the deadlines could not be read"));
  }

  private async round(): Promise<void> {
    // The answer vouches only for the DMs from before the question, however late it comes or long the round takes.
    const askedAt = this.service.now();
    if (!isAnythingDue(this.service) || !(await this.hasHeardAll())) return;
    // A DM that came just before the answer gets as far as its commit.
    await breather();
    await tick(this.service, () => this.isStopping, askedAt);
  }

  /** Finishes the deadline in hand. The others are still due at the next start. */
  stop(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.timer);
    return this.rounds.onIdle();
  }
}

import PQueue from "p-queue";
import { log, traceOf } from "../platform/log.ts";
import type { Service } from "../service/service.ts";
import { tick } from "../service/time/tick.ts";

const EVERY_MS = 2000;

/** Looks for due deadlines on a timer, one round at a time. */
export class Ticker {
  private readonly service: Service;
  private readonly timer: NodeJS.Timeout;
  private readonly rounds = new PQueue({ concurrency: 1 });
  private isStopping = false;

  constructor(service: Service) {
    this.service = service;
    this.timer = setInterval(() => this.rounds.pending === 0 && this.tick(), EVERY_MS).unref();
  }

  tick(): Promise<void> {
    return this.rounds
      .add(() => tick(this.service, () => this.isStopping))
      .catch((error: unknown) => log.error(traceOf(error), "the deadlines could not be read"));
  }

  /** Finishes the deadline in hand. The others are still due at the next start. */
  stop(): Promise<void> {
    this.isStopping = true;
    clearInterval(this.timer);
    return this.rounds.onIdle();
  }
}

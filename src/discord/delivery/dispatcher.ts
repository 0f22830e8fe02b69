import { URGENCIES, type Urgency } from "../../service/mail/urgency.ts";

/** Of Discord's 50 requests a second, this leaves a few for whatever does not come through here. */
export const GAP_MS = 23;
/** Each holds a picture in memory, and a place in the painter's queue that `/map` must wait behind. */
const MOST_AT_ONCE = 12;
/** After this a lane is in trouble, and gives up its place. */
const STALLED_MS = 5000;

/**
 * Says when each lane may send. Answers go at once. The rest share what they leave of the rate limit, the more urgent
 * first, so that a thousand reveals delay no receipt, and a status message that changes again meanwhile is sent once.
 */
export class Dispatcher {
  private readonly queues = URGENCIES.map(() => new Set<string>());
  private readonly waiting = new Map<string, { rank: number; go(isItsTurn: boolean): void }>();
  /** When each began its latest notice. */
  private readonly sending = new Map<string, number>();
  private freeAt = 0;
  private timer: NodeJS.Timeout | undefined;
  private isAboutToAdmit = false;
  private isStopped = false;

  constructor(private readonly gapMs: number) {}

  get isClear(): boolean {
    return this.waiting.size === 0;
  }

  /** False if the dispatcher stops first. */
  turnOf(lane: string, urgency: Urgency): Promise<boolean> {
    if (this.isStopped) return Promise.resolve(false);
    return new Promise((go) => {
      this.waiting.set(lane, { rank: URGENCIES.length, go });
      this.hurry(lane, urgency);
    });
  }

  /** Moves a lane that is waiting forward, if its new mail is more urgent. */
  hurry(lane: string, urgency: Urgency): void {
    const waiter = this.waiting.get(lane);
    const rank = URGENCIES.indexOf(urgency);
    if (!waiter || waiter.rank <= rank) return;
    this.queues[waiter.rank]?.delete(lane);
    this.queues[rank]?.add(lane);
    waiter.rank = rank;
    this.admitSoon();
  }

  /** Counts a request. A lane that has its turn sends all its notices, and must call this for each after the first. */
  noteMail(lane: string): void {
    const now = performance.now();
    this.sending.set(lane, now);
    this.freeAt = Math.max(this.freeAt, now) + this.gapMs;
  }

  leave(lane: string): void {
    this.sending.delete(lane);
    this.admitSoon();
  }

  /** Lets no more lanes go. */
  stop(): void {
    this.isStopped = true;
    clearTimeout(this.timer);
    for (const { go } of this.waiting.values()) go(false);
    this.waiting.clear();
  }

  /** Never in the same breath, so that the request that made the mail is answered first. */
  private admitSoon(): void {
    if (this.isAboutToAdmit || this.waiting.size === 0) return;
    this.isAboutToAdmit = true;
    setImmediate(() => {
      this.isAboutToAdmit = false;
      this.admit();
    });
  }

  private admit(): void {
    clearTimeout(this.timer);
    if (this.isStopped) return;
    const [answers = [], ...others] = this.queues;
    const now = performance.now();
    const busy = [...this.sending.values()].filter((since) => since > now - STALLED_MS);
    const openAt = Math.max(this.freeAt, busy.length < MOST_AT_ONCE ? 0 : Math.min(...busy) + STALLED_MS);
    const [next] = others.find((queue) => queue.size > 0) ?? [];
    if (next !== undefined && openAt <= now) {
      this.letGo(next);
      this.admitSoon();
    } else if (next !== undefined) this.timer = setTimeout(() => this.admit(), openAt - now);
    for (const lane of [...answers]) this.letGo(lane);
  }

  private letGo(lane: string): void {
    const waiter = this.waiting.get(lane);
    this.waiting.delete(lane);
    this.queues[waiter?.rank ?? 0]?.delete(lane);
    this.noteMail(lane);
    waiter?.go(true);
  }
}

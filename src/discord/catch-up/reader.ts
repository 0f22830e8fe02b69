import { setTimeout as sleep } from "node:timers/promises";
import type { APIMessage, REST } from "discord.js";
import { log, traceOf } from "../../platform/log.ts";
import type { Dm } from "../dms.ts";
import { isNotSaved } from "../explain.ts";
import { isForGood, messagesAfter, openDm, pauseAfter } from "../history.ts";
import { dmFrom, isTyped } from "../typed.ts";

/** 25 channels a second, which leaves half of Discord's 50 requests for the answers. */
const PACE_MS = 40;

/** The user's DMs, without those that the bot has said do not count, which it could record nowhere but here. */
function unansweredIn(history: readonly APIMessage[]): Dm[] {
  const typed: APIMessage[] = [];
  for (const message of history) {
    if (isTyped(message)) typed.push(message);
    else if (isNotSaved(message)) typed.shift();
  }
  return typed.map(dmFrom);
}

/** Reads DM channels at a steady pace. They start in turn, and a slow one holds up no other. */
export class HistoryReader {
  private readonly waiting = new Map<string, () => void>();
  private readonly hurried = { answer: new Set<string>(), deadline: new Set<string>() };
  /** Requests that have gone out of turn, each of which costs a beat. */
  private owed = 0;
  private pacer: NodeJS.Timeout | undefined;

  constructor(
    private readonly rest: REST,
    private readonly stopping: AbortSignal,
    private readonly isPaced: boolean,
  ) {
    stopping.addEventListener("abort", () => clearTimeout(this.pacer));
  }

  /** Brings this user's channel forward: to the front for an answer, and next for a deadline. */
  hurry(userId: string, waitingFor: "answer" | "deadline"): void {
    if (this.waiting.has(userId)) this.hurried[waitingFor].add(userId);
  }

  noteRequest(): void {
    if (this.isPaced) this.owed++;
  }

  /**
   * Tries until Discord answers and `inspect` has seen the history. `onBegin` is called when the first request goes
   * out. Rejects only on stopping.
   */
  async missedDms(
    userId: string,
    channelId: string | null,
    after: string,
    onBegin: () => void,
    inspect: (history: APIMessage[]) => Promise<void>,
  ): Promise<Dm[]> {
    for (let failures = 0; ; ) {
      await this.turnOf(userId);
      if (failures === 0) onBegin();
      try {
        // A user's first DM can come before the bot has ever written to them.
        channelId ??= await openDm(this.rest, userId);
        const history = await messagesAfter(this.rest, channelId, after);
        await inspect(history);
        return unansweredIn(history);
      } catch (error) {
        log.warn({ user: userId, ...traceOf(error) }, "a DM channel could not be read");
        if (isForGood(error)) return [];
        await sleep(pauseAfter(++failures), undefined, { signal: this.stopping });
      }
    }
  }

  private turnOf(userId: string): Promise<void> {
    return new Promise((resolve) => {
      this.waiting.set(userId, resolve);
      if (!this.pacer) this.letOneGo();
    });
  }

  private letOneGo(): void {
    const { answer, deadline } = this.hurried;
    const [userId] = ([answer, deadline].find(({ size }) => size > 0) ?? this.waiting).keys();
    this.pacer = undefined;
    if (userId === undefined || this.stopping.aborted) return;
    this.waiting.get(userId)?.();
    this.waiting.delete(userId);
    answer.delete(userId);
    deadline.delete(userId);
    if (this.isPaced) this.pacer = setTimeout(() => this.letOneGo(), PACE_MS * (1 + this.owed));
    this.owed = 0;
  }
}

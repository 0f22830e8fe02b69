import { setTimeout as sleep } from "node:timers/promises";
import { type APIChannel, type APIMessage, DiscordAPIError, type REST, Routes } from "discord.js";
import { log, traceOf } from "../log.ts";
import { boardStage } from "../render/board.ts";
import type { Scene } from "../render/scene.ts";
import { type Letter, Outbox, postsOf } from "../service/delivery.ts";
import type { Service } from "../service/service.ts";
import { reportUndelivered } from "../service/undelivered.ts";
import { type Page, paginate, requestOf } from "./pages.ts";

const FLUSH_MS = 250;
const RETRY_MS = { first: 500, longest: 60_000 };
const CODE = { unknownMessage: 10008, dmsTooFast: 40003 };

/** Discord has understood and said no; asking again would get the same answer. */
const isForGood = (error: unknown): error is DiscordAPIError =>
  error instanceof DiscordAPIError && ![401, 429].includes(error.status) && error.code !== CODE.dmsTooFast;

/** Sends the outbox. Each lane goes in order, and a lane in trouble holds up no other. */
export class Courier {
  private readonly service: Service;
  private readonly rest: REST;
  private readonly outbox: Outbox;
  private readonly running = new Map<string, Promise<void>>();
  private readonly stopping = new AbortController();
  private flushTimer: NodeJS.Timeout | undefined;

  constructor(service: Service, rest: REST) {
    this.service = service;
    this.rest = rest;
    this.outbox = new Outbox(service);
  }

  start(): void {
    this.service.onMail = (lanes) => this.wake(lanes);
    this.wake(this.outbox.lanes());
  }

  async idle(): Promise<void> {
    while (this.running.size > 0) await Promise.all(this.running.values());
  }

  /** Sends what can be sent at once. The rest stays in the outbox for the next start. */
  async stop(): Promise<void> {
    this.stopping.abort();
    await this.idle();
    this.service.onMail = () => {};
    this.flush();
  }

  private wake(lanes: readonly string[]): void {
    for (const lane of lanes) if (!this.running.has(lane)) this.running.set(lane, this.drain(lane));
  }

  private async drain(lane: string): Promise<void> {
    // Lets the request that made the mail be answered first.
    await new Promise(setImmediate);
    try {
      for (let letter = this.outbox.next(lane); letter; letter = this.outbox.next(lane)) await this.deliver(letter);
    } catch (error) {
      if (!this.stopping.signal.aborted) log.error({ lane, ...traceOf(error) }, "a lane of the outbox stopped");
    }
    this.running.delete(lane);
  }

  private async deliver(letter: Letter): Promise<void> {
    try {
      const pages = postsOf(letter.notice).flatMap(paginate);
      const channelId = await this.persist(() => this.channelOf(letter));
      if (letter.notice.kind === "board") await this.postBoard(letter, letter.notice.scene, channelId, pages);
      else for (const [i, page] of pages.entries()) await this.post(letter, channelId, page, i);
      this.outbox.markDelivered(letter);
      this.flushTimer ??= setTimeout(() => this.flush(), FLUSH_MS).unref();
    } catch (error) {
      if (this.stopping.signal.aborted && !isForGood(error)) throw error;
      const code = isForGood(error) ? Number(error.code) : 0;
      if (code === 0) log.error({ letter: letter.id, ...traceOf(error) }, "a message could not be made");
      this.service.commit(() => {
        this.outbox.park(letter, code);
        reportUndelivered(this.service, letter, code);
      });
    }
  }

  private async channelOf({ address }: Letter): Promise<string> {
    if (address.to === "channel") return address.channelId;
    if (address.channelId) return address.channelId;
    const { id } = (await this.rest.post(Routes.userChannels(), {
      body: { recipient_id: address.userId },
    })) as APIChannel;
    this.outbox.noteDmChannel(address.userId, id);
    return id;
  }

  /** The nonce makes a repeat of the same page return the first message, instead of a twin. */
  private async post(letter: Letter, channelId: string, page: Page, index: number): Promise<string> {
    const nonce = [letter.createdAt, letter.id, index].map((part) => part.toString(36)).join(".");
    const request = await requestOf(page, { nonce, enforce_nonce: true });
    return ((await this.persist(() => this.rest.post(Routes.channelMessages(channelId), request))) as APIMessage).id;
  }

  private async postBoard(letter: Letter, scene: Scene, channelId: string, pages: readonly Page[]): Promise<void> {
    const old = letter.address.to === "channel" ? letter.address.board : null;
    const stage = boardStage(scene);
    const [page] = pages;
    if (!page) return;
    if (old?.stage === stage) {
      const request = await requestOf(page);
      if (await this.ifStillThere(() => this.rest.patch(Routes.channelMessage(channelId, old.messageId), request)))
        return;
    }
    this.outbox.noteBoard(scene.stamp.campaign, await this.post(letter, channelId, page, 0), stage);
    if (old && old.stage !== stage)
      await this.ifStillThere(() => this.rest.delete(Routes.channelMessage(channelId, old.messageId)));
  }

  /** A moderator may have deleted the status message. */
  private async ifStillThere(request: () => Promise<unknown>): Promise<boolean> {
    try {
      await this.persist(request);
      return true;
    } catch (error) {
      if (isForGood(error) && error.code === CODE.unknownMessage) return false;
      throw error;
    }
  }

  private async persist<T>(request: () => Promise<T>): Promise<T> {
    for (let wait = RETRY_MS.first; ; wait = Math.min(2 * wait, RETRY_MS.longest)) {
      try {
        return await request();
      } catch (error) {
        if (isForGood(error)) throw error;
        log.warn({ ...traceOf(error), retryInMs: wait }, "Discord did not take a message");
        await sleep(wait, undefined, { signal: this.stopping.signal });
      }
    }
  }

  private flush(): void {
    clearTimeout(this.flushTimer);
    this.flushTimer = undefined;
    try {
      this.outbox.flush();
    } catch (error) {
      log.error(traceOf(error), "delivery marks could not be saved");
    }
  }
}

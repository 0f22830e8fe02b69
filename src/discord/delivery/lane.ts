import { createHash } from "node:crypto";
import { type APIMessage, HTTPError, type REST, Routes } from "discord.js";
import { boardStage } from "../../render/board.ts";
import type { Scene } from "../../render/scene.ts";
import type { Outbox, Progress, QueuedMail } from "../../service/mail/delivery.ts";
import { SERVER_ERROR, UNMADE } from "../../service/mail/refusal-codes.ts";
import type { Recipient } from "../../service/mail/sent.ts";
import {
  CLOCK_SLACK_MS,
  compareIds,
  isForGood,
  isOwnPost,
  laterOf,
  messagesAfter,
  openDm,
  parkingCode,
} from "../history.ts";
import type { Page } from "../pages.ts";
import { type PictureSource, sendPage } from "../send-page.ts";
import type { UserNames } from "../user-names.ts";
import { isWhole, type PagedMail, pagedOf, recognise } from "./in-flight.ts";

/** The message is gone, or its thread is archived. */
const NOT_EDITABLE: unknown[] = [10008, 50083];
/** After this long of server errors a notice is set aside, so that it holds up no other and the referee hears of it. */
const LASTING_MS = 10 * 60_000;

export interface Route {
  rest: REST;
  outbox: Outbox;
  names: UserNames;
  botId: string;
  now(): number;
  pictures: PictureSource;
  /** Whether the bot may be off the server that the notice is about. */
  hasLeft(queued: QueuedMail): boolean;
  /** Hears of each notice as it is about to be sent. */
  onMail(queued: QueuedMail): void;
  /** Gets what a lane in doubt has read, before that lane sends anything. */
  inspect(to: Recipient, history: readonly APIMessage[]): Promise<void>;
}

/** One recipient's notices, sent in order. A failure that may pass is thrown. */
export class Lane {
  /** After a start, and after a request that got no clear answer, a waiting notice may be in Discord already. */
  isInDoubt: boolean;
  /** Since the last step began, there is new mail or a refusal may have been mended. */
  isWoken = false;
  /** Whether parked notices are to be tried. The first refusal ends that, so it costs one request. */
  private triesParked = false;
  /** Notices that have lasting server errors, and that this round has tried. The fault may be theirs alone. */
  readonly passedOver = new Set<number>();
  private failing: { id: number; since: number } | undefined;
  private begun: { id: number; progress: Progress } | undefined;

  constructor(
    private readonly name: string,
    private readonly route: Route,
    isInDoubt: boolean,
  ) {
    this.isInDoubt = isInDoubt;
  }

  /** Sends or parks one notice. False if there was none. */
  async step(): Promise<boolean> {
    const { outbox } = this.route;
    try {
      if (this.isInDoubt) await this.checkHistory();
      this.triesParked ||= this.isWoken;
      this.isWoken = false;
      const queued =
        (this.begun && outbox.queued(this.begun.id)) ?? outbox.next(this.name, this.triesParked, this.passedOver);
      if (!queued) return false;
      if (queued.notice.kind === "chronicle") {
        await outbox.writeChronicle(queued.id, queued.notice.scene.stamp.campaign);
        return true;
      }
      const paged = await pagedOf(queued, this.route.names);
      if (paged && this.begun?.id === queued.id) paged.progress = this.begun.progress;
      this.begun = undefined;
      this.route.onMail(queued);
      if (paged) await this.deliver(paged);
      else outbox.park(queued, UNMADE, { pages: 0, messageId: null });
      return true;
    } catch (error) {
      if (error instanceof HTTPError) this.noteServerError();
      throw error;
    }
  }

  private noteServerError(): void {
    const { outbox, now } = this.route;
    // If Discord is failing on everything, what was set aside should go first when it recovers.
    this.passedOver.clear();
    this.triesParked = true;
    const head = outbox.next(this.name, false);
    if (!head) return;
    if (this.failing?.id !== head.id) this.failing = { id: head.id, since: now() };
    if (now() - this.failing.since < LASTING_MS) return;
    const progress = this.begun?.id === head.id ? this.begun.progress : { pages: head.pagesSent, messageId: null };
    outbox.park(head, SERVER_ERROR, progress);
  }

  private async checkHistory(): Promise<void> {
    const { rest, outbox, names, botId } = this.route;
    const queuedMail = [...outbox.queuedMail(this.name, true)];
    const address = queuedMail[0]?.address;
    if (address?.channelId) {
      const oldest = queuedMail.reduce((time, { createdAt }) => Math.min(time, createdAt), Number.POSITIVE_INFINITY);
      const after = laterOf(address.lastSentId, oldest - CLOCK_SLACK_MS);
      const history = await messagesAfter(rest, address.channelId, after).catch((error: unknown) =>
        isForGood(error) ? undefined : Promise.reject(error),
      );
      // The doubt stays, for when the channel can be read again.
      if (!history) return;
      await this.route.inspect(
        address.to === "user" ? address : { campaignId: queuedMail[0]?.campaignId ?? 0 },
        history,
      );
      const own = history.filter((message) => isOwnPost(message, botId));
      const worded = own.length > 0 ? await Promise.all(queuedMail.map((queued) => pagedOf(queued, names))) : [];
      const pagedMail = worded.flatMap((paged) => paged ?? []);
      for (const paged of recognise(own, pagedMail)) await this.credit(paged, address.channelId);
    }
    this.isInDoubt = false;
  }

  private async credit(paged: PagedMail, channelId: string): Promise<void> {
    const { queued, progress } = paged;
    // A status message is only taken note of. Its row stays, and becomes an edit.
    if (queued.notice.kind === "board")
      await this.adoptBoard(queued, queued.notice.scene, channelId, progress.messageId);
    else if (isWhole(paged)) this.route.outbox.markDelivered(queued, progress.messageId);
    else this.begun = { id: queued.id, progress };
  }

  private async deliver(paged: PagedMail): Promise<void> {
    const { outbox } = this.route;
    const { queued, pages } = paged;
    try {
      const channelId = await this.channelOf(queued);
      if (queued.notice.kind === "board") await this.postBoard(paged, queued.notice.scene, channelId);
      else if (queued.notice.kind === "story-down") await this.deleteStory(queued, queued.notice.number, channelId);
      else
        for (const [i, page] of [...pages.entries()].slice(paged.progress.pages))
          paged.progress = { pages: i + 1, messageId: await this.post(queued, channelId, page, i) };
      outbox.markDelivered(queued, paged.progress.messageId);
    } catch (error) {
      if (error instanceof HTTPError && queued.parked === SERVER_ERROR) {
        this.isInDoubt = true;
        this.passedOver.add(queued.id);
        return outbox.park(queued, SERVER_ERROR, paged.progress);
      }
      if (!isForGood(error)) {
        if (paged.progress.messageId) this.begun = { id: queued.id, progress: paged.progress };
        throw error;
      }
      // The campaign may have moved, or gone, while the request was out.
      const channelId = outbox.queued(queued.id)?.address.channelId;
      if (queued.address.to === "channel" && channelId !== queued.address.channelId) return;
      this.triesParked = false;
      const code = parkingCode(error, () => this.route.hasLeft(queued));
      outbox.park(queued, code, paged.progress);
    }
  }

  private async channelOf({ address }: QueuedMail): Promise<string> {
    if (address.to === "channel") return address.channelId;
    if (address.channelId) return address.channelId;
    const id = await openDm(this.route.rest, address.userId);
    this.route.outbox.noteDmChannel(address.userId, id);
    return id;
  }

  /** For a few minutes, the nonce makes the client's own retry return the first message, instead of a twin. */
  private async post(queued: QueuedMail, channelId: string, page: Page, index: number): Promise<string> {
    const name = [channelId, queued.createdAt, queued.id, index].join(" ");
    const nonce = createHash("sha256").update(name).digest("base64url").slice(0, 25);
    const message = await sendPage(page, { nonce, enforce_nonce: true }, this.route.pictures, (request) =>
      this.route.rest.post(Routes.channelMessages(channelId), request),
    );
    return (message as APIMessage).id;
  }

  /** A refusal in the campaign's own channel parks it like any other mail, unless the message is gone anyway. */
  private async deleteStory(queued: QueuedMail, number: number, channelId: string): Promise<void> {
    const posted = this.route.outbox.messageOfStory(queued, number);
    if (!posted) return;
    await this.route.rest.delete(Routes.channelMessage(posted.channelId, posted.messageId)).catch((error: unknown) => {
      if (!isForGood(error) || (posted.channelId === channelId && !NOT_EDITABLE.includes(error.code))) throw error;
    });
  }

  private async postBoard({ queued, pages: [page] }: PagedMail, scene: Scene, channelId: string): Promise<void> {
    const old = queued.address.to === "channel" ? queued.address.board : null;
    if (!page) return;
    if (old?.stage === boardStage(scene)) {
      const route = Routes.channelMessage(channelId, old.messageId);
      if (
        await isStillThere(sendPage(page, {}, this.route.pictures, (request) => this.route.rest.patch(route, request)))
      )
        return;
    }
    await this.adoptBoard(queued, scene, channelId, await this.post(queued, channelId, page, 0));
  }

  /** The old one goes before the new one is noted, so that a crash between the two leaves neither behind. */
  private async adoptBoard(queued: QueuedMail, scene: Scene, channelId: string, id: string | null): Promise<void> {
    const { rest, outbox } = this.route;
    const address = outbox.queued(queued.id)?.address;
    if (!id || address?.to !== "channel" || address.channelId !== channelId) return;
    const old = address.board?.messageId;
    if (old && compareIds(old, id) >= 0) return;
    if (old)
      await rest
        .delete(Routes.channelMessage(channelId, old))
        .catch((error: unknown) => isForGood(error) || Promise.reject(error));
    outbox.noteBoard(scene.stamp.campaign, id, boardStage(scene));
  }
}

/** Where the status message cannot be edited a new one is posted, which also wakes an archived thread. */
const isStillThere = (request: Promise<unknown>): Promise<boolean> =>
  request.then(
    () => true,
    (error: unknown) => (isForGood(error) && NOT_EDITABLE.includes(error.code) ? false : Promise.reject(error)),
  );

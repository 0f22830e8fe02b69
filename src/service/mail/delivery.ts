import { LRUCache } from "lru-cache";
import { renderNotice, rulesOf } from "../../render/notice.ts";
import type { Post } from "../../render/post.ts";
import { storyPosts } from "../../render/stories.ts";
import { campaignRecord, updateCampaign } from "../../store/campaigns.ts";
import { dropHandledBefore } from "../../store/inbox.ts";
import {
  boardsInLane,
  dropFromOutbox,
  dropParkedBefore,
  lanesWithMail,
  outboxRow,
  park,
  rowsInLane,
  saveLastSent,
} from "../../store/outbox.ts";
import { seatsOf, updateUser, userRecord } from "../../store/people.ts";
import { notePosted, type StoryRow, storyRow } from "../../store/stories.ts";
import { gameOf } from "../games.ts";
import type { Service } from "../service.ts";
import { withBook, writeQueuedChronicle } from "./chronicle.ts";
import { urgencyOf } from "./mail.ts";
import type { Notice } from "./notice.ts";
import { MENDABLE, NO_DMS } from "./refusal-codes.ts";
import { reportUndelivered } from "./undelivered.ts";
import type { Mail } from "./urgency.ts";

const KEPT_MS = 30 * 24 * 60 * 60_000;
const BOOK_KEPT_MS = 60 * 60_000;

const RETRIED = [...MENDABLE, ...NO_DMS];

/** A reminder that has gone to the channel instead would only come late. */
const wentToChannel = ({ parked, notice }: QueuedMail): boolean =>
  parked !== null && "otherwise" in notice && NO_DMS.includes(parked);

export function postsOf(given: Notice): Post[] {
  // A chronicle is worded without its book only to be compared with what is in the channel.
  const notice = withBook(given, Buffer.alloc(0));
  if (notice.kind === "story" || notice.kind === "story-down") return storyPosts(notice);
  const posts = notice.kind === "post" ? [notice.post] : renderNotice(notice, gameOf(rulesOf(notice)).presenter);
  const { heading } = notice;
  return posts.map((post, at) =>
    heading && at === 0 ? { ...post, text: [heading, post.text].join("\n").trim() } : post,
  );
}

export type Address = { lastSentId: string | null } & (
  | { to: "user"; userId: string; channelId: string | null }
  | { to: "channel"; channelId: string; board: { messageId: string; stage: string | null } | null }
);

export interface QueuedMail {
  id: number;
  lane: string;
  campaignId: number | null;
  house: string | null;
  createdAt: number;
  /** The code under which it was set aside. */
  parked: number | null;
  address: Address;
  notice: Notice;
  /** How many of its pages had gone out when it was last parked. */
  pagesSent: number;
}

/** How far a notice has come: the number of its pages that are out, and the message that holds the last of them. */
export interface Progress {
  pages: number;
  messageId: string | null;
}

function partsOf(lane: string): [to: "user" | "channel", id: string] {
  const [kind, id = ""] = lane.split(":");
  return [kind === "user" ? kind : "channel", id];
}

/**
 * The outbox as a sender sees it. Delivery marks are batched: a lost one costs a check, never a message. Each lane's
 * `lastSentId` is saved with its marks, so whatever follows that message in Discord belongs to a row that is still here.
 */
export class Outbox {
  private readonly service: Service;
  private readonly delivered = new Set<number>();
  private readonly lastSent = new Map<string, string>();
  /** By row. One that is no longer here when its turn comes is written again. */
  private readonly books = new LRUCache<number, Buffer>({ max: 4, ttl: BOOK_KEPT_MS, ttlAutopurge: true });

  constructor(service: Service) {
    this.service = service;
  }

  /** Those with something to send or to try again. */
  lanes(guildId?: string): Mail {
    const lanes = lanesWithMail(this.service.db, MENDABLE, guildId);
    return new Map(lanes.map(({ lane, rank }) => [lane, rank === null ? "status" : urgencyOf(lane, rank)]));
  }

  /** After a start, any of these may have had a notice on its way. */
  lanesInDoubt(): string[] {
    return lanesWithMail(this.service.db, RETRIED).map(({ lane }) => lane);
  }

  /** In the order of sending. With `parkedToo`, also those whose refusal may have been mended since. */
  *queuedMail(lane: string, parkedToo: boolean): Generator<QueuedMail, undefined> {
    for (const { id, parked } of rowsInLane(this.service.db, lane)) {
      const queued = (parked === null || (parkedToo && RETRIED.includes(parked))) && this.queued(id);
      if (queued && !wentToChannel(queued)) yield queued;
    }
  }

  /** The code under which that user's DMs wait, if they do. */
  dmRefusal(lane: string): number | undefined {
    for (const { parked } of this.queuedMail(lane, true)) if (parked !== null && NO_DMS.includes(parked)) return parked;
    return undefined;
  }

  /** Of several changes of the status message, only the newest is sent. */
  next(lane: string, parkedToo: boolean, passedOver?: ReadonlySet<number>): QueuedMail | undefined {
    let newestBoard: number | undefined;
    for (const queued of this.queuedMail(lane, parkedToo)) {
      if (passedOver?.has(queued.id)) continue;
      if (queued.notice.kind !== "board") return queued;
      newestBoard ??= boardsInLane(this.service.db, lane).at(-1);
      if (queued.id === newestBoard) return queued;
    }
    return undefined;
  }

  queued(id: number): QueuedMail | undefined {
    const row = this.delivered.has(id) ? undefined : outboxRow(this.service.db, id);
    if (!row) return undefined;
    const address = this.addressOf(row.lane, row.campaignId, row.house);
    if (address) return { ...row, address, notice: withBook(row.notice as Notice, this.books.get(id)) };
    this.delivered.add(id);
    return undefined;
  }

  async writeChronicle(id: number, campaignId: number): Promise<void> {
    this.books.set(id, await writeQueuedChronicle(this.service, id, campaignId));
  }

  markDelivered(queued: QueuedMail, messageId: string | null): void {
    const { notice, address, campaignId } = queued;
    if (notice.kind === "story" && address.to === "channel" && campaignId !== null && messageId)
      notePosted(this.service.db, campaignId, notice.story.number, { channelId: address.channelId, messageId });
    this.settle(queued, messageId);
    this.delivered.add(queued.id);
    this.books.delete(queued.id);
  }

  /** Read only when it is to be deleted, as it may have been on its way when the story was taken down. */
  messageOfStory({ campaignId }: QueuedMail, number: number): StoryRow["postedAs"] {
    return storyRow(this.service.db, campaignId ?? 0, number)?.postedAs ?? null;
  }

  /** Sets aside a notice that was refused for good, and tells whoever can put that right. */
  park(queued: QueuedMail, code: number, { pages, messageId }: Progress): void {
    const { service } = this;
    const isKnown = rowsInLane(service.db, queued.lane).some(
      ({ id, parked }) => parked === code && !this.delivered.has(id),
    );
    // One commit, as the last message may be a page of this notice.
    this.settle(queued, messageId);
    this.flush(() => {
      park(service.db, queued.id, code, pages);
      reportUndelivered(service, queued, code, isKnown);
    });
  }

  flush(alongside = (): void => {}): void {
    const { service, delivered, lastSent } = this;
    service.commit(() => {
      for (const id of delivered) dropFromOutbox(service.db, id);
      for (const [lane, messageId] of lastSent) saveLastSent(service.db, ...partsOf(lane), messageId);
      alongside();
    });
    delivered.clear();
    lastSent.clear();
  }

  /** Forgets month-old parked rows, which `/report` can show, and ids of requests that Discord will never repeat. */
  prune(): void {
    const { service } = this;
    service.commit(() => {
      dropParkedBefore(service.db, service.now() - KEPT_MS);
      dropHandledBefore(service.db, service.now() - KEPT_MS);
    });
  }

  noteDmChannel(userId: string, dmChannelId: string): void {
    updateUser(this.service.db, userId, { dmChannelId });
  }

  noteBoard(campaignId: number, boardMessageId: string, boardStage: string): void {
    updateCampaign(this.service.db, campaignId, { boardMessageId, boardStage });
  }

  private settle({ id, lane, notice }: QueuedMail, messageId: string | null): void {
    if (messageId) this.lastSent.set(lane, messageId);
    if (notice.kind !== "board") return;
    for (const older of boardsInLane(this.service.db, lane)) if (older < id) this.delivered.add(older);
  }

  /** Looked up when sending, so that a seat's secrets never follow a player who has left it. */
  private addressOf(lane: string, campaignId: number | null, house: string | null): Address | undefined {
    const { db } = this.service;
    const [to, userId] = partsOf(lane);
    const unsaved = this.lastSent.get(lane);
    if (to === "user") {
      const isSeated = (id: number): boolean =>
        seatsOf(db, id).some((seat) => seat.house === house && seat.userId === userId);
      if (house !== null && campaignId !== null && !isSeated(campaignId)) return undefined;
      const user = userRecord(db, userId);
      return { to, userId, channelId: user?.dmChannelId ?? null, lastSentId: unsaved ?? user?.lastSentId ?? null };
    }
    const record = campaignId === null ? undefined : campaignRecord(db, campaignId);
    if (!record) return undefined;
    const { channelId, boardMessageId: messageId, boardStage: stage, lastSentId } = record;
    return { to, channelId, board: messageId ? { messageId, stage } : null, lastSentId: unsaved ?? lastSentId };
  }
}

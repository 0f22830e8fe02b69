import { type Notice, renderNotice, rulesOf } from "../render/notice.ts";
import type { Post } from "../render/post.ts";
import { campaignRecord, updateCampaign } from "../store/campaigns.ts";
import { dropFromOutbox, outboxRow, park, waitingIds, waitingLanes } from "../store/outbox.ts";
import { seatsOf, updateUser, userRecord } from "../store/people.ts";
import { gameOf } from "./games/registry.ts";
import type { Service } from "./service.ts";

export const postsOf = (notice: Notice): Post[] =>
  notice.kind === "post" ? [notice.post] : renderNotice(notice, gameOf(rulesOf(notice)).voice);

export type Address =
  | { to: "user"; userId: string; channelId: string | null }
  | { to: "channel"; channelId: string; board: { messageId: string; stage: string | null } | null };

export interface Letter {
  id: number;
  campaignId: number | null;
  createdAt: number;
  address: Address;
  notice: Notice;
}

/** The outbox as a sender sees it. Delivery marks are batched: a lost one costs a check, never a message. */
export class Outbox {
  private readonly service: Service;
  private readonly delivered = new Set<number>();

  constructor(service: Service) {
    this.service = service;
  }

  lanes(): string[] {
    return waitingLanes(this.service.db);
  }

  next(lane: string): Letter | undefined {
    const { db } = this.service;
    for (const id of waitingIds(db, lane)) {
      const row = this.delivered.has(id) ? undefined : outboxRow(db, id);
      if (!row) continue;
      const address = this.addressOf(lane, row.campaignId, row.house);
      if (address)
        return { id, campaignId: row.campaignId, createdAt: row.createdAt, address, notice: row.notice as Notice };
      this.delivered.add(id);
    }
    return undefined;
  }

  markDelivered(letter: Letter): void {
    this.delivered.add(letter.id);
  }

  park(letter: Letter, code: number): void {
    park(this.service.db, letter.id, code);
  }

  flush(): void {
    if (this.delivered.size > 0) dropFromOutbox(this.service.db, [...this.delivered]);
    this.delivered.clear();
  }

  noteDmChannel(userId: string, dmChannelId: string): void {
    updateUser(this.service.db, userId, { dmChannelId });
  }

  noteBoard(campaignId: number, boardMessageId: string, boardStage: string): void {
    updateCampaign(this.service.db, campaignId, { boardMessageId, boardStage });
  }

  /** Looked up when sending, so that a seat's secrets never follow a player who has left it. */
  private addressOf(lane: string, campaignId: number | null, house: string | null): Address | undefined {
    const { db } = this.service;
    const [kind, userId = ""] = lane.split(":");
    if (kind === "user") {
      const isSeated = (id: number): boolean =>
        seatsOf(db, id).some((seat) => seat.house === house && seat.userId === userId);
      if (house !== null && campaignId !== null && !isSeated(campaignId)) return undefined;
      return { to: "user", userId, channelId: userRecord(db, userId)?.dmChannelId ?? null };
    }
    const record = campaignId === null ? undefined : campaignRecord(db, campaignId);
    if (!record) return undefined;
    const { channelId, boardMessageId: messageId, boardStage: stage } = record;
    return { to: "channel", channelId, board: messageId ? { messageId, stage } : null };
  }
}

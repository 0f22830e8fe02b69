import { campaignRecord } from "../../store/campaigns.ts";
import { userRecord } from "../../store/people.ts";
import { marksInChannel } from "../../store/sent.ts";
import { ownCampaignIds } from "../locate.ts";
import type { Service } from "../service.ts";
import { Outbox, type QueuedMail } from "./delivery.ts";
import { channelLane, userLane } from "./mail.ts";

export type Recipient = { userId: string } | { campaignId: number };

/** All that the disk knows of the bot's messages in one channel. */
export interface Sent {
  /** Ids of messages. What follows the newest belongs to a notice in `waiting`, or to one that has been withdrawn. */
  marks: string[];
  waiting: QueuedMail[];
}

export function sentTo(service: Service, to: Recipient): Sent {
  const { db } = service;
  // A new one, since the sender's own leaves out what it has delivered and not yet saved.
  const waitingIn = (lane: string): QueuedMail[] => [...new Outbox(service).queuedMail(lane, true)];
  if ("userId" in to) {
    const id = userRecord(db, to.userId)?.lastSentId;
    return { marks: id ? [id] : [], waiting: waitingIn(userLane(to.userId)) };
  }
  const record = campaignRecord(db, to.campaignId);
  const here = record ? marksInChannel(db, record) : [];
  return {
    marks: here.flatMap(({ lastSentId, boardMessageId }) => [lastSentId, boardMessageId].flatMap((id) => id ?? [])),
    waiting: here.flatMap(({ id }) => waitingIn(channelLane(id))),
  };
}

/** The channels of the campaigns that this user's DMs can be for. */
export const channelsOf = (service: Service, userId: string): { campaignId: number; channelId: string }[] =>
  ownCampaignIds(service, userId).flatMap((campaignId) => {
    const record = campaignRecord(service.db, campaignId);
    return record ? [{ campaignId, channelId: record.channelId }] : [];
  });

import { lazy } from "../../engine/memo.ts";
import { PUBLIC } from "../../engine/view.ts";
import type { Post } from "../../render/post.ts";
import { doubtChoice } from "../../store/current-campaign.ts";
import { addToOutbox } from "../../store/outbox.ts";
import type { LoadedCampaign, StoredCampaign } from "../loaded-campaign.ts";
import type { Service } from "../service.ts";
import { liveScene } from "./live.ts";
import type { Notice } from "./notice.ts";
import type { Urgency } from "./urgency.ts";

const RANK = { answer: 0, news: 1 };

export const userLane = (userId: string): string => `user:${userId}`;
export const channelLane = (campaignId: number): string => `channel:${campaignId}`;

export function urgencyOf(lane: string, rank: number): Urgency {
  if (rank === RANK.answer) return "answer";
  return lane.startsWith("channel:") ? "channel" : "seat";
}

function enqueue(
  service: Service,
  notice: Notice,
  to: { lane: string; campaignId?: number; house?: string },
  rank: number,
): void {
  const { lane, campaignId = null, house = null } = to;
  addToOutbox(service.db, { lane, campaignId, house, rank, notice, createdAt: service.now() });
  if (campaignId !== null && lane.startsWith("user:")) doubtChoice(service.db, lane.slice("user:".length), campaignId);
  service.noteMail(lane, notice.kind === "board" ? "status" : urgencyOf(lane, rank));
}

/** The answer to a DM. It overtakes any news, so that a receipt comes before the report that it set off. */
export function mailAnswer(service: Service, userId: string, notice: Notice): void {
  enqueue(service, notice, { lane: userLane(userId) }, RANK.answer);
}

export function mailChannel({ service, id }: StoredCampaign, notice: Notice): void {
  enqueue(service, notice, { lane: channelLane(id), campaignId: id }, RANK.news);
}

/** `notice` is made only if somebody is there to read it. */
export function mailSeat(
  { service, id, seats }: LoadedCampaign,
  house: string,
  notice: () => Notice,
  rank: keyof typeof RANK = "news",
): void {
  const made = lazy(notice);
  for (const { userId } of seats.filter((seat) => seat.house === house && seat.takesDms))
    if (userId) enqueue(service, made(), { lane: userLane(userId), campaignId: id, house }, RANK[rank]);
}

export function mailReferees({ service, id, referees }: StoredCampaign, post: Post): void {
  for (const { userId } of referees.filter(({ takesDms }) => takesDms))
    enqueue(service, { kind: "post", post }, { lane: userLane(userId), campaignId: id }, RANK.news);
}

export const announce = (loaded: StoredCampaign, post: Post): void => mailChannel(loaded, { kind: "post", post });

export const refreshBoard = (loaded: LoadedCampaign): void =>
  mailChannel(loaded, { kind: "board", scene: liveScene(loaded, PUBLIC) });

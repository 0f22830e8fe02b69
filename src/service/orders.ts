import type { Action } from "../engine/decide.ts";
import { required } from "../engine/lists.ts";
import { allCalled, findName } from "../engine/names.ts";
import { type Receipt, receiptFor } from "../engine/orders.ts";
import { unwrap } from "../engine/refusal.ts";
import { parseHouse } from "../engine/values.ts";
import { seat } from "../engine/view.ts";
import { type Reading, readOrders } from "../intake/orders/read.ts";
import type { ReceiptNotice } from "../render/receipt.ts";
import { seatsOfUser } from "../store/people.ts";
import { act } from "./act.ts";
import { campaignStamp, type LoadedCampaign, requireHouse, viewFor } from "./loaded-campaign.ts";
import type { Notice } from "./mail/notice.ts";
import { refuse } from "./refusals.ts";
import { tellTeamMates } from "./seats/team-news.ts";
import type { Caller } from "./service.ts";
import { timetableFor } from "./time/timetable.ts";

/** Reads order text as that house's player would mean it, from that house's view alone. */
export function readText(loaded: LoadedCampaign, house: string, text: string): Reading<unknown> {
  const players = loaded.seats.flatMap(({ userId, userName, house: theirs }) =>
    userId ? [{ userId, name: userName ?? "", house: theirs }] : [],
  );
  return unwrap(readOrders(text, loaded.game.vocabulary(viewFor(loaded, seat(house)), players)));
}

/** A house by its name, or by its player's name or mention. */
export function houseOrPlayer({ world: { campaign }, seats }: LoadedCampaign, text: string): string {
  const [theirs] = allCalled(seats, text.replace(/^<@!/, "<@"), ({ userId, userName }) =>
    userId ? [`<@${userId}>`, ...(userName ? [userName, `@${userName}`] : [])] : [],
  );
  return findName(campaign.houses, text) ?? theirs?.house ?? parseHouse(campaign, text);
}

export function receiptNotice(loaded: LoadedCampaign, receipt: Receipt, userId?: string): ReceiptNotice {
  const stamp = campaignStamp(loaded);
  const playsSeveral = userId !== undefined && seatsOfUser(loaded.service.db, userId).length > 1;
  const timetable = timetableFor(loaded, seat(receipt.house));
  return { kind: "receipt", rules: loaded.record.rules, stamp, receipt, playsSeveral, timetable };
}

type DraftChange = { kind: "orders"; orders: unknown[]; submit: boolean } | { kind: "unsubmit" | "clear" | "undo" };

export function changeOrders(loaded: LoadedCampaign, caller: Caller, change: DraftChange): Notice {
  const action: Action = { house: requireHouse(loaded, caller), ...change };
  // It was meant for the turn before, and its author has not seen this one.
  if (caller.at < loaded.record.turnOpenedAt && loaded.world.campaign.turn > 0) {
    refuse({ kind: "written-too-early", turn: loaded.world.campaign.turn });
  }
  const receipt = required(act(loaded, caller, action).receipt, "receipt");
  const isSeal = change.kind === "orders" && change.orders.length === 0;
  tellTeamMates(loaded, caller.userId, isSeal ? "submit" : change.kind, () => receiptNotice(loaded, receipt));
  return { isBrief: change.kind === "orders", ...receiptNotice(loaded, receipt, caller.userId) };
}

export const submit = (loaded: LoadedCampaign, caller: Caller): Notice =>
  changeOrders(loaded, caller, { kind: "orders", orders: [], submit: true });

/** The orders as they stand. */
export function currentOrders(loaded: LoadedCampaign, caller: Caller): Notice {
  const receipt = receiptFor(loaded.game.ruleset, loaded.world, requireHouse(loaded, caller));
  return receiptNotice(loaded, receipt, caller.userId);
}

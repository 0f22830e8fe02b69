import type { Action } from "../engine/decide.ts";
import { required } from "../engine/lists.ts";
import { type Receipt, receiptFor } from "../engine/orders.ts";
import { unwrap } from "../engine/refusal.ts";
import { seat } from "../engine/view.ts";
import { type Reading, readOrders } from "../intake/orders/read.ts";
import type { Notice } from "../render/notice.ts";
import { seatsOfUser } from "../store/people.ts";
import { act } from "./act.ts";
import { type Binder, campaignStamp, requireHouse, viewFor } from "./binder.ts";
import { refuse } from "./refusals.ts";
import type { Caller } from "./service.ts";
import { timetableFor } from "./time/timetable.ts";

/** Reads order text as that house's player would mean it, from that house's view alone. */
export function readText(binder: Binder, house: string, text: string): Reading<unknown> {
  const players = binder.seats.flatMap(({ userId, userName, house: theirs }) =>
    userId ? [{ userId, name: userName ?? "", house: theirs }] : [],
  );
  return unwrap(readOrders(text, binder.game.vocabulary(viewFor(binder, seat(house)), players)));
}

export function receiptNotice(binder: Binder, receipt: Receipt, userId?: string): Notice {
  const stamp = campaignStamp(binder);
  const playsSeveral = userId !== undefined && seatsOfUser(binder.service.db, userId).length > 1;
  const timetable = timetableFor(binder, seat(receipt.house));
  return { kind: "receipt", rules: binder.record.rules, stamp, receipt, playsSeveral, timetable };
}

type DraftChange = { kind: "orders"; orders: unknown[]; submit: boolean } | { kind: "unsubmit" | "clear" | "undo" };

export function changeOrders(binder: Binder, caller: Caller, change: DraftChange): Notice {
  const action: Action = { ...change, house: requireHouse(binder, caller) };
  // It was meant for the turn before, and its author has not seen this one.
  if (caller.at < binder.record.turnOpenedAt && binder.world.campaign.turn > 0) {
    refuse({ kind: "written-too-early", turn: binder.world.campaign.turn });
  }
  return receiptNotice(binder, required(act(binder, caller, action).receipt, "receipt"), caller.userId);
}

export const submit = (binder: Binder, caller: Caller): Notice =>
  changeOrders(binder, caller, { kind: "orders", orders: [], submit: true });

/** The orders as they stand. */
export function currentOrders(binder: Binder, caller: Caller): Notice {
  const receipt = receiptFor(binder.game.ruleset, binder.world, requireHouse(binder, caller));
  return receiptNotice(binder, receipt, caller.userId);
}

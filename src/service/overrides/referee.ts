import type { FactChange } from "../../engine/events.ts";
import { changesBetween, type Fact, factsOf, lookUp } from "../../engine/facts.ts";
import { required } from "../../engine/lists.ts";
import { fold } from "../../engine/names.ts";
import { attempt } from "../../engine/refusal.ts";
import type { RollName } from "../../engine/ruleset.ts";
import { isNone, parseHouse, parseWhole } from "../../engine/values.ts";
import { knowsSecretsOf, type Viewer } from "../../engine/view.ts";
import { ANNOUNCEMENTS } from "../../render/announcements.ts";
import type { Notice } from "../../render/notice.ts";
import { saveReferee } from "../../store/people.ts";
import { type Actor, act, recordDeed } from "../act.ts";
import { type Binder, deskViewerOf, reopen, requireReferee, seatOf, viewFor } from "../binder.ts";
import { announce, mailSeat } from "../mail/mail.ts";
import { readText, receiptNotice } from "../orders.ts";
import { refuse } from "../refusals.ts";
import type { Caller } from "../service.ts";
import { setBattleFact } from "./battles.ts";
import { changeFaces } from "./faces.ts";
import { houseOwning, requireSightToSet } from "./peeking.ts";

export function asReferee(binder: Binder, caller: Caller): Actor {
  requireReferee(binder, caller);
  return { userId: caller.userId, override: true };
}

export const factsFor = (binder: Binder, viewer: Viewer): Fact[] =>
  factsOf(binder.game.ruleset, viewFor(binder, viewer));

/** The explicit step by which a referee who plays sees more than that seat, until the turn ends. */
export function peek(binder: Binder, caller: Caller): void {
  if (deskViewerOf(binder, caller).kind === "referee") return;
  saveReferee(binder.service.db, { ...requireReferee(binder, caller), peekTurn: binder.world.campaign.turn });
  recordDeed(binder, asReferee(binder, caller), { kind: "peek" });
  announce(binder, ANNOUNCEMENTS.peeked(caller.userId, required(seatOf(binder, caller.userId), "seat").house));
}

/** Looks among the keys that this referee may know of, so that a refusal never confirms a rival's ship. */
function factMeant(binder: Binder, viewer: Viewer, key: string): Fact {
  const found = attempt(() => lookUp(factsFor(binder, viewer), key));
  if (found.ok) return found.value;
  const owner = houseOwning(binder, key);
  return owner && !knowsSecretsOf(viewer, owner)
    ? refuse({ kind: "must-peek" })
    : lookUp(factsFor(binder, viewer), key);
}

/** The fact of that key, or all whose keys hold the text. */
export function showFacts(binder: Binder, caller: Caller, key = ""): Fact[] {
  const viewer = deskViewerOf(binder, caller);
  const facts = factsFor(binder, viewer);
  const exact = facts.filter((fact) => fold(fact.key) === fold(key));
  const matching = facts.filter((fact) => fact.value !== null && fold(fact.key).includes(fold(key)));
  if (exact.length > 0) return exact;
  return matching.length > 0 ? matching : [factMeant(binder, viewer, key)];
}

export function giveOrdersFor(binder: Binder, caller: Caller, name: string, text: string): Notice {
  const house = parseHouse(binder.world.campaign, name);
  if (!knowsSecretsOf(deskViewerOf(binder, caller), house)) refuse({ kind: "must-peek" });
  const reading = readText(binder, house, text);
  if (reading.kind !== "orders") refuse({ kind: "not-orders" });
  announce(binder, ANNOUNCEMENTS.orderedFor(house));
  const { receipt } = act(binder, asReferee(binder, caller), { ...reading, house });
  const notice = receiptNotice(binder, required(receipt, "receipt"));
  if (seatOf(binder, caller.userId)?.house !== house) {
    mailSeat(
      binder,
      house,
      () => ({ kind: "post", post: ANNOUNCEMENTS.orderedForYou(binder.world.campaign.name) }),
      "answer",
    );
    mailSeat(binder, house, () => notice, "answer");
  }
  return notice;
}

/** Gives what changed as this referee may see it. */
export function setFact(
  binder: Binder,
  caller: Caller,
  text: string,
  value: string,
  reason: string | null,
): FactChange[] {
  const viewer = deskViewerOf(binder, caller);
  const fact = factMeant(binder, viewer, text);
  requireSightToSet(binder, viewer, fact);
  const { key } = fact;
  const owner = houseOwning(binder, key);
  const ship = owner && /^\/(.+)\.order$/.exec(key.slice(owner.length))?.[1];
  // An order is text for the reader, which the rules core does not have.
  if (owner && ship) giveOrdersFor(binder, caller, owner, `${ship}: ${value}`);
  else if (!setBattleFact(binder, caller, key, value, reason))
    act(binder, asReferee(binder, caller), { kind: "set", key, value, reason });
  return changesBetween(factsFor(binder, viewer), factsFor(reopen(binder), viewer));
}

export function rollNamesFor(binder: Binder, caller: Caller): RollName[] {
  const view = viewFor(binder, deskViewerOf(binder, caller));
  const battles = view.battles.filter(({ status }) => status !== "done").map(({ number }) => number);
  const calculated = [...battles, view.battles.length + 1].map((number) => ({ name: `battle ${number}`, open: false }));
  return [...calculated, ...binder.game.ruleset.rollNames(view)];
}

const MOST_FACES = 50;

export function enterDice(
  binder: Binder,
  caller: Caller,
  text: string,
  facesText: string,
): { roll: string; faces: number[] } {
  const names = rollNamesFor(binder, caller);
  const wanted = fold(text);
  const known = names.find(({ name, open }) => (open ? wanted.startsWith(fold(name)) : wanted === fold(name)));
  if (!known && !/^battle [1-9]\d*$/.test(wanted)) {
    const kinds = new Map(names.toReversed().map(({ name }) => [name.split(" ")[0], name]));
    refuse({ kind: "no-such-roll", name: text, examples: [...kinds.values()].reverse() });
  }
  const roll = known && !known.open ? known.name : text.trim();
  const faces = isNone(facesText)
    ? []
    : facesText
        .trim()
        .split(/[\s,;]+/)
        .map((face) => parseWhole(face, 1, 1_000_000));
  if (faces.length > MOST_FACES) refuse({ kind: "too-many-faces", most: MOST_FACES });
  changeFaces(binder, caller, roll, faces);
  return { roll, faces };
}

export function forceReveal(binder: Binder, caller: Caller): void {
  const actor = asReferee(binder, caller);
  announce(binder, ANNOUNCEMENTS.forced(binder.world.campaign.phase === "battles"));
  act(binder, actor, { kind: "reveal" });
}

export const setHouseRule = (binder: Binder, caller: Caller, name: string, value: string): Binder =>
  act(binder, asReferee(binder, caller), { kind: "house-rule", name, value }).binder;

import { isUnsettled } from "../../engine/battle.ts";
import type { FactChange } from "../../engine/events.ts";
import { changesBetween, type Fact, factsOf, lookUp } from "../../engine/facts.ts";
import { isFought } from "../../engine/house-rules.ts";
import { required } from "../../engine/lists.ts";
import { allCalled, findName, findNamed, fold, foldTyped } from "../../engine/names.ts";
import { attempt } from "../../engine/refusal.ts";
import type { RollName } from "../../engine/ruleset.ts";
import { foldFigures, isNone, parseHouse, parseWhole } from "../../engine/values.ts";
import { knowsSecretsOf, PUBLIC, type Viewer } from "../../engine/view.ts";
import { valueMeant } from "../../intake/numbers/change.ts";
import { ANNOUNCEMENTS } from "../../render/announcements.ts";
import { saveReferee } from "../../store/people.ts";
import { act, asReferee, recordAction } from "../act.ts";
import { deskViewerOf, type LoadedCampaign, reload, requireReferee, seatOf, viewFor } from "../loaded-campaign.ts";
import { announce, mailSeat } from "../mail/mail.ts";
import type { Notice } from "../mail/notice.ts";
import { readText, receiptNotice } from "../orders.ts";
import { refuse } from "../refusals.ts";
import type { Caller } from "../service.ts";
import { readRuleValue } from "../time/end-date.ts";
import { setBattleFact } from "./battles.ts";
import { changeFaces } from "./faces.ts";
import { houseOwning, requireSightToSet } from "./peeking.ts";

export const factsFor = (loaded: LoadedCampaign, viewer: Viewer): Fact[] =>
  factsOf(loaded.game.ruleset, viewFor(loaded, viewer));

/** The explicit step by which a referee who plays sees more than that seat, until the turn ends. */
export function peek(loaded: LoadedCampaign, caller: Caller): void {
  if (deskViewerOf(loaded, caller).kind === "referee") return;
  saveReferee(loaded.service.db, { ...requireReferee(loaded, caller), peekTurn: loaded.world.campaign.turn });
  recordAction(loaded, asReferee(loaded, caller), { kind: "peek" });
  announce(loaded, ANNOUNCEMENTS.peeked(caller.userId, required(seatOf(loaded, caller.userId), "seat").house));
}

/** A key that spells one house exactly never reaches another whose name only looks like it. */
function ofSameHouse(loaded: LoadedCampaign, facts: Fact[], key: string): Fact[] {
  const owner = houseOwning(loaded, key);
  return owner ? facts.filter((fact) => fact.key.startsWith(owner)) : facts;
}

/** Looks among the keys that this referee may know of, so that a refusal never confirms a rival's ship. */
function factMeant(loaded: LoadedCampaign, viewer: Viewer, key: string): Fact {
  const facts = ofSameHouse(loaded, factsFor(loaded, viewer), key);
  const found = attempt(() => lookUp(facts, key));
  if (found.ok) return found.value;
  const owner = houseOwning(loaded, key) ?? findName(loaded.world.campaign.houses, key.replace(/[/.].*/s, ""));
  return owner && !knowsSecretsOf(viewer, owner) ? refuse({ kind: "must-peek" }) : lookUp(facts, key);
}

/** The fact of that key, or all whose keys hold the text. */
export function showFacts(loaded: LoadedCampaign, caller: Caller, key = ""): Fact[] {
  const viewer = deskViewerOf(loaded, caller);
  const facts = factsFor(loaded, viewer);
  if (key === "") return facts.filter(({ value }) => value !== null);
  const wanted = foldTyped(key);
  const exact = allCalled(ofSameHouse(loaded, facts, key), key, (fact) => [fact.key]);
  const matching = facts.filter((fact) => fact.value !== null && foldTyped(fact.key).includes(wanted));
  if (exact.length > 0) return exact;
  return matching.length > 0 ? matching : [factMeant(loaded, viewer, key)];
}

export function giveOrdersFor(loaded: LoadedCampaign, caller: Caller, name: string, text: string): Notice {
  const house = parseHouse(loaded.world.campaign, name);
  if (!knowsSecretsOf(deskViewerOf(loaded, caller), house)) refuse({ kind: "must-peek" });
  const reading = readText(loaded, house, text);
  if (reading.kind !== "orders") refuse({ kind: "not-orders" });
  announce(loaded, ANNOUNCEMENTS.orderedFor(house));
  const { receipt } = act(loaded, asReferee(loaded, caller), { ...reading, house });
  const notice = receiptNotice(loaded, required(receipt, "receipt"));
  if (seatOf(loaded, caller.userId)?.house !== house) {
    mailSeat(
      loaded,
      house,
      () => ({ kind: "post", post: ANNOUNCEMENTS.orderedForYou(loaded.world.campaign.name) }),
      "answer",
    );
    mailSeat(loaded, house, () => notice, "answer");
  }
  return notice;
}

/** Gives what changed as this referee may see it. */
export function setFact(
  loaded: LoadedCampaign,
  caller: Caller,
  text: string,
  typed: string,
  reason: string | null,
): FactChange[] {
  const viewer = deskViewerOf(loaded, caller);
  const fact = factMeant(loaded, viewer, text);
  requireSightToSet(loaded, viewer, fact);
  const { key } = fact;
  const value = valueMeant(fact, typed);
  const owner = houseOwning(loaded, key);
  const ship = owner && /^\/(.+)\.order$/.exec(key.slice(owner.length))?.[1];
  // An order is text for the reader, which the rules core does not have.
  if (owner && ship) giveOrdersFor(loaded, caller, owner, `${ship}: ${value}`);
  else if (!setBattleFact(loaded, caller, key, value, reason))
    act(loaded, asReferee(loaded, caller), {
      kind: "set",
      key,
      value: readRuleValue(loaded, key.replace(/^campaign\./, ""), value),
      reason,
    });
  return changesBetween(factsFor(loaded, viewer), factsFor(reload(loaded), viewer));
}

export function rollNamesFor(loaded: LoadedCampaign, caller: Caller): RollName[] {
  const view = viewFor(loaded, deskViewerOf(loaded, caller));
  const battles = view.battles.filter(isUnsettled).map(({ number }) => number);
  const calculated = [...battles, view.battles.length + 1].map((number) => ({ name: `battle ${number}`, open: false }));
  const own = loaded.game.ruleset.referee.rollNames(view);
  return [...calculated, ...own.filter(({ name }) => !(isFought(view) && QUICK_ROLL.test(name)))];
}

const QUICK_ROLL = /^\s*(hit|wound) /i;
const LONGEST_ROLL = 100;

/** In the rules' own spelling, as far as this referee may know it: a face waits for a roll of exactly that name. */
function rollMeant(names: readonly RollName[], text: string): string | undefined {
  const [open, whole] = [names.filter((each) => each.open), names.filter((each) => !each.open)];
  const known = findNamed(whole, text)?.name ?? /^battle [1-9]\d*$/.exec(fold(text))?.[0];
  if (known) return known;
  for (const { index } of text.slice(0, LONGEST_ROLL).matchAll(/[/\s]/g)) {
    const start = findNamed(open, text.slice(0, index + 1));
    if (start) return start.name + text.slice(index + 1);
  }
  return undefined;
}

const MOST_FACES = 50;

export function enterDice(
  loaded: LoadedCampaign,
  caller: Caller,
  text: string,
  facesText: string,
): { roll: string; faces: number[] } {
  const names = rollNamesFor(loaded, caller);
  const roll = rollMeant(names, text.trim());
  if (roll === undefined) {
    if (isFought(loaded.world.campaign) && QUICK_ROLL.test(text)) refuse({ kind: "quick-roll" });
    const kinds = new Map(names.toReversed().map(({ name }) => [name.split(" ")[0], name]));
    refuse({ kind: "no-such-roll", name: text, examples: [...kinds.values()].reverse() });
  }
  const faces = isNone(facesText)
    ? []
    : foldFigures(facesText)
        .split(/[ ,;]+/)
        .map((face) => parseWhole(face, 1, 1_000_000));
  if (faces.length > MOST_FACES) refuse({ kind: "too-many-faces", most: MOST_FACES });
  changeFaces(loaded, caller, roll, faces);
  return { roll, faces };
}

export function forceReveal(loaded: LoadedCampaign, caller: Caller): void {
  const actor = asReferee(loaded, caller);
  announce(loaded, ANNOUNCEMENTS.forced(loaded.world.campaign.phase === "battles"));
  act(loaded, actor, { kind: "reveal" });
}

function ruleMeant(loaded: LoadedCampaign, name: string, text: string): string {
  const key = `campaign.${fold(name).replace(/[ -]/g, "_")}`;
  const fact = factsFor(loaded, PUBLIC).find((each) => each.key === key);
  return fact ? valueMeant(fact, text) : text;
}

export const setHouseRule = (loaded: LoadedCampaign, caller: Caller, name: string, value: string): LoadedCampaign =>
  act(loaded, asReferee(loaded, caller), {
    kind: "house-rule",
    name,
    value: readRuleValue(loaded, name, ruleMeant(loaded, name, value)),
  }).loaded;

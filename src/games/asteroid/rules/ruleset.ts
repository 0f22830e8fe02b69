import { defineRuleset } from "../../../engine/define-ruleset.ts";
import { immediateOrders } from "../../../engine/kinds.ts";
import { chooseBase } from "./base.ts";
import { applyOutcome, combatants } from "./battles/aftermath.ts";
import { briefing } from "./battles/briefing.ts";
import { conditions } from "./battles/conditions.ts";
import { holdShips } from "./battles/held.ts";
import { completeOutcome, takesBase } from "./battles/stakes.ts";
import { diplomacy } from "./diplomacy.ts";
import { amend, areShipsDueSoon, hasOrdersToGive } from "./draft.ts";
import { facts } from "./facts.ts";
import { addHouse, missingOf, refitFreeShips, removeHouse, setFleet } from "./fleet.ts";
import { houseNamed } from "./house.ts";
import { HOUSE_RULES } from "./house-rules.ts";
import { ownFleet } from "./knowledge.ts";
import { parseArea } from "./map.ts";
import { type Immediate, isGameWord, orderSchema } from "./order.ts";
import { FACT_FIELDS, setters } from "./overrides.ts";
import { outlineOf } from "./plan.ts";
import { addShips, arrangeBattle, removeShips } from "./referee.ts";
import { chooseReplacement } from "./replacements.ts";
import { reveal } from "./reveal.ts";
import { rollNames } from "./rolls.ts";
import { share } from "./scouting.ts";
import { battleDetailSchema, type House, stateSchema, topicSchema } from "./state.ts";
import { advance, answer, closeTurn, openTurn } from "./turn.ts";
import type { Asteroid } from "./types.ts";
import { finish, tellNewTarget } from "./victory.ts";
import { view } from "./view.ts";

const immediate = immediateOrders<Asteroid, Immediate, House>((play, name) => houseNamed(play.campaign, name), {
  base: ({ area }, play, house) => chooseBase(play, house, area),
  replace: ({ ship, design }, play, house) => chooseReplacement(play, house, ship, design),
  share: (order, play, house) => share(play, house, order.area, order.house),
});

export const asteroid = defineRuleset<Asteroid>({
  id: "asteroid",
  schemas: { state: stateSchema, order: orderSchema, battle: battleDetailSchema, topic: topicSchema },
  view,
  options: { houseRules: HOUSE_RULES, changed: refitFreeShips },
  names: { placeWord: "area", parsePlace: parseArea, isReserved: isGameWord },
  secrecy: { map: "open", losses: "wrecks" },
  setup: {
    houses: { fewest: 2, most: 24 },
    create: () => ({ houses: [], richness: [], reveal: null, step: "battles", engagements: [] }),
    addHouse,
    removeHouse,
    setFleet,
    missing: missingOf,
    joinedLate: tellNewTarget,
  },
  orders: {
    ...immediate,
    amend,
    review: (seen) => outlineOf(ownFleet(seen).plan),
    hasAny: hasOrdersToGive,
    areDueSoon: areShipsDueSoon,
  },
  diplomacy,
  turn: { open: openTurn, reveal, advance, close: closeTurn, finish, answer },
  battles: {
    fields: ["pilot"],
    combatants,
    briefing,
    conditions,
    complete: completeOutcome,
    takesBase,
    apply: applyOutcome,
    postpone: holdShips,
  },
  facts: { fields: FACT_FIELDS, read: facts, setters },
  referee: { rollNames, addShips, removeShips, arrangeBattle },
});

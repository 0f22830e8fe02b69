import { defineRuleset } from "../../../engine/define-ruleset.ts";
import { applyOutcome, briefing, combatants, completeOutcome, conditions } from "./battle.ts";
import { facts, rollNames } from "./facts.ts";
import { missingOf, removeHouse, setFleet } from "./forces.ts";
import { HOUSE_RULES } from "./house-rules.ts";
import { HOUSE_DEFAULTS, type HouseTables, houseTablesSchema, TABLE_NOTES } from "./house-tables.ts";
import { parseBox } from "./map.ts";
import { finish } from "./morale.ts";
import { isGameWord, orderSchema } from "./order.ts";
import { immediate } from "./orders/index.ts";
import { amend, ownPlan } from "./orders/steer.ts";
import { FACT_FIELDS, setters } from "./overrides.ts";
import { addShips, removeShips, welcome } from "./referee.ts";
import { tablesOf } from "./ships.ts";
import { battleDetailSchema, stateSchema } from "./state.ts";
import { advance, hasOrdersToGive, openTurn, reveal } from "./turn.ts";
import type { Missions } from "./types.ts";
import { view } from "./view.ts";

export const missions = defineRuleset<Missions>({
  id: "missions",
  schemas: { state: stateSchema, order: orderSchema, battle: battleDetailSchema },
  view,
  options: {
    houseRules: HOUSE_RULES,
    enemyColour: "red",
    tables: {
      schema: houseTablesSchema,
      defaults: HOUSE_DEFAULTS,
      notes: TABLE_NOTES,
      of: ({ game }) => tablesOf(game),
      replace: ({ campaign: { game } }, tables: HouseTables) => {
        game.tables = tables;
      },
    },
  },
  names: { placeWord: "box", parsePlace: parseBox, isReserved: isGameWord },
  secrecy: { map: "open", losses: "open" },
  setup: {
    houses: { fewest: 1, most: 8 },
    create: () => ({
      kind: "patrol",
      mission: null,
      record: [],
      morale: { player: null, enemy: null },
      ships: [],
      forces: [],
      escort: null,
      trails: [],
      tables: null,
    }),
    removeHouse,
    setFleet,
    missing: missingOf,
    joinedLate: welcome,
  },
  orders: {
    ...immediate,
    amend: (seen, draft, orders) => ({ orders: amend(seen, draft, orders) }),
    review: ownPlan,
    hasAny: hasOrdersToGive,
  },
  turn: { open: openTurn, reveal, advance, finish },
  battles: {
    agreement: "one",
    combatants,
    briefing,
    conditions,
    complete: completeOutcome,
    apply: applyOutcome,
  },
  facts: { fields: FACT_FIELDS, read: facts, setters },
  referee: { rollNames, addShips, removeShips },
});

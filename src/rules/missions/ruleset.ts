import { z } from "zod";
import type { Ruleset } from "../../engine/ruleset.ts";
import { applyOutcome, briefing, combatants, completeOutcome } from "./battle.ts";
import { facts, rollNames } from "./facts.ts";
import { lacks, removeHouse, setFleet } from "./forces.ts";
import { HOUSE_RULES } from "./house-rules.ts";
import { HOUSE_DEFAULTS, type HouseTables, houseTablesSchema, TABLE_NOTES } from "./house-tables.ts";
import { parseBox } from "./map.ts";
import { isGameWord, isImmediate, orderSchema } from "./order.ts";
import { carryOut } from "./orders/index.ts";
import { amend, ownPlan } from "./orders/steer.ts";
import { setters } from "./overrides.ts";
import { addShips, removeShips, welcome } from "./referee.ts";
import { tablesOf } from "./ships.ts";
import { battleDetailSchema, stateSchema } from "./state.ts";
import { advance, hasOrdersToGive, openTurn, reveal } from "./turn.ts";
import type { Missions } from "./types.ts";
import { view } from "./view.ts";

/** A house is nothing until it has ships, the factions are read where needed, and nobody is ever asked a question. */
const nothingToDo = (): void => undefined;

export const missions: Ruleset<Missions> = {
  id: "missions",
  houses: { fewest: 1, most: 8 },
  schemas: { state: stateSchema, order: orderSchema, battle: battleDetailSchema, topic: z.never() },
  houseRules: HOUSE_RULES,
  tables: {
    schema: houseTablesSchema,
    defaults: HOUSE_DEFAULTS,
    notes: TABLE_NOTES,
    of: ({ game }) => tablesOf(game),
    replace: ({ campaign: { game } }, tables: HouseTables) => {
      game.tables = tables;
    },
  },
  placeWord: "box",
  oneWordStands: true,
  lossesArePublic: true,
  isGameWord,
  rollNames,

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
  addHouse: nothingToDo,
  removeHouse,
  setFleet,
  lacks,
  houseRuleChanged: nothingToDo,

  isImmediate,
  carryOut,
  amend: (seen, draft, orders) => ({ orders: amend(seen, draft, orders) }),
  review: ownPlan,
  hasOrdersToGive,

  openTurn,
  reveal,
  advance,
  answer: nothingToDo,

  combatants,
  briefing,
  completeOutcome,
  applyOutcome,
  parsePlace: parseBox,

  view,
  facts,
  setters,
  addShips,
  removeShips,
  welcome,
};

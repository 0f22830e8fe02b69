import { z } from "zod";
import { immediateOrders } from "../../../engine/kinds.ts";
import type { GameTables, Ruleset } from "../../../engine/ruleset.ts";
import { briefing, combatants } from "./battles/briefing.ts";
import { arrangeBattle } from "./battles/meeting.ts";
import { applyOutcome, takesHome } from "./battles/outcome.ts";
import { boardOf } from "./board.ts";
import { DEFAULT_EDITION } from "./default-edition.ts";
import { diplomacy } from "./diplomacy.ts";
import { amend } from "./draft.ts";
import { type Edition, editionSchema } from "./edition.ts";
import { facts, rollNames } from "./facts.ts";
import { chooseHome, settleLatecomer } from "./homes.ts";
import { houseNamed } from "./house.ts";
import { HOUSE_RULES, rulesOf } from "./house-rules.ts";
import { ownHoldings } from "./knowledge.ts";
import { parsePlace } from "./names.ts";
import { isGameWord, type OrderOf, orderSchema } from "./order.ts";
import { FACT_FIELDS, setters } from "./overrides.ts";
import { addUnits, afterOverride, removeUnits } from "./referee.ts";
import { editionInForce, replaceEdition } from "./replace-edition.ts";
import { addHouse, create, missingOf, removeHouse, setFleet } from "./setup.ts";
import { battleDetailSchema, type House, stateSchema } from "./state.ts";
import { reveal } from "./turn/reveal.ts";
import { advance, closeTurn, openTurn } from "./turn/turn.ts";
import { finish } from "./turn/victory.ts";
import type { Custom } from "./types.ts";
import { view } from "./view.ts";

const tables: GameTables<Custom, Edition> = {
  schema: editionSchema,
  defaults: DEFAULT_EDITION,
  notes: {},
  tellsItsChanges: true,
  of: editionInForce,
  replace: replaceEdition,
};

export const custom: Ruleset<Custom> = {
  id: "custom",
  schemas: { state: stateSchema, order: orderSchema, battle: battleDetailSchema, topic: z.never() },
  view,
  options: {
    houseRules: HOUSE_RULES,
    tables,
    setBackdrop({ campaign }, hash) {
      campaign.game.backdrop = hash;
    },
    changed: ({ campaign }) => afterOverride(campaign),
  },
  names: {
    placeWord: "place",
    parsePlace: (text, { game }) => parsePlace(boardOf(game), text),
    words(campaign) {
      const { words } = boardOf(campaign.game).edition;
      return rulesOf(campaign).forces === "units" ? words : { ...words, unit: words.force, takesNoSheet: true };
    },
    isReserved: isGameWord,
  },
  // Who hears of losses depends on the fog, so the game tells them itself.
  secrecy: { map: "secret", losses: "secret" },
  setup: {
    houses: { fewest: 2, most: 24 },
    create,
    addHouse,
    removeHouse,
    setFleet,
    missing: missingOf,
    joinedLate: settleLatecomer,
  },
  orders: {
    ...immediateOrders<Custom, OrderOf<"home">, House>((play, name) => houseNamed(play.campaign, name), {
      home: ({ place }, play, house) => chooseHome(play, house, place),
    }),
    amend,
    review: (seen) => ownHoldings(seen).plan,
    hasAny: (seen) => !seen.game.standings.some(({ name, isOut }) => isOut && name === ownHoldings(seen).house),
  },
  turn: { open: openTurn, reveal, advance, close: closeTurn, finish },
  battles: {
    agreement: "all",
    fields: [],
    grades: ({ game }) => boardOf(game).edition.results.map(({ name }) => name),
    combatants,
    briefing,
    complete: (_campaign, _battle, outcome) => outcome,
    takesBase: takesHome,
    apply: applyOutcome,
    // Every battle holds its forces and its place until it is closed, so there is nothing more to mark.
    postpone: () => undefined,
  },
  diplomacy,
  facts: { fields: FACT_FIELDS, read: facts, setters },
  referee: { rollNames, addShips: addUnits, removeShips: removeUnits, arrangeBattle },
};

import type { Ruleset } from "../../../engine/ruleset.ts";
import { applyOutcome } from "./battles/aftermath.ts";
import { briefing } from "./battles/briefing.ts";
import { completeOutcome } from "./battles/marks.ts";
import { waive } from "./battles/salvage.ts";
import { combatants } from "./battles/sides.ts";
import { refitCarriers } from "./carriers.ts";
import { amend } from "./draft.ts";
import { FACT_FIELDS, facts } from "./facts.ts";
import { setFleet } from "./fleet.ts";
import { parseHex } from "./hex.ts";
import { HOUSE_RULES } from "./house-rules.ts";
import { addHouse, chooseCapital, missingOf, removeHouse, welcome } from "./houses.ts";
import { ownWing } from "./known.ts";
import { isGameWord, isImmediate, type Order, orderSchema } from "./order.ts";
import { changeCrew, formElement, join } from "./orders/crew.ts";
import { outfit } from "./orders/outfit.ts";
import { share } from "./orders/share.ts";
import { setStyle } from "./orders/style.ts";
import { setters } from "./overrides.ts";
import { addShips, arrangeBattle, removeShips } from "./referee.ts";
import { reveal } from "./reveal.ts";
import { rollNames } from "./rolls.ts";
import { rescan } from "./sensors.ts";
import { battleDetailSchema, stateSchema, topicSchema } from "./state.ts";
import { TABLE_NOTES, tablesSchema } from "./table-shapes.ts";
import { HOUSE_DEFAULTS, tablesOf } from "./tables.ts";
import { advance, answer, openTurn } from "./turn.ts";
import type { WingGame, WingPlay } from "./types.ts";
import { view } from "./view.ts";
import { wingOf } from "./wing.ts";

function applyImmediate(play: WingPlay, house: string, order: Order): void {
  const own = wingOf(play.campaign, house);
  if (order.kind === "capital") chooseCapital(play, own, order.hex);
  if (order.kind === "outfit") outfit(play, own, order);
  if (order.kind === "style") setStyle(own, order.trait, order.text);
  if (order.kind === "crew") changeCrew(play, own, order);
  if (order.kind === "form") formElement(play, own, order);
  if (order.kind === "join") join(play, own, order);
  if (order.kind === "share") share(play, own, order);
  if (order.kind === "waive") waive(play, own, order.battle);
}

export const wing: Ruleset<WingGame> = {
  id: "wing",
  schemas: { state: stateSchema, order: orderSchema, battle: battleDetailSchema, topic: topicSchema },
  view,
  options: {
    houseRules: HOUSE_RULES,
    tables: {
      schema: tablesSchema,
      defaults: HOUSE_DEFAULTS,
      notes: TABLE_NOTES,
      of: tablesOf,
      replace(play, tables): void {
        play.campaign.game.tables = tablesSchema.parse(tables);
        refitCarriers(play);
        rescan(play.campaign);
      },
    },
  },
  names: { placeWord: "hex", parsePlace: parseHex, isReserved: isGameWord },
  secrecy: { map: "secret", losses: "secret" },
  setup: {
    houses: { fewest: 1, most: 24 },
    create: () => ({
      tables: null,
      wings: [],
      sites: [],
      links: [],
      grubs: [],
      roused: [],
      unseen: [],
      battlefields: [],
    }),
    addHouse,
    removeHouse,
    setFleet,
    missing: missingOf,
    joinedLate: welcome,
  },
  // No `hasAny`: that a wing has no ship left to fly is its own secret.
  orders: {
    isImmediate,
    applyImmediate,
    amend: (seen, draft, orders) => ({ orders: amend(seen, draft, orders) }),
    review: (seen) => ownWing(seen).roster,
  },
  turn: { open: openTurn, reveal, advance, answer },
  battles: {
    agreement: "all",
    fields: ["pilot", "wreck-drive"],
    combatants,
    briefing,
    complete: completeOutcome,
    apply: applyOutcome,
  },
  facts: { fields: FACT_FIELDS, read: facts, setters },
  referee: { rollNames, addShips, removeShips, arrangeBattle },
};

import { defineRuleset } from "../../../engine/define-ruleset.ts";
import { immediateOrders } from "../../../engine/kinds.ts";
import { applyOutcome } from "./battles/aftermath.ts";
import { briefing } from "./battles/briefing.ts";
import { conditions } from "./battles/conditions.ts";
import { holdShips } from "./battles/held.ts";
import { completeOutcome, takesBase } from "./battles/marks.ts";
import { waive } from "./battles/salvage.ts";
import { combatants } from "./battles/sides.ts";
import { finish } from "./books.ts";
import { refitCarriers } from "./carriers.ts";
import { diplomacy } from "./diplomacy.ts";
import { amend } from "./draft.ts";
import { facts } from "./facts.ts";
import { setFleet } from "./fleet.ts";
import { parseHex } from "./hex.ts";
import { HOUSE_RULES } from "./house-rules.ts";
import { addHouse, chooseCapital, missingOf, removeHouse, welcome } from "./houses.ts";
import { ownWing } from "./known.ts";
import { type Immediate, isGameWord, orderSchema } from "./order.ts";
import { changeCrew, formElement, join } from "./orders/crew.ts";
import { outfit } from "./orders/outfit.ts";
import { share } from "./orders/share.ts";
import { setStyle, storedStyles } from "./orders/style.ts";
import { FACT_FIELDS, setters } from "./overrides.ts";
import { addShips, arrangeBattle, removeShips } from "./referee.ts";
import { reveal } from "./reveal.ts";
import { rollNames } from "./rolls.ts";
import { watchForChanges } from "./sensors.ts";
import { battleDetailSchema, stateSchema, topicSchema, type Wing } from "./state.ts";
import { TABLE_NOTES, tablesSchema } from "./table-shapes.ts";
import { HOUSE_DEFAULTS, tablesOf } from "./tables.ts";
import { advance, answer, closeTurn, openTurn } from "./turn.ts";
import type { WingGame } from "./types.ts";
import { view } from "./view.ts";
import { wingOf } from "./wing.ts";

const immediate = immediateOrders<WingGame, Immediate, Wing>((play, house) => wingOf(play.campaign, house), {
  capital: ({ hex }, play, own) => chooseCapital(play, own, hex),
  outfit: (order, play, own) => outfit(play, own, order),
  style: ({ trait, text }, play, own) => setStyle(play, own, trait, text),
  crew: (order, play, own) => changeCrew(play, own, order),
  form: (order, play, own) => formElement(play, own, order),
  join: (order, play, own) => join(play, own, order),
  share: (order, play, own) => share(play, own, order),
  waive: ({ battle }, play, own) => waive(play, own, battle),
});

export const wing = defineRuleset<WingGame>({
  id: "wing",
  schemas: { state: stateSchema, order: orderSchema, battle: battleDetailSchema, topic: topicSchema },
  view,
  options: {
    houseRules: HOUSE_RULES,
    storedStyles,
    tables: {
      schema: tablesSchema,
      defaults: HOUSE_DEFAULTS,
      notes: TABLE_NOTES,
      of: tablesOf,
      replace(play, tables): void {
        const showChanges = watchForChanges(play.campaign);
        play.campaign.game.tables = tablesSchema.parse(tables);
        refitCarriers(play);
        showChanges();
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
    ...immediate,
    amend: (seen, draft, orders) => ({ orders: amend(seen, draft, orders) }),
    review: (seen) => ownWing(seen).roster,
  },
  diplomacy,
  turn: { open: openTurn, reveal, advance, close: closeTurn, finish, answer },
  battles: {
    fields: ["pilot", "wreck-drive"],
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

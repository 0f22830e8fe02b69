import { required } from "../../../engine/lists.ts";
import { refuse as refuseText } from "../../../intake/orders/refusals.ts";
import {
  type Phrase,
  partOf,
  type ReceiptWords,
  type Vessel,
  type Vocabulary,
} from "../../../intake/orders/vocabulary.ts";
import { type Board, boardOf } from "../rules/board.ts";
import { BANNER } from "../rules/house.ts";
import { knowledgeIn } from "../rules/knowledge.ts";
import type { Order, Task } from "../rules/order.ts";
import { formed } from "../rules/plan.ts";
import { refuse } from "../rules/refusals.ts";
import type { CustomView } from "../rules/types.ts";
import { type FormName, grammarOf } from "./orders-forms.ts";

/** A banner is read as a ship that is its own squadron. */
const forceOf = ({ name, squadron }: Vessel): string => squadron ?? name;

/** An order to some units goes to their forces, each of which must be named whole. */
function forcesOf(board: Board, names: readonly string[], fleet: readonly Vessel[]): string[] {
  const named = new Set(names);
  const forces = new Set(fleet.filter(({ name }) => named.has(name)).map(forceOf));
  const left = fleet.find((vessel) => forces.has(forceOf(vessel)) && !named.has(vessel.name));
  if (!left) return [...forces];
  const units = fleet.filter((vessel) => forceOf(vessel) === forceOf(left) && named.has(vessel.name));
  return refuse(board, { kind: "part-of-force", units: units.map(({ name }) => name), force: forceOf(left) });
}

/** What follows ` · ` on a receipt's line is a remark on the order before it. */
const REMARK = / · (?:from|in|costs|for the referee|as the turn is revealed)\b.*$/;
/** A short receipt gives it no remark, and only without its bold is the new name read to its last sign. */
const FORMING = /^\*\*.+\*\*: form /;
const TITLES =
  /^(?:This turn|Without a new order|Home|No orders yet\.|Pick a home with .*|You spend .*|.* is held by battle \d+\.)$/;

const RECEIPT: ReceiptWords = {
  done: /Your home is /,
  ordersIn({ text, bare }) {
    if (TITLES.test(bare) || bare.startsWith("Your home is ")) return "";
    if (!REMARK.test(text) && !FORMING.test(text)) return undefined;
    const order = text.replace(REMARK, "").replace(/^\*\*(.+)\*\*:/, "$1:");
    return order.startsWith("build ") ? `${order} in all` : order;
  },
};

/** It is made from the author's own view, so that no reading and no suggestion can depend on a secret. */
export function customVocabulary(view: CustomView, players: Vocabulary<Order>["players"]): Vocabulary<Order> {
  const board = boardOf(view.game);
  const { rules, holdings } = view.game;
  const [own] = holdings;
  // Given units keep their names here, so that the gift can be said again.
  const known = own && formed({ ...knowledgeIn(view), units: own.units, forces: own.forces }, own.plan.forms);
  const { units = [], forces = [] } = known ?? {};
  const ships: Vessel[] =
    rules.forces === "units"
      ? units.flatMap(({ name, class: kind, force }) =>
          force === null ? [] : [{ name, class: kind, squadron: force }],
        )
      : forces.map(({ name }) => ({ name, class: BANNER, squadron: name }));
  const byName = new Map(forces.map((force) => [force.name, force]));
  const stationOf = new Map(ships.map((vessel) => [vessel.name, byName.get(forceOf(vessel))]));

  function build(phrase: Phrase, names: string[], fleet: readonly Vessel[]): Order[] {
    const part = (slot: string): string => required(partOf(phrase, slot), slot);
    const evade = phrase.parts.has("evade");
    const assign = (task: Task): Order[] => [{ kind: "assign", forces: forcesOf(board, names, fleet), task }];
    const inPlace = (task: Task): Order[] => {
      const place = partOf(phrase, "place");
      const stray = names.find((name) => place !== undefined && stationOf.get(name)?.place !== place);
      return stray && place
        ? refuseText({ kind: "not-there", ship: stationOf.get(stray)?.name ?? stray, place })
        : assign(task);
    };
    const form = phrase.form as FormName;
    switch (form) {
      case "move":
        return assign({ kind: "move", to: part("place"), via: [...(phrase.parts.get("via") ?? [])], evade });
      case "hold":
        return inPlace({ kind: "hold", evade });
      case "claim":
      case "fortify":
      case "raze":
      case "recover":
      case "repair":
        return inPlace({ kind: form });
      case "form":
        return [{ kind: "form", units: names, force: part("force") }];
      case "build": {
        const [count, into] = [Number(partOf(phrase, "count") ?? 1), partOf(phrase, "into") ?? null];
        return [
          { kind: "build", name: part("ware"), count, place: part("place"), into, isTotal: phrase.parts.has("total") },
        ];
      }
      case "attack":
      case "home":
        return [{ kind: form, place: part("place") }];
      case "call off":
        return [{ kind: "call-off", place: part("place") }];
      case "note":
        return [{ kind: "note", text: part("text") }];
    }
  }

  return {
    grammar: grammarOf(board, rules),
    turn: Math.max(view.turn, 1),
    house: own?.house ?? null,
    houses: view.houses.map(({ name }) => name),
    players,
    ships,
    classes: [],
    placesOf: (name) => [stationOf.get(name)?.place ?? []].flat(),
    receipt: RECEIPT,
    isMeant: (name, _form, among) => among === "group" || stationOf.get(name)?.heldBy === null,
    build,
    settles: (phrase) => (phrase.form === "home" ? "Your home" : undefined),
  };
}

import type { Deal } from "../../../engine/deals.ts";
import { required } from "../../../engine/lists.ts";
import { lazy } from "../../../engine/memo.ts";
import { sameName } from "../../../engine/names.ts";
import { parseHouse } from "../../../engine/values.ts";
import { pluralOf } from "../../../intake/orders/roster.ts";
import { type Phrase, type Player, partOf, type Vocabulary } from "../../../intake/orders/vocabulary.ts";
import { BROOD, INSTALLATIONS, isInstallation } from "../rules/figures.ts";
import { type Hex, parseHex } from "../rules/hex.ts";
import {
  BARE_MISSIONS,
  type Claim,
  JOURNEYS,
  type Mission,
  type Order,
  STANCES,
  SUPPLIES,
  TRAITS,
  type Ware,
} from "../rules/order.ts";
import { refuse } from "../rules/refusals.ts";
import type { Ship, Wing } from "../rules/state.ts";
import type { WingView } from "../rules/types.ts";
import { type FormName, WING_GRAMMAR } from "./forms.ts";
import { wingReceipt } from "./receipt.ts";

const oneOf = <T extends string>(values: readonly T[], text: string | undefined): T | undefined =>
  values.find((value) => value === text);

function hexOf(phrase: Phrase, wing: Wing | undefined): Hex | null {
  const said = partOf(phrase, "hex");
  if (said === "capital") return wing?.capital ?? refuse({ kind: "no-such-hex", text: said });
  return said === undefined ? null : parseHex(said);
}

/** `system with depot, held by Colos, 12 Colos ships`. */
function claimOf(text: string, view: WingView): Claim {
  const houses = [...view.houses.map(({ name }) => name), BROOD];
  const claim: Claim = { contents: "empty", owner: null, forces: [] };
  for (const part of text.split(/(?<!\d),|,(?!\d{3}\b)/).map((each) => each.trim())) {
    const [, owner] = /^(?:held|owned) by (.+)$/i.exec(part) ?? [];
    const [, ships, before, after] = /^(\d{1,4}|\d,\d{3}) (?:(.+) ships?|ships? of (.+))$/i.exec(part) ?? [];
    if (owner) claim.owner = parseHouse({ houses }, owner);
    else if (ships)
      claim.forces.push({
        house: parseHouse({ houses }, before ?? after ?? ""),
        ships: Number(ships.replace(",", "")),
      });
    else claim.contents = part;
  }
  return claim;
}

function waresOf(phrase: Phrase, ships: readonly Ship[], wing: Wing | undefined): Ware[] {
  const [word, name] = [partOf(phrase, "ware"), partOf(phrase, "class")];
  const figure = (slot: string): number => Number(partOf(phrase, slot));
  if (word === "luck") return ships.map((ship) => ({ kind: "luck", ship: ship.name }));
  if (word === "crew") return [{ kind: "crew", piloting: figure("piloting"), gunnery: figure("gunnery") }];
  if (name === undefined) return [{ kind: required(oneOf(SUPPLIES, word), "ware") }];
  const classes = wing?.designs.map((design) => design.class) ?? [];
  const meant = classes.find((each) => sameName(each, name)) ?? classes.find((each) => pluralOf(each) === name);
  return [{ kind: "ship", class: meant ?? name }];
}

/** Each squadron named gets its own Replenishment Points. Anything else is bought once. */
function tradeOf(phrase: Phrase, ships: readonly Ship[], view: WingView): Order[] {
  const [wing] = view.game.wings;
  const count = Number(partOf(phrase, "count") ?? 1) * (phrase.form.startsWith("sell") ? -1 : 1);
  const named = ships.length > 0 ? [...new Set(ships.map((ship) => ship.squadron))] : [null];
  return waresOf(phrase, ships, wing).flatMap((ware) =>
    (ware.kind === "rp" ? named : named.slice(0, 1)).map(
      (squadron): Order =>
        view.turn === 0
          ? { kind: "outfit", ware, count, squadron }
          : { kind: "buy", ware, count, squadron, depot: hexOf(phrase, wing) },
    ),
  );
}

function missionOf(phrase: Phrase, wing: Wing | undefined): Mission | undefined {
  const { form, parts } = phrase;
  const [journey, still] = [oneOf(JOURNEYS, form), oneOf(BARE_MISSIONS, form)];
  const hex = hexOf(phrase, wing);
  if (journey) {
    const via = (parts.get("via") ?? []).map(parseHex);
    return { kind: journey, hex: required(hex, "hex"), via, careful: parts.has("careful") };
  }
  if (form === "deploy")
    return { kind: form, what: required(oneOf(INSTALLATIONS, partOf(phrase, "what")), "what"), hex };
  return still && { kind: still };
}

function ordersOf(phrase: Phrase, fleet: readonly Ship[], view: WingView): (Order | Deal)[] {
  const { form } = phrase;
  const [wing] = view.game.wings;
  const ships = fleet.map((ship) => ship.name);
  const part = (slot: string): string => required(partOf(phrase, slot), slot);
  if (/^(buy|sell) /.test(form)) return tradeOf(phrase, fleet, view);
  const mission = missionOf(phrase, wing) ?? null;
  const stance = oneOf(STANCES, mission ? (partOf(phrase, "stance") ?? "fight") : form);
  if (stance) return [{ kind: "assign", ships, mission, stance }];
  const trait = oneOf(TRAITS, form === "color" ? "colour" : form);
  if (trait) return [{ kind: "style", trait, text: part("text") }];
  if (form.startsWith("crew ")) return [{ kind: "crew", ship: part("ship"), from: part("from") }];
  const kind = form as Exclude<FormName, "deploy" | (typeof BARE_MISSIONS)[number]>;
  switch (kind) {
    case "capital":
      return [{ kind, hex: parseHex(part("hex")) }];
    case "form":
      return [{ kind, ships, element: part("element") }];
    case "join":
      return [{ kind, ships, unit: part("unit") }];
    case "peace":
    case "war":
      return [{ kind: "declare", house: part("house"), peace: form === "peace" }];
    case "share": {
      const claim = phrase.parts.has("claim") ? claimOf(part("claim"), view) : null;
      return [{ kind, hex: parseHex(part("hex")), house: part("house"), claim }];
    }
    case "waive":
      return [{ kind, battle: phrase.parts.has("battle") ? Number(part("battle")) : null }];
  }
}

/** Whether a ship is meant when an order names its squadron, its element or the whole wing. */
function takesPart(ship: Ship, form: string): boolean {
  if (ship.destroyed || ship.held || isInstallation(ship.type)) return false;
  if (form === "form" || form === "join") return !ship.free;
  if (form.includes("luck")) return ship.crew !== null && !ship.free;
  return ship.crew !== null || form === "repair";
}

/** It is made from the author's own view, so that no reading and no suggestion can depend on a secret. */
export function wingVocabulary(view: WingView, players: Player[]): Vocabulary<Order | Deal> {
  const [wing] = view.game.wings;
  const ships = wing?.ships ?? [];
  const byName = lazy(() => new Map(ships.map((ship) => [ship.name, ship])));
  const shipNamed = (name: string): Ship => required(byName().get(name), "ship");
  return {
    grammar: WING_GRAMMAR,
    turn: Math.max(view.turn, 1),
    house: wing?.house ?? null,
    houses: view.houses.map((house) => house.name),
    players,
    ships,
    classes: wing?.designs.flatMap((design) => [design.class, pluralOf(design.class)]) ?? [],
    placesOf(name) {
      const { hex } = shipNamed(name);
      return hex === null ? [] : hex === wing?.capital ? [hex, "capital"] : [hex];
    },
    receipt: wingReceipt(wing?.roster.purchases ?? []),
    isMeant: (name, form) => takesPart(shipNamed(name), form),
    build: (phrase, names) => ordersOf(phrase, names.map(shipNamed), view),
    settles: ({ form }) => (form === "capital" ? "Your capital" : undefined),
  };
}

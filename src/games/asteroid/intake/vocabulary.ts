import { required } from "../../../engine/lists.ts";
import { oncePer } from "../../../engine/memo.ts";
import { refuse } from "../../../intake/orders/refusals.ts";
import { type Phrase, type Player, partOf, type Vocabulary } from "../../../intake/orders/vocabulary.ts";
import { type Area, parseArea } from "../rules/map.ts";
import { ALLY_CHARGES, HOLD, type Order, type ShipOrder, TARGETS } from "../rules/order.ts";
import { refuse as refuseByRule } from "../rules/refusals.ts";
import type { Ship } from "../rules/state.ts";
import type { AsteroidView, Fleet } from "../rules/types.ts";
import { ASTEROID_GRAMMAR, type FormName } from "./forms.ts";
import { asteroidReceipt } from "./receipt.ts";

const FOR_SHIPS_AWAY: readonly string[] = ["hold", "move in", "return"] satisfies FormName[];

/** Where the base stands, or will once it is set down. */
function baseArea(fleet: Fleet | undefined): Area {
  const base = fleet?.base ?? refuseByRule({ kind: "no-base" });
  return base.state === "lifted" ? base.to : base.area;
}

function ordersOf(phrase: Phrase, ships: readonly Ship[], fleet: Fleet | undefined): Order[] {
  const part = (slot: string): string => required(partOf(phrase, slot), slot);
  const area = (): Area => (part("area") === "base" ? baseArea(fleet) : parseArea(part("area")));
  const site = partOf(phrase, "area") ?? null;
  const give = (order: ShipOrder, to = ships): Order[] =>
    to.length > 0 ? [{ kind: "assign", ships: to.map((ship) => ship.name), order }] : [];
  const moveIn = (): ShipOrder => ({ kind: "move-in", area: site === null || site === "base" ? null : area() });

  switch (phrase.form as FormName) {
    case "mine":
      return give({ kind: "mine", area: area() });
    case "protect":
      return give({ kind: "protect", charge: part("charge"), intercept: phrase.parts.has("intercept") });
    case "protect ally": {
      const charge = required(
        ALLY_CHARGES.find((name) => name === part("allyCharge")),
        "charge",
      );
      return give({ kind: "protect-ally", house: part("house"), charge });
    }
    case "patrol": {
      const quarry = partOf(phrase, "quarry") ?? null;
      return give({ kind: "patrol", area: area(), engage: phrase.parts.has("engage"), quarry });
    }
    case "attack": {
      const target = TARGETS.find((name) => name === partOf(phrase, "target")) ?? "any";
      return give({ kind: "attack", area: area(), house: part("house"), target });
    }
    case "repair":
      return give({ kind: "repair", at: site === null || site === "base" ? site : area() });
    case "repair at":
      return give(
        part("house") === fleet?.house
          ? { kind: "repair", at: "base" }
          : { kind: "buy-repair", merchant: part("house") },
      );
    case "change base":
      return give({ kind: "change-base", area: area() });
    case "move":
      return give({ kind: "move", area: area() });
    case "move out":
      return give({ kind: "move-out" });
    case "move in":
      return give(moveIn());
    case "return": {
      // For a ship on the map it is a move, but only if it says where to.
      const here = ships.filter((ship) => site !== null && ship.status !== "away");
      const away = ships.filter((ship) => site === null || ship.status === "away");
      return [...give(moveIn(), away), ...(here.length > 0 ? give({ kind: "move", area: area() }, here) : [])];
    }
    case "hold": {
      const stray = site === null ? undefined : ships.find((ship) => ship.area !== null && ship.area !== area());
      if (stray) refuse({ kind: "not-there", ship: stray.name, place: area() });
      return give(HOLD);
    }
    case "base":
      return [{ kind: "base", area: area() }];
    case "replace":
      return [{ kind: "replace", ship: part("ship"), design: part("class") }];
    case "replace with new": {
      const figure = (slot: string): number => Number(part(slot));
      const figures = { points: figure("points"), drive: figure("drive"), hull: figure("hull") };
      return [
        {
          kind: "replace",
          ship: part("ship"),
          design: { class: part("class"), ...figures, ftl: phrase.parts.has("ftl") },
        },
      ];
    }
    case "share":
      return [{ kind: "share", area: area(), house: part("house") }];
  }
}

const shipsByName = oncePer((ships: readonly Ship[]) => new Map(ships.map((ship) => [ship.name, ship])));

/** It is made from the author's own view, so that no reading and no suggestion can depend on a secret. */
export function asteroidVocabulary(view: AsteroidView, players: Player[]): Vocabulary<Order> {
  const fleet = view.game.fleets[0];
  const ships = fleet?.ships ?? [];
  const byName = shipsByName(ships);
  const shipNamed = (name: string): Ship => required(byName.get(name), "ship");
  return {
    grammar: ASTEROID_GRAMMAR,
    turn: Math.max(view.turn, 1),
    house: fleet?.house ?? null,
    houses: view.houses.map((house) => house.name),
    players,
    ships,
    classes: fleet?.designs.map((design) => design.class) ?? [],
    placesOf(name) {
      const { area } = shipNamed(name);
      return area === null ? [] : area === fleet?.base?.area ? [area, "base"] : [area];
    },
    receipt: asteroidReceipt(fleet),
    isMeant(name, form, among, phrase) {
      const { status, dueOn, role, squadron, held } = shipNamed(name);
      const charge = partOf(phrase, "charge");
      if (status === "destroyed" || held || charge === name || charge === squadron) return false;
      if (form === "change base") return role === "transport";
      if (status !== "away" && (form === "move in" || (form === "return" && !phrase.parts.has("area")))) return false;
      if (status === "away") return (dueOn ?? 0) <= view.turn && (among === "group" || FOR_SHIPS_AWAY.includes(form));
      return among === "group" || role !== "transport" || fleet?.base?.state !== "lifted";
    },
    build: (phrase, names) => ordersOf(phrase, names.map(shipNamed), fleet),
    settles: (phrase) => (phrase.form === "base" ? "Your base" : partOf(phrase, "ship")),
  };
}

import { groupBy, required } from "../../../engine/lists.ts";
import { findNamed } from "../../../engine/names.ts";
import { type Phrase, partOf, type Vessel, type Vocabulary } from "../../../intake/orders/vocabulary.ts";
import { type Box, beside, DIRECTIONS, type Direction, nearest, PLANET, parseBox } from "../rules/map.ts";
import type { Order } from "../rules/order.ts";
import { ownPlan } from "../rules/orders/steer.ts";
import { refuse } from "../rules/refusals.ts";
import type { Course } from "../rules/state.ts";
import type { Board, MissionsView } from "../rules/types.ts";
import { enemyIn, type FormName, GRAMMAR, LONE_GRAMMAR } from "./forms.ts";
import { missionsReceipt } from "./receipt.ts";

/** A force that an order names, and where it is. It may have been formed earlier in the same message. */
interface Named {
  force: string;
  box: Box;
}

const isDirection = (word: string): word is Direction => Object.hasOwn(DIRECTIONS, word);

function boxMeant(board: Board, { force, box }: Named, place: string): Box {
  if (place === "planet") return PLANET;
  if (place === "convoy") return board.convoy?.box ?? refuse({ kind: "no-convoy" });
  if (isDirection(place)) return beside(box, place) ?? refuse({ kind: "off-the-map", force, box });
  const number = enemyIn(place);
  if (number === undefined) return parseBox(place);
  return board.markers.find((marker) => marker.number === number)?.box ?? refuse({ kind: "no-such-enemy", number });
}

const nearestEnemy = ({ markers }: Board, { box }: Named): number =>
  nearest(box, markers)?.number ?? refuse({ kind: "no-enemy" });

/** A force that is there already keeps watch. */
function patrol(board: Board, named: Named, place = "here"): Course {
  const isThere = place === "here" || boxMeant(board, named, place) === named.box;
  return isThere ? { kind: "wait" } : headFor(board, named, place);
}

function headFor(board: Board, named: Named, place: string): Course {
  const number = place === "nearest" ? nearestEnemy(board, named) : enemyIn(place);
  if (number !== undefined) return { kind: "pursue", number };
  return { kind: isDirection(place) ? "move" : "head-for", box: boxMeant(board, named, place) };
}

function orderFor(board: Board, phrase: Phrase, named: Named, fleet: readonly Vessel[]): Order[] {
  const { force } = named;
  const part = (slot: string): string => required(partOf(phrase, slot), slot);
  const steer = (course: Course): Order[] => [{ kind: "steer", force, course }];
  switch (phrase.form as Exclude<FormName, "form" | "abort">) {
    case "move":
      return steer({ kind: "move", box: boxMeant(board, named, part("box")) });
    case "head for":
      return steer(headFor(board, named, part("box")));
    case "hold":
      return steer({ kind: "hold" });
    case "wait":
      return steer({ kind: "wait" });
    case "patrol":
      return steer(patrol(board, named, partOf(phrase, "box")));
    case "deploy":
      return [{ kind: "deploy", force, box: boxMeant(board, named, part("box")) }];
    case "reserve":
      return [{ kind: "reserve", force }];
    case "join":
      return [{ kind: "join", force, into: findNamed(fleet, part("into"))?.squadron ?? part("into") }];
    case "escort":
      return [{ kind: "escort", force }];
    case "leave":
      return [{ kind: "leave-convoy", force }];
  }
}

export function missionsVocabulary(view: MissionsView, players: Vocabulary<Order>["players"]): Vocabulary<Order> {
  const { game } = view;
  const { house, forces } = ownPlan(view);
  const forceOf = new Map(forces.flatMap((force) => force.ships.map((ship) => [ship, force])));
  const ships = game.ships.flatMap((ship): Vessel[] => {
    const squadron = ship.house === house ? forceOf.get(ship.name)?.name : undefined;
    return squadron === undefined ? [] : [{ name: ship.name, class: ship.class, squadron }];
  });

  /** Ships move as a force, so an order must name all of one or none. */
  function forcesNamed(names: readonly string[], fleet: readonly Vessel[]): Named[] {
    const meant = new Set(names);
    return groupBy(fleet, (ship) => ship.squadron ?? "").flatMap((members) => {
      const { name, squadron: force = "" } = members[0];
      const part = members.filter((ship) => meant.has(ship.name)).map((ship) => ship.name);
      if (part.length === 0) return [];
      if (part.length < members.length) refuse({ kind: "part-of-a-force", ships: part, force });
      return [{ force, box: required(forceOf.get(name), "force").box }];
    });
  }

  return {
    grammar:
      (forces.filter((force) => !force.reserve).length === 1 && game.mission) || forces.length === 1
        ? LONE_GRAMMAR
        : GRAMMAR,
    turn: Math.max(view.turn, 1),
    house,
    houses: view.houses.map(({ name }) => name),
    players,
    ships,
    classes: [],
    placesOf(ship) {
      const { box } = required(forceOf.get(ship), "force");
      return [box, ...(box === PLANET ? ["planet"] : []), ...(box === game.convoy?.box ? ["convoy"] : [])];
    },
    receipt: missionsReceipt(forces.flatMap(({ name, reserve }) => (reserve && game.mission ? [name] : []))),
    isMeant(ship, form, among) {
      const { reserve, active } = required(forceOf.get(ship), "force");
      return among === "group" || !game.mission || (form === "move" ? active : !reserve);
    },
    build(phrase, names, fleet): Order[] {
      if (phrase.form === "abort") return [{ kind: "abort" }];
      if (phrase.form === "form")
        return [{ kind: "form", force: required(partOf(phrase, "name"), "name"), ships: names }];
      const orders = forcesNamed(names, fleet).flatMap((named) => orderFor(game, phrase, named, fleet));
      // `all: join Alpha` does not ask Alpha to join itself.
      return orders.filter((order) => orders.length === 1 || order.kind !== "join" || order.force !== order.into);
    },
    settles: () => "The mission",
  };
}

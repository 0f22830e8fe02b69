import { findNamed, lookAlike } from "../../../../engine/names.ts";
import { parseName } from "../../../../engine/values.ts";
import { isAlive } from "../house.ts";
import type { Knowledge } from "../knowledge.ts";
import { HOLD, isGameWord, type OrderOf } from "../order.ts";
import { refuse } from "../refusals.ts";
import type { OwnForce } from "../types.ts";

/** A new name for a force, or the spelling of the one that has it. */
export function forceName(
  known: Pick<Knowledge, "ground" | "units"> & { forces: readonly { name: string }[] },
  text: string,
): string {
  const old = known.forces.find(({ name }) => lookAlike(name, text));
  if (old) return old.name;
  const name = parseName(text, isGameWord);
  // An order to that name would go to the unit.
  const isTaken = known.units.some((unit) => lookAlike(unit.name, name));
  return isTaken ? refuse(known.ground.board, { kind: "name-taken", name }) : name;
}

export function freeForce(known: Knowledge, name: string): OwnForce & { place: string } {
  const { board } = known.ground;
  const force = findNamed(known.forces, name);
  if (!force?.place) return refuse(board, { kind: "no-such-force", name, forces: known.forces.map((f) => f.name) });
  if (force.heldBy !== null) refuse(board, { kind: "held", force: force.name, battle: force.heldBy });
  return { ...force, place: force.place };
}

/** The house as it will be once these units have formed, and the order in its own spelling. */
export function afterForming(known: Knowledge, order: OrderOf<"form">): { known: Knowledge; order: OrderOf<"form"> } {
  const { board } = known.ground;
  const { forces: kind, stack } = known.rules;
  if (kind !== "units") refuse(board, { kind: "not-under-forces", what: "form", forces: kind });
  const alive = known.units.filter(isAlive);
  const movers = order.units.map((name) => findNamed(alive, name) ?? refuse(board, { kind: "no-such-unit", name }));
  const name = forceName(known, order.force);
  const exists = known.forces.some((force) => force.name === name);
  const sources = [...new Set([...(exists ? [name] : []), ...movers.map(({ force }) => force ?? "")])].map((each) =>
    freeForce(known, each),
  );
  const places = [...new Set(sources.map(({ place }) => place))];
  const [place] = places;
  if (place === undefined || places.length > 1) refuse(board, { kind: "apart", force: name, places });

  const units = known.units.map((unit) => (movers.includes(unit) ? { ...unit, force: name } : unit));
  const fresh = { name, place, isFortified: sources.every((force) => force.isFortified), task: HOLD, heldBy: null };
  const manned = new Set(units.map(({ force }) => force));
  const forces = [...known.forces, ...(exists ? [] : [fresh])].filter((force) => manned.has(force.name));
  const isMore = forces.length > known.forces.length;
  if (stack > 0 && isMore && forces.filter((force) => force.place === place).length > stack)
    refuse(board, { kind: "stacked", place, most: stack });
  return { known: { ...known, units, forces }, order: { kind: "form", units: movers.map((u) => u.name), force: name } };
}

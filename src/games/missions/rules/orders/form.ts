import { required } from "../../../../engine/lists.ts";
import { findNamed } from "../../../../engine/names.ts";
import { addForce, merge, regroup, unusedName } from "../forces.ts";
import { refuse } from "../refusals.ts";
import { forceOf, isSame, qualityOf, refTo, shipsOf, warshipsOf } from "../ships.ts";
import type { Force, State } from "../state.ts";
import { SMALLEST_FORCE } from "../tables.ts";

/** Before a mission all are in port, wherever they mean to deploy. */
function requireTogether(game: State, a: Force, b: Force): void {
  if (!game.mission) return;
  for (const force of [a, b]) if (force.reserve) refuse({ kind: "in-reserve", force: force.name });
  if (a.box !== b.box) refuse({ kind: "not-together", forces: [a.name, b.name], boxes: [a.box, b.box] });
}

export function form(game: State, house: string, text: string, names: readonly string[]): void {
  const name = unusedName(game, house, text);
  const fleet = warshipsOf(game, house);
  const ships = [...new Set(names.map((ship) => findNamed(fleet, ship) ?? refuse({ kind: "no-such-ship", ship })))];
  if (ships.length < SMALLEST_FORCE) refuse({ kind: "force-too-small", force: name, ships: ships.length });

  const sources = [...new Set(ships.map((ship) => required(forceOf(game, ship), "force")))];
  const first = required(sources[0], "force");
  for (const source of sources) requireTogether(game, first, source);
  const formed = addForce(game, name, ships, first);
  formed.reserve = sources.every((source) => source.reserve);
  for (const source of sources) {
    const left = shipsOf(game, source).length;
    if (left > 0 && left < SMALLEST_FORCE) refuse({ kind: "leaves-too-few", force: source.name, ships: left });
    if (left === 0 && isSame(game.escort, source)) game.escort = refTo(formed);
  }
  regroup(game);

  // The die has fallen: a new flagship can cost a force its move, but never win it one.
  formed.active = sources.every((source) => source.active);
  const die = game.mission?.activation?.players.face ?? 0;
  for (const force of [formed, ...sources]) force.active &&= qualityOf(game, force) > die;
}

export function join(game: State, force: Force, into: Force): void {
  if (force === into) refuse({ kind: "joins-itself", force: force.name });
  requireTogether(game, force, into);
  into.reserve &&= force.reserve;
  merge(game, force, into);
}

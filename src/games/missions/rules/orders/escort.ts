import { type Box, PLANET } from "../map.ts";
import { refuse } from "../refusals.ts";
import { isSame, onTheMap, refTo } from "../ships.ts";
import type { Force, State } from "../state.ts";
import type { MissionsPlay } from "../types.ts";

/** An escort that is elsewhere makes for the convoy, which follows it from then on. */
export function escort(game: State, force: Force): void {
  if (game.kind !== "convoy") refuse({ kind: "no-convoy" });
  if (force.reserve) refuse({ kind: "in-reserve", force: force.name });
  game.escort = refTo(force);
  const convoy = game.mission?.convoy;
  if (convoy && convoy.box !== force.box) force.course = { kind: "head-for", box: convoy.box };
}

export function leaveConvoy(game: State, force: Force): void {
  if (!isSame(game.escort, force)) refuse({ kind: "not-the-escort", force: force.name });
  game.escort = null;
}

/** The escort, if it is with the convoy. */
export const escortOf = (game: State): Force | undefined =>
  onTheMap(game).find((force) => isSame(game.escort, force) && force.box === game.mission?.convoy?.box);

/** Where the convoy waits, if this force is its escort and is not with it. */
export function convoyToFetch(game: State, force: Force): Box | undefined {
  const box = game.mission?.convoy?.box ?? PLANET;
  return isSame(game.escort, force) && force.box !== box ? box : undefined;
}

/** A convoy that nobody escorts goes with the first of these forces that is in its box. */
export function findEscort(play: MissionsPlay, among: readonly Force[]): void {
  const { game } = play.campaign;
  const force = among.find((each) => each.box === game.mission?.convoy?.box);
  if (!force || onTheMap(game).some((each) => isSame(game.escort, each))) return;
  game.escort = refTo(force);
  play.tell("public", { kind: "escort-taken", force: refTo(force) });
}

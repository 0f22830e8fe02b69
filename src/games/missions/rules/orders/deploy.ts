import { type Box, DEEP_SPACE, isGrey } from "../map.ts";
import { refuse } from "../refusals.ts";
import { onTheMap } from "../ships.ts";
import type { Force, State } from "../state.ts";
import type { MissionKind } from "../tables.ts";

export const mayDeployIn = (kind: MissionKind, box: Box): boolean =>
  kind === "attack" ? box === DEEP_SPACE : isGrey(box);

export function deploy(game: State, force: Force, box: Box): void {
  if (game.mission) refuse({ kind: "mission-under-way" });
  if (!mayDeployIn(game.kind, box)) {
    refuse(game.kind === "attack" ? { kind: "deploy-in-deep-space" } : { kind: "deploy-in-grey", box });
  }
  Object.assign(force, { box, start: box, reserve: false });
}

/** A Patrol is one squadron's work, so a larger fleet must be able to leave the rest behind. */
export function keepInReserve(game: State, force: Force): void {
  if (game.mission) refuse({ kind: "mission-under-way" });
  force.reserve = true;
  if (onTheMap(game).length === 0) refuse({ kind: "nobody-sails" });
}

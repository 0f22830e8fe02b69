import type { World } from "../engine/campaign.ts";
import { PUBLIC, viewOf } from "../engine/view.ts";
import type { Game } from "../games/game.ts";
import { type Readings, readingsOf } from "../render/standings.ts";
import { packJson } from "../store/packing.ts";
import type { SnapshotRow } from "../store/snapshots.ts";

export type Snapshot = Omit<SnapshotRow, "campaignId">;

export const publicReadings = ({ ruleset, presenter }: Game, world: World): Readings =>
  readingsOf(viewOf(ruleset, world, PUBLIC), presenter);

/** A world as it is kept. `entry` is the journal's that set off its reveal. */
export const snapshotOf = (game: Game, world: World, entry: number | null): Snapshot => ({
  turn: world.campaign.turn,
  entry,
  world: packJson(world),
  readings: publicReadings(game, world),
});

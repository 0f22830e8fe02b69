import type { Campaign, Draft, World } from "../engine/campaign.ts";
import { PUBLIC, viewOf } from "../engine/view.ts";
import type { Game } from "../games/game.ts";
import { type Readings, readingsOf } from "../render/standings.ts";
import { type Packed, packJson } from "../store/packing.ts";
import type { SnapshotRow } from "../store/snapshots.ts";

export type Snapshot = Omit<SnapshotRow, "campaignId">;

export const publicReadings = ({ ruleset, presenter }: Game, world: World): Readings =>
  readingsOf(viewOf(ruleset, world, PUBLIC), presenter);

const packedLast = new WeakMap<Campaign, { drafts: Draft[]; packed: Packed }>();

/** Once for each world: what one override leaves is what the next one finds, and a preview's is its Confirm's. */
export function packWorld({ campaign, drafts }: World): Packed {
  const known = packedLast.get(campaign);
  const packed = known?.drafts === drafts ? known.packed : packJson({ campaign, drafts });
  packedLast.set(campaign, { drafts, packed });
  return packed;
}

/** A world as it is kept. `entry` is the journal's that set off its reveal. */
export const snapshotOf = (game: Game, world: World, entry: number | null): Snapshot => ({
  turn: world.campaign.turn,
  entry,
  world: packWorld(world),
  readings: publicReadings(game, world),
});

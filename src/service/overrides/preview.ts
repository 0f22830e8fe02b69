import { createHash } from "node:crypto";
import type { Campaign, Draft, World } from "../../engine/campaign.ts";
import { changesBetween, type Fact, factsOf } from "../../engine/facts.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import type { Viewer } from "../../engine/view.ts";
import { pauses } from "../../platform/pauses.ts";
import type { Preview } from "../../render/referee/going-back.ts";
import { overrideCount } from "../../store/overrides.ts";
import { deskViewerOf, type LoadedCampaign, sceneFor, viewFor } from "../loaded-campaign.ts";
import type { Caller } from "../service.ts";
import { isSame } from "./replay.ts";
import { revives } from "./restore.ts";

const hashOf = (value: unknown): string => createHash("sha256").update(JSON.stringify(value)).digest("hex");

const factsIn = (loaded: LoadedCampaign, viewer: Viewer, world: World): Fact[] =>
  factsOf(loaded.game.ruleset, viewFor(loaded, viewer, world));

/** The hash of the last preview's facts, which its Confirm mostly meets again. A large campaign has 80,000. */
const previewed = new WeakMap<Campaign, { drafts: Draft[]; viewer: Viewer; hash: string }>();

/** Ties a Confirm button to its preview. Made from the caller's view, so it tells a referee who plays nothing. */
const tokenOf = (factsHash: string, { userId }: Caller, overrides: number): string =>
  hashOf([factsHash, userId, overrides]).slice(0, 12);

export function requireUnmoved(loaded: LoadedCampaign, caller: Caller, token: string, command: string): void {
  const { service, id, world } = loaded;
  const viewer = deskViewerOf(loaded, caller);
  const known = previewed.get(world.campaign);
  const isKnown = known?.drafts === world.drafts && isSame(known.viewer, viewer);
  const hash = isKnown ? known.hash : hashOf(factsIn(loaded, viewer, world));
  if (token !== tokenOf(hash, caller, overrideCount(service.db, id)))
    refuseOverride({ kind: "moved-since-preview", command });
}

/** What would change for the caller if the planned world took today's place. All is read before the first pause. */
export async function previewOf(loaded: LoadedCampaign, caller: Caller, plan: () => World): Promise<Preview> {
  const { service, id, world } = loaded;
  const pause = pauses();
  const viewer = deskViewerOf(loaded, caller);
  const to = plan();
  const scene = sceneFor(loaded, viewer);
  const overrides = overrideCount(service.db, id);
  await pause();
  const today = factsIn(loaded, viewer, world);
  await pause();
  const hash = hashOf(today);
  previewed.set(world.campaign, { drafts: world.drafts, viewer, hash });
  await pause();
  const then = factsIn(loaded, viewer, to);
  await pause();
  const changes = changesBetween(today, then);
  await pause();
  return {
    scene,
    to: { turn: to.campaign.turn, phase: to.campaign.phase },
    changes,
    revives: revives(loaded, to),
    token: tokenOf(hash, caller, overrides),
  };
}

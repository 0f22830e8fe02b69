import type { World } from "../../engine/campaign.ts";
import { type Fact, factsOf } from "../../engine/facts.ts";
import { fold } from "../../engine/names.ts";
import { takesSeals } from "../../engine/turn.ts";
import { knowsSecretsOf, PUBLIC, type Viewer } from "../../engine/view.ts";
import type { Deed } from "../../render/referee/deeds.ts";
import { type Binder, viewFor } from "../binder.ts";
import { refuse } from "../refusals.ts";
import { isSameStage } from "./replay.ts";

// Whether an override is possible can depend on a secret, and its refusal would then tell it. So a referee who plays is
// sent to `/ref peek` before it is tried, by tests that read only what that seat knows.

export const houseOwning = ({ world }: Binder, key: string): string | undefined =>
  world.campaign.houses.find((house) => ["/", "."].some((mark) => fold(key).startsWith(`${fold(house)}${mark}`)));

const isEngines = (key: string): boolean => /^(campaign|battle \d+)\./.test(key);

/** A rival's fact is open only if the channel has it. A sighting will not do, as it may be out of date. */
function isOpenTo(binder: Binder, viewer: Viewer, { key, value }: Fact): boolean {
  const { ruleset } = binder.game;
  if (isEngines(key)) return value !== null || !key.endsWith(`.${ruleset.placeWord}`);
  const owner = houseOwning(binder, key);
  if (owner === undefined) return !ruleset.mapIsSecret;
  if (knowsSecretsOf(viewer, owner)) return true;
  return factsOf(ruleset, viewFor(binder, PUBLIC)).some((fact) => fact.key === key && fact.value !== null);
}

export function requireSightToSet(binder: Binder, viewer: Viewer, fact: Fact): void {
  if (viewer.kind !== "referee" && !isOpenTo(binder, viewer, fact)) refuse({ kind: "must-peek" });
}

/** Playing the past again fails or not by what every house has done since, sealed orders included. */
export function requireSightToReplay({ world }: Binder, viewer: Viewer): void {
  if (!world.campaign.houses.every((house) => knowsSecretsOf(viewer, house))) refuse({ kind: "must-peek" });
}

/** Nothing that a rival does between two reveals can rest on it, but for sealed orders, which an undo keeps. */
function carriesNoRival(binder: Binder, viewer: Viewer, deed: Deed): boolean {
  // On a secret map a rival may have sighted one's ships, and passed that on.
  const isOwn = (house?: string): boolean =>
    !!house && knowsSecretsOf(viewer, house) && !binder.game.ruleset.mapIsSecret;
  if (deed.kind === "add-ships" || deed.kind === "remove-ships") return isOwn(deed.house);
  if (deed.kind !== "set") return deed.kind === "dice";
  return isOwn(houseOwning(binder, deed.key)) || (!!deed.told && !isEngines(deed.key) && !deed.key.includes("/"));
}

/** `then` is the world before the override. */
export function requireSightToUndo(binder: Binder, viewer: Viewer, deed: Deed, then: World): void {
  const { world } = binder;
  const isQuiet =
    takesSeals(world) &&
    isSameStage(then, world) &&
    world.campaign.battles.every(({ number }) => then.campaign.battles[number - 1]?.status === "done");
  if (!isQuiet || !carriesNoRival(binder, viewer, deed)) requireSightToReplay(binder, viewer);
}

import { isSettled } from "../../engine/battle.ts";
import type { World } from "../../engine/campaign.ts";
import { type Fact, factsOf } from "../../engine/facts.ts";
import { fold } from "../../engine/names.ts";
import { takesSeals } from "../../engine/turn.ts";
import { knowsSecretsOf, PUBLIC, type Viewer } from "../../engine/view.ts";
import type { JournalAction } from "../journal-actions.ts";
import { type LoadedCampaign, viewFor } from "../loaded-campaign.ts";
import { refuse } from "../refusals.ts";
import { isSameStage } from "./replay.ts";

// Whether an override is possible can depend on a secret, and its refusal would then tell it. So a referee who plays is
// sent to `/ref peek` before it is tried, by tests that read only what that seat knows.

export const houseOwning = ({ world }: LoadedCampaign, key: string): string | undefined =>
  world.campaign.houses.find((house) => ["/", "."].some((mark) => fold(key).startsWith(`${fold(house)}${mark}`)));

const isEngines = (key: string): boolean => /^(campaign|battle \d+)\./.test(key);

/** A rival's fact is open only if the channel has it. A sighting will not do, as it may be out of date. */
function isOpenTo(loaded: LoadedCampaign, viewer: Viewer, { key, value }: Fact): boolean {
  const { ruleset } = loaded.game;
  if (isEngines(key)) return value !== null || !key.endsWith(`.${ruleset.names.placeWord}`);
  const owner = houseOwning(loaded, key);
  if (owner === undefined) return ruleset.secrecy.map === "open";
  if (knowsSecretsOf(viewer, owner)) return true;
  return factsOf(ruleset, viewFor(loaded, PUBLIC)).some((fact) => fact.key === key && fact.value !== null);
}

export function requireSightToSet(loaded: LoadedCampaign, viewer: Viewer, fact: Fact): void {
  if (viewer.kind !== "referee" && !isOpenTo(loaded, viewer, fact)) refuse({ kind: "must-peek" });
}

/** Playing the past again fails or not by what every house has done since, sealed orders included. */
export function requireSightToReplay({ world }: LoadedCampaign, viewer: Viewer): void {
  if (!world.campaign.houses.every((house) => knowsSecretsOf(viewer, house))) refuse({ kind: "must-peek" });
}

/** Nothing that a rival does between two reveals can rest on it, but for sealed orders, which an undo keeps. */
function carriesNoRival(loaded: LoadedCampaign, viewer: Viewer, action: JournalAction): boolean {
  // On a secret map a rival may have sighted one's ships, and passed that on.
  const isOwn = (house?: string): boolean =>
    !!house && knowsSecretsOf(viewer, house) && loaded.game.ruleset.secrecy.map === "open";
  if (action.kind === "add-ships" || action.kind === "remove-ships") return isOwn(action.house);
  if (action.kind !== "set") return action.kind === "dice";
  return (
    isOwn(houseOwning(loaded, action.key)) || (!!action.told && !isEngines(action.key) && !action.key.includes("/"))
  );
}

/** `then` is the world before the override. */
export function requireSightToUndo(loaded: LoadedCampaign, viewer: Viewer, action: JournalAction, then: World): void {
  const { world } = loaded;
  const isQuiet =
    takesSeals(world) &&
    isSameStage(then, world) &&
    world.campaign.battles.every(({ number }) => isSettled(then.campaign.battles[number - 1]));
  if (!isQuiet || !carriesNoRival(loaded, viewer, action)) requireSightToReplay(loaded, viewer);
}

import { combatFacts } from "../combat/rules/views.ts";
import { fold } from "../engine/names.ts";
import { PUBLIC } from "../engine/view.ts";
import { campaignIdInChannel } from "../store/campaigns.ts";
import { lastActivity, practiceNote, savePracticeNote } from "../store/practice-notes.ts";
import { fightAt } from "./combat/combats.ts";
import { loadCampaign, viewerOf } from "./loaded-campaign.ts";
import { factsFor } from "./overrides/referee.ts";
import type { Caller, Service } from "./service.ts";

// For the script runner, which may not reach into the engine.
export { fold };

export const readNote = ({ db }: Service, key: string): unknown => practiceNote(db, key);

export const writeNote = ({ db }: Service, key: string, note: unknown): void => savePracticeNote(db, key, note);

export const lastActivityAt = ({ db }: Service): number => lastActivity(db);

/** What a script's `sees` reads: the facts of a channel in one user's view, or with `null` in the public's. */
export function factsInChannel(
  service: Service,
  place: NonNullable<Caller["place"]>,
  userId: string | null,
): [string, string | number][] {
  const id = campaignIdInChannel(service.db, place.guildId, place.channelId);
  const loaded = id === undefined ? undefined : loadCampaign(service, id);
  const facts = loaded ? factsFor(loaded, userId === null ? PUBLIC : viewerOf(loaded, userId)) : [];
  const fight = fightAt(service, place);
  return [...facts, ...(fight ? combatFacts(fight.combat) : [])].flatMap(
    ({ key, value }): [string, string | number][] => (value === null ? [] : [[key, value]]),
  );
}

import { COMBAT_FIELDS, combatFacts } from "../combat/rules/views.ts";
import { fieldsOf } from "../engine/facts.ts";
import { fold } from "../engine/names.ts";
import { PUBLIC, REFEREE } from "../engine/view.ts";
import { GAMES } from "../games/registry.ts";
import { lengthOf } from "../intake/time/span.ts";
import { OUTAGE_POSTS } from "../render/outages.ts";
import { campaignIdInChannel } from "../store/campaigns.ts";
import { lastActivity, practiceNote, savePracticeNote } from "../store/practice-notes.ts";
import { fightAt } from "./combat/combats.ts";
import { type LoadedCampaign, loadCampaign, viewerOf } from "./loaded-campaign.ts";
import { factsFor } from "./overrides/referee.ts";
import type { Caller, Service } from "./service.ts";

// For the script runner, which may not reach into the engine.
export { fold, lengthOf };

/** What the bot says when it could not draw or send its answer. */
export const isUnshownText = (text: string): boolean =>
  (["counted", "refused", "unchanged"] as const).some((outcome) => OUTAGE_POSTS.unshown(outcome).text === text);

export const readNote = ({ db }: Service, key: string): unknown => practiceNote(db, key);

export const writeNote = ({ db }: Service, key: string, note: unknown): void => savePracticeNote(db, key, note);

export const lastActivityAt = ({ db }: Service): number => lastActivity(db);

type Place = NonNullable<Caller["place"]>;

function campaignAt(service: Service, { guildId, channelId }: Place): LoadedCampaign | undefined {
  const id = campaignIdInChannel(service.db, guildId, channelId);
  return id === undefined ? undefined : loadCampaign(service, id);
}

/** Whether the channel's game, or with no campaign any game, has the key's field. Its owner may be absent. */
export function hasField(service: Service, place: Place, key: string): boolean {
  const loaded = campaignAt(service, place);
  const declared = loaded ? factsFor(loaded, REFEREE) : [];
  if (declared.some((fact) => fold(fact.key) === fold(key))) return true;
  const fields = /^combat[./]/.test(fold(key))
    ? COMBAT_FIELDS
    : (loaded ? [loaded.game] : GAMES).flatMap(({ ruleset }) => fieldsOf(ruleset));
  // A name may follow the field, as in `Espan.found_base_of Colos`.
  return fields.some((field) => `${fold(key)} `.includes(fold(`.${field}`).concat(" ")));
}

/** What a script's `sees` reads: the facts of a channel in one user's view, or with `null` in the public's. */
export function factsInChannel(service: Service, place: Place, userId: string | null): [string, string | number][] {
  const loaded = campaignAt(service, place);
  const facts = loaded ? factsFor(loaded, userId === null ? PUBLIC : viewerOf(loaded, userId)) : [];
  const fight = fightAt(service, place);
  return [...facts, ...(fight ? combatFacts(fight.combat) : [])].flatMap(
    ({ key, value }): [string, string | number][] => (value === null ? [] : [[key, value]]),
  );
}

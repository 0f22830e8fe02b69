import { z } from "zod";
import { arrivalOf } from "./arrivals.ts";
import type { Campaign } from "./campaign.ts";
import { type DiplomacyEvent, refuseDiplomacy } from "./diplomacy.ts";
import { only } from "./events.ts";
import { DIPLOMACY, ruleValue } from "./house-rules.ts";
import { byName, sortedNames } from "./names.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import { isNone, parseHouse } from "./values.ts";

/** Two houses have one at most. `by` made the offer. An `agreed` one comes into force at the next reveal. */
export const pactSchema = z.object({
  by: z.string(),
  to: z.string(),
  stage: z.enum(["offered", "agreed", "allied"]),
  isPublic: z.boolean(),
});
export type Pact = z.infer<typeof pactSchema>;

/** A campaign, or a view of one. */
export interface HasPacts {
  pacts?: Pact[] | undefined;
}

export const partnerIn = ({ by, to }: Pact, house: string): string | undefined =>
  by === house ? to : to === house ? by : undefined;

export const pactBetween = ({ pacts = [] }: HasPacts, a: string, b: string): Pact | undefined =>
  pacts.find((pact) => partnerIn(pact, a) === b);

export const areAllies = (holder: HasPacts, a: string, b: string): boolean =>
  pactBetween(holder, a, b)?.stage === "allied";

export const alliesOf = ({ pacts = [] }: HasPacts, house: string): string[] =>
  sortedNames(pacts.flatMap((pact) => (pact.stage === "allied" && partnerIn(pact, house)) || []));

/** The houses whose offers this one has yet to answer. */
export const offersTo = ({ pacts = [] }: HasPacts, house: string): string[] =>
  pacts.filter(({ to, stage }) => to === house && stage === "offered").map(({ by }) => by);

export const hasDiplomacy = (holder: Pick<Campaign, "houseRules">): boolean => ruleValue(holder, DIPLOMACY) === "on";

/** With `null`, the two have none. The list is sorted, so that its order tells nothing. */
export function setPact(play: Play, by: string, to: string, stage: Pact["stage"] | null): void {
  const { campaign, ruleset } = play;
  const old = pactBetween(campaign, by, to);
  if (!old && !stage) return;
  const isPublic = stage === "allied" && (ruleset.diplomacy?.pacts === "public" || !!old?.isPublic);
  campaign.pacts = [
    ...(campaign.pacts ?? []).filter((pact) => pact !== old),
    ...(stage ? [{ by, to, stage, isPublic }] : []),
  ].sort((a, b) => byName(a.by, b.by) || byName(a.to, b.to));
  ruleset.diplomacy?.changed?.(play);
}

type PactEvent = Extract<DiplomacyEvent, { kind: `pact-${string}` }>;

export function tellOfPact(play: Play, event: PactEvent, isPublic = false): void {
  play.announce(isPublic ? "public" : only(event.by, event.to), { kind: "diplomacy", event });
}

export function requirePartner(campaign: Pick<Campaign, "houses">, house: string, other: string): void {
  if (!campaign.houses.includes(other)) refuse({ kind: "no-such-house", name: other, houses: campaign.houses });
  if (other === house) refuseDiplomacy({ kind: "own-house" });
}

export interface PactWord {
  house: string;
  other: string;
  /** `decline` also withdraws the house's own offer. */
  says: "offer" | "accept" | "decline";
}

/** The speaker has the command's own answer, so only the other house is told. */
export function sayOnPact(play: Play, { house, other, says }: PactWord): void {
  const { campaign } = play;
  if (!play.ruleset.diplomacy) refuseDiplomacy({ kind: "one-side" });
  play.require("orders", "battles");
  if (arrivalOf(campaign, house)) refuse({ kind: "not-in-play" });
  requirePartner(campaign, house, other);
  if (says !== "decline" && !hasDiplomacy(campaign)) refuseDiplomacy({ kind: "diplomacy-off" });
  const pact = pactBetween(campaign, house, other);
  if (pact && pact.stage !== "offered") refuseDiplomacy({ kind: "already-allied", house: other });
  const tell = (kind: PactEvent["kind"]): void =>
    play.announce(only(other), { kind: "diplomacy", event: { kind, by: house, to: other } });

  if (says === "decline") {
    if (!pact) refuseDiplomacy({ kind: "no-offer", house: other });
    setPact(play, house, other, null);
    tell(pact.by === house ? "pact-withdrawn" : "pact-declined");
  } else if (pact?.by === other) {
    setPact(play, other, house, "agreed");
    tell("pact-agreed");
  } else {
    if (says === "accept") refuseDiplomacy({ kind: "no-offer", house: other });
    if (pact) refuseDiplomacy({ kind: "already-offered", house: other });
    setPact(play, house, other, "offered");
    tell("pact-offered");
  }
}

/** The referee's override, in force at once. Offers between the house and others that it does not name stand. */
export function setAllies(play: Play, house: string, text: string): void {
  const { campaign } = play;
  const named = isNone(text) ? [] : text.split(",").map((name) => parseHouse(campaign, name));
  for (const other of named) requirePartner(campaign, house, other);
  for (const other of alliesOf(campaign, house)) if (!named.includes(other)) setPact(play, house, other, null);
  for (const other of named) if (!areAllies(campaign, house, other)) setPact(play, house, other, "allied");
}

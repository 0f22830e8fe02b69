import type { Loss, Outcome } from "../../../../engine/battle.ts";
import { BROOD } from "../figures.ts";
import { refuse } from "../refusals.ts";
import type { WingBattle, WingCampaign } from "../types.ts";
import { shipNamed, wingOf } from "../wing.ts";

/** What a report can say of a ship besides its damage, each with its least and its most. All are this battle's. */
const MARKS = {
  injured: [1, 1],
  kills: [0, 99],
  luck: [-99, 99],
  piloting: [0, 1],
  gunnery: [0, 1],
  crits: [0, 99],
  armor: [0, 10_000],
  /** The book value of weapons destroyed. */
  weapons: [0, 10_000],
  /** What lost DR and point defence cost: the original system less the remaining one. */
  systems: [0, 10_000],
  /** Torps and ammunition fired, in cash points. */
  ammo: [0, 10_000],
} as const;
export type Mark = keyof typeof MARKS;

export const SKILLS = ["piloting", "gunnery"] as const;
export type Skill = (typeof SKILLS)[number];

const OF_THE_CREW: readonly string[] = ["injured", "kills", "luck", ...SKILLS] satisfies Mark[];

export const markOf = (loss: Loss | undefined, mark: Mark): number => loss?.marks?.[mark] ?? 0;

export function completeOutcome(campaign: WingCampaign, _battle: WingBattle, outcome: Outcome): Outcome {
  for (const loss of outcome.losses) {
    const { ship, house } = loss;
    const craft = house === BROOD ? undefined : shipNamed(wingOf(campaign, house), ship);
    const crew = craft?.crew;
    for (const [mark, value] of Object.entries(loss.marks ?? {})) {
      const [least, most] = Object.hasOwn(MARKS, mark) ? MARKS[mark as Mark] : [0, 0];
      const isPossible = Number.isInteger(value) && value >= least && value <= most;
      if (!isPossible) refuse({ kind: "no-such-mark", ship, mark, least, most });
      if (OF_THE_CREW.includes(mark) && (!crew || loss.pilotKilled)) refuse({ kind: "no-crew-to-mark", ship });
    }
    if (craft?.type === "spac" && SKILLS.every((skill) => markOf(loss, skill) > 0)) refuse({ kind: "one-skill", ship });
    if (crew && crew.luck + markOf(loss, "luck") < 0) refuse({ kind: "luck-overspent", ship, luck: crew.luck });
  }
  return { ...outcome, stakes: [] };
}

/** A squadron's carrier is its base. */
export const takesBase = (campaign: WingCampaign, _battle: WingBattle, { losses }: Outcome): boolean =>
  losses.some(
    ({ house, ship, destroyed }) =>
      destroyed && house !== BROOD && shipNamed(wingOf(campaign, house), ship)?.type === "carrier",
  );

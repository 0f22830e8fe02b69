import { arrivalOf, arrivingHouses, trialSetUp } from "./arrivals.ts";
import {
  type Alliances,
  agreedDate,
  alliancesIn,
  awaited,
  type Battle,
  type BattleStatus,
  type DisputedReport,
  type Force,
  housesOf,
  isUnsettled,
  type Postponement,
  type Proposal,
  sidesLeft,
} from "./battle.ts";
import { dueTurnOf, lastTurnOf } from "./calendar.ts";
import { type Campaign, draftOf, type Phase, type Question, seatingOf, type World } from "./campaign.ts";
import { type CheckedDeal, checkDeals, pendingDeals } from "./deals.ts";
import type { Pact } from "./pacts.ts";
import type { GameTypes, Missing, Ruleset } from "./ruleset.ts";
import type { Style } from "./styles.ts";
import type { Worded } from "./words.ts";

export type Viewer = { kind: "public" } | { kind: "seat"; house: string } | { kind: "referee" };

export const PUBLIC: Viewer = { kind: "public" };
export const REFEREE: Viewer = { kind: "referee" };
export const seat = (house: string): Viewer => ({ kind: "seat", house });

export const knowsSecretsOf = (viewer: Viewer, house: string): boolean =>
  viewer.kind === "referee" || (viewer.kind === "seat" && viewer.house === house);

/** What only those in a battle know, while it lasts. */
export interface BattleInside<T extends GameTypes = GameTypes> {
  forces: Force[];
  briefing: T["briefing"];
  grades?: string[];
  proposal: Proposal | null;
  disputed?: DisputedReport;
  revision: number;
  waitingFor: string[];
  autoAskedBy: string[];
  date?: Battle["date"];
  postponeAskedBy?: string[];
}

export interface BattleView<T extends GameTypes = GameTypes> extends Alliances {
  number: number;
  turn: number;
  houses: string[];
  place: string | null;
  status: BattleStatus;
  winner: string | null;
  /** The date on which every side has agreed to play it. */
  date?: number | undefined;
  grade?: string;
  postponed?: Postponement | undefined;
  /** The turn that will not close without a postponed battle. */
  waitsUntil?: number;
  inside: BattleInside<T> | null;
}

/** All that one viewer may know. It is built up field by field, never cut down from the whole. */
export interface View<T extends GameTypes = GameTypes> extends Worded {
  viewer: Viewer;
  /** The referee's view, where anybody may be shown it: its map is not marked as a secret. */
  isDisclosed?: boolean;
  name: string;
  rules: string;
  turn: number;
  phase: Phase;
  houses: { name: string; submitted: boolean; lacks: Missing[] }[];
  /** Houses added after the start that are not yet in play. Only its own view has one among `houses`. */
  arriving?: string[];
  winners: string[];
  lastTurn?: number | undefined;
  /** Whether this game can go on beside a postponed battle. */
  postpones?: boolean;
  houseRules: Campaign["houseRules"];
  /** The pacts and offers that this viewer knows of. */
  pacts?: Pact[];
  styles?: Style[];
  /** A seat's own, while orders are open. */
  deals?: CheckedDeal[];
  battles: BattleView<T>[];
  questions: Question<T>[];
  /** Houses whose answer the turn waits for. What they are asked is their own. */
  deciding: string[];
  game: T["view"];
}

export function forcesOf<T extends GameTypes>(ruleset: Ruleset<T>, campaign: Campaign<T>, battle: Battle<T>): Force[] {
  return sidesLeft(battle).map(({ house, team, ships, points }) => ({
    house,
    ...(team && { team }),
    ...(points !== undefined && { points }),
    ships: ruleset.battles.combatants(campaign, house, ships),
  }));
}

export function battleView<T extends GameTypes>(
  ruleset: Ruleset<T>,
  campaign: Campaign<T>,
  battle: Battle<T>,
  viewer: Viewer,
): BattleView<T> {
  const houses = housesOf(battle);
  const involved = houses.some((house) => knowsSecretsOf(viewer, house));
  const isWitness = battle.witnesses?.some((house) => knowsSecretsOf(viewer, house));
  const inside = (): BattleInside<T> => ({
    forces: forcesOf(ruleset, campaign, battle),
    briefing: ruleset.battles.briefing(campaign, battle),
    ...(ruleset.battles.grades && { grades: ruleset.battles.grades(campaign) }),
    proposal: battle.proposal,
    ...(battle.disputed && { disputed: battle.disputed }),
    revision: battle.revision,
    waitingFor: awaited(battle),
    autoAskedBy: battle.autoAskedBy,
    ...(battle.date && { date: battle.date }),
    ...(battle.postponeAskedBy && { postponeAskedBy: battle.postponeAskedBy }),
  });
  return {
    number: battle.number,
    turn: battle.turn,
    houses,
    ...alliancesIn(battle),
    place: involved || isWitness || battle.placeIsPublic ? battle.place : null,
    status: battle.status,
    winner: battle.winner,
    ...(battle.grade && { grade: battle.grade }),
    date: agreedDate(battle),
    ...(battle.postponed && {
      postponed: battle.postponed,
      waitsUntil: Math.min(dueTurnOf(campaign, battle.postponed.on), lastTurnOf(ruleset, campaign) ?? Infinity),
    }),
    inside: involved && isUnsettled(battle) ? inside() : null,
  };
}

function viewInPlay<T extends GameTypes>(ruleset: Ruleset<T>, world: World<T>, viewer: Viewer): View<T> {
  const { campaign } = world;
  const pacts = campaign.pacts?.filter(
    ({ by, to, isPublic }) => isPublic || knowsSecretsOf(viewer, by) || knowsSecretsOf(viewer, to),
  );
  const view: View<T> = {
    viewer,
    name: campaign.name,
    rules: campaign.rules,
    turn: campaign.turn,
    phase: campaign.phase,
    houses: seatingOf(campaign).map((name) => ({
      name,
      submitted: draftOf(world, name).submitted,
      lacks: ruleset.setup.missing(campaign, name),
    })),
    winners: campaign.winners,
    lastTurn: lastTurnOf(ruleset, campaign),
    postpones: !!ruleset.battles.postpone,
    houseRules: campaign.houseRules,
    battles: campaign.battles.map((battle) => battleView(ruleset, campaign, battle, viewer)),
    questions: campaign.questions.filter((question) => knowsSecretsOf(viewer, question.house)),
    deciding: campaign.houses.filter((house) => campaign.questions.some((q) => q.blocking && q.house === house)),
    game: ruleset.view(world, viewer),
    ...(ruleset.names.words && { words: ruleset.names.words(campaign) }),
    ...(campaign.arrivals?.length && { arriving: arrivingHouses(campaign) }),
    ...(pacts?.length && { pacts }),
    ...(campaign.styles?.length && { styles: campaign.styles }),
  };
  if (viewer.kind !== "seat") return view;
  const deals = pendingDeals(world, viewer.house);
  return deals.length > 0 ? { ...view, deals: checkDeals(ruleset, view, viewer.house, deals) } : view;
}

export function viewOf<T extends GameTypes>(ruleset: Ruleset<T>, world: World<T>, viewer: Viewer): View<T> {
  if (viewer.kind !== "seat" || world.campaign.houses.includes(viewer.house)) return viewInPlay(ruleset, world, viewer);
  const open = viewInPlay(ruleset, world, PUBLIC);
  const arrival = arrivalOf(world.campaign, viewer.house);
  // A late house can look back at turns before its own.
  if (!arrival) return open;
  const { copy, lacks } = trialSetUp(ruleset, world, arrival);
  const entry = (name: string): View["houses"][number] =>
    open.houses.find((house) => house.name === name) ?? { name, submitted: false, lacks };
  return {
    ...open,
    viewer,
    phase: lacks.length > 0 && open.phase !== "over" ? "setup" : open.phase,
    houses: seatingOf(copy.campaign).map(entry),
    game: ruleset.view(copy as World as World<T>, viewer),
  };
}

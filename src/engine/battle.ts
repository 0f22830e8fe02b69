import { z } from "zod";
import { groupBy } from "./lists.ts";
import type { GameTypes } from "./ruleset.ts";

export const BATTLE_STATUSES = ["open", "postponed", "reported", "disputed", "done"] as const;
export type BattleStatus = (typeof BATTLE_STATUSES)[number];

/** A ship as every side of its battle sees it on the table. */
export interface Combatant {
  name: string;
  class: string;
  points: number;
  hull: number;
  damage: number;
  drive: number;
  printedDrive: number;
}

export interface Force {
  house: string;
  team?: string;
  ships: Combatant[];
  /** What it fights with where it has no ships, such as an army that is picked at the table. */
  points?: number;
}

export const isArmed = ({ ships, points = 0 }: Force): boolean => ships.length > 0 || points > 0;

const shipRefSchema = z.object({ house: z.string(), ship: z.string() });
export type ShipRef = z.infer<typeof shipRefSchema>;

const lossSchema = shipRefSchema.extend({
  destroyed: z.boolean(),
  /** The ship's total, not what it took in this battle. */
  damage: z.number().optional(),
  drive: z.number().optional(),
  pilotKilled: z.boolean().optional(),
  /** Further figures that one game's reports give, such as Luck won. The game checks them. */
  marks: z.record(z.string(), z.number()).optional(),
  /** The enemy that destroyed it. */
  by: shipRefSchema.optional(),
});
export type Loss = z.infer<typeof lossSchema>;

/** Something other than a ship that a battle can cost, such as a base. A report need not say whose it is. */
const stakeSchema = z.object({ what: z.string(), house: z.string().nullable(), destroyed: z.boolean() });
export type Stake = z.infer<typeof stakeSchema>;

export const outcomeSchema = z.object({
  /** `null` is a draw. */
  winner: z.string().nullable(),
  losses: z.array(lossSchema),
  stakes: z.array(stakeSchema),
  /** How great a victory it was, in a game that has `grades`. */
  grade: z.string().optional(),
});
export type Outcome = z.infer<typeof outcomeSchema>;

const proposalSchema = z.discriminatedUnion("kind", [
  z.object({ kind: z.literal("report"), by: z.string(), agreed: z.array(z.string()), outcome: outcomeSchema }),
  z.object({ kind: z.literal("concession"), by: z.string(), agreed: z.array(z.string()) }),
]);
/** What one side has put forward, and the others have yet to confirm. */
export type Proposal = z.infer<typeof proposalSchema>;

const disputedSchema = z.object({ reporter: z.string(), by: z.string(), outcome: outcomeSchema });
/** A report that a side has rejected. It is kept to be corrected, until the next one. */
export type DisputedReport = z.infer<typeof disputedSchema>;

const postponementSchema = z.object({
  on: z.int(),
  /** Why the turn now waits for it after all: its time is up, or the campaign would end without it. */
  due: z.enum(["time", "end"]).optional(),
  settledOn: z.int().optional(),
});
export type Postponement = z.infer<typeof postponementSchema>;

export interface Side {
  house: string;
  /** Emptied after the turn in which the battle is settled, so that the state does not grow with the campaign. */
  ships: string[];
  /** For a side that has points and no ships. */
  points?: number;
  conceded: boolean;
  /** Nobody sits in this house: it is the game's own, and its word is never waited for. */
  unseated?: boolean;
  /** The name of its alliance, whose sides win, lose and concede together. */
  team?: string;
}

export interface Battle<T extends GameTypes = GameTypes> {
  number: number;
  turn: number;
  place: string;
  placeIsPublic: boolean;
  /** Houses outside it that see where it is, though the public does not. */
  witnesses?: string[] | undefined;
  sides: Side[];
  status: BattleStatus;
  winner: string | null;
  grade?: string | undefined;
  proposal: Proposal | null;
  /** Counts proposals, so that a button made for one cannot confirm the next. */
  revision: number;
  disputed?: DisputedReport | undefined;
  /** Houses that were shown an earlier proposal, and may not know that it has gone. */
  shownEarlier?: string[] | undefined;
  autoAskedBy: string[];
  /** When the sides mean to play it, and who has agreed so far. */
  date?: { at: number; agreed: string[] } | undefined;
  postponeAskedBy?: string[] | undefined;
  /** It stays through reports and disputes, and after the result. */
  postponed?: Postponement | undefined;
  detail: T["battle"];
}

export function battleSchema(detail: z.ZodType<unknown>): z.ZodType<Battle> {
  return z.object({
    number: z.int().positive(),
    turn: z.int(),
    place: z.string(),
    placeIsPublic: z.boolean(),
    witnesses: z.array(z.string()).optional(),
    sides: z.array(
      z.object({
        house: z.string(),
        ships: z.array(z.string()),
        points: z.int().optional(),
        conceded: z.boolean(),
        unseated: z.boolean().optional(),
        team: z.string().optional(),
      }),
    ),
    status: z.enum(BATTLE_STATUSES),
    winner: z.string().nullable(),
    grade: z.string().optional(),
    proposal: proposalSchema.nullable(),
    revision: z.int(),
    disputed: disputedSchema.optional(),
    shownEarlier: z.array(z.string()).optional(),
    autoAskedBy: z.array(z.string()),
    date: z.object({ at: z.int().min(0).max(8e15), agreed: z.array(z.string()) }).optional(),
    postponeAskedBy: z.array(z.string()).optional(),
    postponed: postponementSchema.optional(),
    detail,
  });
}

type HasStatus = Pick<Battle, "status" | "postponed">;

export const isSettled = (battle: HasStatus | undefined): boolean => battle?.status === "done";

export const isUnsettled = (battle: HasStatus): boolean => !isSettled(battle);

/** Postponed and not yet settled, whether or not a report of it is waiting. */
export const isPostponed = (battle: HasStatus): boolean => isUnsettled(battle) && !!battle.postponed;

export const holdsUpTurn = (battle: HasStatus): boolean =>
  isUnsettled(battle) && (!battle.postponed || !!battle.postponed.due);

/** The turn whose books a settled battle goes into. */
export const bookedOn = ({ turn, postponed }: Pick<Battle, "turn" | "postponed">): number =>
  postponed?.settledOn ?? turn;

/** A postponed battle keeps its ships and its stake until the end of the turn in which it is settled. */
export const holdsShips = (battle: HasStatus, turn: number): boolean =>
  isPostponed(battle) || battle.postponed?.settledOn === turn;

/** The status of a battle with no report waiting. */
export const unplayed = ({ postponed }: Pick<Battle, "postponed">): BattleStatus => (postponed ? "postponed" : "open");

export const housesOf = (battle: Battle): string[] => battle.sides.map((side) => side.house);

export const sidesLeft = (battle: Battle): Side[] => battle.sides.filter((side) => !side.conceded);

export const housesLeft = (battle: Battle): string[] => sidesLeft(battle).map((side) => side.house);

export const seatsLeft = (battle: Battle): string[] =>
  sidesLeft(battle).flatMap((side) => (side.unseated ? [] : [side.house]));

export const allianceOf = (side: { house: string; team?: string }): string => side.team ?? side.house;

/** Who fights beside whom. Absent where every house fights for itself. */
export interface Alliances {
  teams?: string[][];
}

export function alliancesIn({ sides }: { sides: readonly { house: string; team?: string }[] }): Alliances {
  const teams = groupBy(sides, allianceOf).map((team) => team.map((side) => side.house));
  return teams.length < sides.length ? { teams } : {};
}

/** The houses whose word the pending proposal still needs. */
export function awaited(battle: Battle): string[] {
  const { proposal } = battle;
  return proposal ? seatsLeft(battle).filter((house) => !proposal.agreed.includes(house)) : [];
}

export const agreedDate = (battle: Battle): number | undefined =>
  isUnsettled(battle) && seatsLeft(battle).every((house) => battle.date?.agreed.includes(house))
    ? battle.date?.at
    : undefined;

/** A house's ships that are in a battle which is not yet settled. */
export const shipsFighting = (battles: readonly Battle[], house: string): string[] =>
  battles.filter(isUnsettled).flatMap(({ sides }) => sides.flatMap((side) => (side.house === house ? side.ships : [])));

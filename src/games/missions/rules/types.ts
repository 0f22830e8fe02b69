import type { Campaign } from "../../../engine/campaign.ts";
import type { Die } from "../../../engine/dice.ts";
import type { Play } from "../../../engine/play.ts";
import type { View } from "../../../engine/view.ts";
import type { HouseTables } from "./house-tables.ts";
import type { Box } from "./map.ts";
import type { Order } from "./order.ts";
import type {
  BattleDetail,
  Camp,
  Cause,
  Convoy,
  Force,
  ForceRef,
  Marker,
  Mission,
  MissionResult,
  SheetShip,
  Ship,
  State,
} from "./state.ts";
import type { Faction, MissionKind, Movement, Passes, Resolution, Strength } from "./tables.ts";

export interface Fitted extends Ship {
  points: number;
  hull: number;
  box: Box | null;
}

export interface ForceView extends Force {
  ships: string[];
  quality: number;
  escorts: boolean;
}

export interface MarkerView extends Marker {
  ships: string[];
}

export type Warning =
  | { kind: "size"; mission: MissionKind; unit: "squadron" | "task force"; wanted: number; ships: number }
  | { kind: "scattered"; boxes: Box[] }
  | { kind: "on-the-planet" }
  | { kind: "no-escort"; box: Box };

/** What a house's forces will do, as things stand. */
export interface Plan {
  house: string;
  mission: MissionKind;
  /** The players' activation die; `null` before a mission. */
  die: number | null;
  /**
   * `course` is the one given this turn, or else the standing one. `to` is where the next move ends.
   * `fetches` is where the convoy waits for an escort that is elsewhere. `quarry` names what it pursues.
   */
  forces: (ForceView & { given: boolean; to: Box; fetches: Box | null; quarry?: string | undefined })[];
  aborts: boolean;
  warnings: Warning[];
}

/** All of it is public but `plans`. */
export interface Board {
  kind: MissionKind;
  number: number;
  mission: Pick<Mission, "round" | "activation" | "unattended"> | null;
  record: State["record"];
  factions: { player: Faction; enemy: Faction | null };
  morale: { player: number; enemy: number | null };
  ships: Fitted[];
  forces: ForceView[];
  markers: MarkerView[];
  convoy: (Convoy & { merchants: number }) | null;
  station: Camp | null;
  trails: State["trails"];
  battles: { number: number; enemyShips: number }[];
  tables: HouseTables;
  plans: Plan[];
}

export interface Briefing {
  mission: MissionKind;
  faction: Faction | null;
  entered: Camp;
  /** The house whose station has no ship beside it, so that its side has nothing that could withdraw. */
  loneStation?: string;
  /** Each force in the box, with its flagship's quality. */
  crews: { house: string; force: string; quality: number }[];
  qualities: { house: string; ship: string; quality: number }[];
}

/** Two dice against a number. */
export interface Test {
  dice: Die[];
  against: number;
  passes: Passes;
}

export interface MoraleRoll {
  dice: Die[];
  passes: number;
  from: number;
  to: number;
}

export type MarkerRef = Pick<Marker, "number" | "resolved">;

export type MissionsEvent =
  | { kind: "enemy-picked"; faction: Faction; die: Die }
  | { kind: "mission-begun"; mission: MissionKind; number: number; warnings: Warning[] }
  | { kind: "pef-placed"; number: number; box: Box; dice: Die[]; quality: number; qualityDice: Die[] }
  | { kind: "doubles"; dice: Die[]; morale: number; places: boolean }
  | { kind: "activation"; round: number; players: Die; enemy: Die; ready: boolean }
  | { kind: "force-moved"; force: ForceRef; from: Box; to: Box; convoy: boolean }
  | {
      kind: "enemy-moved";
      marker: MarkerRef;
      test: Test;
      row: Movement;
      /** The PEF that it made for, where that was the closer. */
      pef: number | null;
      from: Box;
      /** `null` is off the map. */
      to: Box | null;
    }
  | { kind: "false-alarm"; number: number; box: Box; test: Test }
  | {
      kind: "contact";
      number: number;
      box: Box;
      test: Test;
      resolution: Resolution;
      dice: Die[];
      total: number;
      row: number;
      strength: Strength;
      ours: number;
      ships: { name: string; class: string }[];
      quality: number;
      qualityDice: Die[];
    }
  | { kind: "fell-back"; who: ForceRef | MarkerRef | "convoy"; to: Box }
  | { kind: "rallied"; force: ForceRef; ships: string[] }
  | { kind: "escort-taken"; force: ForceRef }
  | { kind: "convoy-turned" }
  | {
      kind: "mission-ended";
      mission: MissionKind;
      number: number;
      result: MissionResult;
      cause: Cause;
      merchants: number;
    }
  | { kind: "morale"; player: MoraleRoll; enemy: MoraleRoll }
  | { kind: "next-mission"; mission: MissionKind; die: Die }
  | { kind: "time-up"; player: number; enemy: number }
  | { kind: "broken"; side: Camp; by: "morale" | "losses" };

export interface Missions {
  state: State;
  ship: SheetShip;
  order: Order;
  review: Plan;
  view: Board;
  event: MissionsEvent;
  battle: BattleDetail;
  briefing: Briefing;
  topic: never;
}

export type MissionsPlay = Play<Missions>;
export type MissionsCampaign = Campaign<Missions>;
export type MissionsView = View<Missions>;

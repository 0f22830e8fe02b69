import type { Battle } from "../../../engine/battle.ts";
import type { Campaign } from "../../../engine/campaign.ts";
import type { Play } from "../../../engine/play.ts";
import type { View } from "../../../engine/view.ts";
import type { WingEvent } from "./events.ts";
import type { Installation } from "./figures.ts";
import type { Hex } from "./hex.ts";
import type { Duty, Mission, Order, Ware } from "./order.ts";
import type { Obstacle } from "./refusals.ts";
import type { BattleDetail, Link, SheetShip, Site, State, Topic, Wing } from "./state.ts";

/** One line of the duty roster: ships with one duty, which fly together. */
export interface Sortie {
  /** By squadron or element, where all of it goes. */
  who: string[];
  ships: string[];
  duty: Duty;
  /** `given` this turn, `standing` from an earlier one, or `idle` for want of either. */
  source: "given" | "standing" | "idle";
  /** From where it is to where it will be, unless something stops it. */
  trail: Hex[];
  /** It will come out of a wormhole at a place that it does not know. */
  blind: boolean;
  /** Hexes still to go after this turn. */
  toGo: number;
  speed: number;
  translight: boolean;
}

export interface Purchase {
  ware: Ware;
  count: number;
  squadron: string;
  depot: Hex;
  cost: number;
  /** The carrier is at the depot, or will end its move there. */
  collected: boolean;
  /** The cash that is left after the purchases before it does not cover it, so it is not bought. */
  tooDear?: boolean;
}

export type Warning =
  | { kind: "holds-instead"; who: string[]; mission: Mission; obstacle: Obstacle }
  | { kind: "cannot-attack"; who: string[] }
  | { kind: "nothing-to-capture"; who: string[]; hex: Hex }
  | { kind: "beside-hostiles"; who: string[]; hex: Hex; house: string }
  | { kind: "too-weak"; hex: Hex; bpv: number }
  | { kind: "sure-to-be-seen"; who: string[]; modifier: number }
  /** `bought` are some that will not be aboard by the turn's end. */
  | { kind: "no-parts"; squadron: string; bought?: boolean }
  | { kind: "too-few-in-store"; what: Installation; wanted: number; held: number }
  | { kind: "goods-waiting"; hex: Hex }
  | { kind: "idle-cargo"; who: string[] };

/** What a wing has spent before the start. */
export interface Outfit {
  fleetCost: number;
  kept: number;
  left: number;
  capital: Hex | null;
  stores: Wing["stores"];
  rp: { squadron: string; points: number }[];
}

/** A house's orders as things stand. */
export interface Roster {
  sorties: Sortie[];
  /** Ships that wait for a postponed battle. */
  held?: { who: string[]; hex: Hex; battle: number }[];
  purchases: Purchase[];
  warnings: Warning[];
  cash: number;
  outfit: Outfit | null;
}

/** What everybody knows of a house. */
export interface Standing {
  house: string;
  vp: number;
  style: Wing["style"];
}

export type OwnWing = Wing & { roster: Roster };

export interface Known {
  tables: State["tables"];
  standings: Standing[];
  /** None for the public, its own for a seat, all for the referee. */
  wings: OwnWing[];
  /** The referee's alone. */
  galaxy: { sites: Site[]; links: Link[] } | null;
}

interface CrewBriefing {
  ship: string;
  piloting: number;
  gunnery: number;
  luck: number;
}

export interface SideBriefing {
  house: string;
  crews: CrewBriefing[];
  /** Poor Mechanical Reliability, and low ammunition. */
  unreliable: string[];
  short: { ship: string; fired: number }[];
  crits: { ship: string; crits: number }[];
}

export interface Briefing {
  terrain: string;
  sides: SideBriefing[];
  /** The house that was caught in retreat. */
  fleeing: string | null;
  waived: string[];
  tableRules: string[];
}

export interface WingGame {
  state: State;
  ship: SheetShip;
  order: Order;
  review: Roster;
  view: Known;
  event: WingEvent;
  battle: BattleDetail;
  briefing: Briefing;
  topic: Topic;
}

export type WingPlay = Play<WingGame>;
export type WingCampaign = Campaign<WingGame>;
export type WingView = View<WingGame>;
export type WingBattle = Battle<WingGame>;

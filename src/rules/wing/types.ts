import type { Campaign } from "../../engine/campaign.ts";
import type { Die } from "../../engine/dice.ts";
import type { Account } from "../../engine/ledger.ts";
import type { Play } from "../../engine/play.ts";
import type { View } from "../../engine/view.ts";
import type { Installation, UnitType } from "./figures.ts";
import type { Hex } from "./hex.ts";
import type { Duty, Mission, Order, Ware } from "./order.ts";
import type { Obstacle } from "./refusals.ts";
import type {
  BattleDetail,
  CashCause,
  Crate,
  EchelonMission,
  Link,
  RpCause,
  Rumour,
  SheetShip,
  Site,
  State,
  Topic,
  VpCause,
  Wing,
} from "./state.ts";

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
}

export type Warning =
  | { kind: "holds-instead"; who: string[]; mission: Mission; obstacle: Obstacle }
  | { kind: "cannot-attack"; who: string[] }
  | { kind: "too-weak"; hex: Hex; bpv: number }
  | { kind: "sure-to-be-seen"; who: string[]; modifier: number }
  | { kind: "no-parts"; squadron: string };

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
  purchases: Purchase[];
  declarations: { house: string; peace: boolean }[];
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

export interface Known {
  tables: State["tables"];
  standings: Standing[];
  /** None for the public, its own for a seat, all for the referee. */
  wings: (Wing & { roster: Roster })[];
  /** The referee's alone. */
  galaxy: { sites: Site[]; links: Link[] } | null;
}

export interface CrewBriefing {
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

export type Halt = "met" | "stopped-short" | "closed" | "no-way-in" | "recalibrating" | "lost";

export interface Passage {
  name: string;
  mission: Mission;
  from: Hex;
  to: Hex;
  halt: Halt | null;
  toGo: number;
}

/** What an unstable wormhole did to one ship. */
export interface Buffeting {
  ship: string;
  die: Die;
  damage: number;
  lost: boolean;
}

/** What decided a retreat. */
export type Edge = "unopposed" | "translight" | "speed" | "drive" | "piloting" | "roll";

export interface Sighted {
  house: string;
  hex: Hex;
  types: { type: UnitType; count: number }[];
}

export type CrewFate = "killed" | "injured" | "recovered" | "adrift";

/** A crew's new figures, where a battle changed them. */
export interface Gain {
  ship: string;
  piloting: number | null;
  gunnery: number | null;
  luck: number | null;
}

export type CaptureFault = "nothing" | "clutchworld" | "at-peace" | "contested" | "already" | "guarded";

export interface Books {
  cash: Account<CashCause>;
  vp: Account<VpCause>;
  squadrons: { name: string; rp: Account<RpCause> }[];
  destroyed: number;
  lost: number;
  holdings: { systems: number; terrain: number; capital: boolean };
  ships: { active: number; reserve: number; destroyed: number };
}

export type Victory = "points" | "last-turn" | "last-wing";

export type WingEvent =
  | { kind: "no-roster" }
  | { kind: "moved"; passages: Passage[] }
  | { kind: "jumped"; force: string; from: Hex; to: Hex | null; hits: Buffeting[] }
  | { kind: "sneaked"; force: string; hex: Hex; dice: Die[]; modifier: number; unseen: boolean }
  | { kind: "brood-met"; force: string; hex: Hex; die: Die | null }
  | { kind: "retreated"; force: string; hex: Hex; to: Hex | null; edge: Edge; dice: Die[] }
  | { kind: "gave-chase"; house: string; hex: Hex; caught: boolean }
  | { kind: "let-go"; battle: number; by: string; house: string }
  | { kind: "sighted"; sites: Site[]; forces: Sighted[] }
  | { kind: "rumour"; rumour: Rumour }
  | { kind: "declared"; by: string; to: string; peace: boolean; atPeace: boolean }
  | { kind: "captured"; site: Site; from: string | null }
  | { kind: "not-captured"; hex: Hex; fault: CaptureFault }
  | { kind: "holding-lost"; site: Site }
  | { kind: "purging"; hex: Hex; bpv: number; turnsLeft: number }
  | { kind: "not-purged"; hex: Hex; fault: "nothing" | "defended" | "too-weak"; bpv: number }
  | { kind: "purged"; hex: Hex; die: Die; hunted: boolean }
  | { kind: "deployed"; what: Installation; name: string | null; hex: Hex }
  | { kind: "satellites-shot"; by: string; house: string; hex: Hex; count: number }
  | { kind: "bought"; purchases: Purchase[]; unpaid: Purchase[] }
  | { kind: "loaded"; hex: Hex; crates: Crate[]; isMoreLeft: boolean }
  | { kind: "delivered"; crates: Crate[] }
  | { kind: "lost-aboard"; carrier: string; ships: string[] }
  | { kind: "crews"; battle: number; fates: { ship: string; fate: CrewFate }[] }
  | { kind: "experience"; gains: Gain[] }
  | { kind: "damage-control"; rolls: { ship: string; die: Die; spread: number; mended: number }[] }
  | { kind: "waived"; battle: number; house: string }
  | { kind: "salvaged"; battle: number; hex: Hex; scrap: number; ships: string[] }
  | { kind: "not-salvaged"; battle: number; hex: Hex; why: "too-far" | "no-tug" }
  | {
      kind: "upkeep";
      serviced: string[];
      unserviced: string[];
      repairs: { ship: string; spent: number; left: number }[];
    }
  | { kind: "healed"; crews: string[] }
  | { kind: "echelon"; mission: EchelonMission; stage: "given" | "done" | "failed" }
  | { kind: "books"; books: Books }
  | { kind: "standings"; standings: { house: string; vp: number; gained: number }[] }
  | { kind: "victory"; how: Victory; houses: string[] };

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

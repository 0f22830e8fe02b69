import type { Die } from "../../../engine/dice.ts";
import type { Account } from "../../../engine/ledger.ts";
import type { Installation, UnitType } from "./figures.ts";
import type { Hex } from "./hex.ts";
import type { Mission } from "./order.ts";
import type { CashCause, Crate, EchelonMission, RpCause, Rumour, Site, VpCause } from "./state.ts";
import type { Purchase } from "./types.ts";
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
  | { kind: "foiled"; force: string; mission: Mission }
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

import type { Die } from "../../../engine/dice.ts";
import type { Account } from "../../../engine/ledger.ts";
import type { Refusal } from "../../../engine/refusal.ts";
import type { Find, Grade } from "./edition.ts";
import type { Order } from "./order.ts";
import type { Cause, Purchase } from "./state.ts";

interface OfForce {
  house: string;
  force: string;
  place: string;
}

/** One difference between two editions of the file. */
export type EditionChange =
  | { kind: "rule"; name: string; from: string; to: string }
  | { kind: "section"; section: string; added: string[]; changed: string[]; dropped: string[] };

export type CustomEvent =
  | { kind: "homes"; homes: { house: string; place: string; isDealt: boolean }[] }
  | { kind: "handicaps"; houses: { house: string; score: number }[] }
  | { kind: "edition"; changes: EditionChange[] }
  | { kind: "note"; house: string; text: string }
  | { kind: "lapsed"; house: string; order: Order; why: Refusal }
  /** `path` runs from where it stood. A `null` is a stretch that these readers did not see. */
  | { kind: "moved"; house: string; force: string; path: (string | null)[] }
  | ({ kind: "stopped"; why: "blocked" | "full"; before: string } & OfForce)
  | ({ kind: "halted"; before: string; die: Die } & OfForce)
  | { kind: "crossing"; houses: string[]; place: string; die: Die }
  | ({
      kind: "evasion";
      own: Die;
      speed: number;
      enemy: Die;
      enemySpeed: number;
      result: "away" | "caught" | "cornered";
    } & OfForce)
  | { kind: "found"; place: string; find: Find }
  | { kind: "attacked"; house: string; place: string }
  | { kind: "no-target"; house: string; place: string }
  | { kind: "battle"; number: number; place: string; sides: { house: string; points: number }[] }
  | { kind: "losses"; number: number; sides: { house: string; lost: string[] }[] }
  | { kind: "spoils"; house: string; number: number; grade: Grade }
  | { kind: "promoted"; house: string; unit: string; rank: string }
  /** `to` is `null` for readers who cannot see it. */
  | ({ kind: "retreated"; to: string | null } & OfForce)
  | ({ kind: "destroyed"; why: "result" | "cut-off" } & OfForce)
  | { kind: "taken"; house: string; place: string; from: string | null }
  | ({ kind: "fortified" } & OfForce)
  | ({ kind: "razed" } & OfForce)
  | ({ kind: "recovered" } & OfForce)
  | ({ kind: "repaired"; cost: number } & OfForce)
  | ({ kind: "undone"; task: "fortify" | "raze" | "recover" | "repair" } & OfForce)
  | { kind: "built"; house: string; place: string; feature: string }
  | ({ kind: "arrived"; units: string[] } & OfForce)
  | { kind: "refunded"; house: string; purchase: Purchase }
  | ({ kind: "raised" } & OfForce)
  | ({ kind: "disbanded" } & OfForce)
  | { kind: "income-rolled"; house: string; rolls: { place: string; dice: Die[]; amount: number }[] }
  | { kind: "books"; house: string; money: Account<Cause> }
  | { kind: "event"; name: string; text: string; paid: { houses: string[]; amount: number } | null }
  | { kind: "feature"; name: string; place: string; until: number | null }
  | { kind: "feature-gone"; name: string; place: string }
  | { kind: "out"; house: string }
  | { kind: "scores"; houses: { house: string; score: number; gain: number }[] }
  | { kind: "victory"; how: "score" | "last-standing" | "last-turn"; houses: string[]; score: number };

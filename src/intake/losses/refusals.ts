import { type Refuse, refuser } from "../../engine/refusal.ts";
import type { NamingRefusal, NearMiss } from "../orders/refusals.ts";

export type LossRefusal = NearMiss &
  (
    | NamingRefusal
    | { kind: "unknown-word"; word: string; ships: string[] }
    | { kind: "unsure"; line: string; word: string }
    | { kind: "left-over"; line: string; word: string }
    | { kind: "whose"; name: string; houses: string[] }
    | { kind: "not-theirs"; name: string; houses: string[] }
    | { kind: "no-fate"; name: string }
    | { kind: "no-ship"; line: string }
    | { kind: "run-on"; line: string }
    | { kind: "which-pilot"; line: string }
    | { kind: "which-killer"; line: string }
    | { kind: "added-or-total"; ship: string; figure: number; damage: number }
    | { kind: "said-twice"; name: string; what: "fate" | "damage" | "drive" | "pilot" | "killer" }
    | { kind: "marked-twice"; name: string; mark: string }
    | { kind: "stake-fate"; what: string }
    | { kind: "losses-after-all"; ship: string }
  );

export const refuse: Refuse<LossRefusal> = refuser("losses");

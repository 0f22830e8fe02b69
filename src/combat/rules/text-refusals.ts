import { type Refuse, refuser } from "../../engine/refusal.ts";
import type { Rules } from "./game.ts";

export type StatsFault =
  | { kind: "unknown-part"; part: string }
  | { kind: "missing"; stat: string }
  | { kind: "twice"; stat: string }
  | { kind: "not-a-number"; part: string; stat: string }
  | { kind: "out-of-bounds"; part: string; stat: string; least: number; most: number }
  | { kind: "bad-faces"; part: string }
  | { kind: "face-twice"; part: string; face: number }
  | { kind: "faces-missing"; faces: number[] }
  | { kind: "bad-beam"; part: string }
  | { kind: "unclear-box"; part: string }
  | { kind: "doubtful-box"; part: string; box: string }
  | { kind: "rounds-or-boxes"; part: string; box: string; rounds: number }
  | { kind: "other-game" };

/** What intake/ refuses. It stands here so that render/ can word it. */
export type CombatTextRefusal =
  | { kind: "bad-stats"; rules: Rules; fault: StatsFault; row?: number }
  | { kind: "ship-of-other-game"; ship: string; rules: Rules }
  | { kind: "bad-dice"; part: string }
  | { kind: "no-column"; column: "name" | "stats" }
  | { kind: "empty-cell"; column: "name" | "stats" | "side"; row: number }
  | { kind: "spilt-row"; row: number }
  | { kind: "bad-count"; text: string; row: number; most: number };

export const refuse: Refuse<CombatTextRefusal> = refuser("combat-text");

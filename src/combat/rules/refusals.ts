import type { NameFault } from "../../engine/names.ts";
import { type Refuse, refuser } from "../../engine/refusal.ts";
import type { Rules } from "./game.ts";

export type CombatRefusal =
  | { kind: "over" }
  | { kind: "double-hull-is-navy" }
  | { kind: "bad-name"; of: "ship" | "side"; name: string; fault: Exclude<NameFault, "reserved"> }
  | { kind: "name-taken"; name: string }
  | { kind: "too-many"; of: "ships" | "sides" | "shots"; most: number }
  | { kind: "other-game"; ship: string; rules: Rules }
  | { kind: "hangars-take-hull"; ship: string; hangars: number; cost: number; hull: number }
  | { kind: "no-ship-named" }
  | { kind: "no-such-ship"; name: string; ships: string[] }
  | { kind: "destroyed"; ship: string }
  | { kind: "mixed-sides"; ships: string[] }
  | { kind: "own-side"; target: string; side: string }
  | { kind: "one-ship-at-a-time" }
  | { kind: "unarmed"; ship: string }
  | { kind: "bad-guns"; guns: number; least: number; most: number }
  | { kind: "bad-range"; range: number }
  | { kind: "range-needed"; ship: string }
  | { kind: "weapon-needed"; ship: string; weapons: string[] }
  | { kind: "no-such-weapon"; ship: string; weapon: string; weapons: string[] }
  | { kind: "weapon-lost"; ship: string; weapon: string }
  | { kind: "weapon-spent"; ship: string; weapon: string }
  | { kind: "out-of-range"; ship: string; weapon?: string; range: number; reach: number }
  | { kind: "no-such-face"; face: number; place: number; sides: number }
  | { kind: "faces-left-over"; used: number[]; left: number[] }
  | { kind: "doctrine-is-navy" }
  | { kind: "no-enemy"; ship: string }
  | { kind: "stale-answer" };

export const refuse: Refuse<CombatRefusal> = refuser("combat");

import { type Refuse, refuser } from "../../../engine/refusal.ts";
import type { Installation } from "./figures.ts";
import type { Hex } from "./hex.ts";

/** Why a ship cannot carry out a mission. It refuses a new order, and turns an older one into Hold. */
export type Obstacle =
  | { kind: "ship-destroyed"; ship: string }
  | { kind: "ship-held"; ship: string; battle: number }
  | { kind: "no-crew"; ship: string }
  | { kind: "immobile"; ship: string }
  | { kind: "no-carrier"; squadron: string }
  | { kind: "no-known-wormhole"; hex: Hex }
  | { kind: "too-slow-for-care"; who: string; speed: number }
  | { kind: "no-shuttle"; who: string }
  | { kind: "nothing-to-fetch"; hex: Hex; waiting: Hex[] }
  | { kind: "none-in-store"; what: Installation };

export type WingRefusal =
  | Obstacle
  | { kind: "no-such-hex"; text: string }
  | { kind: "nothing-to-zoom-on"; text: string }
  | { kind: "no-such-ship"; ship: string }
  | { kind: "no-such-unit"; name: string }
  | { kind: "name-in-use"; name: string }
  | { kind: "over-budget"; cost: number }
  | { kind: "over-outfit"; cost: number; left: number }
  | { kind: "no-figure"; ship: string; figure: "bpv" | "hull" | "skill" }
  | { kind: "no-crewed-ship" }
  | { kind: "luck-above-piloting"; ship: string; luck: number; piloting: number }
  | { kind: "too-many-customs"; classes: string[] }
  | { kind: "one-prototype"; class: string }
  | { kind: "fleet-first" }
  | { kind: "only-in-setup"; what: "capital" | "luck" | "outfit" }
  | { kind: "from-the-sheet" }
  | { kind: "galaxy-made" }
  | { kind: "which-squadron"; squadrons: string[] }
  | { kind: "no-such-class"; name: string; classes: string[] }
  | { kind: "no-known-depot"; hex: Hex | null; depots: Hex[] }
  | { kind: "too-dear"; cost: number; cash: number }
  | { kind: "not-bought"; most: number }
  | { kind: "bad-amount"; what: "count" | "skill"; most: number }
  | { kind: "not-a-rival"; house: string }
  | { kind: "no-such-faction"; text: string }
  | { kind: "bad-style"; most: number }
  | { kind: "no-such-crew"; name: string; spares: string[] }
  | { kind: "crew-injured"; name: string; fitOn: number }
  | { kind: "not-at-carrier"; ship: string; squadron: string }
  | { kind: "carrier-stays"; ship: string }
  | { kind: "mixed-squadrons"; element: string }
  | { kind: "not-charted"; hex: Hex }
  | { kind: "no-such-contents"; text: string; choices: string[] }
  | { kind: "nothing-there"; hex: Hex }
  | { kind: "not-a-system"; hex: Hex }
  | { kind: "own-exit"; hex: Hex }
  | { kind: "no-such-mark"; ship: string; mark: string; least: number; most: number }
  | { kind: "one-skill"; ship: string }
  | { kind: "luck-overspent"; ship: string; luck: number }
  | { kind: "no-crew-to-mark"; ship: string }
  | { kind: "not-on-the-map"; ship: string };

export const refuse: Refuse<WingRefusal> = refuser("wing");

import { type Refuse, refuser } from "../../../engine/refusal.ts";
import type { Area, Ring } from "./map.ts";

/** Why a ship cannot carry out an order. It refuses a new order, and turns an older one into Hold. */
export type Obstacle =
  | { kind: "too-far"; ship: string; drive: number; reach: number; from: Area; to: Area; distance: number }
  | { kind: "ship-destroyed"; ship: string; dueOn: number }
  | { kind: "ship-away"; ship: string; dueOn: number }
  | { kind: "ship-held"; ship: string; battle: number }
  | { kind: "base-held"; battle: number }
  | { kind: "must-move-in"; ship: string }
  | { kind: "not-away"; ship: string }
  | { kind: "transport-busy"; standsOn: number }
  | { kind: "nothing-to-mine"; area: Area }
  | { kind: "no-miner"; area: Area }
  | { kind: "no-such-charge"; charge: string }
  | { kind: "charge-absent"; charge: string }
  | { kind: "charge-destroyed"; charge: string }
  | { kind: "charge-is-screen"; charge: string }
  | { kind: "protect-circle"; charge: string }
  | { kind: "not-a-rival"; house: string }
  | { kind: "allied"; house: string }
  | { kind: "not-an-ally"; house: string }
  | { kind: "no-base" }
  | { kind: "base-lifted" }
  | { kind: "no-repair-here"; ship: string; area: Area }
  | { kind: "not-a-merchant"; house: string }
  | { kind: "merchant-closed"; house: string }
  | { kind: "not-the-transport"; ship: string }
  | { kind: "transport-not-at-base"; area: Area }
  | { kind: "base-not-exterior"; area: Area }
  | { kind: "base-already-there"; area: Area }
  | { kind: "needs-transport"; ship: string };

export type AsteroidRefusal =
  | Obstacle
  | { kind: "no-such-area"; text: string; ring: Ring | null }
  | { kind: "no-such-ship"; ship: string }
  | { kind: "over-budget"; points: number; budget: number }
  | { kind: "name-in-use"; name: string }
  | { kind: "base-stands" }
  | { kind: "nothing-to-replace"; ship: string }
  | { kind: "no-such-class"; name: string; classes: string[] }
  | { kind: "too-dear"; name: string; points: number; budget: number }
  | { kind: "impossible-figure"; figure: "points" | "drive" | "hull"; least: number; most: number }
  | { kind: "no-report"; area: Area }
  | { kind: "base-not-at-stake" }
  | { kind: "whose-base"; houses: string[] }
  | { kind: "not-on-the-map"; ship: string }
  | { kind: "set-on-the-map"; ship: string }
  | { kind: "base-not-moving" };

export const refuse: Refuse<AsteroidRefusal> = refuser("asteroid");

import type { Campaign } from "./campaign.ts";
import type { HouseRule } from "./house-rules.ts";
import type { Pact } from "./pacts.ts";
import type { Play } from "./play.ts";
import { type Refuse, refuser } from "./refusal.ts";
import type { GameTypes } from "./ruleset.ts";
import type { View } from "./view.ts";

/** Why a ship cannot change hands. The engine itself knows which are in a battle. */
export type GiftBar = "free" | "away" | "destroyed" | "in-battle" | "fixed" | "carrier" | "aboard" | "laden";

/** One of a house's own ships, as a possible gift. */
export interface Giveable {
  name: string;
  bar?: GiftBar | undefined;
  /** The game's word for the secret place, such as "base", that its new owner would find it in. */
  betrays?: string | undefined;
}

/** What a game tells the engine, to have pacts and gifts. */
export interface Diplomacy<T extends GameTypes = GameTypes> {
  /** A `secret` pact is known to its two houses alone, until they fight together. */
  readonly pacts: "public" | "secret";
  /** Without it, no money can be given. */
  readonly money?: {
    /** As an order names it: "ore". */
    currency(view: View<T>): string;
    /** What the viewer's own house has, with nothing taken off for this turn's orders. */
    held(view: View<T>): number;
    /** The most that a house gives in a turn. List it among the game's house rules too. */
    readonly limit?: HouseRule<number>;
    isPublic(campaign: Campaign<T>): boolean;
    pay(play: Play<T>, from: string, to: string, amount: number): void;
  };
  /** Without it, no ship can be given. */
  readonly ships?: {
    owned(view: View<T>): Giveable[];
    /** Gives the name that the ship has in its new fleet. */
    handOver(play: Play<T>, from: string, to: string, ship: string): string;
  };
  /** For a game that keeps each house's pacts with the rest of its knowledge. */
  changed?(play: Play<T>): void;
  /** The pacts of a campaign that was stored when they were in the game's own state. */
  stored?(state: T["state"]): Pact[];
}

export type DiplomacyRefusal =
  | { kind: "one-side" }
  | { kind: "diplomacy-off" }
  | { kind: "own-house" }
  | { kind: "already-offered"; house: string }
  | { kind: "already-allied"; house: string }
  | { kind: "no-offer"; house: string }
  | { kind: "no-pact"; house: string }
  | { kind: "attack-on-ally"; house: string }
  | { kind: "allies-in-battle"; houses: string[] }
  | { kind: "cannot-give"; what: "money" | "ships" }
  | { kind: "gift-not-positive" }
  | { kind: "gift-not-held"; total: number; held: number; currency: string }
  | { kind: "gift-over-limit"; total: number; limit: number; currency: string }
  | { kind: "not-your-ship"; ship: string }
  | { kind: "ship-not-giveable"; ship: string; bar: GiftBar }
  | { kind: "ship-given"; ship: string };

export const refuseDiplomacy: Refuse<DiplomacyRefusal> = refuser("diplomacy");

export type DiplomacyEvent =
  | { kind: "pact-offered" | "pact-agreed" | "pact-declined" | "pact-withdrawn"; by: string; to: string }
  | { kind: "pact-made" | "pact-broken"; by: string; to: string }
  | { kind: "stayed-out"; house: string; place: string }
  | { kind: "money-given"; by: string; to: string; amount: number; currency: string }
  | { kind: "ships-given"; by: string; to: string; ships: string[] }
  | { kind: "ship-renamed"; ship: string; name: string }
  | { kind: "deal-failed"; order: string; fault: DiplomacyRefusal };

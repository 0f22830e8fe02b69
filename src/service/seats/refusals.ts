import { type Refuse, refuser } from "../../engine/refusal.ts";
export type SeatRefusal =
  | { kind: "bot" }
  | { kind: "two-seats"; userId: string; house: string }
  | { kind: "same-seat"; userId: string; house: string }
  | { kind: "plays-another"; userId: string; house: string }
  | { kind: "already-in-battle"; userId: string; house: string }
  | { kind: "only-standing-in"; house: string }
  | { kind: "team-full"; most: number }
  | { kind: "already-invited"; userId: string }
  | { kind: "not-invited" }
  | { kind: "no-team-mate"; userId: string }
  | { kind: "not-first-player"; house: string }
  | { kind: "already-vacant"; house: string }
  | { kind: "already-referee"; userId: string }
  | { kind: "no-referee"; userId: string }
  | { kind: "last-referee" };

export type ComputerRefusal =
  | { kind: "no-computer"; game: string }
  | { kind: "which-seat"; houses: string[] }
  | { kind: "already-computer"; house: string };

/** A member of the server whom a command names. */
export interface Member {
  id: string;
  name: string;
  isBot: boolean;
}

export const refuse: Refuse<SeatRefusal> = refuser("seats");

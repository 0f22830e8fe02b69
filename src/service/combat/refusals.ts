/** Why a combat cannot be found, opened or changed. What its rules refuse is in `refusals.ts`. */
export type CombatTableRefusal =
  | { kind: "no-combat" }
  | { kind: "combat-running" }
  | { kind: "stale-control" }
  | { kind: "nothing-to-undo" }
  | { kind: "ship-or-sheet"; example: string }
  | { kind: "not-for-this-game"; game: string }
  | { kind: "battle-in-dm" }
  | { kind: "which-campaign" }
  | { kind: "battle-settled"; number: number }
  | { kind: "winner-without-battle" }
  | { kind: "no-such-side"; name: string; sides: string[] };

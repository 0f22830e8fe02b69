import { type Refuse, refuser } from "./refusal.ts";

export type OverrideRefusal =
  | { kind: "not-in-this-game"; what: "ships" | "battles" }
  | { kind: "add-or-remove" }
  | { kind: "no-faces"; roll: string }
  | { kind: "needs-two-houses" }
  | { kind: "nobody-to-fight"; house: string; place: string }
  | { kind: "own-battle"; number: number }
  | { kind: "no-such-ships"; house: string; name: string }
  | { kind: "nobody-to-tell"; house: string }
  | { kind: "no-override" }
  /** Play has gone on from an override. A rewind to `turn` either takes it away or leaves it to be set right. */
  | { kind: "built-on"; turn: number; rewind: "removes" | "reopens" | "frees-faces" | "is-no-help" }
  | { kind: "battle-built-on"; number: number; turn: number }
  | { kind: "never-reported"; number: number }
  | { kind: "cannot-rewind-to"; turn: number; turns: number[] }
  | { kind: "newer-campaign"; name: string }
  | { kind: "moved-since-preview"; command: string };

export const refuseOverride: Refuse<OverrideRefusal> = refuser("overrides");

import { type Refuse, refuser } from "../../engine/refusal.ts";

export const refuse: Refuse<TimeRefusal> = refuser("time");

export type TimeRefusal =
  | { kind: "no-open-turn" }
  | { kind: "needs-one-date" }
  | { kind: "needs-a-date" }
  | { kind: "date-is-past" }
  | { kind: "moment-while-paused" }
  | { kind: "nothing-to-extend"; battle: number | null }
  | { kind: "already-paused" }
  | { kind: "not-paused" };

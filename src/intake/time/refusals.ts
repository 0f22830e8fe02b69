import { type Refuse, refuser } from "../../engine/refusal.ts";

export type WhenRefusal =
  | { kind: "unreadable"; text: string }
  | { kind: "not-a-span"; text: string }
  | { kind: "out-of-range" }
  | { kind: "no-time-of-day"; text: string }
  | { kind: "no-zone"; text: string }
  | { kind: "unknown-zone"; name: string }
  | { kind: "ambiguous-zone"; name: string; cities: string[] }
  | { kind: "ambiguous-date"; date: string }
  | { kind: "two-times"; text: string }
  | { kind: "added-time"; text: string }
  | { kind: "wrong-day-part"; text: string; part: string }
  | { kind: "wrong-weekday"; date: string; other: string }
  | { kind: "past"; at: number };

export const refuse: Refuse<WhenRefusal> = refuser("when");

import { type Refuse, refuser } from "../../engine/refusal.ts";

export const refuse: Refuse<DataRefusal> = refuser("data");

export type DataRefusal =
  | { kind: "no-file" }
  | { kind: "not-an-export" }
  | { kind: "cut-short" }
  | { kind: "unpacks-too-big"; megabytes: number }
  | { kind: "newer-format"; version: number; known: number }
  | { kind: "unknown-game"; rules: string }
  | { kind: "edited" }
  | { kind: "bad-part"; part: string }
  | { kind: "unplayable" }
  | { kind: "too-heavy" }
  | { kind: "too-big-to-send" }
  | { kind: "export-is-secret" }
  | { kind: "not-a-member" }
  | { kind: "no-books"; game: string }
  | { kind: "no-books-yet" };

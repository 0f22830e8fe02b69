import { type Refuse, refuser } from "../../engine/refusal.ts";
import type { Worded } from "../../engine/words.ts";

/** A change to the message that might mend it. */
export interface Edit {
  start: number;
  end: number;
  text: string;
}

export interface NearMiss {
  /** The whole message, corrected. It is there only if it reads cleanly. */
  suggestion?: string;
  /** What the suggestion puts in. */
  guesses?: string[];
  /** Stays inside the reader, which turns it into the two above. */
  edit?: Edit | undefined;
}

/** What can go wrong in naming ships, in orders and in battle reports alike. */
export type NamingRefusal =
  | { kind: "too-long"; limit: number }
  | { kind: "too-involved" }
  | { kind: "no-such-ship"; name: string; ships: string[] }
  | { kind: "which-ship"; name: string; ships: string[] }
  | { kind: "backward-range"; from: number; to: number }
  | { kind: "two-names"; text: string; names: string[] };

export type OrderRefusal = NearMiss &
  (
    | NamingRefusal
    | { kind: "too-many-orders"; limit: number }
    | { kind: "wrong-turn"; said: number; turn: number }
    | { kind: "condition"; line: string; word: string }
    | { kind: "question"; line: string }
    | ({ kind: "no-fleet" } & Worded)
    | { kind: "unknown-unit"; word: string; squadrons: string[] }
    | { kind: "unknown-word"; line: string; word: string; example: string | null }
    | { kind: "no-order"; line: string; orders: string[] }
    | { kind: "no-who"; line: string; example: string }
    | { kind: "missing"; line: string; what: string; options: string[]; example: string }
    | { kind: "one-only"; line: string; what: string; values: string[] }
    | { kind: "left-over"; line: string; word: string; example: string }
    | { kind: "run-on"; line: string }
    | { kind: "two-meanings"; line: string; readings: string[] }
    | { kind: "two-orders"; who: string; first: string; second: string }
    | { kind: "too-few"; name: string; asked: number; free: number }
    | { kind: "nobody-left"; line: string }
    | { kind: "not-there"; ship: string; place: string }
    | { kind: "starts-elsewhere"; ship: string; from: string; place: string | null }
    | { kind: "below-zero"; line: string; example: string }
    | { kind: "no-sharing" }
    | { kind: "command-among-orders"; word: string }
    | { kind: "order-in-comment"; line: string }
  );

export const refuse: Refuse<OrderRefusal> = refuser("orders");

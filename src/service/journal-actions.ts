import type { Action } from "../engine/decide.ts";
import type { FactChange } from "../engine/events.ts";
import type { When } from "../intake/time/when.ts";

/** A referee's change to the clock, as the journal keeps it. */
export type TimeChange =
  | { kind: "deadline"; when: When }
  | { kind: "extend"; ms: number; battle: number | null }
  | { kind: "pause" | "resume" };

/** A change of who commands a house, as the journal keeps it. */
export interface SeatChange {
  kind: "seat";
  house: string;
  from: string | null;
  to: string | null;
  /** The house was entered, or struck off, with its player. */
  withHouse: boolean;
}

export interface TeamChange {
  kind: "team-joined" | "team-left";
  house: string;
  userId: string;
}

/** A change of who referees, as the journal keeps it. */
export interface RefereeChange {
  kind: "referee-added" | "referee-removed";
  userId: string;
}

/** What the log needs to know of a `set`, and could not work out later. */
export interface SetNote {
  was: FactChange["from"];
  /** What the channel was told, if the fact was public. */
  told: FactChange[] | null;
}

/** Changes what earlier entries count for. `dropped` and `replaces` are their ids, and `deed` is what was undone. */
export type Amendment =
  | { kind: "take-back"; deed: JournalAction; dropped: number[] }
  | {
      kind: "re-report";
      number: number;
      turn: number;
      reason: string | null;
      verdict: Action;
      replaces: number;
      dropped: number[];
    };

/** What an entry of the journal can hold. It is a stored format. */
export type JournalAction =
  | Exclude<Action, { kind: "set" }>
  | (Extract<Action, { kind: "set" }> & Partial<SetNote>)
  | Amendment
  | TimeChange
  | SeatChange
  | TeamChange
  | { kind: "stand-in"; battle: number; house: string; userId: string }
  | RefereeChange
  | { kind: "rewind"; turn: number }
  | { kind: "dice"; roll: string; faces: number[] }
  | { kind: "announce"; text: string }
  | { kind: "computer" | "seated-after-secrets" | "hindsight"; house: string }
  | { kind: "new"; name: string; rules: string }
  | { kind: "move"; from: string; to: string }
  | { kind: "forget"; house: string | null }
  | ImportAction
  | { kind: "peek" | "export" };

/** The journal's entry for an import. The rolls before it, of turns after `knownThrough`, were made under `lost`. */
export interface ImportAction {
  kind: "import";
  /** The hash of a secret that the file left out. */
  lost: string | null;
  knownThrough: number;
}

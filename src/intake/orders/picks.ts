import { sameName } from "../../engine/names.ts";
import { numbering, pluralOf, type Roster } from "./roster.ts";
import { has, isOnly, numberOf, type Term } from "./terms.ts";
import type { Vessel } from "./vocabulary.ts";

/** From the most specific to the least. `rest` is "the other darts". */
export const SCOPES = ["ship", "count", "group", "rest", "all"] as const;

export interface Pick<S = Vessel> {
  scope: (typeof SCOPES)[number];
  name: string;
  ships: readonly S[];
  /** How many of `ships` are wanted, in the scope `count`. */
  count?: number;
}

export interface Picked<S> {
  picks: Pick<S>[];
  /** The index of the first term after them. */
  end: number;
}

/** Whether the number at this index belongs to what follows it, and so is no ship's. */
export type IsFigure = (at: number) => boolean;

export const UNITS = ["ship", "squadron", "kind", "kinds"];

const namesOf = (ships: readonly Vessel[]): string[] => [...new Set(ships.map((ship) => ship.name))];

/** Reads the ways of naming ships that orders and battle reports share. */
export class Picker<S extends Vessel> {
  readonly #terms: readonly Term[];
  readonly #roster: Roster<S>;
  readonly #isFigure: IsFigure;

  constructor(terms: readonly Term[], roster: Roster<S>, isFigure: IsFigure = () => false) {
    this.#terms = terms;
    this.#roster = roster;
    this.#isFigure = isFigure;
  }

  /** One ship, squadron, class, count or run of numbers: `Dart 1, 2 and 5`. */
  read(at: number): Picked<S> | undefined {
    return this.#unit(at) ?? this.#counted(at) ?? this.#quantified(at);
  }

  #unit(at: number): Picked<S> | undefined {
    const term = this.#terms[at];
    if (!term || !has(term, ...UNITS)) return undefined;
    const roster = this.#roster;
    const kind = (): string | undefined => roster.nameIn(term, "kinds") ?? roster.nameIn(term, "kind");
    const one = (pick: Pick<S>): Picked<S> => ({ picks: [pick], end: at + 1 });

    const stem = this.#shipNumber(at + 1) === undefined ? undefined : kind();
    if (stem !== undefined) return this.#run(stem, at + 1, this.#numbered(stem, this.#shipNumber(at + 1) ?? 0));
    const squadron = roster.nameIn(term, "squadron");
    const ship = roster.nameIn(term, "ship");
    const meansSquadron =
      squadron !== undefined && (has(this.#terms[at + 1], "formation") || sameName(squadron, term.text));
    if (
      ship !== undefined &&
      (!meansSquadron || (sameName(ship, term.text) && !has(this.#terms[at + 1], "formation")))
    ) {
      return this.#run(numbering(ship)?.stem, at, { scope: "ship", name: ship, ships: roster.named(ship) });
    }
    if (squadron !== undefined) return one({ scope: "group", name: squadron, ships: roster.squadron(squadron) });

    const name = kind() ?? "";
    const ships = roster.ofKind(name);
    if (has(term, "kinds")) return one({ scope: "group", name: pluralOf(name), ships });
    if (ships.every((other) => other.name === ships[0]?.name)) {
      return one({ scope: "ship", name: ships[0]?.name ?? name, ships });
    }
    if (has(this.#terms[at + 1], "formation")) return one({ scope: "group", name: pluralOf(name), ships });
    const edit = { start: term.start, end: term.end, text: pluralOf(name) };
    return roster.refuse({ kind: "which-ship", name, ships: namesOf(ships), edit });
  }

  /** A squadron or class after a word that says how much of it is meant. */
  #group(from: number, scope: Pick["scope"]): Picked<S> | undefined {
    let at = from;
    while (at < from + 4 && isOnly(this.#terms[at], "of", "formation", "times", "own")) at++;
    const term = this.#terms[at];
    if (!term || (has(term, "kind", "kinds") && has(this.#terms[at + 1], "number") && !this.#isFigure(at + 1))) {
      return undefined;
    }
    const roster = this.#roster;
    const squadron = roster.nameIn(term, "squadron");
    if (squadron !== undefined)
      return { picks: [{ scope, name: squadron, ships: roster.squadron(squadron) }], end: at + 1 };
    const kind = roster.nameIn(term, "kinds") ?? roster.nameIn(term, "kind");
    if (kind === undefined) return undefined;
    return { picks: [{ scope, name: pluralOf(kind), ships: roster.ofKind(kind) }], end: at + 1 };
  }

  #counted(from: number): Picked<S> | undefined {
    const at = has(this.#terms[from], "first") ? from + 1 : from;
    const isOne = has(this.#terms[at], "article") && has(this.#terms[at + 1], "kind");
    const count = isOne ? 1 : numberOf(this.#terms[at]);
    const group = count ? this.#group(at + 1, "count") : undefined;
    return group && { picks: group.picks.map((pick) => ({ ...pick, count: count ?? 1 })), end: group.end };
  }

  #quantified(from: number): Picked<S> | undefined {
    const term = this.#terms[from];
    if (!term || !has(term, "all", "rest")) return undefined;
    const at = has(this.#terms[from + 1], "rest") ? from + 1 : from;
    const group = this.#group(at + 1, has(this.#terms[at], "rest") ? "rest" : "group") ?? this.#counted(at + 1);
    // "Both" is never the fleet, and neither is "all" before a name that could not be read.
    if (sameName(term.text, "both")) return group?.picks[0]?.ships.length === 2 ? group : undefined;
    if (group || has(this.#terms[at + 1], "of", "number")) return group;
    return { picks: [{ scope: "all", name: term.text, ships: this.#roster.ships }], end: at + 1 };
  }

  #shipNumber(at: number): number | undefined {
    const number = numberOf(this.#terms[at]);
    return number === undefined || this.#isFigure(at) || this.#group(at + 1, "count") ? undefined : number;
  }

  #numbered(stem: string, number: number): Pick<S> {
    const roster = this.#roster;
    roster.spend(1);
    const ships = roster.numbered(stem, number);
    const names = namesOf(ships);
    const text = `${stem} ${number}`;
    if (new Set(names.map((name) => name.toLowerCase())).size > 1) roster.refuse({ kind: "two-names", text, names });
    const name = names[0] ?? roster.refuse({ kind: "no-such-ship", name: text, ships: namesOf(roster.ofKind(stem)) });
    return { scope: "ship", name, ships };
  }

  /** The ship at `from`, and those of its stem that follow it by number alone. */
  #run(stem: string | undefined, from: number, first: Pick<S>): Picked<S> {
    const terms = this.#terms;
    const picks = [first];
    let end = from + 1;
    while (stem !== undefined) {
      const isRange = isOnly(terms[end], "dash", "to", "through");
      let at = isRange ? end + 1 : end;
      while (!isRange && at < end + 2 && isOnly(terms[at], "comma", "and", "slash")) at++;
      // With only decoration between them, as in `Dart 1 (3)`, the second number could be anything.
      if (at === end && (terms[at]?.start ?? 0) - (terms[at - 1]?.end ?? 0) > 1) break;
      const number = this.#shipNumber(at) ?? (isRange ? this.#sibling(stem, at) : undefined);
      if (number === undefined) break;
      const last = numbering(picks.at(-1)?.name ?? "")?.number ?? number;
      if (isRange && number <= last) this.#roster.refuse({ kind: "backward-range", from: last, to: number });
      for (let next = isRange ? last + 1 : number; next <= number; next++) picks.push(this.#numbered(stem, next));
      end = at + 1;
    }
    return { picks, end };
  }

  /** The far end of `Dart 1 to Dart 3`. */
  #sibling(stem: string, at: number): number | undefined {
    const term = this.#terms[at];
    const parts = term && numbering(this.#roster.nameIn(term, "ship") ?? "");
    return parts && sameName(parts.stem, stem) ? parts.number : undefined;
  }
}

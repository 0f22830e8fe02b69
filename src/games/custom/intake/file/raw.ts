import { closest, distance } from "fastest-levenshtein";
import { bareName } from "../../../../engine/names.ts";
import { type FileMistake, refuse, type Where } from "../../../../intake/campaign-file.ts";
import { LIMITS } from "./limits.ts";

// What YAML and a workbook are both read into. Every value is still text, and knows where it was written.

export interface Entry {
  key: string;
  at: Where;
  value: Raw;
}

export type Raw = { at: Where } & ({ text: string } | { items: Raw[] } | { entries: Entry[] });

export const isBlank = (raw: Raw): boolean => "text" in raw && raw.text.trim() === "";

/** The form in which keys and names are compared. */
export const keyOf = (text: string): string => bareName(text.replaceAll("_", " "));

/** The same for the file's own keys and choices, which may also be written with hyphens. */
export const wordOf = (text: string): string => keyOf(text).replaceAll("-", "");

export const shown = (text: string): string => `“${text.length > 50 ? `${text.slice(0, 49).trim()}…` : text}”`;

/** The nearest right spelling, or else what there is to choose from. */
export function suggestion(typed: string, known: readonly string[]): string {
  if (known.length === 0) return "The file has none.";
  const wanted = keyOf(typed).slice(0, 100);
  const keys = known.map(keyOf);
  const nearest = closest(wanted, keys);
  const isNear = distance(wanted, nearest) <= Math.max(2, wanted.length / 2);
  const name = shown(known[keys.indexOf(nearest)] ?? "");
  if (isNear) return `Did you mean ${name}?`;
  return known.length <= 20 ? `Choose from: ${known.join(", ")}.` : `The nearest is ${name}.`;
}

class Mistaken extends Error {
  constructor(readonly mistake: FileMistake) {
    super(mistake.problem);
  }
}

/** Gives up on one value. The nearest `Mistakes.or` notes it, and reading goes on. */
export function fail(at: Where, problem: string): never {
  throw new Mistaken({ at, problem });
}

const rank = (at: Where): [string, number] =>
  at === null ? ["", 0] : "line" in at ? ["", at.line] : [at.sheet, Number(at.cell.replace(/\D/g, ""))];

function byPlace(a: FileMistake, b: FileMistake): number {
  const [[sheetA, rowA], [sheetB, rowB]] = [rank(a.at), rank(b.at)];
  return sheetA.localeCompare(sheetB, "en") || rowA - rowB;
}

export class Mistakes {
  private readonly found = new Map<string, FileMistake>();

  add(at: Where, problem: string): void {
    if (this.found.size === LIMITS.mistakes) this.refuseIfAny(true);
    this.found.set(JSON.stringify([at, problem]), { at, problem });
  }

  or<T>(fallback: T, read: () => T): T {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof Mistaken)) throw error;
      this.add(error.mistake.at, error.mistake.problem);
      return fallback;
    }
  }

  /** For what makes the rest not worth reading, such as a limit. */
  stop(at: Where, problem: string): never {
    this.add(at, problem);
    return this.refuse(false);
  }

  refuseIfAny(hasMore = false): void {
    if (this.found.size > 0) this.refuse(hasMore);
  }

  private refuse(hasMore: boolean): never {
    return refuse({ kind: "file-mistakes", mistakes: [...this.found.values()].sort(byPlace), hasMore });
  }
}

import { plainSigns } from "../../engine/names.ts";
import { has, isOnly, nameAs, numberOf, type Term } from "../orders/terms.ts";

/** What a report says of a ship. A damage that is `unclear` could be the battle's or the ship's total. */
export type Fate =
  | { what: "fate"; destroyed: boolean }
  | { what: "damage"; figure: number; as: "added" | "total" | "unclear" }
  | { what: "drive"; figure: number; as: "lost" | "total" }
  | { what: "mark"; mark: string; figure: number }
  | { what: "pilot"; killed: boolean | "too"; many: boolean };

export const DESTROYED: Fate = { what: "fate", destroyed: true };

interface Found {
  fate: Fate;
  end: number;
}

const LABELS = ["damage", "drive", "hull", "mark"];

/** Whether a number goes with the label after it (`7 damage`), or that label has a number of its own (`2 damage 7`). */
export function isFigure(terms: readonly Term[], at: number): boolean {
  const first = has(terms[at + 1], "more", "now") ? at + 2 : at + 1;
  let label = first;
  for (let pairs = 0; pairs < LABELS.length && has(terms[label], ...LABELS); pairs++) {
    const number =
      has(terms[label + 1], "colon", "now", "to", "less") || signAt(terms, label + 1) ? label + 2 : label + 1;
    if (!has(terms[number], "number")) return true;
    label = number + 1;
  }
  return false;
}

/** A `+` or `-` that belongs to the number after it, and is no dash or "and". */
function signAt(terms: readonly Term[], at: number): "+" | "-" | undefined {
  const [before, sign, number] = [terms[at - 1], terms[at], terms[at + 1]];
  if (!sign || !has(number, "number") || number?.start !== sign.end || before?.end === sign.start) return undefined;
  return plainSigns(sign.text) === "+" ? "+" : isOnly(sign, "dash") ? "-" : undefined;
}

function skip(terms: readonly Term[], from: number, ...roles: string[]): number {
  let at = from;
  while (at < from + 3 && has(terms[at], ...roles)) at++;
  return at;
}

/** `damage 7`, `damage +7`, `drive down to 11`, `drive -2`. */
function labelFirst(terms: readonly Term[], from: number): Found | undefined {
  const label = skip(terms, from, "now");
  if (!has(terms[label], "damage", "drive")) return undefined;
  let at = skip(terms, label + 1, "colon", "now", "to", "of");
  const change = has(terms[at], "less") ? "-" : signAt(terms, at);
  const isSpacedDash = isOnly(terms[at], "dash") && terms[at]?.end !== terms[at + 1]?.start;
  if (change || isSpacedDash) at++;
  const figure = numberOf(terms[at]);
  if (figure === undefined) return undefined;
  const end = at + 1;
  if (has(terms[label], "drive")) {
    return change === "+" ? undefined : { fate: { what: "drive", figure, as: change ? "lost" : "total" }, end };
  }
  if (change === "-") return undefined;
  const isTotal = at > label + 1 || label > from || /^(damage|dmg)$/i.test(terms[label]?.text ?? "");
  return { fate: { what: "damage", figure, as: change ? "added" : isTotal ? "total" : "unclear" }, end };
}

/** `took 7`, `7 damage`, `now at 7 damage`, `lost 2 drive`, `+7 damage`. */
function numberFirst(terms: readonly Term[], from: number): Found | undefined {
  const sign = signAt(terms, from);
  const took = has(terms[from], "took");
  const lost = has(terms[from], "lost", "less");
  const opened = sign || took || lost ? from + 1 : skip(terms, from, "now");
  const at = skip(terms, opened, "more", ...(took ? ["damage"] : []));
  const figure = numberOf(terms[at]);
  if (figure === undefined) return undefined;
  const label = skip(terms, at + 1, "more", "now");
  const isLabelled = isFigure(terms, at);
  const isAdded = sign === "+" || took || lost || at > opened || has(terms[at + 1], "more");
  if (!isLabelled)
    return took ? { fate: { what: "damage", figure, as: "added" }, end: skip(terms, at + 1, "more") } : undefined;
  if (has(terms[label], "drive")) {
    const isLost = lost || sign === "-";
    return isAdded && !isLost
      ? undefined
      : { fate: { what: "drive", figure, as: isLost ? "lost" : "total" }, end: label + 1 };
  }
  // A bare `7 hull` may be what is left of it.
  if (sign === "-" || has(terms[from], "less") || (has(terms[label], "hull") && !isAdded)) return undefined;
  const closes = has(terms[label + 1], "now") && !has(terms[label + 2], "number", ...LABELS);
  const isTotal = (opened > from && !isAdded) || closes || has(terms[at + 1], "now");
  const as = isAdded === isTotal ? "unclear" : isAdded ? "added" : "total";
  return { fate: { what: "damage", figure, as }, end: closes ? label + 2 : label + 1 };
}

/** `pilot killed`, `pilot too`, `lost its pilot`, `with their pilots`, `pilot ejected`. */
function pilot(terms: readonly Term[], from: number): Found | undefined {
  const opened = has(terms[from], "lost", "killed", "with", "too") ? from + 1 : from;
  const at = skip(terms, opened, "all", "their");
  if (!has(terms[at], "pilot", "pilots")) return undefined;
  const many = has(terms[at], "pilots");
  const verb = skip(terms, at + 1, "too", "colon");
  const found = (killed: boolean | "too", end: number): Found => ({ fate: { what: "pilot", killed, many }, end });
  if (has(terms[from], "lost", "killed")) return found(true, verb);
  if (has(terms[verb], "lost", "killed", "dead")) return found(true, skip(terms, verb + 1, "too"));
  if (has(terms[verb], "whole")) return found(false, verb + 1);
  return opened > from || has(terms[at + 1], "too") ? found("too", verb) : undefined;
}

/** One game's own words: `luck +2`, `2 crits`, `pilot injured`. */
function mark(terms: readonly Term[], from: number): Found | undefined {
  const found = (name: string | undefined, figure: number | undefined, end: number): Found | undefined =>
    name === undefined || figure === undefined ? undefined : { fate: { what: "mark", mark: name, figure }, end };
  const signed = (at: number): { figure: number | undefined; end: number } => {
    const sign = signAt(terms, at);
    const figure = numberOf(terms[sign ? at + 1 : at]);
    return { figure: figure && sign === "-" ? -figure : figure, end: at + (sign ? 2 : 1) };
  };
  const flag = skip(terms, from, "pilot", "pilots");
  if (has(terms[flag], "flag")) return found(nameAs(terms[flag], "flag"), 1, flag + 1);
  if (has(terms[from], "mark")) {
    const { figure, end } = signed(skip(terms, from + 1, "colon"));
    return found(nameAs(terms[from], "mark"), figure, end);
  }
  const { figure, end } = signed(skip(terms, from, "took"));
  return found(nameAs(terms[end], "mark"), figure, end + 1);
}

export function readFate(terms: readonly Term[], at: number): Found | undefined {
  const found = mark(terms, at) ?? pilot(terms, at) ?? labelFirst(terms, at) ?? numberFirst(terms, at);
  if (found) return found;
  // `lost drive 2` and `down 2` are not the loss of the ship.
  if (has(terms[at], "lost", "less") && has(terms[at + 1], "number", "article", ...LABELS)) return undefined;
  if (has(terms[at], "lost", "killed", "dead")) return { fate: DESTROYED, end: at + 1 };
  return has(terms[at], "whole") ? { fate: { what: "fate", destroyed: false }, end: at + 1 } : undefined;
}

import { findName, findNamed, fold, MAX_NAME_LENGTH, plainSigns, sameName } from "../../engine/names.ts";
import { attempt } from "../../engine/refusal.ts";
import type { Pattern } from "./grammar.ts";
import type { Pick } from "./picks.ts";
import { type Clause, type Reader, spell } from "./reader.ts";
import { refuse } from "./refusals.ts";
import type { Slot, SlotKind } from "./vocabulary.ts";
import { NOBODY } from "./who.ts";

/** Two names of single letters, and the words around them. */
const MAX_WORDS = 60;

/** A ship goes before a squadron of the same name, or that ship could not be ordered by itself. */
export function exactPick({ roster }: Reader, name: string): Pick | undefined {
  const ships = roster.named(name);
  if (ships[0]) return { scope: "ship", name: ships[0].name, ships };
  const group = roster.groupName(name);
  if (group) return { scope: "group", name: group, ships: roster.squadron(name) };
  return sameName(name, "all") ? { scope: "all", name: "all", ships: roster.ships } : undefined;
}

/** What is off the map is left to the free reading: it may be a house called `K9`. */
function placeIn({ grammar, vocabulary }: Reader, text: string): string | undefined {
  const { named } = vocabulary.grammar.places;
  if (named) return named.find(text);
  const lower = plainSigns(text).toLowerCase();
  if (text.includes(" ") || !grammar.wholePlace.test(lower)) return undefined;
  const place = attempt(() => vocabulary.grammar.places.parse(lower));
  return place.ok ? place.value : undefined;
}

function valueAs(reader: Reader, kind: SlotKind, text: string, isLast: boolean): string | undefined {
  switch (kind) {
    case "place":
      return placeIn(reader, text);
    case "unit":
      return reader.roster.named(text)[0]?.name ?? reader.roster.groupName(text);
    case "ship":
      return reader.roster.named(text)[0]?.name;
    case "house":
    case "class": {
      const names = kind === "house" ? reader.vocabulary.houses : reader.vocabulary.classes;
      return names.find((name) => name === text) ?? names.find((name) => sameName(name, text));
    }
    case "number":
      return /^\d{1,9}$/.test(text) ? String(Number(text)) : undefined;
    case "money":
      return /^\$(\d{1,9})$/.exec(text)?.[1];
    case "prose":
      return text;
    case "text":
      // With nothing after it, a new name would swallow a comment or a full stop.
      return isLast && !/^[\p{L}\p{N}]+$/u.test(text) ? undefined : text;
  }
}

interface Filled {
  key: string;
  value: string;
}

/** An order with prose has no free reading to fall back on, so its names may be spelled as loosely here. */
function looseValueAs({ roster, vocabulary }: Reader, kind: SlotKind, text: string): string | undefined {
  if (kind === "house") return findName(vocabulary.houses, text);
  if (kind !== "ship") return undefined;
  roster.spend(roster.ships.length);
  return findNamed(roster.ships, text)?.name;
}

function fillSlot(
  reader: Reader,
  key: string,
  slot: Slot,
  text: string,
  isLast: boolean,
  isLoose: boolean,
): Filled | undefined {
  if (slot.words && Object.hasOwn(slot.words, fold(text))) return { key, value: fold(text) };
  for (const kind of slot.takes ?? []) {
    if (kind === "text" && slot.isName) continue;
    const value = valueAs(reader, kind, text, isLast) ?? (isLoose ? looseValueAs(reader, kind, text) : undefined);
    if (value !== undefined) return { key, value };
  }
  return slot.isName?.(text) ? { key, value: text } : undefined;
}

/** Every way in which the words fit the pattern: a name may hold spaces, and words of the pattern too. */
function fits(reader: Reader, { steps, form }: Pattern, words: readonly string[], isLoose: boolean): Filled[][] {
  const found: Filled[][] = [];
  function walk(index: number, at: number, filled: Filled[]): void {
    const step = steps[index];
    if (!step) {
      const isWhole = filled.every(({ key }) => {
        const needs = form.slots[key]?.needs;
        return needs === undefined || filled.some((other) => other.key === needs);
      });
      if (at === words.length && isWhole) found.push(filled);
      return;
    }
    if (step.skip) walk(index + step.skip, at, filled);
    if ("word" in step) {
      if (words[at]?.toLowerCase() === step.word) walk(index + 1, at + 1, filled);
      return;
    }
    for (let end = at + 1; end <= words.length; end++) {
      const text = words.slice(at, end).join(" ");
      if (text.length > 2 * MAX_NAME_LENGTH) break;
      const part = fillSlot(reader, step.key, step.slot, text, end === words.length, isLoose);
      if (part) walk(index + 1, end, [...filled, part]);
    }
  }
  walk(0, 0, []);
  return found;
}

function readVerbatim(reader: Reader, line: string): Clause | undefined {
  const [, verb = "", text = ""] = /^(\p{L}+)[\s:]+(\S.*)$/u.exec(line) ?? [];
  const form = reader.vocabulary.grammar.forms.find(
    (each) => each.isVerbatim && each.verbs.includes(verb.toLowerCase()),
  );
  // `Note 1: hold` is an order to a ship of that name.
  if (!form || exactPick(reader, line.replace(/[:,].*/, ""))) return undefined;
  return { form: form.name, parts: new Map(Object.keys(form.slots).map((key) => [key, [text]])), who: NOBODY, line };
}

/** Reads `who: order` with exact names. It is tried first, so that no name is taken for a synonym or for decoration. */
export function readFixed(reader: Reader, text: string): Clause | undefined {
  const verbatim = readVerbatim(reader, text);
  if (verbatim) return verbatim;
  const colon = text.indexOf(":");
  const picks: Pick[] = [];
  for (const name of colon < 0 ? [] : text.slice(0, colon).split(",")) {
    const pick = exactPick(reader, name);
    if (!pick) return undefined;
    picks.push(pick);
  }
  const words = text
    .slice(colon + 1)
    .trim()
    .split(/\s+/, MAX_WORDS + 1);
  if (words.length > MAX_WORDS) return undefined;

  const line = text.trim();
  const who = colon < 0 ? NOBODY : { picks, except: [] };
  const first = words[0]?.toLowerCase() ?? "";

  const clauses: Clause[] = [];
  for (const pattern of reader.grammar.patterns.values()) {
    if ((pattern.form.forHouse ?? false) !== colon < 0 || !pattern.form.fixed.startsWith(first)) continue;
    const exact = fits(reader, pattern, words, false);
    const hasProse = pattern.slots.some(([, slot]) => slot.takes?.includes("prose"));
    for (const filled of exact.length === 0 && hasProse ? fits(reader, pattern, words, true) : exact) {
      const parts = new Map(filled.map(({ key, value }) => [key, [value]]));
      clauses.push({ form: pattern.form.name, parts, who, line });
    }
  }
  if (clauses.length > 1) refuse({ kind: "two-meanings", line, readings: clauses.map(spell) });
  return clauses[0];
}

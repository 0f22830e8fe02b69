import { required } from "../../engine/lists.ts";
import { oncePer } from "../../engine/memo.ts";
import { Lexicon } from "./lexicon.ts";
import type { Form, Grammar, Slot } from "./vocabulary.ts";

/** A word of a fixed form, or a slot. `skip` is on the first of an optional group, and is the group's length. */
export type FormPart = ({ word: string } | { key: string; slot: Slot }) & { skip?: number };

export interface Pattern {
  form: Form;
  steps: FormPart[];
  slots: [key: string, slot: Slot][];
  needed: string[];
}

export interface Indexed {
  patterns: Map<string, Pattern>;
  lexicon: Lexicon;
  /** Sticky, to find a place at one offset. */
  place: RegExp;
  wholePlace: RegExp;
}

function patternOf(form: Form): Pattern {
  const steps: FormPart[] = [];
  const needed: string[] = [];
  for (const [whole, optional] of form.fixed.matchAll(/\[([^\]]+)\]|\S+/g)) {
    const words = (optional ?? whole).split(" ");
    for (const [index, word] of words.entries()) {
      const key = /^<(\w+)>$/.exec(word)?.[1];
      const step = key === undefined ? { word } : { key, slot: required(form.slots[key], `slot ${key}`) };
      steps.push(optional && index === 0 ? { ...step, skip: words.length } : step);
      if (key !== undefined && !optional) needed.push(key);
    }
  }
  return { form, steps, slots: Object.entries(form.slots), needed };
}

function index({ forms, places }: Grammar): Indexed {
  const lexicon = new Lexicon();
  for (const name of places.named?.names ?? []) lexicon.add(name, "place");
  for (const form of forms) {
    for (const verb of form.verbs) lexicon.add(verb, "verb", form.name);
    for (const [key, slot] of Object.entries(form.slots)) {
      for (const label of slot.labels ?? []) lexicon.add(label, labelRole(form, key));
      for (const [value, synonyms] of Object.entries(slot.words ?? {})) {
        for (const phrase of [value, ...synonyms]) lexicon.add(phrase, wordRole(form, key), value);
      }
    }
  }
  return {
    patterns: new Map(forms.map((form) => [form.name, patternOf(form)])),
    lexicon,
    place: new RegExp(places.pattern.source, "y"),
    wholePlace: new RegExp(`^(?:${places.pattern.source})$`),
  };
}

export const labelRole = (form: Form, key: string): string => `label ${form.name} ${key}`;
export const wordRole = (form: Form, key: string): string => `word ${form.name} ${key}`;

export const indexed = oncePer(index);

import { findName } from "../../engine/names.ts";
import { attempt, type Result } from "../../engine/refusal.ts";
import { MAX_SHIPS } from "../rules/state.ts";
import { refuse } from "../rules/text-refusals.ts";

/** `Frigate 1-3` as its three names. */
export function expandRun(text: string): string[] {
  const [, stem, first, last] = /^(.*\S) ([1-9]\d{0,5}) ?(?:[-–—]|to) ?(\d{1,6})$/.exec(text) ?? [];
  // One more than a combat holds is enough to have a longer run refused.
  const length = Math.min(Number(last) - Number(first) + 1, MAX_SHIPS + 1);
  return length > 1 ? Array.from({ length }, (_, index) => `${stem} ${Number(first) + index}`) : [text];
}

/**
 * `Frigate 1, Frigate 2`, `Frigate 1, 2 and 5` or `frigates 1-3`. `known` are the combat's ships, so that one called
 * `Fire and Fury` stays whole. Names that it lacks are passed on, for the rules to refuse.
 */
export function parseShipList(text: string, known: readonly string[]): string[] {
  const find = (name: string): string | undefined => findName(known, name);
  const items = text
    .split(/[,;\n]/)
    .map((item) => item.trim().replace(/\s+/g, " "))
    .flatMap((item) => (find(item) ? [item] : item.split(/(?:^| )and | ?[&+] ?/i)))
    .filter(Boolean);
  let stem = "";
  return items.flatMap((item) => {
    const whole = stem && /^\d[\d\s–—-]*$/.test(item) ? `${stem} ${item}` : item;
    stem = /^(.*?\S) \d[\d\s–—-]*$/.exec(whole)?.[1] ?? "";
    const names = find(whole) ? [whole] : expandRun(whole);
    return names.map((name) => find(name) ?? find(name.replace(/s(?= \d+$)/i, "")) ?? name);
  });
}

/** `4 6`, `4, 6` or `[4] [6]`. Whether a die has such a face is for the rules to say. */
export function parseFaces(text = ""): Result<number[]> {
  return attempt(() =>
    text
      .normalize("NFKC")
      .split(/(?:[\s,;&+/()[\]"“”]|\band\b|\bthen\b|\.$)+/i)
      .filter(Boolean)
      .map((part) => (/^\d{1,9}$/.test(part) ? Number(part) : refuse({ kind: "bad-dice", part }))),
  );
}

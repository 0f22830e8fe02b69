export const MAX_NAME_LENGTH = 40;

/** The form in which names and keys are compared: people type them in any letter case. */
export const fold = (text: string): string => text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

export const sameName = (a: string, b: string): boolean => fold(a) === fold(b);

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Alphabetical, with `Dart 2` before `Dart 10`. Never a tie, so that no order depends on who came first. */
export const byName = (a: string, b: string): number => collator.compare(a, b) || (a < b ? -1 : a > b ? 1 : 0);

export const sortedNames = (names: Iterable<string>): string[] => [...new Set(names)].sort(byName);

export function findNamed<T extends { name: string }>(items: readonly T[], name: string): T | undefined {
  return items.find((item) => item.name === name) ?? items.find((item) => sameName(item.name, name));
}

export type NameFault = "empty" | "too-long" | "bad-character" | "reserved" | "no-letter";

const RESERVED =
  /^(campaign|combat|battle( \d+)?|all|everyone|everyone else|base|none|nobody|draw|submit|referee|public)$/;

/** What is wrong with a name that orders and facts must be able to spell. `isGameWord` gets it folded. */
export function nameFault(name: string, isGameWord: (folded: string) => boolean): NameFault | undefined {
  const folded = fold(name);
  if (folded === "") return "empty";
  if ([...name].length > MAX_NAME_LENGTH) return "too-long";
  // These part orders and lists from each other, or hide text.
  if (/[;:,\p{Cc}\p{Zl}\p{Zp}\u200b\u200e\u200f\u202a-\u202e\u2066-\u2069]/u.test(name)) return "bad-character";
  if (!/\p{L}/u.test(name)) return "no-letter";
  return RESERVED.test(folded) || isGameWord(folded) ? "reserved" : undefined;
}

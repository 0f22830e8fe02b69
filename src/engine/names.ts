export const MAX_NAME_LENGTH = 40;

/** The form in which stored names and keys are compared. Old campaigns may hold both `O'Rell` and `O’Rell`. */
export const fold = (text: string): string => text.normalize("NFKC").trim().replace(/\s+/g, " ").toLowerCase();

export const sameName = (a: string, b: string): boolean => fold(a) === fold(b);

/** A phone's typography made plain. Every character keeps its offset. */
export const plainSigns = (text: string): string =>
  /^[ -~]*$/.test(text)
    ? text
    : text
        .replace(/[！-～]/g, (wide) => wide.normalize("NFKC"))
        .replace(/[\u2010-\u2015\u2212\ufe58\ufe63➖]/g, "-")
        .replace(/[\ufe62➕]/g, "+")
        .replace(/[‘’‚‛ʼʻʹ´′]/g, "'")
        .replace(/[“”„‟″«»]/g, '"')
        .replace(/[^\S ]|[\u200b\u200e\u200f\u2060]/g, " ");

/** The form in which typed text is compared: `fold`, with plain signs and nothing invisible. */
export const foldTyped = (text: string): string =>
  fold(plainSigns(text.replace(/\p{Default_Ignorable_Code_Point}/gu, "")).replaceAll("`", "'"));

/** A new name must not look like one that is taken, as no keyboard is sure to tell them apart. */
export const lookAlike = (a: string, b: string): boolean => foldTyped(a) === foldTyped(b);

const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}]/gu;

/** Without what people leave out: emoji, accents, quotes, and spaces but those between numbers. */
export const bareName = (text: string): string =>
  foldTyped(text)
    .replace(EMOJI, "")
    .normalize("NFD")
    .replace(/[\u0300-\u036f]|\u20e3|\p{Emoji_Modifier}|['"]|(?<!\d) | (?!\d)/gu, "");

/**
 * The items that go by a typed name, in the strictest spelling that any has: letter case aside, then typography aside,
 * then with emoji and accents left out. What could stand for two names stands for none.
 */
export function allCalled<T>(items: readonly T[], typed: string, namesOf: (item: T) => readonly string[]): T[] {
  const names = [...new Set(items.flatMap(namesOf))];
  const emoji = typed.match(EMOJI) ?? [];
  for (const form of [fold, foldTyped, bareName]) {
    const wanted = form(typed);
    // Emoji may be left out, but `🐺 Pack` is not `🦊 Pack`.
    const meant = names.filter(
      (name) => form(name) === wanted && emoji.every((sign) => form !== bareName || name.includes(sign)),
    );
    if (new Set(meant.map(fold)).size === 1)
      return items.filter((item) => namesOf(item).some((name) => meant.includes(name)));
  }
  return [];
}

export const findName = <Name extends string>(names: readonly Name[], typed: string): Name | undefined =>
  names.find((name) => name === typed) ?? allCalled(names, typed, (name) => [name])[0];

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** Alphabetical, with `Dart 2` before `Dart 10`. Never a tie, so that no order depends on who came first. */
export const byName = (a: string, b: string): number => collator.compare(a, b) || (a < b ? -1 : a > b ? 1 : 0);

export const sortedNames = (names: Iterable<string>): string[] => [...new Set(names)].sort(byName);

export function findNamed<T extends { name: string }>(items: readonly T[], name: string): T | undefined {
  return items.find((item) => item.name === name) ?? allCalled(items, name, (item) => [item.name])[0];
}

/** The name itself if it is free, or else its stem with the lowest number that is. */
export function freshName(name: string, isTaken: (name: string) => boolean): string {
  const stem = [...name.replace(/ \d+$/, "")]
    .slice(0, MAX_NAME_LENGTH - 5)
    .join("")
    .trim();
  let fresh = name;
  for (let number = 2; isTaken(fresh); number++) fresh = `${stem} ${number}`;
  return fresh;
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

import { capital, figure, listOf, names, plain } from "../../../render/text.ts";
import { boardOf } from "../rules/board.ts";
import type { Word } from "../rules/edition.ts";
import type { CustomView, Words } from "../rules/types.ts";

export const wordsIn = (view: CustomView): Words => boardOf(view.game).edition.words;

// The club's words are users' text. These give them escaped.

export const one = (word: Word): string => plain(word.one);
export const many = (word: Word): string => plain(word.many);
export const titled = (word: Word): string => plain(capital(word.many));
export const counted = (value: number, word: Word): string =>
  `${figure(value)} ${value === 1 ? one(word) : many(word)}`;

export const minus = (value: number): string => figure(value).replace("-", "−");
export const cash = (amount: number, { money }: Words): string => `${minus(amount)} ${plain(money)}`;

const MOST_LISTED = 12;

/** A list that may be as long as the map. */
export const some = (items: readonly string[], last: "and" | "or" = "and"): string =>
  items.length <= MOST_LISTED
    ? names(items, last)
    : listOf([...items.slice(0, MOST_LISTED).map(plain), `${figure(items.length - MOST_LISTED)} more`], last);

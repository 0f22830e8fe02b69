/**
 * `unit` is one squadron or ship of the author's. `text` is a name that does not exist yet. `prose` is any
 * words, and so is read only in the fixed form.
 */
export type SlotKind = "place" | "unit" | "ship" | "house" | "class" | "number" | "money" | "text" | "prose";

/** One part of an order. It is optional unless its form's `fixed` has it outside square brackets. */
export interface Slot {
  /** What a refusal calls it: "area". */
  what: string;
  takes?: readonly SlotKind[];
  /** Values that are words, such as stances, each with its synonyms. */
  words?: Readonly<Record<string, readonly string[]>>;
  /** It is filled only beside one of these: `via`, `drive`. */
  labels?: readonly string[];
  many?: boolean;
  /** Another slot, without which this one means nothing. */
  needs?: string;
  /** Whether these last words of an order are one new name, where that may have several. */
  isName?(text: string): boolean;
}

export interface Form {
  name: string;
  /** All that the order is called. Several forms may share a word. */
  verbs: readonly string[];
  /** The manual's spelling, which wins over every other reading: `attack <house> [<target>] at <area>`. */
  fixed: string;
  slots: Readonly<Record<string, Slot>>;
  example: string;
  /** It is read only to be refused with its cause, and so is never offered. */
  unlisted?: boolean;
  /** All after its verb, up to a semicolon or the line's end, is its one slot's text, and is never read for orders. */
  isVerbatim?: boolean;
  /** The order is the house's own, and names no ships to carry it out. */
  forHouse?: boolean;
  /** A ship takes one order of each matter in a message. Most forms name none, and so share one. */
  matter?: string;
  /** Slots whose values part that matter further: a squadron can buy two classes. */
  matterPer?: readonly string[];
  /** The slot that names the squadron (or, in a game of elements, the element) which these ships belong to for the rest of the message. */
  regroups?: string;
  /** Who does it when nobody is named. */
  doneBy?: string;
  /** Who is suggested when nobody is named. */
  suggests?: string;
  /** `goes` only says how another order's ships get there ("go to A5 and mine"), unless that one `stays`. */
  motion?: "goes" | "stays";
}

export interface Places {
  /** Whatever is meant as a place, on the map or not. It sees lower case, and plain dashes and spaces. */
  pattern: RegExp;
  /** Gives the place's own spelling, or refuses. */
  parse(text: string): string;
  /** Places that have names of their own, which no pattern can tell. `find` gives any place's own spelling. */
  named?: { names: readonly string[]; find(text: string): string | undefined };
  /** The places that a bare number could stand for in this order. */
  guess?(number: number, form: string): string[];
}

/** The part of a vocabulary that is the same in every campaign. Keep one object: it is indexed once. */
export interface Grammar {
  forms: readonly Form[];
  places: Places;
}

export interface Vessel {
  name: string;
  class: string;
  squadron?: string;
  /** A part of its squadron. It is named like one, and its order goes before the squadron's. */
  element?: string;
}

/** An order as read, with every name and place in its own spelling. */
export interface Phrase {
  form: string;
  /** Filled slots only. */
  parts: ReadonlyMap<string, readonly string[]>;
}

/** What the reader needs to take the game's own receipt, pasted back. */
export interface ReceiptWords {
  /** A line under `Done`. It has been carried out, and must not be again. */
  done: RegExp;
  /** The order text that a line stands for: empty if it holds no order, and `undefined` if it is no receipt's line. */
  ordersIn(line: ReceiptLine): string | undefined;
}

/** A line of a receipt, whether it was copied with its Markdown or as it looked. */
export interface ReceiptLine {
  /** With its names as they are spelled. */
  text: string;
  /** Also without bold, underlining and a leading emoji. */
  bare: string;
}

/** Orders may name a house by its player. */
export type Player = { userId: string; name: string; house: string };

/** All that the reader knows of one game and one author. */
export interface Vocabulary<Order> {
  grammar: Grammar;
  turn: number;
  house: string | null;
  houses: readonly string[];
  players: readonly Player[];
  ships: readonly Vessel[];
  /** What a `class` slot takes. */
  classes: readonly string[];
  /** Whether a ship is meant when its squadron or class (`group`), or the whole fleet (`all`), gets this order. */
  isMeant(ship: string, form: string, among: "group" | "all", phrase: Phrase): boolean;
  /** Where a ship is, and then the words that stand for that place, such as `base`. Empty if it is off the map. */
  placesOf?(ship: string): readonly string[];
  receipt?: ReceiptWords;
  /** `fleet` is as the message's earlier orders have regrouped it. */
  build(phrase: Phrase, ships: string[], fleet: readonly Vessel[]): Order[];
  /** For a house's own order: what it settles, if one message may settle that only once. */
  settles?(phrase: Phrase): string | undefined;
}

export const partOf = (phrase: Phrase, slot: string): string | undefined => phrase.parts.get(slot)?.[0];

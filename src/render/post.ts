import type { BattleInside } from "../engine/view.ts";
import type { Worded } from "../engine/words.ts";

/** What the bot says, before it is cut to fit Discord's limits. Every text is Markdown, already escaped. */
export interface Post {
  text?: string;
  cards?: Card[];
  /** Rows of buttons, or one menu a row. They go on the last message. */
  controls?: (Button[] | Menu)[];
  files?: { name: string; content: string | Buffer }[];
  /** The only users whom a mention in `text` notifies. */
  pings?: string[];
}

export type Tone = "plain" | "good" | "warning" | "battle" | "secret";

export interface Card {
  title: string;
  lines?: string[];
  sections?: Section[];
  /** The last line: what to do next. */
  closing?: string;
  picture?: Picture;
  /** Becomes its last section. */
  odds?: OddsAsked;
  tone?: Tone;
}

/** A battle whose odds are counted only when the post is sent, so that counting holds up no request. */
export interface OddsAsked extends Pick<BattleInside, "forces" | "briefing">, Worded {
  rules: string;
  isFull: boolean;
}

export interface Section {
  title: string;
  lines: string[];
  /** In a briefing: it is the same in every battle, and so is shown only on request. */
  isReference?: boolean;
}

/** A user's picture. `width` and `height` are as it was uploaded, which may be larger than the JPEG. */
export interface StoredPicture {
  width: number;
  height: number;
  jpeg: Uint8Array;
}

/** By the hash that a view holds. An export too large for all its pictures leaves some missing. */
export type StoredPictures = (hash: string) => StoredPicture | undefined;

/** Drawn only when it is sent, so that drawing never holds up an acknowledgement. */
export interface Picture {
  name: string;
  alt: string;
  draw(stored?: StoredPictures): Promise<Buffer>;
  /** Starts on another thread now, for the next `draw` of the very same picture. */
  begin?(): void;
}

export type Options = Record<string, string | number | boolean>;

/** Ties a control to one campaign, and to one turn of it where `turn` is given. */
export interface Stamp {
  campaign: number;
  epoch: number;
  turn?: number;
}

/** A control runs a command, such as `battle confirm`, with some of its options filled in. All within 100 bytes. */
export interface Link {
  command: string;
  options?: Options;
  stamp?: Stamp;
  /** The answer replaces the message that holds the control, as in a panel. */
  inPlace?: boolean;
}

/** Labels are plain text, not Markdown. */
export interface Button extends Link {
  label: string;
  style?: "primary" | "success" | "danger";
  disabled?: boolean;
}

/** What is picked becomes the option `fills`; several picks are joined by commas. */
export interface Menu extends Link {
  placeholder: string;
  fills: string;
  choices: { label: string; value: string; description?: string; picked?: boolean }[];
  /** It offers the server's members, in place of `choices`. */
  ofMembers?: boolean;
  fewestPicks?: number;
  mostPicks?: number;
}

/** A modal. Each field becomes the option of its name. */
export interface Form extends Link {
  title: string;
  fields: { name: string; label: string; hint?: string; value?: string; long?: boolean; optional?: boolean }[];
}

/** Discord's five rows of five. Empty rows are left out when the post is sent. */
export const buttonRows = (buttons: readonly Button[]): Button[][] =>
  [0, 5, 10, 15, 20].map((start) => buttons.slice(start, start + 5));

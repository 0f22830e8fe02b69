import { plainSigns } from "../../engine/names.ts";

/** A word, a number or one other sign. Offsets count from the start of the whole message. */
export interface Token {
  start: number;
  end: number;
  /** The form in which it is compared. */
  key: string;
  kind: "word" | "number" | "sign";
}

/** A stretch of the message. */
export interface Span {
  start: number;
  text: string;
}

/** Room for every order that the largest fleet can be given, with the longest names. */
export const MAX_MESSAGE_LENGTH = 200_000;

const MENTION = /<@!?\d{1,20}>/u;
/** A keycap is a list's mark at the start of a line, and a number anywhere else. */
const EMOJI =
  /<a?:\w{1,32}:\d{1,20}>|(?<=^[\s>*_|-]{0,9})(?:\d\ufe0f?\u20e3|🔟)|(?<=\s):(?:[a-z_]{2,32}:|-?[()DP])(?!\S)/u;
const TOKEN = new RegExp(
  `(${MENTION.source})|(${EMOJI.source})|(\\p{L}[\\p{L}\\p{M}\\u00ad]*)|((?:\\p{Nd}\\ufe0f?\\u20e3?)+|\\p{N}|🔟)|[^\\s\\p{DI}]`,
  "gu",
);

function keyOf(text: string): string {
  const bare = /^[ -~]*$/.test(text)
    ? text
    : text
        .normalize("NFKD")
        .replace(/[\u0300-\u036f\u20e3\p{DI}]/gu, "")
        .replace("🔟", "10");
  return bare.toLowerCase().replaceAll("ς", "σ");
}

export function tokenize({ start, text }: Span): Token[] {
  const tokens: Token[] = [];
  for (const match of plainSigns(text).matchAll(TOKEN)) {
    const [whole, mention, emoji, word, digits] = match;
    const key = mention ? mention.replace("!", "") : emoji ? "🙂" : keyOf(whole);
    const isNumber = digits !== undefined && /^\d+$/.test(key);
    tokens.push({
      start: start + match.index,
      end: start + match.index + whole.length,
      key: isNumber ? key.replace(/^0+(?=\d)/, "") : key,
      kind: isNumber ? "number" : mention || word || digits ? "word" : "sign",
    });
  }
  return tokens;
}

const FENCE = /^\s*```(?:te?xt|plain(?:text)?|md|markdown|ya?ml|ini|diff|css|js|ansi|fix)\s*$/i;

/** The message's lines, each cut at its semicolons. No name holds either, so this comes before all else. */
export function* linesOf(message: string): Generator<Span[]> {
  for (const line of message.matchAll(/[^\n\r\u2028\u2029]+/g)) {
    if (FENCE.test(line[0])) continue;
    yield Array.from(line[0].matchAll(/[^;]+/g), (piece) => ({ start: line.index + piece.index, text: piece[0] }));
  }
}

import { plainSigns } from "../../engine/names.ts";
import { type Lexicon, lexiconOf, type Meaning } from "./lexicon.ts";
import { type Span, type Token, tokenize } from "./tokens.ts";

/** A phrase of the message with all that it can mean. One with no meaning is an unknown word. */
export interface Term {
  start: number;
  end: number;
  text: string;
  meanings: readonly Meaning[];
}

export const has = (term: Term | undefined, ...roles: string[]): boolean =>
  term?.meanings.some((meaning) => roles.includes(meaning.role)) ?? false;

/** It can be nothing else: a ship called `Never` is not a negation. */
export const isOnly = (term: Term | undefined, ...roles: string[]): boolean =>
  term !== undefined && term.meanings.length > 0 && term.meanings.every((meaning) => roles.includes(meaning.role));

export const nameAs = (term: Term | undefined, role: string): string | undefined =>
  term?.meanings.find((meaning) => meaning.role === role)?.name;

export function numberOf(term: Term | undefined): number | undefined {
  const digits = nameAs(term, "number");
  return digits === undefined ? undefined : Number(digits);
}

export const textOf = (message: string, terms: readonly Term[]): string =>
  message.slice(terms[0]?.start ?? 0, terms.at(-1)?.end ?? 0);

const COMMON = lexiconOf({
  comma: ",",
  stop: ".|!",
  colon: ":",
  dash: "-",
  slash: "/",
  and: "and|&|+|plus|as well as|then",
  to: "to",
  through: "through|thru|..",
  of: "of|from|out of",
  article: "a|an",
  all: "all|every|each|both",
  except: "except|except for|but|but not|apart from|other than|excluding",
  question: "?",
  negation: "~~|❌|🚫|⛔",
  comment: "//",
  noise: "the|'s|please|pls|plz|thanks|thank you|thx|ty|cheers|hi|hey|hello",
});
for (const [index, word] of "one two three four five six seven eight nine ten eleven twelve".split(" ").entries()) {
  COMMON.know(word, "number", String(index + 1));
}

const MAX_DIGITS = 9;
/** With a space, only where the rest could be no number of its own: `Mk 2 100 points` has two. */
const GROUPED = /^[1-9]\d{0,2}(?:[,.']\d{3}| 0\d\d){1,2}(?!\d)/;
const NOISE: readonly Meaning[] = [{ role: "noise", name: "" }];

function meaningsAlone(token: Token): readonly Meaning[] {
  if (token.kind === "sign") return NOISE;
  return token.kind === "number" && token.key.length <= MAX_DIGITS ? [{ role: "number", name: token.key }] : [];
}

/** How many terms at the front are a list's mark: `1.`, `2)`, `3 -`, `b)`. */
function markLength(terms: readonly Term[]): number {
  const at = terms.findIndex((term) => !isOnly(term, "noise", "dash"));
  const [mark, sign, next] = [terms[at], terms[at + 1], terms[at + 2]];
  if (!mark || !sign || (has(next, "number") && next?.start === sign.end)) return 0;
  if (isOnly(mark, "number")) return sign.text === ")" || isOnly(sign, "stop", "colon", "dash") ? at + 2 : 0;
  return mark.meanings.length === 0 && mark.text.length === 1 && sign.text === ")" ? at + 2 : 0;
}

export interface Scanned {
  terms: Term[];
  /** It ends in a comment, which runs to the end of the line. */
  commented: boolean;
}

/** Decoration is dropped only after names have had their pick, so `**x**` can be a ship. `place` must be sticky. */
export function scan(span: Span, lexicons: readonly Lexicon[], place?: RegExp): Scanned {
  const tokens = tokenize(span);
  const lower = plainSigns(span.text).replace(/[A-Z]+/g, (capitals) => capitals.toLowerCase());
  const terms: Term[] = [];

  function placeAt(from: number, first: Token): ReturnType<Lexicon["match"]> {
    // After a class, `1-3` is a run of ships even where it could be a box.
    if (!place || (first.kind === "number" && has(terms.at(-1), "kind", "kinds"))) return undefined;
    place.lastIndex = first.start - span.start;
    const name = place.exec(lower)?.[0];
    if (!name) return undefined;
    let last = from;
    while ((tokens[last]?.end ?? Number.POSITIVE_INFINITY) < first.start + name.length) last++;
    const isWhole = tokens[last]?.end === first.start + name.length;
    return isWhole ? { end: last + 1, meanings: [{ role: "place", name }] } : undefined;
  }

  /** `1,000` is one number, `$50` is money, and `50%`, `~5` and `.5` are nothing that can be read. */
  function figureAt(from: number, first: Token): ReturnType<Lexicon["match"]> {
    if (first.kind !== "number" || has(terms.at(-1), "kind", "kinds")) return undefined;
    const at = first.start - span.start;
    const grouped = GROUPED.exec(lower.slice(at, at + 12))?.[0];
    const text = grouped ?? lower.slice(at, first.end - span.start);
    const end = from + (grouped?.match(/\d+|\S/g)?.length ?? 1);
    if (/^ ?%/.test(lower.slice(at + text.length, at + text.length + 2))) return { end: end + 1, meanings: [] };
    if (/(?:[€£≈±]|(?<!~)~| \.)$/.test(lower.slice(Math.max(at - 2, 0), at))) return { end, meanings: [] };
    const role = lower[at - 1] === "$" ? "money" : grouped && "number";
    return role ? { end, meanings: [{ role, name: grouped?.replace(/\D/g, "") ?? first.key }] } : undefined;
  }

  let commented = false;
  for (let at = 0, first = tokens[0]; first && !commented; first = tokens[at]) {
    let best = placeAt(at, first) ?? figureAt(at, first);
    for (const lexicon of [...lexicons, COMMON]) {
      const found = lexicon.match(tokens, at);
      if (!found || found.end < (best?.end ?? 0)) continue;
      best = found.end === best?.end ? { end: found.end, meanings: [...best.meanings, ...found.meanings] } : found;
    }
    at = best?.end ?? at + 1;
    const end = tokens[at - 1]?.end ?? first.end;
    const text = span.text.slice(first.start - span.start, end - span.start);
    const term = { start: first.start, end, text, meanings: best?.meanings ?? meaningsAlone(first) };
    commented = has(term, "comment");
    if (!commented) terms.push(term);
  }
  return { terms: terms.slice(markLength(terms)).filter((term) => !isOnly(term, "noise")), commented };
}

import { distance } from "fastest-levenshtein";
import { MAX_NAME_LENGTH } from "../../engine/names.ts";
import { attempt, type Refusal, type Result } from "../../engine/refusal.ts";
import type { Lexicon } from "./lexicon.ts";
import type { Edit, NearMiss } from "./refusals.ts";
import type { Term } from "./terms.ts";
import { tokenize } from "./tokens.ts";

const MAX_CORRECTIONS = 5;
/** One wrong letter in three. */
const THRESHOLD = 0.34;

const letters = (word: string): string => [...word].sort().join("");

/** The one known word that is nearest, if it is near. */
function nearest(key: string, spellings: ReadonlyMap<string, string>, names: Lexicon | undefined): string | undefined {
  if (key.length < 3 || key.length > MAX_NAME_LENGTH || !/^\p{L}/u.test(key)) return undefined;
  const words = [...spellings.keys()].filter((word) => word.length > 2 && Math.abs(word.length - key.length) <= 2);
  // The distance counts two swapped letters as two mistakes.
  const swapped = words.filter((word) => word.length === key.length && letters(word) === letters(key));
  if (swapped.length === 1) return spellings.get(swapped.join());
  const [best, second] = words
    .map((word) => ({ word, mistakes: distance(key, word) }))
    .filter(({ word, mistakes }) => mistakes <= THRESHOLD * Math.max(key.length, word.length))
    .map(({ word, mistakes }) => ({
      word,
      doubt: 4 * mistakes + (names?.spellings.has(word) ? 0 : 2) + (word.at(-1) === key.at(-1) ? 0 : 1),
    }))
    .sort((a, b) => a.doubt - b.doubt);
  return best && best.doubt !== second?.doubt ? spellings.get(best.word) : undefined;
}

const keyOf = (term: Term): string => tokenize(term)[0]?.key ?? "";

/** `vipers` for `Pit Vipers`, if no other name has that word. The edit takes in any more of the name that follows. */
function wholeName(first: Term, terms: readonly Term[], names: Lexicon | undefined): Edit | undefined {
  const [name, ...others] = names?.longPhrases.filter(({ keys }) => keys.includes(keyOf(first))) ?? [];
  if (!name || others.some(({ keys }) => keys.join() !== name.keys.join())) return undefined;
  let { end } = first;
  for (const term of terms.slice(terms.indexOf(first) + 1)) {
    if (term.meanings.length > 0 || !name.keys.includes(keyOf(term))) break;
    end = term.end;
  }
  return { start: first.start, end, text: name.phrase };
}

/** The first unknown word among the terms, and how it might be mended. The first lexicon is of names. */
export function misspelling(
  message: string,
  terms: readonly Term[],
  lexicons: readonly Lexicon[],
): { word: string; start: number; edit: Edit | undefined } | undefined {
  const unknown = terms.filter((term) => term.meanings.length === 0);
  if (!unknown[0]) return undefined;
  const spellings = new Map(lexicons.toReversed().flatMap((lexicon) => [...lexicon.spellings]));
  // In `Red and Blak`, "Red" is unknown only because of what follows.
  const term = unknown.find((candidate) => !spellings.has(keyOf(candidate))) ?? unknown[0];
  const { start, end } = term;
  const word = term.text + (/^\d*/.exec(message.slice(end, end + 9))?.[0] ?? "");
  if (spellings.has(keyOf(term))) return { word, start, edit: wholeName(term, terms, lexicons[0]) };
  const text = nearest(keyOf(term), spellings, lexicons[0]);
  return { word, start, edit: text === undefined ? undefined : { start, end, text } };
}

/** Reads the message. A refusal that can be mended, with all that then come up, gets the result as its suggestion. */
export function readOrSuggest<T>(message: string, read: (message: string) => T): Result<T> {
  const first = attempt(() => read(message));
  if (first.ok) return first;
  const { edit: firstEdit, ...refusal }: Refusal & NearMiss = first.refusal;
  const guesses: string[] = [];
  let suggestion = message;
  for (let edit = firstEdit; edit && guesses.length < MAX_CORRECTIONS; ) {
    suggestion = suggestion.slice(0, edit.start) + edit.text + suggestion.slice(edit.end);
    guesses.push(edit.text.trim().replace(/:$/, ""));
    const again = attempt(() => read(suggestion));
    if (again.ok) {
      const mended: Refusal & NearMiss = { ...refusal, suggestion, guesses: [...new Set(guesses)].filter(Boolean) };
      return { ok: false, refusal: mended };
    }
    const next = (again.refusal as NearMiss).edit;
    // `viprs` is mended twice, and the first was only a step on the way to `Pit Vipers`.
    if (next?.start === edit.start && next.end >= edit.start + edit.text.length) guesses[guesses.length - 1] = "";
    edit = next;
  }
  return { ok: false, refusal };
}

import { type Token, tokenize } from "./tokens.ts";

/** One thing that some words can be. `name` says which ship, verb or number. */
export interface Meaning {
  role: string;
  name: string;
}

interface Branch {
  next: Map<string, Branch> | null;
  meanings: Meaning[];
}

const JOINERS = new Set(["-", "_", ".", "`"]);

const EMOJI = /[\p{Extended_Pictographic}\p{Regional_Indicator}\p{Emoji_Modifier}]/u;

/** `Dart #1`, `Dart-1` and `move-out` are spelled with a sign that the phrase itself lacks. */
function joins(tokens: readonly Token[], at: number): boolean {
  const [before, sign, after] = [tokens[at - 1], tokens[at], tokens[at + 1]];
  if (!before || !sign || !after) return false;
  if (sign.key === "#") return true;
  return JOINERS.has(sign.key) && before.end === sign.start && sign.end === after.start;
}

/** Phrases and what they mean, found by the longest match. */
export class Lexicon {
  readonly #root: Branch = { next: null, meanings: [] };
  /** The words that a misspelling may be corrected to, by their keys. */
  readonly spellings = new Map<string, string>();
  /** Phrases of several words and no number, of which people may type only a part. */
  readonly longPhrases: { phrase: string; keys: string[] }[] = [];

  /** Adds a phrase that is known, but never suggested. */
  know(phrase: string, role: string, name = phrase): Token[] {
    const tokens = tokenize({ start: 0, text: phrase });
    this.#insert(tokens, { role, name });
    return tokens;
  }

  add(phrase: string, role: string, name = phrase): void {
    const tokens = this.know(phrase, role, name);
    for (const { key, kind, start, end } of tokens) {
      if (kind === "word" && !this.spellings.has(key)) this.spellings.set(key, phrase.slice(start, end));
    }
    // `St Anne 2` will do for `St. Anne/2`, but `everyone` not for `@everyone`.
    const bare = tokens.filter((token) => token.kind !== "sign");
    if (bare.length > 1 && bare.every(({ kind }) => kind === "word"))
      this.longPhrases.push({ phrase, keys: bare.map(({ key }) => key) });
    if (bare.length === tokens.length) return;
    if (bare.length > 1) this.#insert(bare, { role, name });
    // `Foxes` will do for `🦊 Foxes`, and `ORell` for `O'Rell`.
    const shown = tokens.filter(({ key }) => !EMOJI.test(key));
    if (bare.length > 0 && shown.length < tokens.length) this.#insert(shown, { role, name });
    if (/\p{L}['’]\p{L}/u.test(phrase)) this.know(phrase.replace(/['’]/g, ""), role, name);
  }

  #insert(tokens: readonly Token[], meaning: Meaning): void {
    let branch = this.#root;
    for (const { key } of tokens) {
      branch.next ??= new Map();
      const next = branch.next.get(key) ?? { next: null, meanings: [] };
      branch.next.set(key, next);
      branch = next;
    }
    const isKnown = branch.meanings.some(({ role, name }) => role === meaning.role && name === meaning.name);
    if (!isKnown) branch.meanings.push(meaning);
  }

  /** `end` is the index of the first token after the phrase. */
  match(tokens: readonly Token[], from: number): { end: number; meanings: Meaning[] } | undefined {
    let found: { end: number; meanings: Meaning[] } | undefined;
    let branch: Branch | undefined = this.#root;
    for (let at = from; branch?.next && at < tokens.length; at++) {
      const next: Map<string, Branch> = branch.next;
      if (at > from && !next.has(tokens[at]?.key ?? "") && joins(tokens, at)) at++;
      branch = next.get(tokens[at]?.key ?? "");
      if (branch?.meanings.length) found = { end: at + 1, meanings: branch.meanings };
    }
    return found;
  }
}

/** Each role's phrases are parted by `|`. */
export function lexiconOf(roles: Record<string, string>): Lexicon {
  const lexicon = new Lexicon();
  for (const [role, phrases] of Object.entries(roles)) {
    for (const phrase of phrases.split("|")) lexicon.know(phrase, role);
  }
  return lexicon;
}

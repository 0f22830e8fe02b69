import { attempt, type Result, unwrap } from "../../engine/refusal.ts";
import { ClauseReading } from "./clause.ts";
import { misspelling } from "./near-miss.ts";
import { UNITS } from "./picks.ts";
import { type Clause, gistOf, type Reader, spell } from "./reader.ts";
import { type OrderRefusal, refuse } from "./refusals.ts";
import { has, isOnly, nameAs, type Term, textOf } from "./terms.ts";
import { GLUE } from "./words.ts";

export const MAX_ORDERS = 500;
/** More words than this that could be the verb, and the terms are more than one order. */
const MAX_VERBS = 8;
/** How many places are tried for the end of one order among several on a line. */
const MAX_CUTS = 6;

/** Refusals from the form that was meant, which say more than that a word is unknown or left over. */
const TELLING = ["missing", "below-zero"];

const failure = (reason: OrderRefusal): Result<never> => ({ ok: false, refusal: { ...reason, scope: "orders" } });

/** The terms that could be the verb, likeliest first. None stands in a list of names before a colon. */
function verbsIn(reader: Reader, terms: readonly Term[]): number[] {
  const colon = terms.findIndex((term) => has(term, "colon"));
  const isList = terms.slice(0, Math.max(colon, 0)).every((term) => !has(term, "verb") || has(term, ...UNITS));
  const doubt = (at: number): number => {
    const form = reader.grammar.patterns.get(nameAs(terms[at], "verb") ?? "")?.form;
    return has(terms[at], ...UNITS) || form?.forHouse ? 2 : form?.motion === "goes" ? 1 : 0;
  };
  const verbs = [...terms.keys()].filter((at) => has(terms[at], "verb") && !(isList && at < colon));
  return verbs.sort((a, b) => doubt(a) - doubt(b));
}

function withoutVerb(reader: Reader, line: string, terms: readonly Term[]): OrderRefusal {
  const forms = reader.vocabulary.grammar.forms.filter(({ unlisted }) => !unlisted);
  const orders = [...new Set(forms.map((form) => form.fixed.replace(/ [<[].*/, "").replace(/ (?:at|to)$/, "")))];
  const place = terms.find((term) => has(term, "place"));
  const usual = forms.find(({ suggests }) => suggests && terms.some((term) => nameAs(term, "squadron") === suggests));
  const verb = (usual ?? forms.find((form) => form.motion === "goes"))?.verbs[0];
  const edit = place && verb ? { start: place.start, end: place.end, text: `${verb} ${place.text}` } : undefined;
  return { kind: "no-order", line, orders, edit };
}

/** Reads the terms as one order, trying each word that could be its verb. */
function readClause(reader: Reader, message: string, terms: readonly Term[]): Result<Clause> {
  reader.roster.spend(terms.length);
  const line = textOf(message, terms);
  const verbs = verbsIn(reader, terms);
  if (verbs.length > MAX_VERBS) return failure({ kind: "run-on", line });
  const readings = new Map<string, Clause>();
  const failures: Result<never>[] = [];
  for (const verb of verbs) {
    for (const { role, name } of terms[verb]?.meanings ?? []) {
      const pattern = role === "verb" ? reader.grammar.patterns.get(name) : undefined;
      if (!pattern) continue;
      const tried = attempt(() => new ClauseReading(reader, message, terms, pattern, verb).read());
      if (!tried.ok) failures.push(tried);
      else if ("kind" in tried.value) failures.push(failure(tried.value));
      else readings.set(spell({ ...tried.value, parts: new Map() }) + gistOf(tried.value), tried.value);
    }
  }
  const [clause, other] = readings.values();
  if (other) return failure({ kind: "two-meanings", line, readings: [...readings.values()].map(spell) });
  if (clause) return { ok: true, value: clause };
  // Of several forms of one verb, the one that could use every word is the one that was meant.
  const [first = failure(withoutVerb(reader, line, terms))] = failures;
  const isLeftOver = !first.ok && first.refusal.kind === "left-over";
  return (isLeftOver && failures.find((tried) => !tried.ok && TELLING.includes(tried.refusal.kind))) || first;
}

/** How firmly the order before this term is ended, or `undefined` if no order can start here. */
function cutAt(terms: readonly Term[], at: number): number | undefined {
  const term = terms[at];
  const isCount = has(term, "number") && has(terms[at + 1], "kinds", "kind", "of");
  if (!isCount && !has(term, "verb", "all", "rest", ...UNITS)) return undefined;
  let strength = 0;
  for (let before = at - 1; before > at - 5 && isOnly(terms[before], ...GLUE); before--) {
    const mark = terms[before];
    strength = Math.max(strength, has(mark, "stop") ? 3 : has(mark, "comma") ? 2 : has(mark, "and") ? 1 : 0);
  }
  if (has(term, "all", ...UNITS)) return strength;
  // `go to A5 and mine and Alpha holds` ends before the name, not before the verb.
  return strength === 0 ? undefined : has(term, "verb") ? strength - 0.5 : strength;
}

/** The first of several orders on a line, if there is just one sound place at which it can end. */
function firstOf(reader: Reader, message: string, terms: readonly Term[]): { clause: Clause; end: number } | undefined {
  const verb = terms.findIndex((term) => has(term, "verb"));
  const lastVerb = terms.findLastIndex((term) => has(term, "verb"));
  const cuts: { clause: Clause; end: number; strength: number }[] = [];
  for (let end = verb + 1, tries = 0; end <= lastVerb && tries < MAX_CUTS; end++) {
    const strength = cutAt(terms, end);
    if (strength === undefined) continue;
    tries++;
    const head = readClause(reader, message, trimmed(terms.slice(0, end)));
    if (head.ok) cuts.push({ clause: head.value, end, strength });
  }
  const [best, second] = cuts.sort((a, b) => b.strength - a.strength);
  if (!best || best.strength === second?.strength) return undefined;
  // In `Alpha protect Miners and Transport, Bravo hold` the transport is not to hold.
  const endsInName = has(trimmed(terms.slice(0, best.end)).at(-1), ...UNITS);
  for (let at = best.end + 1; endsInName && at < lastVerb && !isOnly(terms[at], "verb", "colon"); at++) {
    const strength = cutAt(terms, at) ?? 0;
    if (best.strength === 1 ? strength >= 0.5 : best.strength > 0 && strength > best.strength) return undefined;
  }
  return best;
}

export function trimmed(terms: readonly Term[]): Term[] {
  const isMark = (term: Term): boolean => isOnly(term, "comma", "stop", "colon", "dash", "slash", "and");
  return terms.slice(
    Math.max(
      terms.findIndex((term) => !isMark(term)),
      0,
    ),
    terms.findLastIndex((term) => !isMark(term)) + 1,
  );
}

function refuseUnknown(reader: Reader, message: string, terms: readonly Term[], isNewName: boolean): void {
  const miss = misspelling(message, terms, reader.lexicons());
  if (!miss || (isNewName && !miss.edit)) return;
  const { word, edit } = miss;
  const [verb] = verbsIn(reader, terms);
  const subjectEnd = terms[verb ?? -1] ?? terms.find((term) => has(term, "colon"));
  const form = reader.grammar.patterns.get(nameAs(terms[verb ?? -1], "verb") ?? "")?.form;
  const hasSubject = terms.some(
    (term) => term.start < (subjectEnd?.start ?? 0) && has(term, "all", "ship", "squadron"),
  );
  if (subjectEnd && miss.start < subjectEnd.start && !hasSubject && !form?.forHouse) {
    if (reader.roster.ships.length === 0) refuse({ kind: "no-fleet" });
    const squadrons = [...new Set(reader.roster.ships.flatMap((ship) => ship.squadron ?? []))];
    refuse({ kind: "unknown-unit", word, squadrons, edit });
  }
  refuse({ kind: "unknown-word", line: textOf(message, terms), word, example: form?.example ?? null, edit });
}

/** As much as could be one order, and a little more: a line of 500 orders is not gone over 500 times. */
function windowAt(sentence: readonly Term[], start: number): Term[] {
  let end = start;
  for (let verbs = 0; end < sentence.length && verbs <= MAX_VERBS; end++)
    if (has(sentence[end], "verb") && !has(sentence[end], ...UNITS)) verbs++;
  return sentence.slice(start, end);
}

/** Reads one order in any word order, or several that were written on one line. */
export function readSentence(reader: Reader, message: string, sentence: readonly Term[]): Clause[] {
  const line = textOf(message, sentence);
  const hedge = sentence.find((term) => isOnly(term, "negation", "condition"));
  if (hedge) refuse({ kind: "condition", line, word: hedge.text });
  const mark = sentence.find((term) => isOnly(term, "question"));
  if (mark) refuse({ kind: "question", line, edit: { start: mark.start, end: mark.end, text: "" } });

  const clauses: Clause[] = [];
  let unsplit: Result<Clause> | undefined;
  for (let start = 0; ; ) {
    const terms = windowAt(sentence, start);
    const isRest = start + terms.length === sentence.length;
    const whole = isRest
      ? readClause(reader, message, terms)
      : failure({ kind: "run-on", line: textOf(message, terms) });
    if (whole.ok) return [...clauses, whole.value];
    const first = whole.refusal.kind === "two-meanings" ? undefined : firstOf(reader, message, terms);
    if (!first) {
      refuseUnknown(reader, message, terms, TELLING.includes(whole.refusal.kind));
      // In `Alpha: patrol E4 and hold` the second order does not lack ships: it is one too many.
      return [unwrap(whole.refusal.kind === "no-who" && unsplit ? unsplit : whole)];
    }
    unsplit = whole;
    clauses.push(first.clause);
    if (clauses.length > MAX_ORDERS) refuse({ kind: "too-many-orders", limit: MAX_ORDERS });
    start += first.end;
  }
}

import { exactPick } from "./fixed.ts";
import { labelRole, type Pattern, wordRole } from "./grammar.ts";
import { UNITS } from "./picks.ts";
import type { Clause, Reader } from "./reader.ts";
import type { Edit, OrderRefusal } from "./refusals.ts";
import { has, isOnly, nameAs, numberOf, type Term, textOf } from "./terms.ts";
import { valueIn } from "./values.ts";
import type { Slot } from "./vocabulary.ts";
import { NOBODY, readWho, type Who } from "./who.ts";
import { GLUE } from "./words.ts";

/** Tries to read some terms as one order, with one of them as its verb. Every other term must find a place. */
export class ClauseReading {
  readonly #reader: Reader;
  readonly #message: string;
  readonly #terms: readonly Term[];
  readonly #pattern: Pattern;
  readonly #verb: number;
  readonly #beforeVerb: readonly Term[];
  readonly #namesHouse: boolean;
  readonly #parts = new Map<string, string[]>();
  #who: Who | undefined;
  #from: string | undefined;
  /** The slot that a label such as `via` has opened. */
  #open: [string, Slot] | undefined;

  constructor(reader: Reader, message: string, terms: readonly Term[], pattern: Pattern, verb: number) {
    this.#reader = reader;
    this.#message = message;
    this.#terms = terms;
    this.#pattern = pattern;
    this.#verb = verb;
    this.#beforeVerb = terms.slice(0, verb);
    this.#namesHouse = terms.some((term) => has(term, "house"));
  }

  get #line(): string {
    return textOf(this.#message, this.#terms);
  }

  read(): Clause | OrderRefusal {
    this.#reader.roster.spend(this.#terms.length);
    const { form, slots } = this.#pattern;
    const takesNumbers = slots.some(([, slot]) => slot.takes?.includes("number"));
    if (takesNumbers && this.#terms.some((_, at) => this.#isBelowZero(at)))
      return { kind: "below-zero", line: this.#line, example: form.example };
    for (let at = 0, term = this.#terms[0]; term; term = this.#terms[at]) {
      const next = at === this.#verb ? at + 1 : this.#take(at, term);
      if (next === undefined) return this.#leftOver(term);
      at = next;
    }
    return this.#finish();
  }

  /** Finds a place for the term, and gives the index of the next that needs one. */
  #take(at: number, term: Term): number | undefined {
    const isSubject = at < this.#verb || this.#follows(at, "with");
    const next =
      (isSubject ? this.#subject(at) : undefined) ??
      this.#labelled(at, term) ??
      this.#start(at, term) ??
      this.#slot(at, term);
    if (next !== undefined) return next;
    if (at > this.#verb && this.#mayTrail(at)) {
      const end = this.#subject(at);
      if (end !== undefined) return end;
    }
    return this.#newName(at, term) ?? (this.#isIdle(at, term) ? at + 1 : undefined);
  }

  #follows(at: number, ...roles: string[]): boolean {
    let before = at - 1;
    while (before > at - 3 && isOnly(this.#terms[before], "own", "formation")) before--;
    return before !== this.#verb && has(this.#terms[before], ...roles);
  }

  /** Whether ships after the verb can only be those that carry it out: in `attack Colos Miner 1` they are not. */
  #mayTrail(at: number): boolean {
    const kinds = this.#pattern.slots.flatMap(([, slot]) => slot.takes ?? []);
    if (kinds.includes("unit") || kinds.includes("text")) return this.#follows(at, "colon") && this.#parts.size > 0;
    return !this.#namesHouse || at === this.#verb + 1 || this.#follows(at, "colon", "comma", "dash");
  }

  #subject(at: number): number | undefined {
    if (this.#who || this.#pattern.form.forHouse) return undefined;
    const terms = at < this.#verb ? this.#beforeVerb : this.#terms;
    const found = readWho(terms, at, this.#reader.roster);
    this.#who = found?.who;
    return found?.end;
  }

  /** Where the ships are: `from E3`, `move E3 to E4`, `Alpha in E3: patrol E4`. It is checked once the ships are known. */
  #start(at: number, term: Term): number | undefined {
    const { form, slots } = this.#pattern;
    if (this.#from !== undefined || form.forHouse || this.#isWaiting || !this.#reader.vocabulary.placesOf)
      return undefined;
    const terms = this.#terms;
    const isSaid = nameAs(term, "of") === "from";
    let end = at + (isSaid ? 1 : 0);
    while (isSaid && end < at + 3 && isOnly(terms[end], "filler", "own")) end++;
    const start = terms[end];
    if (!start || end === this.#verb || !(isSaid || (isOnly(term, "place") && this.#leadsToPlace(at, term))))
      return undefined;
    const word = slots.flatMap(
      ([key, slot]) => (slot.takes?.includes("place") && nameAs(start, wordRole(form, key))) || [],
    );
    this.#from = valueIn(this.#reader, "place", start) ?? word[0];
    return this.#from === undefined ? undefined : end + 1;
  }

  #leadsToPlace(at: number, term: Term): boolean {
    const terms = this.#terms;
    const { form, slots } = this.#pattern;
    if (has(terms[at - 1], "to") || slots.some(([key, slot]) => slot.takes?.includes("place") && this.#parts.has(key)))
      return false;
    if (at < this.#verb) {
      const isAfterShips = this.#who !== undefined && !terms.slice(0, at).some((each) => isOnly(each, "verb"));
      return isAfterShips && terms.slice(this.#verb).some((each) => isOnly(each, "place"));
    }
    const next = terms[isOnly(terms[at + 1], "to", "dash") ? at + 2 : at + 1];
    if (!next || !isOnly(next, "place")) return false;
    // After any other verb, `E3 to E5` may be a row of areas.
    const isMove = (form.motion === "goes" || form.name === "move") && next !== terms[at + 1];
    return isMove || /[→⇒➡➔➜⟶>]/.test(this.#message.slice(term.end, next.start));
  }

  /** A dash that could be a minus. After a label it parts the two, unless it touches the number alone. */
  #isBelowZero(at: number): boolean {
    const [before, dash, number] = [this.#terms[at - 2], this.#terms[at - 1], this.#terms[at]];
    if (!dash || !isOnly(dash, "dash") || !has(number, "number", "money")) return false;
    return (
      at - 2 === this.#verb ||
      (number !== undefined && /^\$?$/.test(this.#message.slice(dash.end, number.start)) && before?.end !== dash.start)
    );
  }

  #labelOf(term: Term | undefined): [string, Slot] | undefined {
    return this.#pattern.slots.find(([key, slot]) => slot.labels && has(term, labelRole(this.#pattern.form, key)));
  }

  /** `drive 14`, `55 points`, `via 2-2 and 3-3`. */
  #labelled(at: number, term: Term): number | undefined {
    if (this.#open) {
      const [key, slot] = this.#open;
      const value = this.#valueIn(key, slot, term);
      if (value !== undefined) {
        this.#parts.set(key, [...(this.#parts.get(key) ?? []), value]);
        if (!slot.many) this.#open = undefined;
        return at + 1;
      }
      if (isOnly(term, "colon", "dash") || (this.#parts.has(key) && isOnly(term, "comma", "and"))) return at + 1;
      if (!this.#parts.has(key)) return undefined;
      this.#open = undefined;
    }
    const isFigure = has(term, "number");
    const label = this.#labelOf(isFigure ? this.#terms[at + 1] : term);
    if (!label || this.#parts.has(label[0])) return undefined;
    if (!isFigure) {
      this.#open = label;
      return at + 1;
    }
    const value = this.#valueIn(...label, term);
    if (value === undefined) return undefined;
    this.#parts.set(label[0], [value]);
    return at + 2;
  }

  get #isWaiting(): boolean {
    return this.#open !== undefined && !this.#parts.has(this.#open[0]);
  }

  #valueIn(key: string, slot: Slot, term: Term): string | undefined {
    let value = slot.words && nameAs(term, wordRole(this.#pattern.form, key));
    for (const kind of slot.takes ?? []) {
      // `protect Guard`: a name goes before a synonym.
      value = valueIn(this.#reader, kind, term) ?? value;
    }
    return value;
  }

  #slot(at: number, term: Term): number | undefined {
    if (this.#isWaiting) return undefined;
    for (const [key, slot] of this.#pattern.slots) {
      if (slot.labels) continue;
      // Which ships guard which is told by word order alone.
      if (slot.takes?.includes("unit") && (at < this.#verb || this.#follows(at, "with"))) continue;
      const value = this.#valueIn(key, slot, term);
      const values = this.#parts.get(key) ?? [];
      if (value === undefined || (values.length > 0 && !slot.many && !(slot.words && values[0] === value))) continue;
      this.#parts.set(key, slot.many ? [...values, value] : [value]);
      return at + 1;
    }
    return undefined;
  }

  /** A name that does not exist yet runs up to whatever else this order can use. */
  #newName(at: number, first: Term): number | undefined {
    const { slots, form } = this.#pattern;
    const offered = this.#isWaiting && this.#open ? [this.#open] : slots.filter(([, slot]) => !slot.labels);
    const [key] = offered.find(([name, slot]) => slot.takes?.includes("text") && !this.#parts.has(name)) ?? [];
    if (key === undefined || at < this.#verb || isOnly(first, ...GLUE)) return undefined;
    const ends = (index: number): boolean => {
      const term = this.#terms[index];
      if (!term || isOnly(term, "comma", "colon", "with", "stop", "question") || this.#labelOf(term)) return true;
      if (slots.some(([name]) => has(term, wordRole(form, name)))) return true;
      if (isOnly(term, "place") || (isOnly(term, "and") && isOnly(this.#terms[index + 1], "verb"))) return true;
      const isFigure = has(term, "number") && this.#labelOf(this.#terms[index + 1]) !== undefined;
      return isFigure && !this.#pairsForward(index + 1);
    };
    let end = at;
    while (!ends(end)) end++;
    this.#reader.roster.spend(end - at);
    while (end > at && isOnly(this.#terms[end - 1], ...GLUE)) end--;
    if (end === at) return undefined;
    this.#parts.set(key, [textOf(this.#message, this.#terms.slice(at, end)).replace(/\s+/g, " ")]);
    return end;
  }

  /** In `Mk 2 points 55 drive 14` every label has a number after it, so the 2 is the name's. */
  #pairsForward(from: number): boolean {
    let at = from;
    while (this.#labelOf(this.#terms[at]) && has(this.#terms[at + 1], "number")) at += 2;
    return at > from && !this.#labelOf(this.#terms[at]);
  }

  #isIdle(at: number, term: Term): boolean {
    if (this.#isWaiting) return false;
    // "From" is no filler: `move from E3` does not go to E3.
    if (nameAs(term, "of") === "of") return true;
    if (has(term, "times") && [at - 1, at + 1].some((beside) => has(this.#terms[beside], "number")))
      return this.#pattern.slots.some(([, slot]) => slot.takes?.includes("number") && !slot.labels);
    const { form } = this.#pattern;
    const isName = has(term, "house", ...UNITS);
    if (has(term, ...GLUE) && (!isName || this.#who !== undefined) && !has(term, "house")) return true;
    if (isName) return at < this.#verb && !this.#who && nameAs(term, "house") === this.#reader.vocabulary.house;
    const goes = (name: string): boolean => this.#reader.grammar.patterns.get(name)?.form.motion === "goes";
    // In `patrol E4 engage Scouts` the house is not the verb.
    if (has(this.#terms[this.#verb], "house", ...UNITS) && nameAs(term, "verb") === form.name) return false;
    const leadsIn = at < this.#verb && form.motion !== "stays";
    return term.meanings.some(({ role, name }) => role === "verb" && (name === form.name || (leadsIn && goes(name))));
  }

  #leftOver(term: Term): OrderRefusal {
    const { form, slots, needed } = this.#pattern;
    const line = this.#line;
    for (const [key, slot] of slots) {
      const [held] = this.#parts.get(key) ?? [];
      const rival = has(term, "or") ? this.#terms[this.#terms.indexOf(term) + 1] : term;
      const value = held === undefined || !rival ? undefined : this.#valueIn(key, slot, rival);
      if (held !== undefined && value !== undefined && value !== held) {
        return { kind: "one-only", line, what: slot.what, values: [held, value] };
      }
    }
    const number = numberOf(term);
    const place = slots.find(([key, slot]) => slot.takes?.includes("place") && !this.#parts.has(key));
    if (number !== undefined && place && !this.#terms.some((other) => has(other, "place"))) {
      const options = this.#reader.vocabulary.grammar.places.guess?.(number, form.name) ?? [];
      const edit = options.length === 1 ? { start: term.start, end: term.end, text: options.join() } : undefined;
      if (needed.includes(place[0]) || (options.length > 0 && this.#terms.indexOf(term) > this.#verb))
        return this.#missing(place[1], options, edit);
    }
    if (has(term, "or")) return { kind: "condition", line, word: term.text };
    if (isOnly(term, "verb")) return { kind: "run-on", line };
    // In `protect Miners at A5` the ships go where their charge goes, which need not be there.
    const isSpare = isOnly(term, "place") && slots.some(([, slot]) => slot.takes?.includes("unit"));
    const before = this.#terms.findLast((other) => other.end <= term.start && !isOnly(other, "filler", "to"));
    const edit = isSpare && before ? { start: before.end, end: term.end, text: "" } : undefined;
    const money = this.#terms.find((other) => isOnly(other, "money"));
    return { kind: "left-over", line, word: (money ?? term).text, example: form.example, edit };
  }

  #missing(slot: Slot, options: string[], edit: Edit | undefined): OrderRefusal {
    return { kind: "missing", line: this.#line, what: slot.what, options, example: this.#pattern.form.example, edit };
  }

  #finish(): Clause | OrderRefusal {
    const { form, slots, needed } = this.#pattern;
    const { houses, house } = this.#reader.vocabulary;
    const line = this.#line;
    const isNeeded = (key: string): boolean =>
      needed.includes(key) ||
      key === this.#open?.[0] ||
      slots.some(([other, slot]) => slot.needs === key && this.#parts.has(other));
    const [, lacking] = slots.find(([key]) => isNeeded(key) && !this.#parts.has(key)) ?? [];
    if (lacking) {
      const rivals = lacking.takes?.includes("house") ? houses.filter((name) => name !== house) : [];
      const end = this.#terms[this.#verb]?.end ?? 0;
      return this.#missing(
        lacking,
        rivals,
        rivals.length === 1 ? { start: end, end, text: ` ${rivals[0]}` } : undefined,
      );
    }
    const usual = form.doneBy === undefined ? undefined : exactPick(this.#reader, form.doneBy);
    const who = form.forHouse ? NOBODY : (this.#who ?? (usual && { picks: [usual], except: [] }));
    if (who) return { form: form.name, parts: this.#parts, who, line, ...(this.#from && { from: this.#from }) };
    const start = this.#terms[0]?.start ?? 0;
    const edit = form.suggests === undefined ? undefined : { start, end: start, text: `${form.suggests}: ` };
    return { kind: "no-who", line, example: form.example, edit };
  }
}

import { has, isOnly, type Term } from "../orders/terms.ts";
import { DESTROYED, type Fate, readFate } from "./fates.ts";
import { type Lead, type Mention, Mentions } from "./mentions.ts";
import { refuse } from "./refusals.ts";
import { fightersOf, type Owners, type ReportContext } from "./report-context.ts";
import type { Subject, Tally } from "./tally.ts";

const MARKS = ["comma", "stop", "and", "colon", "dash", "slash", "too", "except"];

/** What a line such as `Colos:` or `Lost:` says of the lines below it. */
export interface Heading {
  owners?: Owners | undefined;
  lost?: boolean;
}

/** Reads lists of ships with what became of them, which may stand before a list or after it. */
export class SentenceReading {
  readonly #scene: ReportContext;
  readonly #tally: Tally;
  readonly #terms: readonly Term[];
  readonly #line: string;
  readonly #mentions: Mentions;
  readonly #heading: Heading;

  #lead: Lead | undefined;
  #list: (Mention & { after: Term | undefined })[] = [];
  /** The list's ships, once something has been said of them. */
  #subjects: Subject[] | undefined;
  #isCredited = false;

  constructor(scene: ReportContext, tally: Tally, terms: readonly Term[], line: string, heading: Heading) {
    this.#scene = scene;
    this.#tally = tally;
    this.#terms = terms;
    this.#line = line;
    this.#mentions = new Mentions(scene, terms);
    this.#heading = heading;
  }

  read(): void {
    const terms = this.#terms;
    let mark: Term | undefined;
    for (let at = 0, term = terms[0]; term; term = terms[at]) {
      const end = this.#item(at, term, mark);
      if (end === undefined && !isOnly(term, ...MARKS))
        refuse({ kind: "left-over", line: this.#line, word: term.text });
      // "All but Dart 1" must not be read as a list.
      if (end === undefined && has(term, "except") && !this.#subjects)
        refuse({ kind: "left-over", line: this.#line, word: term.text });
      mark = end !== undefined ? undefined : has(mark, "comma", "stop") ? mark : term;
      if (has(mark, "stop") && (this.#lead || this.#subjects) && !readFate(terms, at + 1)) this.#close();
      at = end ?? at + 1;
    }
    this.#close();
  }

  /** Reads whatever starts at this term, and gives the index after it. */
  #item(at: number, term: Term, mark: Term | undefined): number | undefined {
    const isEmpty = this.#list.length === 0;
    const mayOpen = isEmpty ? !this.#lead : mark !== undefined && (this.#lead || this.#subjects) !== undefined;
    const opened = mayOpen ? this.#opening(at) : undefined;
    if (opened !== undefined) return opened;

    if (!isEmpty && isOnly(term, "by")) return this.#credit(at + 1);
    const found = isEmpty ? undefined : readFate(this.#terms, at);
    // A ship may be called `Lost`; straight after another's name it is still the fate.
    if (found && (!mark || !has(term, "ship", "kind", "kinds"))) {
      this.#describe(found.fate, mark);
      const isTransitive = found.fate === DESTROYED && has(term, "lost", "killed");
      if (isTransitive && this.#mentions.mentionAt(found.end)) this.#runOn();
      return found.end;
    }
    const isEach =
      isOnly(term, "all") &&
      !has(this.#terms[at + 1], "of", "ship", "kind", "kinds", "my", "their", "house", "formation");
    if (!isEmpty && isEach && (!mark || !this.#subjects) && /^(each|both|all)$/i.test(term.text)) return at + 1;

    const mention = this.#mentions.mentionAt(at);
    if (!mention)
      return isEmpty && readFate(this.#terms, at) ? refuse({ kind: "no-ship", line: this.#line }) : undefined;
    // In `lost Dart 1 by Wasp 2, Dart 2 by Wasp 1` the lead holds for both.
    const lead = this.#isCredited ? this.#lead : undefined;
    if (this.#subjects) this.#close();
    if (lead && !readFate(this.#terms, mention.end)) this.#lead = lead;
    this.#list.push({ ...mention, after: mark });
    return mention.end;
  }

  /** A lead such as `I lost`, a whole side, a heading, or `no losses`. */
  #opening(at: number): number | undefined {
    const terms = this.#terms;
    const lead = this.#mentions.leadAt(at);
    if (lead) {
      this.#close();
      this.#lead = lead;
      return lead.end;
    }
    const side = this.#mentions.sideAt(at);
    if (side) {
      this.#close();
      this.#list = [{ ...side, after: undefined }];
      return side.end;
    }
    const owners = this.#mentions.actorsAt(at);
    let next = owners ? at + 1 : at;
    const lost = has(terms[next], "lost") || (!owners && has(terms[next], "killed", "dead"));
    if (lost || has(terms[next], "took")) next++;
    const hasColon = next > at && isOnly(terms[next], "colon", "dash");
    if (hasColon) next++;
    const saysNone =
      isOnly(terms[next], "none") || (has(terms[next], "none") && (next > at || this.#list.length === 0));
    if (saysNone) {
      this.#close();
      const { reporter, houses } = this.#scene;
      const spared = !owners && isOnly(terms[next + 1], "for") ? this.#mentions.actorsAt(next + 2) : undefined;
      this.#tally.noLosses(spared ?? owners ?? this.#heading.owners ?? (reporter === null ? houses : [reporter]));
      return next + (spared ? 3 : 1);
    }
    // Without its colon, `Colos lost` is about the battle.
    const isHeading = hasColon || (owners !== undefined && terms.length === 1);
    if (!isHeading || (this.#list.length > 0 && !owners)) return undefined;
    this.#close();
    this.#heading.owners = owners ?? this.#heading.owners;
    this.#heading.lost = lost;
    return next;
  }

  /** The ship after `by`. Whatever could be a second killer, or be said of the killer, is refused. */
  #credit(at: number): number {
    const terms = this.#terms;
    const unclear = (): never => refuse({ kind: "which-killer", line: this.#line });
    if (!this.#subjects && !this.#lead && !this.#heading.lost) unclear();
    if (!this.#subjects) this.#lead ??= { fate: DESTROYED, owners: undefined, end: 0 };
    const victims = this.#resolve();
    const others = this.#scene.houses.filter((house) => victims.every((victim) => victim.house !== house));
    const { picks, owners, end } = this.#mentions.mentionAt(at) ?? unclear();
    const [killer, second] = picks.flatMap((pick) => fightersOf(this.#scene, pick, owners, others));
    if (!killer || second) return unclear();
    const next = this.#mentions.mentionAt(isOnly(terms[end], "comma", "and", "slash") ? end + 1 : end);
    const isComrade = next?.picks.some(({ ships }) => ships.some(({ house }) => house === killer.house));
    if (next && isComrade && !(isOnly(terms[end], "comma") && readFate(terms, next.end))) unclear();
    for (const victim of victims) this.#tally.credit(victim, killer);
    this.#isCredited = true;
    return end;
  }

  #runOn(): never {
    return refuse({ kind: "run-on", line: this.#line });
  }

  #describe(fate: Fate, mark: Term | undefined): void {
    if (this.#isCredited && fate.what !== "pilot" && fate.what !== "drive") this.#runOn();
    if (!this.#subjects && this.#lead && fate.what !== "pilot") this.#cutLead(fate);
    const isFirst = !this.#subjects && !this.#lead;
    if (isFirst && this.#heading.lost && fate !== DESTROYED) {
      if (this.#list.length > 1) this.#runOn();
      if (fate.what === "pilot") this.#lead = { fate: DESTROYED, owners: undefined, end: 0 };
      else this.#heading.lost = false;
    }
    const subjects = this.#resolve();
    if (fate.what === "pilot" && !fate.many && subjects.length > 1) refuse({ kind: "which-pilot", line: this.#line });
    // `Dart 3 and its pilot are dead`.
    const both = isFirst && fate.what === "pilot" && fate.killed === true && has(mark, "and");
    this.#scene.roster.spend(subjects.length);
    for (const subject of subjects)
      for (const each of both ? [DESTROYED, fate] : [fate]) this.#tally.note(subject, each);
  }

  /** In `lost Dart 1 and 2, Lance 1 took 7` the last name is not lost, but it must be plain where the cut falls. */
  #cutLead(fate: Fate): void {
    const last = this.#list.at(-1);
    if (!last || fate === DESTROYED) return;
    if (this.#list.length === 1) {
      if (last.picks.length > 1 || this.#lead?.fate === DESTROYED) this.#runOn();
      return;
    }
    if (this.#list.length > 2 && !has(last.after, "comma", "stop")) this.#runOn();
    this.#list.pop();
    this.#close();
    this.#list = [last];
  }

  #resolve(): Subject[] {
    if (this.#subjects) return this.#subjects;
    const subjects: Subject[] = [];
    let likely = this.#heading.owners;
    for (const mention of this.#list) {
      const owners = mention.owners ?? this.#lead?.owners;
      likely = mention.owners ?? likely;
      if (mention.stake !== undefined) subjects.push(this.#stake(mention.stake, owners));
      for (const pick of mention.picks) {
        const ships = fightersOf(this.#scene, pick, owners, likely);
        const { name, count = ships.length } = pick;
        if (count === ships.length) for (const ship of ships) subjects.push(ship);
        else this.#tally.noteSome({ name, count, ships, span: mention.span });
        // Once the report has crossed to another side, an earlier "my" or heading says no more.
        if (!likely?.includes(ships[0]?.house ?? "")) likely = undefined;
        if (!this.#heading.owners?.includes(ships[0]?.house ?? "")) this.#heading.owners = undefined;
      }
    }
    this.#subjects = [...new Set(subjects)];
    for (const subject of this.#subjects) if (this.#lead) this.#tally.note(subject, this.#lead.fate);
    return this.#subjects;
  }

  #stake(what: string, owners: Owners | undefined): Subject {
    const isSaid = owners !== undefined && owners.length < this.#scene.houses.length;
    if (isSaid && owners.length > 1) refuse({ kind: "whose", name: what, houses: [...owners] });
    return { what, house: isSaid ? (owners[0] ?? null) : null };
  }

  #close(): void {
    const last = this.#list.at(-1);
    if (!this.#subjects && this.#heading.lost) this.#lead ??= { fate: DESTROYED, owners: undefined, end: 0 };
    if (last && !this.#subjects && !this.#lead)
      refuse({ kind: "no-fate", name: last.stake ?? last.picks.at(-1)?.name ?? "" });
    this.#resolve();
    this.#lead = undefined;
    this.#list = [];
    this.#subjects = undefined;
    this.#isCredited = false;
  }
}

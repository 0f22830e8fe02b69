import { type Pick, Picker } from "../orders/picks.ts";
import { has, isOnly, nameAs, type Term } from "../orders/terms.ts";
import { DESTROYED, type Fate, isFigure, readFate } from "./fates.ts";
import { refuse } from "./refusals.ts";
import type { Owners, ReportContext } from "./report-context.ts";
import type { Fighter } from "./tally.ts";

/** One item of a list: `their wasps 1-3`, `Miner 1 (Colos)`, `my base`. */
export interface Mention {
  picks: Pick<Fighter>[];
  stake: string | undefined;
  owners: Owners | undefined;
  /** Where its words stand in the message, without any owner. */
  span: { start: number; end: number };
  end: number;
}

/** A fate that comes before its ships: `I lost`, `destroyed:`, `7 damage to`. */
export interface Lead {
  fate: Fate;
  owners: Owners | undefined;
  end: number;
}

/** Finds what a sentence of a report speaks of, and whose it is. */
export class Mentions {
  readonly #scene: ReportContext;
  readonly #terms: readonly Term[];
  readonly #picker: Picker<Fighter>;

  constructor(scene: ReportContext, terms: readonly Term[]) {
    this.#scene = scene;
    this.#terms = terms;
    this.#picker = new Picker(terms, scene.roster, (at) => isFigure(terms, at));
  }

  /** Who is meant by a house's name, or by a word in one of these two roles. */
  #ownersAt(at: number, own: string, other: string): Owners | undefined {
    const term = this.#terms[at];
    if (!term) return undefined;
    const { houses, reporter, roster } = this.#scene;
    const house = roster.nameIn(term, "house");
    if (house !== undefined) return [house];
    if (!has(term, own, other)) return undefined;
    // A referee has no side, so these words tell nothing.
    if (reporter === null) return houses;
    return has(term, own) ? [reporter] : houses.filter((name) => name !== reporter);
  }

  /** `we`, `they`, `Colos`. */
  actorsAt(at: number): Owners | undefined {
    return this.#ownersAt(at, "me", "them") ?? this.#ownersAt(at, "my", "their");
  }

  #span(from: number, end: number): Mention["span"] {
    return { start: this.#terms[from]?.start ?? 0, end: this.#terms[end - 1]?.end ?? 0 };
  }

  #bare(at: number): Mention | undefined {
    const stake = nameAs(this.#terms[at], "stake");
    if (stake !== undefined) return { picks: [], stake, owners: undefined, span: this.#span(at, at + 1), end: at + 1 };
    const picked = this.#picker.read(at);
    return picked && { ...picked, stake: undefined, owners: undefined, span: this.#span(at, picked.end) };
  }

  /** `their`, `all their`, `all of Colos's`. */
  #ownerAt(from: number): { isAll: boolean; owner: number; owners: Owners | undefined } {
    const isAll = isOnly(this.#terms[from], "all");
    const owner = isAll ? (isOnly(this.#terms[from + 1], "of") ? from + 2 : from + 1) : from;
    return { isAll, owner, owners: this.#ownersAt(owner, "my", "their") };
  }

  #everything(owners: Owners, end: number): Mention {
    const picks: Mention["picks"] = [{ scope: "all", name: "all", ships: this.#scene.roster.ships }];
    return { picks, stake: undefined, owners, span: this.#span(end - 1, end), end };
  }

  /** `Colos wiped out`, `all of theirs dead`: a side with no ship named. It ends before the fate. */
  sideAt(from: number): Mention | undefined {
    const terms = this.#terms;
    const { isAll, owner, owners } = this.#ownerAt(from);
    const [fate, next] = [terms[owner + 1], terms[owner + 2]];
    // `Colos lost` and `Colos fell` are about the battle, and `Colos destroyed:` heads a list.
    const isWiped = has(fate, "wiped") || (isAll && has(fate, "lost", "killed", "dead"));
    const ends = next === undefined || isOnly(next, "comma", "stop", "and");
    return owners && isWiped && ends ? this.#everything(owners, owner + 1) : undefined;
  }

  mentionAt(from: number): Mention | undefined {
    const terms = this.#terms;
    const { isAll, owner, owners } = this.#ownerAt(from);
    const named = isOnly(terms[owner + 1], "slash") ? owner + 2 : owner + 1;
    const isFleet = isAll && isOnly(terms[named], "formation");
    const owned = owners && (isFleet ? this.#everything(owners, named) : this.#bare(named));
    const mention = owned ? { ...owned, owners } : this.#bare(from);
    if (!mention) return undefined;
    if (owned && isAll && /^both$/i.test(terms[from]?.text ?? "") && mention.picks.length === 1) {
      mention.picks = mention.picks.map((pick) => ({ ...pick, count: 2 }));
    }
    while (isOnly(terms[mention.end], "formation")) mention.end++;
    return mention.owners ? mention : this.#withHouseAfter(mention);
  }

  #withHouseAfter(mention: Mention): Mention {
    const terms = this.#terms;
    const at = isOnly(terms[mention.end], "of") ? mention.end + 1 : mention.end;
    if (!isOnly(terms[at], "house", "my", "their") || this.#opensMention(at + 1)) return mention;
    if (has(terms[at + 1], "lost", "killed") && this.#opensMention(at + 2)) {
      refuse({
        kind: "run-on",
        line: terms
          .slice(at - 1, at + 3)
          .map((term) => term.text)
          .join(" "),
      });
    }
    return { ...mention, owners: this.#ownersAt(at, "my", "their"), end: at + 1 };
  }

  #opensMention(at: number): boolean {
    return has(this.#terms[at], "slash", "ship", "kind", "kinds", "stake", "pilot", "pilots");
  }

  leadAt(from: number): Lead | undefined {
    const terms = this.#terms;
    const actors = this.actorsAt(from);
    let at = actors ? from + 1 : from;
    if (isOnly(terms[at], "too", "formation")) at++;
    let lead: Lead | undefined;
    if (has(terms[at], "lost") || (has(terms[at], "dead") && !actors)) {
      lead = { fate: DESTROYED, owners: actors, end: at + 1 };
    } else if (has(terms[at], "killed")) {
      const victims =
        actors && actors.length < this.#scene.houses.length
          ? this.#scene.houses.filter((house) => !actors.includes(house))
          : undefined;
      // `Colos destroyed: Wasp 1` is as likely a heading as a boast.
      lead = { fate: DESTROYED, owners: isOnly(terms[at + 1], "colon") ? undefined : victims, end: at + 1 };
    } else if (!actors) {
      const hit = readFate(terms, at);
      if (hit?.fate.what === "damage" && hit.fate.as !== "total" && has(terms[hit.end], "to", "on")) {
        lead = { fate: { ...hit.fate, as: "added" }, owners: undefined, end: hit.end + 1 };
      }
    }
    if (lead && isOnly(terms[lead.end], "colon", "dash")) lead.end++;
    return lead && !readFate(terms, lead.end)?.fate.what.startsWith("pilot") && this.mentionAt(lead.end)
      ? lead
      : undefined;
  }
}

import { lazy } from "../../engine/memo.ts";
import { foldTyped } from "../../engine/names.ts";
import { type Indexed, indexed } from "./grammar.ts";
import { Lexicon } from "./lexicon.ts";
import { refuse } from "./refusals.ts";
import { Roster } from "./roster.ts";
import { scan } from "./terms.ts";
import { type Phrase, partOf, type Vessel, type Vocabulary } from "./vocabulary.ts";
import type { Who } from "./who.ts";
import { ORDER_WORDS } from "./words.ts";

/** One order of a message, before it is settled which ships it gets. */
export interface Clause extends Phrase {
  who: Who;
  /** As it was typed. */
  line: string;
  /** Where it says that its ships start: `move from E3 to E4`. */
  from?: string;
  /** The author's ships as they were grouped when it was read, if an earlier order had changed that. */
  fleet?: readonly Vessel[];
}

/** A vocabulary with its indexes. A message in the fixed form never needs the lexicons. */
export interface Reader {
  vocabulary: Vocabulary<unknown>;
  grammar: Indexed;
  roster: Roster<Vessel>;
  lexicons(): readonly Lexicon[];
}

export function readerOf(vocabulary: Vocabulary<unknown>): Reader {
  const grammar = indexed(vocabulary.grammar);
  const roster = new Roster(vocabulary.ships, refuse);
  const lexicons = lazy(() => {
    const names = new Lexicon();
    roster.teach(names);
    for (const house of vocabulary.houses) names.add(house, "house");
    for (const name of vocabulary.classes) names.add(name, "class");
    const all = [names, grammar.lexicon, ORDER_WORDS];
    // Without its `@`, a player's name counts only if it can be nothing else.
    const isFree = (text: string): boolean => {
      const { terms } = scan({ start: 0, text }, all, grammar.place);
      return terms[0]?.meanings.length === 0 && /^\p{L}[\p{L}\p{N}_.]+$/u.test(text);
    };
    for (const { name, house } of vocabulary.players.filter((player) => isFree(player.name)))
      names.know(name, "house", house);
    for (const { userId, name, house } of vocabulary.players) {
      names.know(`<@${userId}>`, "house", house);
      if (name.trim() !== "") names.know(`@${name}`, "house", house);
    }
    return all;
  });
  return { vocabulary, grammar, roster, lexicons };
}

/** A new squadron's name takes the spelling of any name that it looks like, so that the rules see the two as one. */
export function respelled({ grammar, roster }: Reader, clause: Clause): Clause {
  const slot = grammar.patterns.get(clause.form)?.form.regroups ?? "";
  const typed = partOf(clause, slot);
  if (typed === undefined || roster.named(typed).length > 0 || roster.groupName(typed)) return clause;
  roster.spend(roster.ships.length);
  const wanted = foldTyped(typed);
  const names = new Set(roster.ships.flatMap(({ name, squadron, element }) => [name, squadron, element]));
  const known = [...names].find((name) => name !== undefined && foldTyped(name) === wanted);
  return known === undefined ? clause : { ...clause, parts: new Map(clause.parts).set(slot, [known]) };
}

/** The reader for the rest of a message, after an order that may have moved ships to another squadron. */
export function readerAfter(reader: Reader, { form, parts, who }: Clause): Reader {
  const [squadron] = parts.get(reader.grammar.patterns.get(form)?.form.regroups ?? "") ?? [];
  if (squadron === undefined) return reader;
  const moved = new Set(who.picks.flatMap((pick) => pick.ships.slice(0, pick.count)));
  for (const ship of who.except.flatMap((pick) => pick.ships)) moved.delete(ship);
  const ships = reader.vocabulary.ships.map((ship) =>
    moved.has(ship) ? { ...ship, [ship.element === undefined ? "squadron" : "element"]: squadron } : ship,
  );
  return readerOf({ ...reader.vocabulary, ships });
}

/** Equal for orders that say the same, whoever gets them. */
export const gistOf = ({ form, parts }: Phrase): string =>
  JSON.stringify([form, [...parts].sort(([a], [b]) => (a < b ? -1 : 1))]);

/** A reading, spelled so that it can be told from another. */
export function spell(clause: Clause): string {
  const who = clause.who.picks.map((pick) => pick.name).join(", ");
  const parts = [...clause.parts.values()].flat().map((value) => `"${value}"`);
  return `${who && `${who}: `}${[clause.form, ...parts].join(" ")}`;
}

import { lazy } from "../../engine/memo.ts";
import { fold } from "../../engine/names.ts";
import { Lexicon } from "../orders/lexicon.ts";
import type { Pick } from "../orders/picks.ts";
import { numbering, Roster } from "../orders/roster.ts";
import { scan } from "../orders/terms.ts";
import { refuse } from "./refusals.ts";
import type { Fighter, Subject } from "./tally.ts";
import { LOSS_WORDS } from "./words.ts";

/** The houses that words such as "my", "their" or "Colos" can stand for. */
export type Owners = readonly string[];

/** The battle, as far as a report can speak of it. */
export interface ReportContext {
  houses: readonly string[];
  reporter: string | null;
  roster: Roster<Fighter>;
  /** By `Dart 1`, `Espan/Dart 1`, `base` or `Espan/base`, exactly. */
  subjects(name: string): readonly Subject[];
  lexicons(): readonly Lexicon[];
}

/** Something that one game's reports can say of a ship. A `flag` takes no figure. */
export interface MarkWords {
  mark: string;
  words: readonly string[];
  flag?: boolean;
}

/** A force whose ships have their squadrons, where the reporter may know them. */
export type KnownForce = { house: string; ships: readonly Omit<Fighter, "house">[] };

/** `Vipers 1` and `Vipers 2` are `Vipers`, but `Atlas` or `Hermes` may be one ship. */
const PLURAL = /[^aeious]s$/i;

// "Lost a dart" is never mended to all of them.
const rosterOf = (fighters: readonly Fighter[]): Roster<Fighter> =>
  new Roster(fighters, (reason) => refuse({ ...reason, edit: undefined }));

export function sceneOf(
  forces: readonly KnownForce[],
  reporter: string | null,
  stakes: readonly string[],
  marks: readonly MarkWords[] = [],
): ReportContext {
  const houses = forces.map((force) => force.house);
  const fighters = forces.flatMap(({ house, ships }) => ships.map((ship) => ({ ...ship, house })));
  const index = lazy(() => {
    const subjects = new Map<string, Subject[]>();
    const add = (name: string, subject: Subject): void => {
      subjects.set(fold(name), [...(subjects.get(fold(name)) ?? []), subject]);
    };
    for (const ship of fighters) for (const name of [ship.name, `${ship.house}/${ship.name}`]) add(name, ship);
    for (const what of stakes)
      for (const house of [null, ...houses]) add(house ? `${house}/${what}` : what, { what, house });
    return subjects;
  });
  const lexicons = lazy(() => {
    const names = new Lexicon();
    rosterOf(fighters.map(({ squadron: _, ...ship }) => ship)).teach(names);
    for (const stem of new Set(fighters.flatMap((ship) => numbering(ship.name)?.stem ?? [])))
      if (PLURAL.test(stem)) names.add(stem, "kinds");
    for (const house of houses) names.add(house, "house");
    for (const what of stakes) names.add(what, "stake");
    for (const { mark, words, flag } of marks) for (const word of words) names.add(word, flag ? "flag" : "mark", mark);
    // A squadron that is called `Miners` or `Dart` must not take those words from the ships of every side.
    const isNew = (text: string): boolean =>
      scan({ start: 0, text }, [names, LOSS_WORDS]).terms.some((term) => term.meanings.length === 0);
    const squadrons = [...new Set(fighters.flatMap((ship) => ship.squadron ?? []))].filter(isNew);
    for (const squadron of squadrons) names.add(squadron, "squadron");
    return [names, LOSS_WORDS];
  });
  return { houses, reporter, roster: rosterOf(fighters), subjects: (name) => index().get(fold(name)) ?? [], lexicons };
}

const housesOf = (ships: readonly Fighter[]): string[] => [...new Set(ships.map((ship) => ship.house))];

/** The ships that a name stands for. They must be of `owners`; `likely` only decides a name that is shared. */
export function fightersOf(
  scene: ReportContext,
  pick: Pick<Fighter>,
  owners?: Owners,
  likely?: Owners,
): readonly Fighter[] {
  const { name } = pick;
  scene.roster.spend(pick.ships.length);
  const owned = owners ? pick.ships.filter((ship) => owners.includes(ship.house)) : pick.ships;
  if (owned.length === 0) refuse({ kind: "not-theirs", name, houses: housesOf(pick.ships) });
  const preferred = owned.filter((ship) => likely?.includes(ship.house));
  const ships = preferred.length > 0 ? preferred : owned;
  if (housesOf(ships).length > 1) refuse({ kind: "whose", name, houses: housesOf(ships) });
  return ships;
}

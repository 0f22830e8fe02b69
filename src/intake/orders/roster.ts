import { lazy, oncePer } from "../../engine/memo.ts";
import { fold } from "../../engine/names.ts";
import type { Refuse } from "../../engine/refusal.ts";
import type { Lexicon } from "./lexicon.ts";
import type { NamingRefusal, NearMiss } from "./refusals.ts";
import type { Term } from "./terms.ts";
import type { Vessel } from "./vocabulary.ts";

/** Far above what any real message takes. It bounds the time that a contrived one can. */
const MAX_STEPS = 400_000;
const STEPS_A_CHARACTER = 6;

/** The same as `fold`, which is slow beside the rest of reading an order, and mostly has nothing to do. */
const keyOf = (name: string): string => (/^[!-~]+(?: [!-~]+)*$/.test(name) ? name.toLowerCase() : fold(name));

function indexBy<S>(ships: readonly S[], keysOf: (ship: S) => (string | undefined)[]): Map<string, S[]> {
  const index = new Map<string, S[]>();
  for (const ship of ships) {
    for (const key of keysOf(ship)) {
      if (key === undefined) continue;
      const listed = index.get(key);
      if (!listed) index.set(key, [ship]);
      else if (listed.at(-1) !== ship) listed.push(ship);
    }
  }
  return index;
}

/** `Dart 12` is number 12 of the stem `Dart`. */
export function numbering(name: string): { stem: string; number: number } | undefined {
  const [, stem, digits] = /^(.*[^\d\s#-])[\s#-]*(\d{1,9})$/.exec(name) ?? [];
  return stem === undefined ? undefined : { stem, number: Number(digits) };
}

export function pluralOf(word: string): string {
  if (/(s|x|z|ch|sh)$/i.test(word)) return `${word}es`;
  return /[^aeiou]y$/i.test(word) ? `${word.slice(0, -1)}ies` : `${word}s`;
}

type Index<S> = Record<"names" | "squadrons" | "kinds" | "numbers", () => Map<string, S[]>>;

/** A fleet gets many messages between two changes. */
const indexOf = oncePer(
  (ships: readonly Vessel[]): Index<Vessel> => ({
    names: lazy(() => indexBy(ships, (ship) => [keyOf(ship.name)])),
    squadrons: lazy(() => indexBy(ships, (ship) => groupsOf(ship).map(keyOf))),
    // A replacement keeps its name and may change its class, so `darts` goes by either.
    kinds: lazy(() => indexBy(ships, (ship) => kindsOf(ship).map(keyOf))),
    numbers: lazy(() =>
      indexBy(ships, (ship) => {
        const parts = numbering(ship.name);
        return [parts && `${keyOf(parts.stem)};${parts.number}`];
      }),
    ),
  }),
);

/** The ships that one message can name. A name gives a list, as two sides of a battle may share it. */
export class Roster<S extends Vessel> {
  readonly ships: readonly S[];
  readonly refuse: Refuse<NamingRefusal & NearMiss>;
  #steps = 0;

  readonly #index: Index<S>;

  constructor(ships: readonly S[], refuse: Refuse<NamingRefusal & NearMiss>) {
    this.ships = ships;
    this.refuse = refuse;
    this.#index = indexOf(ships) as Index<S>;
  }

  named(name: string): readonly S[] {
    return this.#index.names().get(keyOf(name)) ?? [];
  }

  squadron(name: string): readonly S[] {
    return this.#index.squadrons().get(keyOf(name)) ?? [];
  }

  /** A squadron's or an element's name, in its own spelling. */
  groupName(name: string): string | undefined {
    const [ship] = this.squadron(name);
    return ship && groupsOf(ship).find((group) => fold(group) === fold(name));
  }

  isElement(name: string): boolean {
    const [ship] = this.squadron(name);
    return ship?.element === name && ship.squadron !== name;
  }

  ofKind(name: string): readonly S[] {
    return this.#index.kinds().get(keyOf(name)) ?? [];
  }

  numbered(stem: string, number: number): readonly S[] {
    return this.#index.numbers().get(`${keyOf(stem)};${number}`) ?? [];
  }

  teach(lexicon: Lexicon): void {
    for (const { name } of this.ships) lexicon.add(name, "ship");
    for (const name of new Set(this.ships.flatMap(groupsOf))) lexicon.add(name, "squadron");
    for (const kind of new Set(this.ships.flatMap(kindsOf))) {
      lexicon.add(kind, "kind");
      lexicon.add(pluralOf(kind), "kinds", kind);
    }
  }

  /** The one name that a term has in this role. Of names that differ only in signs, the one typed exactly. */
  nameIn(term: Term, role: string): string | undefined {
    const names = term.meanings.filter((meaning) => meaning.role === role).map((meaning) => meaning.name);
    if (names.length < 2 || new Set(names.map(fold)).size === 1) return names[0];
    const typed = fold(term.text);
    const exact = names.find((name) => fold(role === "kinds" ? pluralOf(name) : name) === typed);
    return exact ?? this.refuse({ kind: "two-names", text: term.text, names });
  }

  /** Free text costs far more to read than the fixed form, so less of it is taken: some 60,000 characters. */
  spendOn(text: string): void {
    this.spend(STEPS_A_CHARACTER * (text.length + 4));
  }

  spend(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS) this.refuse({ kind: "too-involved" });
  }
}

const groupsOf = ({ squadron, element }: Vessel): string[] =>
  [squadron, element].filter((name) => typeof name === "string");

function kindsOf(ship: Vessel): string[] {
  return [ship.class, numbering(ship.name)?.stem ?? ""].filter((kind) => /\p{L}/u.test(kind));
}

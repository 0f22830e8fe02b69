import type { Dice } from "../../../../engine/dice.ts";
import { sum } from "../../../../engine/lists.ts";
import { distancesFrom } from "../board.ts";
import { meanByWeight } from "../drawing.ts";
import { averageOf, type Find } from "../edition.ts";
import { isAlive, pointsOf, unitsIn } from "../house.ts";
import { isFriend, type Knowledge } from "../knowledge.ts";
import { averageIncome } from "../turn/payday.ts";

const WHIMS = 1000;

/** What a computer house makes of the map, from its own knowledge alone. */
export class Outlook {
  readonly known: Knowledge;
  /** The places that a battle holds. */
  readonly #contested: ReadonlySet<string>;
  readonly #enemies = new Map<string, number>();
  readonly #whims = new Map<string, number>();
  readonly #dice: Dice;
  readonly #incomeUnit: number;

  constructor(known: Knowledge, contested: readonly string[], dice: Dice) {
    const { ground, rules, units, forces, sighted } = known;
    this.known = known;
    this.#contested = new Set(contested);
    this.#dice = dice;
    this.#incomeUnit = Math.max(
      1,
      sum(ground.board.places.map(({ name }) => this.#incomeOf(name))) / ground.board.places.length,
    );
    // A force whose contents are hidden is taken to be like one of its own.
    const usual = pointsOf(units.filter(isAlive)) / Math.max(1, forces.length);
    for (const { house, place, points, isFortified, seenOn } of sighted) {
      if (isFriend(known, house) || (seenOn ?? known.turn) < known.turn - 2) continue;
      const banner = rules.battle_points + (isFortified ? rules.fortify_points : 0) + this.defenceOf(place);
      this.#enemies.set(place, rules.forces === "units" ? this.enemiesIn(place) + (points ?? usual) : banner);
    }
  }

  /** What an unexplored place's find and its features add, on average. */
  #hopeOf(place: string, of: (each: Pick<Find, "income" | "score">) => number): number {
    const { ground } = this.known;
    return meanByWeight(ground.prospectsOf(place), (find) =>
      sum([find, ...find.features.flatMap((name) => ground.board.features.get(name) ?? [])].map(of)),
    );
  }

  #incomeOf(place: string): number {
    return averageIncome(this.known.ground, place) + this.#hopeOf(place, ({ income }) => averageOf(income));
  }

  /** In an unexplored place, the guard to expect. */
  guardIn(place: string): number {
    const { ground } = this.known;
    if (isFriend(this.known, ground.ownerOf(place))) return 0;
    return ground.guardOf(place) + meanByWeight(ground.prospectsOf(place), ({ guard }) => guard);
  }

  enemiesIn(place: string): number {
    return this.#enemies.get(place) ?? 0;
  }

  /** The strongest enemy that it knows of within some links. */
  threatTo(place: string, links: number): number {
    const near = distancesFrom(this.known.ground.board, [place], links);
    return Math.max(0, ...[...this.#enemies].map(([at, points]) => (near.has(at) ? points : 0)));
  }

  defenceOf(place: string): number {
    const { ground } = this.known;
    return ground.ownerOf(place) === null ? 0 : sum(ground.featuresOf(place).map(({ defence }) => defence));
  }

  /** The points that would have to be beaten there. */
  resistanceIn(place: string): number {
    return this.enemiesIn(place) + this.guardIn(place);
  }

  strengthOf(force: string): number {
    const { rules } = this.known;
    return rules.forces === "units" ? pointsOf(unitsIn(this.known, force)) : rules.battle_points;
  }

  canTake(place: string): boolean {
    const { ground } = this.known;
    return !isFriend(this.known, ground.ownerOf(place)) && !ground.has(place, "blocked") && !this.#contested.has(place);
  }

  /** From 1 to 1.3, by a secret die. It keeps rivals from foreseeing a pick, and the file's order from breaking ties. */
  #whimFor(place: string): number {
    const whim = this.#whims.get(place) ?? 1 + (0.3 * this.#dice.roll(place, WHIMS).face) / WHIMS;
    this.#whims.set(place, whim);
    return whim;
  }

  /** The movement points that entering takes on average, with the tries that are halted. */
  effortOf(place: string): number {
    const { ground } = this.known;
    const halt = Math.max(0, ...ground.featuresOf(place).map((feature) => feature.halt));
    return (ground.costOf(place) * 6) / Math.max(0.5, 6 - halt) - this.#whimFor(place) / WHIMS;
  }

  /** A rival's place counts for more, as it is also the rival's loss. */
  worthOf(place: string): number {
    const { ground } = this.known;
    const score = ground.scoreOf(place) + this.#hopeOf(place, (each) => each.score);
    const worth = 1 + Math.max(0, score) + Math.max(0, this.#incomeOf(place)) / this.#incomeUnit;
    return worth * this.#whimFor(place) * (ground.ownerOf(place) === null ? 1 : 1.2);
  }
}

import type { Combatant, Loss, Stake } from "../../engine/battle.ts";
import { numbering } from "../orders/roster.ts";
import type { Fate } from "./fates.ts";
import { refuse } from "./refusals.ts";

export type Fighter = Combatant & { house: string; squadron?: string };

/** What a report can speak of: a ship, or a stake such as a base. */
export type Subject = Fighter | Omit<Stake, "destroyed">;

export interface Losses {
  losses: Loss[];
  stakes: Stake[];
}

/** `3 darts`, where there are more than three. */
interface Some {
  name: string;
  count: number;
  ships: readonly Fighter[];
  span: { start: number; end: number };
}

interface Said {
  fate?: boolean;
  damage?: number;
  drive?: number;
  pilot?: boolean;
  killer?: Fighter;
  marks?: Map<string, number>;
}

/** Gathers what a report says, and refuses it where it contradicts itself. */
export class Tally {
  readonly #ships = new Map<Fighter, Said>();
  readonly #stakes: Stake[] = [];
  readonly #unscathed = new Set<string>();
  #some: Some | undefined;

  note(subject: Subject, fate: Fate): void {
    if ("what" in subject) this.#noteStake(subject, fate);
    else this.#noteShip(subject, fate);
  }

  /** Only ships count as kills. */
  credit(subject: Subject, killer: Fighter): void {
    const said = "what" in subject ? undefined : this.#ships.get(subject);
    if (!said || "what" in subject) return;
    if (said.killer && said.killer !== killer) refuse({ kind: "said-twice", name: subject.name, what: "killer" });
    said.killer = killer;
  }

  noLosses(houses: readonly string[]): void {
    for (const house of houses) this.#unscathed.add(house);
  }

  /** It is refused once the rest is read, as only then is it known which ships it could mean. */
  noteSome(some: Some): void {
    this.#some ??= some;
  }

  /** Proposes the first that the report says nothing else of, if nothing tells them from the others. */
  #askWhich({ name, count, ships, span }: Some): never {
    const free = ships.filter((ship) => !this.#ships.has(ship));
    const looks = free.map((ship) => `${numbering(ship.name)?.stem} ${ship.class} ${ship.damage} ${ship.drive}`);
    const [first, ...others] = free.slice(0, count);
    const numbers = others.map((ship) => numbering(ship.name)?.number);
    const isAny = first && free.length >= count && new Set(looks).size === 1 && !numbers.includes(undefined);
    const edit = isAny ? { ...span, text: [first.name, ...numbers].join(", ") } : undefined;
    return refuse({ kind: "which-ship", name, ships: ships.map((ship) => ship.name), edit });
  }

  #noteStake({ what, house }: Omit<Stake, "destroyed">, fate: Fate): void {
    if (fate.what !== "fate") refuse({ kind: "stake-fate", what });
    const twins = this.#stakes.filter(
      (stake) => stake.what === what && (stake.house === house || !stake.house || !house),
    );
    if (twins.some((stake) => stake.destroyed !== fate.destroyed))
      refuse({ kind: "said-twice", name: what, what: "fate" });
    if (!twins.some((stake) => stake.house === house)) this.#stakes.push({ what, house, destroyed: fate.destroyed });
  }

  #noteShip(ship: Fighter, fate: Fate): void {
    const said = this.#ships.get(ship) ?? {};
    this.#ships.set(ship, said);
    const set = <Key extends Exclude<keyof Said, "marks">>(
      what: Key,
      value: Required<Said>[Key],
      once = false,
    ): void => {
      if (said[what] !== undefined && (once || said[what] !== value))
        refuse({ kind: "said-twice", name: ship.name, what });
      said[what] = value;
    };
    switch (fate.what) {
      case "fate":
        set("fate", fate.destroyed);
        break;
      case "damage":
        if (fate.as === "unclear" && ship.damage > 0) {
          refuse({ kind: "added-or-total", ship: ship.name, figure: fate.figure, damage: ship.damage });
        }
        // "Took 3" twice may be one hit or two.
        set("damage", fate.as === "added" ? ship.damage + fate.figure : fate.figure, fate.as !== "total");
        break;
      case "drive":
        set("drive", fate.as === "lost" ? Math.max(ship.drive - fate.figure, 0) : fate.figure, fate.as === "lost");
        break;
      case "mark":
        said.marks ??= new Map();
        if (said.marks.has(fate.mark)) refuse({ kind: "marked-twice", name: ship.name, mark: fate.mark });
        said.marks.set(fate.mark, fate.figure);
        break;
      case "pilot":
        if (fate.killed === "too" && said.fate === undefined) refuse({ kind: "no-fate", name: `${ship.name}'s pilot` });
        set("pilot", fate.killed === "too" ? said.fate === true : fate.killed);
    }
  }

  result(): Losses {
    if (this.#some) this.#askWhich(this.#some);
    const losses: Loss[] = [];
    for (const [{ house, name, hull }, { fate, damage, drive, pilot, marks, killer }] of this.#ships) {
      if (fate === false && (damage ?? 0) >= hull) refuse({ kind: "said-twice", name, what: "fate" });
      if (fate && this.#unscathed.has(house)) refuse({ kind: "losses-after-all", ship: name });
      if (!fate && damage === undefined && drive === undefined && !pilot && !marks && !killer) continue;
      losses.push({
        house,
        ship: name,
        destroyed: fate ?? false,
        ...(damage !== undefined && { damage }),
        ...(drive !== undefined && { drive }),
        ...(pilot && { pilotKilled: true }),
        ...(marks && { marks: Object.fromEntries(marks) }),
        ...(killer && { by: { house: killer.house, ship: killer.name } }),
      });
    }
    return { losses, stakes: this.#stakes };
  }
}

import { sum } from "../../engine/lists.ts";
import { foldFigures, GROUPED } from "../../engine/values.ts";
import { refuse } from "./refusals.ts";

/** `2d8 - 1d6 + 3`. Dice that are subtracted have a `count` below 0. */
export interface DiceSum {
  dice: { count: number; sides: number }[];
  bonus: number;
}

const MOST_DICE = 100;
const MOST_SIDES = 1000;
const MOST_BONUS = 999_999;

const TERM = /^([+-]*)(?:(\d*)d(\d+)|(\d+))$/;

export function parseDice(text: string): DiceSum {
  const unreadable = (): never => refuse({ kind: "bad-dice", text, mostDice: MOST_DICE, mostSides: MOST_SIDES });
  const tight = foldFigures(text)
    .replace(/^(?:🎲|\/?roll|dice:|["' ])+|(?:🎲|["' .!])+$/gu, "")
    .replace(/\bplus\b/g, "+")
    .replace(/\bminus\b/g, "-")
    .replace(/d ?%/g, "d100")
    .replace(GROUPED, (number) => (number.includes(",") ? number.replaceAll(",", "") : number))
    .replace(/ ?([+-]) ?/g, "$1")
    // The 6 of `1d6 d8` is not the next term's count.
    .replace(/(?<=^|[+-])(\d*) ?d ?/g, "$1d");
  if (/^[\dd+-]+( [\dd+-]+)+$/.test(tight) && tight.includes("d")) refuse({ kind: "dice-not-joined", text });
  const roll: DiceSum = { dice: [], bonus: 0 };
  for (const term of tight.split(/(?<![+-])(?=[+-])/)) {
    const [, signs = "", count, sides, bonus] = TERM.exec(term) ?? unreadable();
    const sign = signs.replaceAll("+", "").length % 2 === 0 ? 1 : -1;
    if (signs.length > 2 || Number(bonus) > MOST_BONUS) unreadable();
    if (bonus) roll.bonus += sign * Number(bonus);
    else roll.dice.push({ count: sign * Number(count || 1), sides: Number(sides) });
  }
  const total = sum(roll.dice.map(({ count }) => Math.abs(count)));
  const areSound = roll.dice.every(({ count, sides }) => count !== 0 && sides >= 2 && sides <= MOST_SIDES);
  return areSound && total >= 1 && total <= MOST_DICE ? roll : unreadable();
}

import { sum } from "../engine/lists.ts";
import type { Post } from "./post.ts";
import { signed } from "./text.ts";

/** Dice that are subtracted have a `count` below 0. */
interface Rolled {
  count: number;
  sides: number;
  faces: number[];
}

export function openRollPost(dice: readonly Rolled[], bonus: number): Post {
  const extra = bonus === 0 ? [] : [signed(bonus)];
  const asked = [...dice.map(({ count, sides }) => `${signed(count)}D${sides}`), ...extra].join("").replace(/^\+/, "");
  const total = sum(dice.map(({ count, faces }) => Math.sign(count) * sum(faces))) + bonus;
  const shown = dice.map(({ count, faces }) => faces.map((face) => (count < 0 ? signed(-face) : face)).join(", "));
  return { text: `🎲 ${asked}: **${total}** (${[...shown, ...extra].join("; ")})` };
}

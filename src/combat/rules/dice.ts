import { type Dice, type Die, sealedFace } from "../../engine/dice.ts";
import { refuse } from "./refusals.ts";

/** Runs `work` on the faces rolled at the table, in order, and on the bot's dice once they run out. */
export function withTableDice<T>(faces: readonly number[], dice: Dice, work: (dice: Dice) => T): T {
  let used = 0;
  const result = work({
    roll(name, sides): Die {
      const face = faces[used];
      if (face === undefined) return dice.roll(name, sides);
      used++;
      if (!Number.isInteger(face) || face < 1 || face > sides)
        refuse({ kind: "no-such-face", face, place: used, sides });
      return { sides, face, entered: true };
    },
  });
  if (used < faces.length) refuse({ kind: "faces-left-over", used: faces.slice(0, used), left: faces.slice(used) });
  return result;
}

/** Dice for one `decide`. Its rolls are named after the combat's step, so a step taken back meets the same faces. */
export function combatDice(secret: string): Dice {
  const counts = new Map<string, number>();
  return {
    roll(name, sides): Die {
      const count = counts.get(name) ?? 0;
      counts.set(name, count + 1);
      return { sides, face: sealedFace(secret, 0, name, count, sides), entered: false };
    },
  };
}

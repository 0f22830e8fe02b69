import { type KnightsSheet, working } from "./sheet.ts";

/** A to-hit die at or under this also ignores shields. */
export const BYPASS = 2;

export interface Defence {
  profile: number;
  shields: number;
  ecm: boolean;
}

export const defenceOf = (sheet: KnightsSheet): Defence => ({
  profile: sheet.stats.profile,
  shields: working(sheet, "shield"),
  ecm: working(sheet, "ecm") > 0,
});

export const toHit = ({ profile, shields, ecm }: Defence): number => profile + (shields > 0 ? 1 : 0) - (ecm ? 1 : 0);

/** Each layer with a box left takes a point, the first layer first. */
export function soak(layers: readonly number[], damage: number): { layers: number[]; taken: number } {
  let taken = 0;
  const after = layers.map((boxes) => {
    if (boxes === 0 || taken === damage) return boxes;
    taken++;
    return boxes - 1;
  });
  return { layers: after, taken };
}

import type { Die } from "../../engine/dice.ts";
import { groupBy } from "../../engine/lists.ts";
import { count } from "../../render/text.ts";
import type { Rules } from "../rules/game.ts";
import { type Defence, toHit } from "../rules/knights/defence.ts";
import type { Box, Column } from "../rules/knights/sheet.ts";
import type { Volley } from "../rules/navy/fire.ts";

export const GAME_NAMES: Record<Rules, string> = { knights: "Galactic Knights", navy: "Star Navy" };

export const EXAMPLE_STATS: Record<Rules, string> = {
  knights: "profile 5; armor 6, 6; criticals 4; 1-5: shield, shield, engine; 6-10: torpedoes, beam 4/3/2",
  navy: "class 3; guns 2; shields 1; hull 4",
};

export const dieText = ({ face, entered }: Die): string => `🎲 **${face}**${entered ? " (entered)" : ""}`;

export const hexes = (range: number): string => count(range, "hex", "hexes");

/** Never rounded to a certainty that it is not. */
export function percent(chance: number): string {
  if (chance > 0 && chance < 0.0005) return "under 0.1%";
  if (chance >= 0.9995 && chance < 1 - 1e-12) return "over 99.9%";
  return `${Number((chance * 100).toFixed(1))}%`;
}

export const average = (value: number): string =>
  value > 0 && value < 0.005 ? "under 0.01" : String(Number(value.toFixed(2)));

/** Not yet escaped. */
export function boxName(box: Box): string {
  if (box.kind === "beam") return `beam ${box.damage.join("/")}`;
  return box.kind === "other" ? box.name : box.kind === "ecm" ? "ECM" : box.kind;
}

export const facesOf = ({ from, to }: Column): string => (from === to ? `${from}` : `${from}–${to}`);

export function toHitText(defence: Defence): string {
  const working = [`profile ${defence.profile}`, defence.shields > 0 && "+1 for shields", defence.ecm && "−1 for ECM"];
  return `Hits on **${toHit(defence)}** or less (${working.filter(Boolean).join(", ")}).`;
}

export function volleyLines({ guns, shields, pv, diceCount, class: lowest }: Volley, ships: number): string[] {
  const together = ships > 1 ? [`Concentrated fire, counting as class ${lowest}.`] : [];
  if (guns === 0) return [...together, "No gun is effective, so nothing is rolled."];
  return [
    ...together,
    `${count(guns, "gun")} − ${count(shields, "shield")}: **PV ${pv}**${guns <= shields ? " (never below 1)" : ""}.`,
    ...(diceCount === 1 ? ["Fewer guns than shields: one die only."] : []),
  ];
}

/** The damages `4, 4, 3` as `2 shots of 4 damage, 1 of 3`. */
export const salvoText = (damages: readonly number[]): string =>
  groupBy(damages, String)
    .map((alike, index) =>
      index === 0 ? `${count(alike.length, "shot")} of ${alike[0]} damage` : `${alike.length} of ${alike[0]}`,
    )
    .join(", ");

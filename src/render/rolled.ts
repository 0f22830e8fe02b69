import type { Die } from "../engine/dice.ts";

/** A face that the referee entered is marked wherever it shows. */
export const face = (die: Die): string => `${die.face}${die.entered ? " (table die)" : ""}`;

export const rolled = (die: Die): string => `D${die.sides}: ${face(die)}`;

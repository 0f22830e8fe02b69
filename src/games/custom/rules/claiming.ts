import { findNamed } from "../../../engine/names.ts";
import type { Board } from "./board.ts";
import type { Unit } from "./state.ts";

/** A force takes no place if all its units are of classes that do not, such as scouts. A banner has no units. */
export const canClaim = ({ edition }: Board, units: readonly Unit[]): boolean =>
  units.length === 0 || units.some((unit) => findNamed(edition.units, unit.class)?.claims !== false);

import type { Outcome } from "./battle.ts";
import { findName } from "./names.ts";
import { refuse } from "./refusals.ts";

/** A win has a grade wherever the game has any, the first unless the report names another. A draw has none. */
export function gradeOf(grades: readonly string[], { winner, grade }: Outcome): Pick<Outcome, "grade"> {
  if (grade === undefined) return winner === null || grades[0] === undefined ? {} : { grade: grades[0] };
  const known = findName(grades, grade) ?? refuse({ kind: "no-such-grade", name: grade, grades: [...grades] });
  return winner === null ? refuse({ kind: "grade-without-winner", grade: known }) : { grade: known };
}

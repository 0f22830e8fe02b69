import { ruler } from "../../../../render/pictures/blocks.ts";
import { legible } from "../../../../render/pictures/emblems.ts";
import { clip } from "../../../../render/text.ts";
import { battleLabel, column, type Label, row, stackLabel } from "./labels.ts";
import type { MapScene, Stack } from "./scene.ts";

function wordsOf({ names, points, seenOn }: Stack, detail: "names" | "figures" | "count"): string {
  const count = names.length > 1 ? `×${names.length}` : "";
  const age = seenOn === null ? "" : `T${seenOn}`;
  if (detail === "count") return age || count;
  const name = detail === "names" && names.length === 1 ? clip(legible(ruler, names[0] ?? "", ""), 14) : "";
  return [name, points ?? "", detail === "names" || points === null ? count : "", age]
    .filter((part) => part !== "")
    .join(" ");
}

/** The ways to show the battles and forces of one place, the fullest first. */
export function* waysToShow(
  battles: MapScene["battles"],
  stacks: readonly Stack[],
  height: number,
  pitch: number,
): Generator<Label> {
  const parts = (words: (stack: Stack) => string, isNumbered: boolean): Label[] => [
    ...battles.map((battle) => battleLabel(battle, Math.max(height, 36), isNumbered)),
    ...stacks.map((stack) => stackLabel(stack, words(stack), height)),
  ];
  if (pitch >= 55) {
    for (const detail of ["names", "figures", "count"] as const) {
      const labels = parts((stack) => wordsOf(stack, detail), true);
      yield column(labels, 3);
      if (labels.length > 1) yield row(labels);
    }
  }
  const bare = parts(() => "", false);
  const across = Math.max(2, Math.ceil(Math.sqrt(bare.length)));
  const rows = Array.from({ length: Math.ceil(bare.length / across) }, (_, at) =>
    row(bare.slice(at * across, (at + 1) * across)),
  );
  yield column(rows, 3);
}

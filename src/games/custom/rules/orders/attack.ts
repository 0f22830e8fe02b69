import { neighboursOf } from "../board.ts";
import type { Knowledge } from "../knowledge.ts";
import { parsePlace } from "../names.ts";
import { refuse } from "../refusals.ts";
import type { Plan } from "../types.ts";
import { refuseAllys } from "./task.ts";

/** `earlier` are the attacks of the same draft. */
export function planAttack(known: Knowledge, text: string, earlier: Plan["attacks"]): Plan["attacks"][number] {
  const { ground, rules, house } = known;
  const { board } = ground;
  if (rules.forces !== "none") refuse(board, { kind: "not-under-forces", what: "attack", forces: rules.forces });
  const place = parsePlace(board, text);
  if (ground.ownerOf(place) === house) refuse(board, { kind: "own-place", place });
  const from = neighboursOf(board, place).find((each) => ground.ownerOf(each) === house);
  if (from === undefined) refuse(board, { kind: "not-linked", place });
  if (ground.has(place, "blocked")) refuse(board, { kind: "blocked", place });
  refuseAllys(known, place);
  if (earlier.length >= rules.attacks)
    refuse(board, { kind: "too-many-attacks", most: rules.attacks, places: earlier.map(({ to }) => to) });
  return { from, to: place };
}

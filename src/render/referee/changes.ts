import type { FactChange } from "../../engine/events.ts";
import { groupBy } from "../../engine/lists.ts";
import { changeLine } from "../passages.ts";
import { count, plain, shipRuns } from "../text.ts";

export const MOST_CHANGE_LINES = 25;

/** So many facts of one owner that all appear, or all vanish, are a whole ship. */
const WHOLE = 8;

const ownerOf = ({ key }: FactChange): string => key.slice(0, key.lastIndexOf("."));

const isShips = ({ key }: FactChange): boolean => key.includes("/");

/** Ships that change alike share a line, as their facts run to hundreds. The campaign's and houses' come first. */
export function linesOfChanges(changes: readonly FactChange[]): string[] {
  const ships = groupBy(changes.filter(isShips), ownerOf);
  const whole = (side: "from" | "to"): FactChange[][] =>
    ships.filter((facts) => facts.length >= WHOLE && facts.every((fact) => fact[side] === null));
  const [added, gone] = [whole("from"), whole("to")];
  const runs = (facts: readonly FactChange[]): string => shipRuns([...new Set(facts.map(ownerOf))]);
  const fieldOf = (change: FactChange): string => change.key.slice(ownerOf(change).length);
  const wholeShips = new Set([...added, ...gone]);
  const others = ships.filter((facts) => !wholeShips.has(facts)).flat();
  const alike = groupBy(others, (change) => JSON.stringify([fieldOf(change), change.from, change.to]));
  return [
    ...changes.filter((change) => !isShips(change)).map(changeLine),
    ...(added.length > 0 ? [`${plain(runs(added.flat()))}: **added**`] : []),
    ...(gone.length > 0 ? [`${plain(runs(gone.flat()))}: **removed**`] : []),
    ...alike.map(([first, ...rest]) =>
      changeLine(rest.length === 0 ? first : { ...first, key: `${runs([first, ...rest])} ${fieldOf(first).slice(1)}` }),
    ),
  ];
}

export function changeLines(changes: readonly FactChange[], more = ""): string[] {
  const lines = linesOfChanges(changes);
  const rest = lines.length - MOST_CHANGE_LINES;
  return rest > 0 ? [...lines.slice(0, MOST_CHANGE_LINES), `…and ${count(rest, "more change")}${more}.`] : lines;
}

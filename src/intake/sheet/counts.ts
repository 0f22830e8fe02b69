import { groupBy } from "../../engine/lists.ts";
import { foldTyped } from "../../engine/names.ts";
import { cellOf, type ShipEntry, withValue } from "./entry.ts";
import { countOf } from "./prices.ts";
import { refuse } from "./refusals.ts";

const COUNTED = [
  /^(?<count>\d{1,9})(?: ?[x×*] | ?×|x(?=\p{Lu}))(?<name>.*\p{L}.*)$/u,
  /^(?<count>\d{1,9}) ?X (?<name>.*\p{L}.*)$/u,
  /^\((?<count>\d{1,9}) ?[xX×]?\) ?(?<name>.*\p{L}.*)$/u,
  /^(?<name>.*?\p{L}.*?)(?: -)?(?: [x*] ?| X | ?× ?)(?<count>\d{1,9})$/u,
  /^(?<name>.*?\p{L}.*?) ?[([] ?(?:[xX×]|[qQ]ty:?) ?(?<count>\d{1,9}) ?[)\]]$/u,
  /^(?<name>.*?\p{L}.*?) ?[([ ](?<count>\d{1,9}) ?(?:[x×]|ships)[)\]]?$/u,
];

/** `Asp (4)`, `Asp 1-4`, `Falcon X2` and `4 Asps` may be several ships, or the name of one. */
const MAYBE_COUNTED = [
  /^(?<name>.*\S) ?\((?<count>\d{1,2})\)$/,
  /^(?<name>.*\S) #?(?<first>\d{1,2}) ?(?:[-–]|to) ?(?<count>\d{1,2})$/,
  /^(?<name>.*\S) X(?<count>\d{1,2})$/,
  /^(?<count>\d{1,2}) (?<name>\p{L}.*)$/u,
];

function matchOf(patterns: RegExp[], text: string): { name: string; count: number } | undefined {
  const {
    name,
    count,
    first = 1,
  } = (text.length <= 100 && patterns.map((each) => each.exec(text)).find(Boolean)?.groups) || {};
  return name === undefined ? undefined : { name: name.trim(), count: Number(count) - Number(first) + 1 };
}

/** `4x Asp`, `Asp x4` or `Asp (x4)`. */
export const counted = (text: string): { name: string; count: number } | undefined => matchOf(COUNTED, text);

/** Whether a name needs a count of 1 beside it to be read as it stands. */
export const looksCounted = (text: string): boolean => matchOf([...COUNTED, ...MAYBE_COUNTED], text) !== undefined;

function takeCount(entry: ShipEntry, key: string): ShipEntry {
  const at = cellOf(entry, key);
  const inside = counted(at.value);
  // The TIE Advanced x1 keeps its whole name.
  if (!inside || at.value.endsWith(" x1")) return entry;
  const taken = withValue(withValue(entry, key, inside.name), "count", inside.count);
  if (cellOf(entry, "count").value === "" || (countOf(entry) === inside.count && inside.count > 1)) return taken;
  if (countOf(entry) <= 1) return entry;
  return refuse({
    kind: "two-readings",
    at,
    readings: [countOf(entry), inside.count].map((n) => `${n}x ${inside.name}`),
  });
}

/** Moves a count that stands in a name or a class to the row's own. */
export function takeCounts(entries: ShipEntry[]): ShipEntry[] {
  const doubts = entries.map((entry) => matchOf(MAYBE_COUNTED, cellOf(entry, "name").value));
  const singles = new Set(
    entries.flatMap((entry, at) =>
      (doubts[at]?.count ?? 1) < 2 ? (doubts[at]?.name ?? cellOf(entry, "name").value) : [],
    ),
  );
  return entries.map((entry, index) => {
    const [at, design, doubt] = [cellOf(entry, "name"), cellOf(entry, "class").value, doubts[index]];
    const taken = takeCount(takeCount(entry, "name"), "class");
    if (!doubt || doubt.count < 2 || cellOf(taken, "count").value !== "") return taken;
    const isClass = [foldTyped(design), `${foldTyped(design)}s`].includes(foldTyped(doubt.name));
    if (/^\d/.test(at.value) && isClass) return withValue(withValue(entry, "name", design), "count", doubt.count);
    if (/^\d/.test(at.value) && !at.value.endsWith("s")) return entry;
    // `Asp (2)` beside `Asp (1)` or `Asp`, and `Viper 1-2` beside `Viper 1-1`, are single ships.
    if (singles.has(doubt.name)) return entry;
    return refuse({ kind: "two-readings", at, readings: [`${doubt.count}x ${doubt.name}`, `1x ${at.value}`] });
  });
}

/** The number of each row's first ship, or 0 where the ship takes none. Rows of one design go on counting. */
export function firstNumbers(entries: ShipEntry[]): Map<ShipEntry, number> {
  const firsts = new Map<ShipEntry, number>();
  const present = entries.filter((entry) => countOf(entry) > 0);
  for (const rows of groupBy(present, (entry) => foldTyped(cellOf(entry, "name").value))) {
    const squadrons = new Set(rows.map((entry) => foldTyped(cellOf(entry, "squadron").value)));
    const isSplit = squadrons.size === rows.length && rows.some((entry) => countOf(entry) > 1);
    const goesOn = rows.length > 1 && (isSplit || rows.every((entry) => entry.isDesign));
    let next = 1;
    for (const entry of rows) {
      firsts.set(entry, goesOn ? next : Number(countOf(entry) > 1));
      next += countOf(entry);
    }
  }
  return firsts;
}

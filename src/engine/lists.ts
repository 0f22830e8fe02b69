export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

export type NonEmpty<T> = [T, ...T[]];

/** Groups in the order in which each first appears. */
export function groupBy<T>(items: Iterable<T>, keyOf: (item: T) => string): NonEmpty<T>[] {
  const groups = new Map<string, NonEmpty<T>>();
  for (const item of items) {
    const key = keyOf(item);
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The first of each set of equal values. */
export const distinct = <T>(items: Iterable<T>): T[] =>
  groupBy(items, (item) => JSON.stringify(item)).map(([first]) => first);

/** Groups neighbours only. Each item is compared with the first of the run before it. */
export function runsOf<T>(items: Iterable<T>, areAlike: (first: T, item: T) => boolean): NonEmpty<T>[] {
  const runs: NonEmpty<T>[] = [];
  for (const item of items) {
    const run = runs.at(-1);
    if (run && areAlike(run[0], item)) run.push(item);
    else runs.push([item]);
  }
  return runs;
}

/** For a value that the stored state guarantees. */
export function required<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`missing ${what}`);
  return value;
}

/** Pairs, not an object, because users choose the names. */
export type Tallies = [name: string, count: number][];

/** A turn of great battles rolls tens of thousands of dice, each with a name of its own. */
const indexes = new WeakMap<Tallies, Map<string, Tallies[number]>>();

/** Counts one more of `name`, and gives the new count. Nothing else may add to a list that it has counted in. */
export function tally(tallies: Tallies, name: string): number {
  const index = indexes.get(tallies) ?? new Map(tallies.map((entry) => [entry[0], entry]));
  indexes.set(tallies, index);
  const entry = index.get(name);
  if (entry) return ++entry[1];
  const first: Tallies[number] = [name, 1];
  tallies.push(first);
  index.set(name, first);
  return 1;
}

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

/** For a value that the stored state guarantees. */
export function required<T>(value: T | undefined | null, what: string): T {
  if (value === undefined || value === null) throw new Error(`missing ${what}`);
  return value;
}

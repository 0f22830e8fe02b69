export type Links = readonly (readonly number[])[];

/** The links between `start` and each place: `Infinity` where there is no way. */
export function distancesFrom(links: Links, start: number): number[] {
  const distances = links.map(() => Number.POSITIVE_INFINITY);
  distances[start] = 0;
  const queue = [start];
  for (const from of queue)
    for (const to of links[from] ?? []) {
      if (Number.isFinite(distances[to])) continue;
      distances[to] = (distances[from] ?? 0) + 1;
      queue.push(to);
    }
  return distances;
}

/** The groups of places that can reach each other, the largest first. */
export function islandsOf(links: Links): number[][] {
  const seen = new Set<number>();
  const islands: number[][] = [];
  for (const start of links.keys()) {
    if (seen.has(start)) continue;
    const island = new Set([start]);
    for (const from of island) for (const to of links[from] ?? []) island.add(to);
    for (const place of island) seen.add(place);
    islands.push([...island].sort((a, b) => a - b));
  }
  return islands.sort((a, b) => b.length - a.length);
}

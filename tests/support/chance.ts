import { sealedFace } from "../../src/engine/dice.ts";

/** Seeded choices. Each name is a stream of its own, so that one house's choices never shift another's. */
export function chance(seed, name) {
  let count = 0;
  const below = (n) => sealedFace(`${seed}`, 0, name, count++, n) - 1;
  const pick = (items) => (items.length > 0 ? items[below(items.length)] : undefined);
  const shuffle = (items) =>
    items
      .map((item) => [below(1e9), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  return { below, pick, shuffle, odds: (n) => below(n) === 0 };
}

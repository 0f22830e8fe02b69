import { bench } from "vitest";
import { numbered, read, viewIn, worldWith } from "./orders-table.ts";

for (const ships of [50, 1000]) {
  // Three ships come free.
  const view = viewIn(worldWith(numbered("Dart", ships - 3, "Alpha")));
  bench(`${ships} ships, fixed form`, () => void read("Miners: mine A5\nAlpha: protect Miners\nsubmit", view));
  bench(`${ships} ships, free form`, () => void read("miners dig a5, alpha escorts the miners, done", view));
  bench(`${ships} ships, a misspelling`, () => void read("Alhpa: patrol E4", view));
}

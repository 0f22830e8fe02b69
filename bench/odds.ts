// Times the odds of long salvoes: npx tsx bench/odds.ts

import { SAMPLE_SHIPS } from "../src/combat/rules/samples.ts";
import { oddsOf } from "../src/combat/rules/views.ts";
import { unwrap } from "../src/engine/refusal.ts";
import { table } from "../tests/combat/table.ts";

const columns = (boxes) => Array.from({ length: 10 }, (_, at) => `${at + 1}: ${boxes(at)}`).join("; ");
const TARGETS = {
  "sample cruiser": SAMPLE_SHIPS.knights[2].stats,
  "5 columns of 5": `profile 6; armor 10, 10; criticals 8; 1-2: shield, 4 cargo; 3-4: cargo, shield, 3 cargo;
    5-6: 2 cargo, ecm, 2 cargo; 7-8: 4 cargo, torpedoes; 9-10: shield, 4 cargo`,
  "10 columns of 4": `profile 7; armor 12, 12, 12; criticals 10;
    ${columns((at) => (at < 3 ? "shield, 3 cargo" : at < 4 ? "cargo, ecm, 2 cargo" : at < 5 ? "3 cargo, torpedoes" : "4 cargo"))}`,
  "10 columns of 4, no armor": `profile 7; criticals 10;
    ${columns((at) => (at < 3 ? "shield, 3 cargo" : at < 4 ? "cargo, ecm, 2 cargo" : at < 5 ? "3 cargo, torpedoes" : "4 cargo"))}`,
  "deep armor": "profile 8; armor 15, 14, 13, 12, 11; criticals 30; 1-10: 2 shields",
  largest: `profile 8; armor 40, 40, 40, 40, 40; criticals 30;
    ${columns((at) => `${at} cargo, ${["shield", "ecm", "torpedoes"][at % 3]}, ${9 - at} cargo`)}`,
  "largest, no armor": `profile 8; criticals 30;
    ${columns((at) => `${at} cargo, ${["shield", "ecm", "torpedoes"][at % 3]}, ${9 - at} cargo`)}`,
};
const SALVOES = {
  torpedoes: "1-10: torpedoes",
  missiles: "1-10: missiles",
  "8 beams": "1-10: 2x beam 6/4/2, 4x beam 4/3/2, 2x beam 2/1/0",
  everything: columns((at) => `beam ${at + 1}/1/1, ${at < 5 ? `beam ${at + 2}/1/1` : "cargo"}, torpedoes, missiles`),
};

for (const [target, stats] of Object.entries(TARGETS)) {
  for (const [salvo, weapons] of Object.entries(SALVOES)) {
    const { combat } = table("knights", [
      ["Red", "A", `profile 5; criticals 1; ${weapons}`],
      ["Blue", "B", stats],
    ]);
    const start = performance.now();
    const { odds } = unwrap(oddsOf(combat, { ships: ["A"], target: "B", weapon: "all", range: 4 }));
    const ms = Math.round(performance.now() - start);
    console.log(`${salvo} at ${target}: ${ms} ms, ${odds.counted} of ${odds.shots.length} shots counted`);
  }
}

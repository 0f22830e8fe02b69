// Counts what one player has to read. `npx tsx bench/words.ts --read asteroid` prints that player's whole season instead.
import { parseArgs } from "node:util";
import { GAMES } from "../src/games/registry.ts";
import { median } from "./speed/belt.ts";
import { startOf } from "./words/club.ts";
import { type Count, playSeason } from "./words/count.ts";

const IDLE_TURNS = 3;
/** A season can have a battle in every turn. Others are then played, until one has a quiet turn. */
const MOST_SEASONS = 8;

const { values, positionals: asked } = parseArgs({
  options: { read: { type: "boolean" }, turns: { type: "string", default: "12" } },
  allowPositionals: true,
});

function cells(counts: readonly Count[]): string {
  const middle = (part: keyof Count): number => median(counts.map((count) => count[part]));
  const most = Math.max(...counts.map(({ words }) => words));
  return counts.length === 0
    ? "none | | | |"
    : `${counts.length} | ${middle("words")} | ${most} | ${middle("newWords")} | ${middle("pictures")}`;
}

const rows = [
  "| Game | Turn | Samples | Words | At most | New words | Pictures | Presses |",
  "|---|---|--:|--:|--:|--:|--:|--:|",
];
for (const game of GAMES.filter(({ ruleset }) => asked.length === 0 || asked.includes(ruleset.id))) {
  const { quiet, battle, presses, transcript } = await playSeason(game, Number(values.turns));
  if (values.read) console.log(transcript);
  for (let season = 2; quiet.length === 0 && season <= MOST_SEASONS; season++)
    quiet.push(...(await playSeason(game, Number(values.turns), false, `words ${season}`)).quiet);
  const idle = await playSeason(game, IDLE_TURNS, true);
  rows.push(
    `| ${startOf(game).label} | quiet, orders unchanged | ${cells(idle.quiet)} | |`,
    `| | quiet, all orders new | ${cells(quiet)} | ${presses} |`,
    `| | with a battle | ${cells(battle)} | |`,
  );
}
console.log(rows.join("\n"));
process.exit();

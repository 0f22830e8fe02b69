// Plays seeded four-house campaigns with calculated battles: npx tsx bench/tournament.ts [campaigns]
import { asteroidComputer } from "../src/games/asteroid/rules/computer/computer.ts";
import { HOUSES, Table } from "../tests/games/asteroid/computer-table.ts";
import { miner } from "../tests/games/asteroid/miner.ts";

const campaigns = Number(process.argv[2] ?? 200);
if (!Number.isInteger(campaigns) || campaigns < 1) throw new Error("Give the number of campaigns, such as 200.");

/** The first of a line-up is the one that is scored. */
const LINE_UPS = {
  "computer v miners": [asteroidComputer, miner(0), miner(0.3), miner(0.5)],
  "miner v miners": [miner(0.3), miner(0), miner(0.3), miner(0.5)],
  "four computers": Array(4).fill(asteroidComputer),
};

const median = (numbers) => numbers.toSorted((a, b) => a - b)[Math.floor(numbers.length / 2)];
const percent = (part) => `${((100 * part) / campaigns).toFixed(1)}%`;

function playOne(lineUp, seed) {
  // Every fleet plays from every seat.
  const place = Math.floor(seed / 4) % 4;
  const table = new Table(
    seed,
    lineUp.map((_, at) => lineUp[(at + 4 - place) % 4]),
    { calculation: "quick" },
  ).play();
  const { phase, winners, turn, battles, game } = table.campaign;
  const firstBattles = HOUSES.slice(0, 4).map((name) =>
    battles.find(({ sides }) => sides.some(({ house }) => house === name)),
  );
  return {
    ended: phase === "over",
    won: winners.length === 1 && winners[0] === HOUSES[place],
    how: table.told("victory")[0]?.how,
    turn,
    battles: battles.length,
    fightingBy4: firstBattles.filter((battle) => battle?.turn <= 4).length / 4,
    rested: game.houses.some(({ absences }) => absences > 0),
  };
}

for (const [name, lineUp] of Object.entries(LINE_UPS)) {
  const results = Array.from({ length: campaigns }, (_, seed) => playOne(lineUp, seed));
  const share = (measure) => percent(results.reduce((total, result) => total + Number(measure(result)), 0));
  const turns = results.map(({ turn }) => turn);
  const ways = ["economic", "military", "conquest"].map((way) => `${way} ${share(({ how }) => how === way)}`);
  console.log(`${name}, ${campaigns} campaigns
  first house wins alone: ${share(({ won }) => won)}
  ended: ${share(({ ended }) => ended)} (${ways.join(", ")})
  turns: median ${median(turns)}, most ${Math.max(...turns)}; battles: median ${median(results.map(({ battles }) => battles))}
  houses that had fought by turn 4: ${share(({ fightingBy4 }) => fightingBy4)}
  campaigns with a rest: ${share(({ rested }) => rested)}`);
}

import { decide } from "../../src/engine/decide.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { cellAt, realm } from "../../tests/games/custom/editions.ts";
import { game, Table } from "../../tests/games/custom/table.ts";
import { median } from "./belt.ts";

const HOUSES = 12;
const FORCES = 100;
const ROUNDS = 9;

/**
 * A map under fog on which every place is owned, and every force is bound for the far side. Each call decides the
 * reveal, calculates its battles and closes the turn, and gives the milliseconds of CPU.
 */
function campaignOn(columns: number, rows: number): () => number {
  const edition = realm({ fog: 2 }, columns, rows);
  const open = edition.places.filter(({ features }) => !features.includes("crag")).map(({ name }) => name);
  const spot = (share: number): string => open[Math.floor((share % 1) * open.length)] ?? cellAt(0, 0);
  const names = Array.from({ length: HOUSES }, (_, at) => `House ${at + 1}`);
  const sheetOf = (house: number): string[] =>
    Array.from({ length: Math.ceil((FORCES - house) / HOUSES) }, (_, at) => `Host ${"ABCDEFGHI"[at]}: 5 Horse`);
  const table = new Table(edition, Object.fromEntries(names.map((name, at) => [name, [null, ...sheetOf(at)]])));

  const { game: state } = table.campaign;
  state.sites = open.map((place, at) => {
    const owner = names[Math.floor((at * HOUSES) / open.length)];
    return { place, owner, guard: 0, added: [], removed: [], isRazed: false };
  });
  for (const [at, force] of state.houses.flatMap(({ forces }) => forces).entries()) {
    force.place = spot(at / FORCES);
    force.task = { kind: "move", to: spot(at / FORCES + 0.5), via: [], evade: at % 4 === 0 };
  }
  // One turn first, so that every house has a memory.
  table.computerTurn([]);

  return () => {
    const start = process.cpuUsage();
    const dice = { secret: table.secret, entered: [] };
    let { world } = unwrap(decide(game.ruleset, table.world, { kind: "reveal" }, dice));
    for (const { number, status } of world.campaign.battles)
      if (status !== "done")
        ({ world } = unwrap(decide(game.ruleset, world, { kind: "auto", battle: number, by: null }, dice)));
    const { user, system } = process.cpuUsage(start);
    if (world.campaign.turn !== table.campaign.turn + 1) throw new Error("The turn did not close.");
    return (user + system) / 1000;
  };
}

/** Medians. The two maps take turns, so that a machine that slows down does so for both. */
export function clubTurnTimes(): Record<"thousand" | "tenfold", number> {
  const campaigns = [campaignOn(40, 25), campaignOn(125, 80)];
  const rounds = Array.from({ length: ROUNDS }, () => campaigns.map((playTurn) => playTurn()));
  const middle = (at: number): number => median(rounds.map((round) => round[at] ?? 0));
  return { thousand: middle(0), tenfold: middle(1) };
}

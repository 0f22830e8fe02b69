import { factsIn } from "../../../engine/fact-table.ts";
import { type Fact, factsUnder } from "../../../engine/facts.ts";
import { sum } from "../../../engine/lists.ts";
import type { RollName } from "../../../engine/ruleset.ts";
import { formatCourse } from "./order.ts";
import { SHIP_FACTS } from "./ship-overrides.ts";
import { ENEMY, markerName, warshipsOf } from "./ships.ts";
import type { Board, MissionsView } from "./types.ts";

function forceFacts({ forces, plans }: Board): Fact[] {
  return forces.flatMap((force) => {
    const planned = plans.find((plan) => plan.house === force.house)?.forces.find(({ name }) => name === force.name);
    const { course } = planned ?? force;
    return factsUnder(`${force.house}/${force.name}`, {
      box: force.reserve ? null : force.box,
      flagship: force.flagship,
      quality: force.quality,
      active: force.active,
      order: course && formatCourse(course),
    });
  });
}

export function facts({ game, houses }: MissionsView): Fact[] {
  const escort = game.forces.find((force) => force.escorts);
  return [
    ...factsUnder("campaign", {
      mission: game.kind,
      last_result: game.record.at(-1)?.result ?? null,
      round: game.mission?.round ?? null,
    }),
    ...factsUnder("player", { morale: game.morale.player }),
    ...factsUnder("enemy", { morale: game.morale.enemy }),
    ...factsUnder("convoy", {
      box: game.convoy?.box ?? null,
      leg: game.convoy?.leg ?? null,
      merchants: game.convoy?.merchants ?? null,
      escort: escort ? `${escort.house}/${escort.name}` : null,
    }),
    ...game.markers.flatMap((marker) => factsUnder(markerName(marker), { box: marker.box, quality: marker.quality })),
    ...game.battles.flatMap(({ number, enemyShips }) => factsUnder(`battle ${number}`, { enemy_ships: enemyShips })),
    ...houses.flatMap(({ name }) => {
      const fleet = warshipsOf(game, name);
      return factsUnder(name, { ships: fleet.length, damage: sum(fleet.map((ship) => ship.damage)), reinforce: null });
    }),
    ...forceFacts(game),
    ...game.ships.flatMap((ship) =>
      factsIn(`${ship.house}/${ship.name}`, SHIP_FACTS, { ...ship, kills: ship.kills ?? 0 }),
    ),
  ];
}

/** PEFs and ships that have yet to appear can have their dice entered too. */
export function rollNames({ game, houses }: MissionsView): RollName[] {
  const numbers = [...new Set([1, 2, 3, ...game.markers.map((marker) => marker.number)])];
  const ofPefs = ["place", "quality", "move", "resolve", "contact"].map((roll) => `${roll} PEF `);
  const ofShips = [ENEMY, ...houses.map(({ name }) => name)].flatMap((house) => [`hit ${house}/`, `wound ${house}/`]);
  const exact = ["activation", "enemy", "morale player", "morale enemy", "next mission"];
  return [
    ...[...exact, ...ofPefs.flatMap((roll) => numbers.map((n) => `${roll}${n}`))].map((name) => ({
      name,
      open: false,
    })),
    ...[...ofPefs, ...ofShips].map((name) => ({ name, open: true })),
  ];
}

export const FACT_FIELDS = [
  ..."mission last_result round morale leg merchants escort enemy_ships ships reinforce".split(" "),
  ..."flagship active order".split(" "),
  ...Object.keys(SHIP_FACTS),
];

import { factsIn } from "../../../engine/fact-table.ts";
import type { Fact } from "../../../engine/facts.ts";
import { sum } from "../../../engine/lists.ts";
import type { RollName } from "../../../engine/ruleset.ts";
import { formatCourse } from "./order.ts";
import { BATTLE_FACTS, CAMPAIGN_FACTS, CONVOY_FACTS, FORCE_FACTS, MARKER_FACTS, SIDE_FACTS } from "./overrides.ts";
import { FLEET_FACTS, SHIP_FACTS } from "./ship-overrides.ts";
import { ENEMY, markerName, warshipsOf } from "./ships.ts";
import type { Board, MissionsView } from "./types.ts";

function forceFacts({ forces, plans }: Board): Fact[] {
  return forces.flatMap((force) => {
    const planned = plans.find((plan) => plan.house === force.house)?.forces.find(({ name }) => name === force.name);
    const { course } = planned ?? force;
    return factsIn(`${force.house}/${force.name}`, FORCE_FACTS, {
      ...force,
      box: force.reserve ? null : force.box,
      order: course && formatCourse(course),
    });
  });
}

export function facts({ game, houses }: MissionsView): Fact[] {
  const escort = game.forces.find((force) => force.escorts);
  return [
    ...factsIn("campaign", CAMPAIGN_FACTS, {
      mission: game.kind,
      last_result: game.record.at(-1)?.result ?? null,
      round: game.mission?.round ?? null,
    }),
    ...factsIn("player", SIDE_FACTS, { morale: game.morale.player }),
    ...factsIn("enemy", SIDE_FACTS, { morale: game.morale.enemy }),
    ...factsIn("convoy", CONVOY_FACTS, {
      box: game.convoy?.box ?? null,
      leg: game.convoy?.leg ?? null,
      merchants: game.convoy?.merchants ?? null,
      escort: escort ? `${escort.house}/${escort.name}` : null,
    }),
    ...game.markers.flatMap((marker) => factsIn(markerName(marker), MARKER_FACTS, marker)),
    ...game.battles.flatMap(({ number, enemyShips }) =>
      factsIn(`battle ${number}`, BATTLE_FACTS, { enemy_ships: enemyShips }),
    ),
    ...houses.flatMap(({ name }) => {
      const fleet = warshipsOf(game, name);
      return factsIn(name, FLEET_FACTS, {
        ships: fleet.length,
        damage: sum(fleet.map((ship) => ship.damage)),
        reinforce: null,
      });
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

import { balanceOf } from "../../../engine/ledger.ts";
import { groupBy } from "../../../engine/lists.ts";
import { outfitOf } from "./fleet.ts";
import { type Muster, muster } from "./muster.ts";
import { labeller } from "./names.ts";
import { formatDuty, type Order } from "./order.ts";
import { purchasesOf } from "./orders/buy.ts";
import type { Wing } from "./state.ts";
import { supplyWarnings } from "./supply-warnings.ts";
import type { Tables } from "./table-shapes.ts";
import type { Roster, Sortie } from "./types.ts";
import { warningsOf } from "./warnings.ts";
import { isActive, isFlying, namesOf, shipsNamed } from "./wing.ts";

function sortiesOf(wing: Wing, { tasks, forces }: Muster): Sortie[] {
  const label = labeller(wing);
  const lines = forces.flatMap((force) =>
    force.tasks.map((task) => {
      const duty = { ...task.duty, stance: force.duty.stance };
      return { ship: task.ship, duty, source: task.setback ? ("idle" as const) : task.source, force };
    }),
  );
  // A ship in reserve is no part of a force, but may be in its carrier's repair bay.
  const docked = tasks.flatMap((task) => {
    const force = forces.find(
      ({ movers }) => movers[0]?.type === "carrier" && movers[0].squadron === task.ship.squadron,
    );
    return force && !isFlying(task.ship) && task.duty.mission.kind === "repair" ? [{ ...task, force }] : [];
  });
  const keyOf = ({ duty, source, force }: (typeof lines)[number]): string =>
    [formatDuty(duty), source, force.trail.join(), force.trail.length > 1 && force.speed].join("\n");
  return groupBy([...lines, ...docked], keyOf).map((group) => {
    const { duty, source, force } = group[0];
    const { trail, blind, toGo, speed, translight } = force;
    const ships = group.map((line) => line.ship);
    return { who: label(ships), ships: namesOf(ships), duty, source, trail, blind, toGo, speed, translight };
  });
}

function heldIn(wing: Wing): Roster["held"] {
  const label = labeller(wing);
  const waiting = wing.ships.filter(isActive).flatMap((ship) => (ship.held ? [{ ship, battle: ship.held }] : []));
  return groupBy(waiting, ({ ship, battle }) => `${battle} ${ship.hex}`).map((group) => ({
    who: label(group.map(({ ship }) => ship)),
    hex: group[0].ship.hex,
    battle: group[0].battle,
  }));
}

const blankRoster = (wing: Wing): Roster => ({
  sorties: [],
  ...(wing.ships.some(({ held }) => held) && { held: heldIn(wing) }),
  purchases: [],
  warnings: [],
  cash: balanceOf(wing.cash),
  outfit: null,
});

export const rosterInSetup = (wing: Wing): Roster => ({ ...blankRoster(wing), outfit: outfitOf(wing) });

export function rosterOf(wing: Wing, draft: readonly Order[], tables: Tables): Roster {
  const mustered = muster(wing, draft, tables);
  const purchases = purchasesOf(wing, draft, mustered.forces, tables);
  return {
    ...blankRoster(wing),
    sorties: sortiesOf(wing, mustered),
    purchases,
    warnings: [...warningsOf(wing, mustered, tables), ...supplyWarnings(wing, mustered, purchases)],
  };
}

/** From the reveal on, the orders are no longer in doubt. */
export function rosterUnderWay(wing: Wing): Roster {
  const label = labeller(wing);
  const sorties = wing.flights.flatMap(({ duty, trail, ships: names }): Sortie[] => {
    const ships = shipsNamed(wing, names).filter((ship) => isFlying(ship) && !ship.held);
    const course = { trail, blind: false, toGo: 0, speed: trail.length - 1, translight: true };
    return ships.length > 0 ? [{ who: label(ships), ships: namesOf(ships), duty, source: "given", ...course }] : [];
  });
  return { ...blankRoster(wing), sorties };
}

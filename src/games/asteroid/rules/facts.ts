import { factsIn } from "../../../engine/fact-table.ts";
import { type Fact, factsUnder } from "../../../engine/facts.ts";
import { type Area, areasOf } from "./map.ts";
import { formatShipOrder } from "./order.ts";
import { AREA_FACTS, FOUND_BASE, MOVING_BASE_FACTS, SCORE_FACTS, STANDING_FACTS } from "./overrides.ts";
import { SHIP_FACTS } from "./ship-overrides.ts";
import type { AsteroidView, Field, Fleet, Standing } from "./types.ts";

function baseKnown({ fleets, merchant }: Field, house: string): Area | null {
  const own = fleets.find((fleet) => fleet.house === house);
  if (own) return own.base && own.base.state !== "lost" ? own.base.area : null;
  if (merchant?.house === house) return merchant.area;
  return fleets.flatMap((fleet) => fleet.finds).find((find) => find.house === house)?.area ?? null;
}

function standingFacts(field: Field, house: Standing): Fact[] {
  const isOwn = field.fleets.some((fleet) => fleet.house === house.name);
  return [
    ...factsIn(house.name, STANDING_FACTS, {
      ...house,
      bases_destroyed: house.basesDestroyed,
      base: baseKnown(field, house.name),
      house_ships: house.houseShips,
    }),
    ...(isOwn ? [] : house.lostShips).flatMap((ship) => factsUnder(`${house.name}/${ship}`, { status: "destroyed" })),
  ];
}

function fleetFacts({ house, base, ships, plan, finds, orePeak, scored }: Fleet, houses: readonly string[]): Fact[] {
  const orders = new Map(
    plan.sorties.flatMap((sortie) => sortie.ships.map((ship) => [ship, formatShipOrder(sortie.order)])),
  );
  const moving = base && base.state !== "standing" ? base : null;
  return [
    ...factsIn(
      house,
      { ...MOVING_BASE_FACTS, ...SCORE_FACTS },
      {
        next_base: moving && (moving.state === "lifted" ? moving.to : moving.area),
        next_base_turn: moving?.standsOn ?? null,
        ore_peak: orePeak,
        scored: scored.join(", ") || null,
      },
    ),
    ...houses
      .filter((rival) => rival !== house)
      .map((rival) => ({
        key: `${house}.${FOUND_BASE} ${rival}`,
        value: finds.find((f) => f.house === rival)?.area ?? null,
      })),
    ...ships.flatMap((ship) =>
      factsIn(`${house}/${ship.name}`, SHIP_FACTS, {
        ...ship,
        order: orders.get(ship.name) ?? null,
        printed_drive: ship.printedDrive,
        kills: ship.kills ?? 0,
        due_turn: ship.dueOn,
        pilot_killed: ship.status === "destroyed" ? ship.pilotKilled : null,
        budget: ship.replacement?.budget ?? null,
        replacement: ship.replacement?.design.class ?? null,
      }),
    ),
  ];
}

export function facts({ game, houses }: AsteroidView): Fact[] {
  const names = houses.map(({ name }) => name);
  return [
    ...areasOf("A").flatMap((area) =>
      factsIn(area, AREA_FACTS, { richness: game.richness.find((known) => known.area === area)?.richness ?? null }),
    ),
    ...game.standings.flatMap((house) => standingFacts(game, house)),
    ...game.fleets.flatMap((fleet) => fleetFacts(fleet, names)),
  ];
}

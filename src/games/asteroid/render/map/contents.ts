import { holdsShips } from "../../../../engine/battle.ts";
import { distinct, groupBy, sum } from "../../../../engine/lists.ts";
import type { Area } from "../../rules/map.ts";
import type { AsteroidView, Fleet } from "../../rules/types.ts";

/** `site` is where a lifted or lost base will stand; `gone` is a found one that has since left. */
export type BaseState = "standing" | "merchant" | "found" | "lifted" | "site" | "gone";

/** Something that stands in an area. `house` is a place in `view.houses`. */
export type Mark =
  | { kind: "battle" }
  | { kind: "base"; house: number; state: BaseState; standsOn?: number }
  | { kind: "ships" | "leaving" | "arriving"; house: number; count: number }
  | { kind: "patrol"; house: number | null; turn: number }
  | { kind: "seen"; house: number; count: number; turn: number }
  | { kind: "move"; house: number };

export type Placed = Mark & { area: Area };

export interface Arrow {
  kind: "moved" | "planned" | "base";
  house: number;
  from: Area;
  to: Area;
}

/** What a map shows, before it is put into either pixels or words. */
export interface MapContents {
  marks: Placed[];
  arrows: Arrow[];
}

export const indexOf = (view: AsteroidView, house: string): number =>
  view.houses.findIndex(({ name }) => name === house);

function ownBase({ base }: Fleet, house: number): Placed[] {
  if (!base) return [];
  if (base.state === "standing") return [{ kind: "base", area: base.area, house, state: "standing" }];
  const site = { kind: "base", house, state: "site", standsOn: base.standsOn } as const;
  if (base.state === "lost") return [{ ...site, area: base.area }];
  return [
    { kind: "base", area: base.area, house, state: "lifted" },
    { ...site, area: base.to },
  ];
}

function bases(view: AsteroidView): Placed[] {
  const { merchant, fleets } = view.game;
  const own = fleets.flatMap((fleet) => ownBase(fleet, indexOf(view, fleet.house)));
  const market: Placed[] = merchant?.area
    ? [{ kind: "base", area: merchant.area, house: indexOf(view, merchant.house), state: "merchant" }]
    : [];
  const found = fleets
    .flatMap((fleet) => fleet.finds)
    .map(({ area, house, gone }): Placed => {
      return { kind: "base", area, house: indexOf(view, house), state: gone ? "gone" : "found" };
    });
  // A base known in several ways is drawn once, in the way that says most.
  const known = merchant?.open ? [...market, ...own, ...found] : [...own, ...market, ...found];
  return groupBy(known, (base) => `${base.area} ${"house" in base && base.house}`).map(([first]) => first);
}

const sortiesOf = (view: AsteroidView, fleet: Fleet): Fleet["plan"]["sorties"] =>
  view.phase === "orders" ? fleet.plan.sorties : [];

function ships(view: AsteroidView, fleet: Fleet): Placed[] {
  const house = indexOf(view, fleet.house);
  const counted = (kind: "ships" | "leaving" | "arriving", areas: (Area | null)[]): Placed[] =>
    groupBy(
      areas.filter((area) => area !== null),
      String,
    ).map((same) => ({ kind, area: same[0], house, count: same.length }));
  const planned = sortiesOf(view, fleet).flatMap((sortie) => sortie.ships.map(() => sortie));
  const standing = fleet.ships.map((ship) => ship.area);
  const leaving = planned.map(({ from, to }) => (to ? null : from));
  const arriving = planned.map(({ from, to }) => (from ? null : to));
  return [...counted("ships", standing), ...counted("leaving", leaving), ...counted("arriving", arriving)];
}

function sightings(view: AsteroidView, fleet: Fleet): Placed[] {
  return fleet.sightings.flatMap(({ area, turn, found }): Placed[] => {
    // The referee's map has the ships themselves, so it only says who looked.
    if (view.viewer.kind === "referee") return [{ kind: "patrol", area, turn, house: indexOf(view, fleet.house) }];
    const seen = found.flatMap(({ house, squadrons }): Placed[] => {
      const count = sum(squadrons.flatMap((squadron) => squadron.ships.map((ships) => ships.count)));
      return count > 0 ? [{ kind: "seen", area, house: indexOf(view, house), count, turn }] : [];
    });
    return [{ kind: "patrol", area, turn, house: null }, ...seen];
  });
}

function arrows(view: AsteroidView, fleet: Fleet): Arrow[] {
  const house = indexOf(view, fleet.house);
  const arrow = (kind: Arrow["kind"], from: Area | null, to: Area | null): Arrow[] =>
    from && to && from !== to ? [{ kind, house, from, to }] : [];
  return distinct([
    ...(fleet.base?.state === "lifted" ? arrow("base", fleet.base.area, fleet.base.to) : []),
    ...fleet.ships.flatMap((ship) => arrow("moved", ship.from, ship.area)),
    ...sortiesOf(view, fleet).flatMap((sortie) => arrow("planned", sortie.from, sortie.to)),
  ]);
}

export function sceneOf(view: AsteroidView): MapContents {
  const { fleets, reveal } = view.game;
  const battles = view.battles.flatMap(({ place, ...battle }): Placed[] =>
    place && (battle.turn === reveal?.turn || holdsShips(battle, view.turn))
      ? [{ kind: "battle", area: place as Area }]
      : [],
  );
  const own = fleets.flatMap((fleet) => ships(view, fleet));
  const scouted = fleets.flatMap((fleet) => sightings(view, fleet));
  // A house's emblem is not needed beside a count of its ships from the same turn.
  const counts = [...own, ...scouted].flatMap((mark) =>
    mark.kind === "ships" || (mark.kind === "seen" && mark.turn === reveal?.turn) ? [`${mark.area} ${mark.house}`] : [],
  );
  const moves = (reveal?.houses ?? []).flatMap(({ house: name, moves }) => {
    const house = indexOf(view, name);
    return moves.flatMap(({ area }): Placed[] =>
      area && !counts.includes(`${area} ${house}`) ? [{ kind: "move", area, house }] : [],
    );
  });
  return {
    marks: distinct([...battles, ...bases(view), ...own, ...moves, ...scouted]),
    arrows: fleets.flatMap((fleet) => arrows(view, fleet)),
  };
}

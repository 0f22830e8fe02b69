import type { World } from "../../../engine/campaign.ts";
import { gameOrdersOf } from "../../../engine/deals.ts";
import { knowsSecretsOf, type Viewer } from "../../../engine/view.ts";
import { factionsOf } from "./house-rules.ts";
import { PLANET } from "./map.ts";
import { deploymentWarnings } from "./mission.ts";
import { convoyToFetch } from "./orders/escort.ts";
import { givenCourse, nextBox } from "./orders/steer.ts";
import {
  ENEMY,
  fitted,
  isSame,
  markerName,
  merchantsOf,
  qualityOf,
  shipsOf,
  shipsUnder,
  stationOf,
  tablesOf,
} from "./ships.ts";
import type { Camp, Force, State } from "./state.ts";
import { FACTION_TABLE, MERCHANTS } from "./tables.ts";
import type { Board, ForceView, Missions, Plan, Warning } from "./types.ts";

const forceView = (game: State, force: Force): ForceView => ({
  ...force,
  ships: shipsOf(game, force).map((ship) => ship.name),
  quality: qualityOf(game, force),
  escorts: isSame(game.escort, force),
});

/** In a Patrol, ships in the planet's box never get to fight for it. */
export const guardsOnlyThePlanet = ({ kind, forces }: Pick<State, "kind" | "forces">): boolean =>
  kind === "patrol" && forces.length > 0 && forces.every(({ box, reserve }) => reserve || box === PLANET);

function warningsOf(game: State): Warning[] {
  if (!game.mission)
    return [...deploymentWarnings(game), ...(guardsOnlyThePlanet(game) ? [{ kind: "on-the-planet" } as const] : [])];
  const { convoy } = game.mission;
  return convoy && !game.escort ? [{ kind: "no-escort", box: convoy.box }] : [];
}

function planOf(world: World<Missions>, house: string, forces: readonly ForceView[]): Plan {
  const { game, phase } = world.campaign;
  const orders = phase === "orders" ? gameOrdersOf(world, house) : [];
  return {
    house,
    mission: game.kind,
    die: game.mission?.activation?.players.face ?? null,
    forces: forces
      .filter((force) => force.house === house)
      .map((force) => {
        const given = givenCourse(orders, force);
        const course = given ?? force.course;
        const to = force.active ? nextBox(game, force, course) : force.box;
        const marker = game.mission?.markers.find(
          ({ number }) => course?.kind === "pursue" && number === course.number,
        );
        const quarry = marker && markerName(marker);
        return {
          ...force,
          course,
          given: given !== undefined,
          to,
          fetches: convoyToFetch(game, force) ?? null,
          quarry,
        };
      }),
    aborts: orders.some((order) => order.kind === "abort"),
    warnings: warningsOf(game),
  };
}

/** Before a mission, the station and the convoy show where they will be. */
function chargesOf(game: State): Pick<Board, "station" | "convoy"> {
  const { mission, kind } = game;
  if (!mission) {
    const station: Camp | null = kind === "attack" ? "enemy" : kind === "defend" ? "players" : null;
    return { station, convoy: kind === "convoy" ? { box: PLANET, leg: "out", merchants: MERCHANTS } : null };
  }
  const station = stationOf(game);
  return {
    station: station ? (station.house === ENEMY ? "enemy" : "players") : null,
    convoy: mission.convoy && { ...mission.convoy, merchants: merchantsOf(game).length },
  };
}

export function view(world: World<Missions>, viewer: Viewer): Board {
  const { campaign } = world;
  const { game } = campaign;
  const { mission } = game;
  const factions = factionsOf(campaign);
  const forces = game.forces.map((force) => forceView(game, force));
  return {
    kind: game.kind,
    number: mission?.number ?? game.record.length + 1,
    mission: mission && { round: mission.round, activation: mission.activation, unattended: mission.unattended },
    record: game.record,
    factions,
    morale: {
      player: game.morale.player ?? FACTION_TABLE[factions.player].morale,
      enemy: game.morale.enemy ?? (factions.enemy && FACTION_TABLE[factions.enemy].morale),
    },
    ships: game.ships.map((ship) => fitted(game, ship)),
    forces,
    markers: (mission?.markers ?? []).map((marker) => ({
      ...marker,
      ships: shipsUnder(game, marker).map((s) => s.name),
    })),
    ...chargesOf(game),
    trails: game.trails,
    battles: campaign.battles.map(({ number, detail }) => ({ number, enemyShips: detail.enemyShips })),
    tables: tablesOf(game),
    plans: campaign.houses
      .filter((house) => knowsSecretsOf(viewer, house))
      .map((house) => planOf(world, house, forces)),
  };
}

import { awayFrom, type Box, distance, isOnEdge, nearest, PLANET, towards } from "../map.ts";
import { ENEMY, onTheMap } from "../ships.ts";
import type { Marker, Mission, State } from "../state.ts";
import { type Movement, TABLES } from "../tables.ts";
import type { MissionsPlay } from "../types.ts";
import { enemyMorale, removeMarker, rollTest } from "./pefs.ts";

interface Goal {
  box: Box;
  number?: number;
}

/** In the order that settles ties: the planet, convoy or player force before a PEF, then the lowest number. */
function goalsOf(game: State, mission: Mission, marker: Marker, row: Movement): Goal[] {
  const players = onTheMap(game)
    .map(({ box }) => ({ box }))
    .sort((a, b) => a.box.localeCompare(b.box));
  const pefs = mission.markers.filter((other) => !other.resolved && other.box !== marker.box);
  const planet = { box: PLANET };
  const convoy = mission.convoy ? [{ box: mission.convoy.box }] : [];
  const goals: Record<Movement, Goal[]> = {
    stay: [],
    planet: [planet],
    player: players,
    flee: players,
    convoy,
    "planet-or-pef": [planet, ...pefs],
    "player-or-pef": [...players, ...pefs],
    "convoy-or-pef": [...convoy, ...pefs],
  };
  return goals[row];
}

function flight(from: Box, threat: Box): Box | null {
  return isOnEdge(from) && distance(from, threat) === 1 ? null : awayFrom(from, threat);
}

export function moveEnemy(play: MissionsPlay, mission: Mission, marker: Marker): void {
  const { game } = play.campaign;
  const { number, resolved, box: from } = marker;
  const test = rollTest(play, `move PEF ${number}`, resolved ? marker.quality : enemyMorale(play));
  const row = TABLES[game.kind].movement[test.passes];
  const goal = nearest(from, goalsOf(game, mission, marker, row));
  const to = goal ? (row === "flee" ? flight : towards)(from, goal.box) : from;
  play.tell("public", {
    kind: "enemy-moved",
    marker: { number, resolved },
    test,
    row,
    pef: goal?.number ?? null,
    from,
    to,
  });
  if (to === null) {
    removeMarker(game, mission, marker);
    return;
  }
  marker.box = to;
  if (to !== from) game.trails.push({ house: ENEMY, from, to });
  // Also when it stays: ships that sit on a station attack it again.
  mission.contacts.push({ box: to, entered: "enemy" });
}

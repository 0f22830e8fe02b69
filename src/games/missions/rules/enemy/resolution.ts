import { rollMany, totalOf } from "../../../../engine/dice.ts";
import { required } from "../../../../engine/lists.ts";
import { commission, ENEMY, isPlayersWarship, markerName, shipsIn, shipsUnder, tablesOf } from "../ships.ts";
import type { Marker, Mission, SheetShip, Ship, State } from "../state.ts";
import { contactRow, shipsMet, TABLES } from "../tables.ts";
import type { MissionsPlay } from "../types.ts";
import { enemyMorale, removeMarker, rollQuality, rollTest } from "./pefs.ts";

type Design = Pick<SheetShip, "class"> & Partial<Pick<SheetShip, "points" | "hull" | "stats">>;

/** The referee's sheet; without one, the players' ships in the box, or else anywhere. */
function designsFor(game: State, { box }: Marker): readonly Design[] {
  const sheet = tablesOf(game).enemy_sheet;
  const met = shipsIn(game, box).filter(isPlayersWarship);
  return sheet.length > 0 ? sheet : met.length > 0 ? met : game.ships.filter(isPlayersWarship);
}

/** Adds ships to a resolved marker. They are numbered through the mission. */
export function muster(game: State, marker: Marker, count: number): Ship[] {
  const designs = designsFor(game, marker);
  const already = shipsUnder(game, marker).length;
  const last = Math.max(0, ...game.ships.map((ship) => (ship.house === ENEMY && Number(ship.name.split(" ")[1])) || 0));
  const ships = Array.from({ length: count }, (_, at) =>
    commission(ENEMY, "warship", {
      ...required(designs[(already + at) % designs.length], "design"),
      name: `${ENEMY} ${last + at + 1}`,
      quality: marker.quality,
      squadron: markerName(marker),
      flagship: already + at === 0,
    }),
  );
  game.ships.push(...ships);
  return ships;
}

/** "Your total": the warships in the box. A station alone counts as one. */
function playersTotal(game: State, { box }: Marker): number {
  const present = shipsIn(game, box).filter((ship) => ship.house !== ENEMY);
  return Math.max(present.filter(isPlayersWarship).length, present.some((ship) => ship.role === "station") ? 1 : 0);
}

export function resolvePef(play: MissionsPlay, mission: Mission, marker: Marker): void {
  const { game } = play.campaign;
  const { number, box } = marker;
  const tables = TABLES[game.kind];
  const test = rollTest(play, `resolve PEF ${number}`, enemyMorale(play));
  const resolution = tables.resolution[test.passes];
  if (resolution === "nothing") {
    removeMarker(game, mission, marker);
    play.tell("public", { kind: "false-alarm", number, box, test });
    return;
  }
  const dice = rollMany(play.dice, `contact PEF ${number}`, resolution === "2d6" ? 2 : 1, 6);
  const total = Math.ceil(totalOf(dice) / (resolution === "half-d6" ? 2 : 1)) + test.against;
  const row = contactRow(total);
  const strength = required(tables.contact[row], "row");
  const ours = playersTotal(game, marker);
  const crew = rollQuality(play, number);
  marker.resolved = true;
  marker.quality = crew.quality;
  const ships = muster(game, marker, shipsMet(strength, ours)).map((ship) => ({ name: ship.name, class: ship.class }));
  play.tell("public", {
    kind: "contact",
    number,
    box,
    test,
    resolution,
    dice,
    total,
    row,
    strength,
    ours,
    ships,
    ...crew,
  });
}

import type { Battle, Combatant, Outcome, ShipRef } from "../../../engine/battle.ts";
import { type Conditions, TO_THE_END } from "../../../engine/fought/conditions.ts";
import { addKills, killersIn } from "../../../engine/kills.ts";
import { groupBy } from "../../../engine/lists.ts";
import { sortedNames } from "../../../engine/names.ts";
import { openBattle } from "../../../engine/outcome.ts";
import { resolvePef } from "./enemy/resolution.ts";
import { homeBox, rally, regroup } from "./forces.ts";
import { factionsOf } from "./house-rules.ts";
import { awayFrom, type Box, DEEP_SPACE, PLANET, towards } from "./map.ts";
import { escortOf, findEscort } from "./orders/escort.ts";
import { refuse } from "./refusals.ts";
import { ENEMY, fitted, isAfloat, markerName, merchantsOf, onTheMap, qualityOf, refTo, shipsIn } from "./ships.ts";
import type { Camp, Mission } from "./state.ts";
import { QUALITIES } from "./tables.ts";
import type { Briefing, Missions, MissionsCampaign, MissionsPlay } from "./types.ts";

/** Resolves the PEFs that share this box with the players, and opens a battle with whatever ships are there. */
export function meet(play: MissionsPlay, mission: Mission, box: Box, entered: Camp): void {
  const { game } = play.campaign;
  const markers = mission.markers.filter((marker) => marker.box === box);
  if (markers.length === 0 && box !== PLANET) return;
  const present = shipsIn(game, box);
  const allies = groupBy(
    present.filter((ship) => ship.house !== ENEMY),
    (ship) => ship.house,
  );
  if (allies.length === 0 || (markers.length === 0 && present.every((ship) => ship.house !== ENEMY))) return;

  mission.unattended = 0;
  for (const force of onTheMap(game)) if (force.box === box) force.course = null;
  for (const marker of markers) if (!marker.resolved) resolvePef(play, mission, marker);
  const enemies = shipsIn(game, box).filter((ship) => ship.house === ENEMY);
  if (enemies.length === 0) return;

  const team = allies.length > 1 ? { team: sortedNames(allies.map(([ship]) => ship.house)).join(" & ") } : {};
  play.campaign.phase = "battles";
  openBattle(play, {
    place: box,
    placeIsPublic: true,
    sides: [
      ...allies.map((ships) => ({ house: ships[0].house, ships: ships.map((ship) => ship.name), ...team })),
      { house: ENEMY, ships: enemies.map((ship) => ship.name) },
    ],
    detail: { box, entered, enemyShips: enemies.length },
  });
}

export function combatants({ game }: MissionsCampaign, house: string, names: readonly string[]): Combatant[] {
  return game.ships
    .filter((ship) => ship.house === house && isAfloat(ship) && names.includes(ship.name))
    .map((ship) => {
      const { name, points, hull, damage } = fitted(game, ship);
      return { name, class: ship.class, points, hull, damage, drive: 0, printedDrive: 0 };
    });
}

export function briefing(campaign: MissionsCampaign, { detail }: Battle<Missions>): Briefing {
  const { game } = campaign;
  const ours = onTheMap(game).filter((force) => force.box === detail.box);
  const theirs = game.mission?.markers.filter((marker) => marker.resolved && marker.box === detail.box) ?? [];
  const present = shipsIn(game, detail.box);
  const lone = groupBy(present, ({ house }) => String(house === ENEMY)).find((camp) =>
    camp.every(({ role }) => role === "station"),
  );
  return {
    mission: game.kind,
    faction: factionsOf(campaign).enemy,
    entered: detail.entered,
    ...(lone && { loneStation: lone[0].house }),
    qualities: present
      .filter((ship) => ship.role === "warship")
      .map(({ house, name, quality }) => ({ house, ship: name, quality })),
    crews: [
      ...ours.map((force) => ({ house: force.house, force: force.name, quality: qualityOf(game, force) })),
      ...theirs.map((marker) => ({ house: ENEMY, force: markerName(marker), quality: marker.quality })),
    ],
  };
}

/** What each step of a crew's quality adds to its ship's strength. */
const PER_QUALITY = 0.1;

export const conditions = ({ qualities, loneStation }: Briefing): Conditions => ({
  sides: [
    ...groupBy(qualities, ({ house }) => house).map((crews) => ({
      house: crews[0].house,
      ships: crews.map(({ ship, quality }) => ({ ship, skill: 1 + PER_QUALITY * (quality - QUALITIES.green) })),
    })),
    ...(loneStation === undefined ? [] : [{ house: loneStation, staysUntil: TO_THE_END }]),
  ],
});

export function completeOutcome(_campaign: MissionsCampaign, _battle: Battle<Missions>, outcome: Outcome): Outcome {
  const [stake] = outcome.stakes;
  return stake ? refuse({ kind: "nothing-at-stake", what: stake.what }) : outcome;
}

/** Those who fought where they started must still give way: towards their side's corner, or else out of it. */
function fallBackFrom(box: Box, start: Box, corner: Box): Box {
  if (box !== start) return towards(box, start);
  return box === corner ? awayFrom(box, box) : towards(box, corner);
}

function playersFallBack(play: MissionsPlay, mission: Mission, box: Box): void {
  const { game } = play.campaign;
  const escort = escortOf(game);
  for (const force of onTheMap(game).filter((each) => each.box === box)) {
    force.box = fallBackFrom(box, force.start, homeBox(game.kind));
    mission.contacts.push({ box: force.box, entered: "players" });
    play.tell("public", { kind: "fell-back", who: refTo(force), to: force.box });
  }
  const { convoy } = mission;
  if (convoy?.box !== box || merchantsOf(game).length === 0) return;
  convoy.box = escort?.box ?? fallBackFrom(box, PLANET, PLANET);
  mission.contacts.push({ box: convoy.box, entered: "players" });
  play.tell("public", { kind: "fell-back", who: "convoy", to: convoy.box });
}

function enemyFallsBack(play: MissionsPlay, mission: Mission, box: Box): void {
  const corner = play.campaign.game.kind === "attack" ? PLANET : DEEP_SPACE;
  for (const marker of mission.markers.filter((each) => each.resolved && each.box === box)) {
    marker.box = fallBackFrom(box, marker.start, corner);
    mission.contacts.push({ box: marker.box, entered: "enemy" });
    play.tell("public", { kind: "fell-back", who: { number: marker.number, resolved: true }, to: marker.box });
  }
}

export function applyOutcome(play: MissionsPlay, { detail }: Battle<Missions>, { winner, losses }: Outcome): void {
  const { game } = play.campaign;
  const { mission } = game;
  const shipAt = ({ house, ship }: ShipRef) => game.ships.find((each) => each.house === house && each.name === ship);
  for (const loss of losses) {
    const ship = shipAt(loss);
    if (ship && loss.destroyed) ship.status = "destroyed";
    else if (ship) ship.damage = loss.damage ?? ship.damage;
  }
  for (const killer of killersIn(losses)) {
    const ship = shipAt(killer);
    if (ship) addKills(ship, killer.kills);
  }
  const wasEscorted = game.escort !== null;
  regroup(game);
  if (!mission) return;
  if (wasEscorted) findEscort(play, onTheMap(game));

  // Several forces may have entered together, and one battle settles it for them all.
  mission.contacts = mission.contacts.filter(({ box }) => box !== detail.box);
  const yields = winner === null ? detail.entered : winner === ENEMY ? "players" : "enemy";
  (yields === "players" ? playersFallBack : enemyFallsBack)(play, mission, detail.box);
  rally(play);
}

import { isSettled } from "../../../engine/battle.ts";
import { copyOf } from "../../../engine/copy.ts";
import { gameOrdersOf } from "../../../engine/deals.ts";
import { required } from "../../../engine/lists.ts";
import { meet } from "./battle.ts";
import { moveEnemy } from "./enemy/movement.ts";
import { enemyMorale, placePef } from "./enemy/pefs.ts";
import { rally } from "./forces.ts";
import { beginCampaign, beginMission, endingOf, turnConvoy } from "./mission.ts";
import { endMission } from "./morale.ts";
import { dropSpentCourses, givenCourse, moveForces, needsOrders, ownPlan } from "./orders/steer.ts";
import { onTheMap, qualityOf } from "./ships.ts";
import type { Mission, TurnStep } from "./state.ts";
import type { MissionsPlay, MissionsView } from "./types.ts";

/** Enough to cross the map, and few enough that an order to wait or pursue cannot run away with the mission. */
export const UNATTENDED_MOVES = 6;

function rollActivation(play: MissionsPlay, mission: Mission): void {
  const players = play.dice.roll("activation", 6);
  const enemy = play.dice.roll("activation", 6);
  if (players.face === enemy.face) {
    const morale = enemyMorale(play);
    const places = enemy.face <= morale;
    play.tell("public", { kind: "doubles", dice: [players, enemy], morale, places });
    if (places) placePef(play, mission, "anywhere");
    return;
  }
  mission.round += 1;
  mission.activation = { players, enemy };
  mission.steps = [{ kind: "players" }, { kind: "enemy" }];
  if (enemy.face > players.face) mission.steps.reverse();
  const { game } = play.campaign;
  const ready = onTheMap(game).some((force) => qualityOf(game, force) > players.face);
  play.tell("public", { kind: "activation", round: mission.round, players, enemy, ready });
}

/** Gives `true` where the players must be asked. */
function take(play: MissionsPlay, mission: Mission, step: TurnStep): boolean {
  const { game } = play.campaign;
  const dice = required(mission.activation, "activation");
  switch (step.kind) {
    case "players": {
      const forces = onTheMap(game);
      for (const force of forces) force.active = qualityOf(game, force) > dice.players.face;
      dropSpentCourses(forces, mission.markers);
      if (forces.some((force) => force.active)) mission.steps.unshift({ kind: "player-moves" });
      return forces.some((force) => needsOrders(force, mission));
    }
    case "player-moves":
      mission.unattended = Math.max(0, mission.unattended - 1);
      moveForces(play, mission);
      rally(play);
      return false;
    case "enemy": {
      const active = mission.markers.filter((marker) => marker.quality > dice.enemy.face);
      mission.steps.unshift(...active.map(({ number }): TurnStep => ({ kind: "enemy-move", number })));
      return false;
    }
    case "enemy-move": {
      const marker = mission.markers.find(({ number }) => number === step.number);
      if (marker) moveEnemy(play, mission, marker);
      return false;
    }
  }
}

/** Plays on until there is a battle to fight, a force to order or a new mission to deploy for. */
export function advance(play: MissionsPlay): "waiting" | "turn-over" {
  const { game, battles } = play.campaign;
  for (let { mission } = game; mission; ) {
    if (battles.length > 0 && !isSettled(battles.at(-1))) return "waiting";
    turnConvoy(play, mission);
    const ending = endingOf(game, mission);
    if (ending) {
      endMission(play, ending);
      break;
    }
    const contact = mission.contacts.shift();
    const step = contact ? undefined : mission.steps.shift();
    if (contact) meet(play, mission, contact.box, contact.entered);
    else if (!step) rollActivation(play, mission);
    else if (take(play, mission, step)) break;
  }
  return "turn-over";
}

/** The start begins the first mission, where later ones wait for everyone's seal. */
function beginFirstMission(play: MissionsPlay): void {
  beginCampaign(play);
  const deployed = { ...copyOf(play.campaign), phase: "setup" as const };
  const told = play.events.length;
  beginMission(play);
  if (advance(play) !== "waiting") return;
  // The enemy has struck before any order. With no reveal to go back to, that battle could never be rewound.
  play.snapshots.push({ campaign: deployed, drafts: [] });
  play.events.splice(told, 0, { turn: 1, audience: "public", event: { kind: "revealed", unsubmitted: [] } });
}

export function openTurn(play: MissionsPlay): void {
  const { campaign } = play;
  if (campaign.turn === 1) beginFirstMission(play);
  if (campaign.phase === "orders" && !campaign.game.mission) campaign.phase = "setup";
}

export function reveal(play: MissionsPlay): void {
  const { game } = play.campaign;
  const { mission } = game;
  game.trails = [];
  if (!mission) {
    beginMission(play);
    return;
  }
  for (const force of game.forces) force.course = givenCourse(gameOrdersOf(play, force.house), force) ?? force.course;
  mission.aborted = play.drafts.some(({ orders }) => orders.some((order) => order.kind === "abort"));
  mission.unattended = UNATTENDED_MOVES;
}

export function hasOrdersToGive(view: MissionsView): boolean {
  const { mission, forces } = view.game;
  const { house } = ownPlan(view);
  return forces.some((force) => force.house === house && (!mission || needsOrders(force, mission)));
}

import { required, sum } from "../../../engine/lists.ts";
import { placePef } from "./enemy/pefs.ts";
import { ENEMY_FACTION, factionsOf } from "./house-rules.ts";
import { DEEP_SPACE, PLANET } from "./map.ts";
import { findEscort } from "./orders/escort.ts";
import {
  commission,
  ENEMY,
  isPlayersWarship,
  merchantsOf,
  onTheMap,
  STATION,
  shipsOf,
  stationOf,
  tablesOf,
} from "./ships.ts";
import type { Cause, Mission, MissionResult, Ship, State } from "./state.ts";
import { CONVOY_VICTORY, FACTION_TABLE, MERCHANTS, QUALITIES, STARTING_PEFS } from "./tables.ts";
import type { MissionsPlay, Warning } from "./types.ts";

export function beginCampaign(play: MissionsPlay): void {
  const { campaign } = play;
  let { player, enemy } = factionsOf(campaign);
  if (enemy === null) {
    const die = play.dice.roll("enemy", 10);
    [enemy] = required(
      FACTION_TABLE[player].enemies.find(([, highest]) => die.face <= highest),
      "enemy",
    );
    campaign.houseRules[ENEMY_FACTION.name] = enemy;
    play.tell("public", { kind: "enemy-picked", faction: enemy, die });
  }
  campaign.game.morale.player ??= FACTION_TABLE[player].morale;
  campaign.game.morale.enemy ??= FACTION_TABLE[enemy].morale;
}

function sizeWarnings(game: State): Warning[] {
  const { kind: mission } = game;
  const { sizes } = tablesOf(game);
  const ships = sum(onTheMap(game).map((force) => shipsOf(game, force).length));
  const wanted = mission === "patrol" ? sizes.squadron : sizes.task_force;
  const mayBringMore = mission === "attack" || mission === "defend";
  if (ships === 0 || ships === wanted || (ships > wanted && mayBringMore)) return [];
  return [{ kind: "size", mission, unit: mission === "patrol" ? "squadron" : "task force", wanted, ships }];
}

export function deploymentWarnings(game: State): Warning[] {
  const boxes = [...new Set(onTheMap(game).map(({ box }) => box))].sort();
  return [...sizeWarnings(game), ...(boxes.length > 1 ? [{ kind: "scattered", boxes } as const] : [])];
}

/** The players' station and merchants go on the books of `keeper`, so that a seat answers for them in a battle. */
function chargesOf({ kind }: State, keeper: string): Ship[] {
  const quality = QUALITIES.green;
  if (kind === "attack" || kind === "defend") {
    return [
      commission(kind === "attack" ? ENEMY : keeper, "station", { name: STATION, class: "Space station", quality }),
    ];
  }
  return Array.from({ length: kind === "convoy" ? MERCHANTS : 0 }, (_, at) =>
    commission(keeper, "merchant", { name: `Merchant ${at + 1}`, class: "Merchant", quality }),
  );
}

export function beginMission(play: MissionsPlay): void {
  const { game } = play.campaign;
  const number = game.record.length + 1;
  const mission: Mission = {
    number,
    round: 0,
    activation: null,
    steps: [],
    contacts: [],
    markers: [],
    pefsPlaced: 0,
    convoy: game.kind === "convoy" ? { box: PLANET, leg: "out" } : null,
    unattended: 0,
    aborted: false,
  };
  // The house that was to sail may have left since the others went into reserve.
  if (onTheMap(game).length === 0) for (const force of game.forces) force.reserve = false;
  const keeper = game.escort?.house ?? onTheMap(game)[0]?.house ?? required(play.campaign.houses[0], "house");
  game.mission = mission;
  game.ships = [...game.ships.filter(isPlayersWarship), ...chargesOf(game, keeper)];
  play.tell("public", { kind: "mission-begun", mission: game.kind, number, warnings: deploymentWarnings(game) });
  for (let placed = 0; placed < STARTING_PEFS; placed++) placePef(play, mission, "outside-grey");
  findEscort(play, onTheMap(game));
}

export function turnConvoy(play: MissionsPlay, { convoy, contacts }: Mission): void {
  if (convoy?.leg !== "out" || convoy.box !== DEEP_SPACE || contacts.length > 0) return;
  convoy.leg = "home";
  play.tell("public", { kind: "convoy-turned" });
}

export interface Ending {
  result: MissionResult;
  cause: Cause;
}

function convoyEnding(game: State, { convoy, contacts }: Mission): Ending | undefined {
  const merchants = merchantsOf(game).length;
  if (merchants === 0) return { result: "failure", cause: "convoy-lost" };
  // It is not home while an enemy in the planet's box has yet to be fought.
  if (convoy?.leg !== "home" || convoy.box !== PLANET || contacts.length > 0) return undefined;
  const result = merchants >= CONVOY_VICTORY.major ? "major" : merchants >= CONVOY_VICTORY.minor ? "minor" : "failure";
  return { result, cause: "convoy-home" };
}

function objectiveEnding(game: State, mission: Mission): Ending | undefined {
  const cleared: Ending | undefined =
    mission.markers.length === 0 ? { result: "success", cause: "cleared" } : undefined;
  switch (game.kind) {
    case "patrol":
      return mission.markers.some(({ box }) => box === PLANET)
        ? { result: "failure", cause: "planet-reached" }
        : cleared;
    case "attack":
      return stationOf(game) ? undefined : { result: "success", cause: "station-destroyed" };
    case "defend":
      return stationOf(game) ? cleared : { result: "failure", cause: "station-destroyed" };
    case "hunt":
      return cleared;
    case "convoy":
      return convoyEnding(game, mission);
  }
}

export function endingOf(game: State, mission: Mission): Ending | undefined {
  const ending = objectiveEnding(game, mission);
  if (ending) return ending;
  if (onTheMap(game).length === 0) return { result: "failure", cause: "defeated" };
  return mission.aborted ? { result: "failure", cause: "aborted" } : undefined;
}

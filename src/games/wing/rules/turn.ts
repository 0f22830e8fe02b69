import { holdsUpTurn } from "../../../engine/battle.ts";
import type { Question } from "../../../engine/campaign.ts";
import { releaseShips } from "./battles/held.ts";
import { LET_GO, letGo } from "./battles/pursuit.ts";
import { passOver, salvage } from "./battles/salvage.ts";
import { checkVictory, closeBooks } from "./books.ts";
import { disperse } from "./brood.ts";
import { reviewEchelon, rollEchelon } from "./echelon.ts";
import { makeGalaxy } from "./galaxy.ts";
import { stow } from "./losses.ts";
import type { Mission } from "./order.ts";
import { shootSatellites } from "./orders/attack.ts";
import { capture } from "./orders/capture.ts";
import { deploy } from "./orders/deploy.ts";
import { runSupplies } from "./orders/fetch.ts";
import { purge } from "./orders/purge.ts";
import { isWork, reportFoiled, standDown, type Work } from "./orders/work.ts";
import { rescan, scanAndReport } from "./sensors.ts";
import type { Flight, Ship, Wing } from "./state.ts";
import type { WingGame, WingPlay } from "./types.ts";
import { heal, isWhole, keepUp } from "./upkeep.ts";
import { carrierOf, chargeOf, homeOf } from "./wing.ts";

// Without translight, the work in a hex waits for the turn after the move.
const hasWorked = (arrival?: Flight): boolean => arrival !== undefined && arrival.spent !== "sublight";
const hasArrived = (arrival?: Flight): boolean => arrival !== undefined;
const never = (): boolean => false;

/** When each mission is over. Work ends itself, once it is done. */
const IS_OVER: Record<
  Exclude<Mission["kind"], Work>,
  (arrival: Flight | undefined, ship: Ship, wing: Wing) => boolean
> = {
  move: hasArrived,
  jump: hasArrived,
  scout: hasWorked,
  attack: hasWorked,
  // A force that has sneaked to its hex goes on sneaking there, or it would be found at once.
  sneak: never,
  hold: never,
  repair: (_, ship) => isWhole(ship),
  rejoin: (_, ship, wing) =>
    !chargeOf(wing, ship, ship.duty.mission) && carrierOf(wing, homeOf(wing, ship))?.hex === ship.hex,
};

/** Rivals contest a capture, so that is done for all wings at once, before these. */
const WORK: Record<Exclude<Work, "capture">, typeof purge> = { purge, deploy, fetch: runSupplies };

function retireMissions(wing: Wing): void {
  const flights = wing.inactive ? [] : wing.flights.filter((flight) => flight.arrived);
  const arrivals = new Map(flights.flatMap((flight) => flight.ships.map((ship) => [ship, flight])));
  const isOver = (ship: Ship, { kind }: Mission): boolean =>
    !isWork(kind) && IS_OVER[kind](arrivals.get(ship.name), ship, wing);
  standDown(wing.ships.filter((ship) => !ship.held && isOver(ship, ship.duty.mission)));
}

export function closeTurn(play: WingPlay): void {
  const { campaign } = play;
  const { wings } = campaign.game;
  releaseShips(campaign);
  disperse(campaign.game);
  for (const wing of wings) shootSatellites(play, wing);
  capture(play);
  for (const step of [reportFoiled, ...Object.values(WORK), keepUp, heal]) for (const wing of wings) step(play, wing);
  wings.forEach(retireMissions);
  wings.forEach(stow);
  rescan(campaign);
  for (const wing of wings) reviewEchelon(play, wing);
  closeBooks(play);
  checkVictory(play);
}

export function advance(play: WingPlay): "waiting" | "turn-over" {
  const { campaign } = play;
  if (campaign.battles.some(holdsUpTurn)) return "waiting";
  for (const wing of campaign.game.wings) salvage(play, wing);
  return campaign.questions.some((question) => question.blocking) ? "waiting" : "turn-over";
}

export function openTurn(play: WingPlay): void {
  const { campaign } = play;
  const { wings } = campaign.game;
  if (campaign.turn === 1) {
    makeGalaxy(play);
    for (const wing of wings) scanAndReport(play, wing);
  } else rescan(campaign);
  for (const wing of wings) rollEchelon(play, wing);
}

export function answer(play: WingPlay, { house, topic }: Question<WingGame>, option: string): void {
  if (topic.kind === "salvage") passOver(play, option);
  else if (option === LET_GO) letGo(play, house, topic);
}

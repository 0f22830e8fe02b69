import { holdsShips, isPostponed } from "../../../../engine/battle.ts";
import { BROOD } from "../figures.ts";
import type { Hex } from "../hex.ts";
import type { Party } from "../orders/work.ts";
import type { WingBattle, WingCampaign, WingPlay } from "../types.ts";
import { carrierOf, isPlaced, shipsNamed, statusOf } from "../wing.ts";
import { grubsOf, sideOf } from "./sides.ts";

/** Whole forces wait for a postponed battle, with the injured who sit it out and the reserves aboard their carriers. */
export function holdShips({ campaign }: WingPlay, battle: WingBattle): void {
  const { number } = battle;
  for (const grub of grubsOf(campaign, sideOf(battle, BROOD))) grub.held = number;
  for (const wing of campaign.game.wings) {
    const fighting = sideOf(battle, wing.house);
    // Before the reveal the flights are last turn's, and their work is done.
    const underWay = campaign.phase === "orders" ? [] : wing.flights;
    const flights = underWay.filter(({ ships }) => ships.some((ship) => fighting.includes(ship)));
    for (const flight of flights) flight.held = number;
    const flying = shipsNamed(wing, [...fighting, ...flights.flatMap(({ ships }) => ships)]);
    const aboard = wing.ships.filter(
      (ship) => statusOf(ship) === "reserve" && flying.some((other) => other === carrierOf(wing, ship.squadron)),
    );
    for (const ship of [...flying, ...aboard].filter(isPlaced)) ship.held = number;
  }
}

/** As the turn closes, in time for a winner to do the work that it came for. */
export function releaseShips({ game, battles }: WingCampaign): void {
  const waiting = new Set(battles.filter(isPostponed).map(({ number }) => number));
  for (const each of [...game.grubs, ...game.wings.flatMap(({ ships, flights }) => [...ships, ...flights])])
    if (each.held && !waiting.has(each.held)) delete each.held;
}

/** The hex of a postponed battle is nobody's to take, and in the turn of its result only that of those who fought. */
export const isAtStake = (
  { battles, turn }: WingCampaign,
  hex: Hex,
  { wing, ships }: Pick<Party, "wing" | "ships">,
): boolean =>
  battles.some(
    (battle) =>
      holdsShips(battle, turn) &&
      battle.place === hex &&
      (isPostponed(battle) || !ships.some(({ name }) => sideOf(battle, wing.house).includes(name))),
  );

import { type Battle, holdsShips, housesOf, isPostponed } from "../../../../engine/battle.ts";
import { groupBy } from "../../../../engine/lists.ts";
import { loseBase } from "../base.ts";
import { houseNamed, namesOf, ordersOf, shipsIn, survivors, transportIn } from "../house.ts";
import type { Area } from "../map.ts";
import { type Assignment, formatShipOrder, HOLD, type ShipOrder } from "../order.ts";
import type { Assault, BattleDetail, Engagement, House, Ship } from "../state.ts";
import type { Asteroid, AsteroidCampaign, AsteroidPlay } from "../types.ts";

// A held ship waits for a battle that was postponed, or created before the reveal. It puts its order aside and holds,
// so the rest of the turn passes it by.

/** The house's orders, with those of these ships replaced. */
function ordersWith(house: House, ships: readonly Ship[], orderOf: (ship: Ship) => ShipOrder): Assignment[] {
  const names = new Set(namesOf(ships));
  const kept = house.lastOrders.map((each) => ({ ...each, ships: each.ships.filter((name) => !names.has(name)) }));
  const given = groupBy(ships, (ship) => formatShipOrder(orderOf(ship))).map(
    (alike): Assignment => ({ kind: "assign", ships: namesOf(alike), order: orderOf(alike[0]) }),
  );
  return [...kept.filter((each) => each.ships.length > 0), ...given];
}

const putAside = (ship: Ship): ShipOrder => ship.held?.order ?? HOLD;

/** To be read only: the house with its held ships under the orders that they had when they were caught. */
export function asCaught(house: House): House {
  const held = house.ships.filter((ship) => ship.held);
  return held.length > 0 ? { ...house, lastOrders: ordersWith(house, held, putAside) } : house;
}

/** A ship flies one assault at a time, so that tells two engagements in one area apart. */
export const isFlownBy = (assault: Assault, attacker: string, ships: readonly string[]): boolean =>
  assault.attacker === attacker && assault.ships.some((ship) => ships.includes(ship));

const engagementOf = ({ game }: AsteroidCampaign, { detail }: Battle<Asteroid>): Engagement | undefined =>
  game.engagements.find(
    ({ area, assaults }) =>
      detail.stage === "screen" &&
      area === detail.area &&
      assaults.some((assault) => detail.assaults.some(({ attacker, ships }) => isFlownBy(assault, attacker, ships))),
  );

const liveIn = ({ assaults }: Engagement): Assault[] => assaults.filter(({ progress }) => progress !== "stopped");

/** Those that may yet be drawn into the battle behind the screens. */
function waitingIn(engagement: Engagement, house: House): Ship[] {
  const isDrawnIn = (ship: Ship): boolean =>
    liveIn(engagement).some(
      (assault) =>
        (assault.defender === house.name && !assault.guarding) || isFlownBy(assault, house.name, [ship.name]),
    );
  return shipsIn(house, engagement.area, engagement.heldBy).filter(isDrawnIn);
}

/** Whether or not the patrol means to engage them, since that is its secret. */
function behindScreen({ detail }: Battle<Asteroid>, house: House): Ship[] {
  const orderOf = ordersOf(house);
  return detail.interceptors.includes(house.name)
    ? shipsIn(house, detail.area).filter((ship) => !["attack", "patrol"].includes(orderOf(ship).kind))
    : [];
}

/** Holds the battle's own ships, those of its engagement, and `others`. Gives them all. */
function holdFor(campaign: AsteroidCampaign, battle: Battle<Asteroid>, others: (house: House) => Ship[]): Ship[] {
  const engagement = engagementOf(campaign, battle);
  const held = campaign.game.houses.flatMap((house) => {
    const fighting = survivors(house, battle.sides.find((side) => side.house === house.name)?.ships ?? []);
    const ships = [...new Set([...fighting, ...(engagement ? waitingIn(engagement, house) : []), ...others(house)])];
    const orderOf = ordersOf(house);
    for (const ship of ships) ship.held = { battle: battle.number, order: ship.held?.order ?? orderOf(ship) };
    if (ships.length > 0) house.lastOrders = ordersWith(house, ships, () => HOLD);
    return ships;
  });
  if (engagement) engagement.heldBy = battle.number;
  return held;
}

export function holdShips({ campaign }: AsteroidPlay, battle: Battle<Asteroid>): void {
  holdFor(campaign, battle, (house) => behindScreen(battle, house));
}

export function freeShips(house: House, isFreed: (ship: Ship) => boolean): void {
  const freed = house.ships.filter((ship) => ship.held && isFreed(ship));
  if (freed.length > 0) house.lastOrders = ordersWith(house, freed, putAside);
  for (const ship of freed) delete ship.held;
}

/**
 * A base cannot be attacked while it is at stake in a postponed battle, nor while ships that would defend it are held.
 * What follows from the battle `heldBy` is not barred by that battle itself.
 */
export function isBaseHeld(campaign: AsteroidCampaign, house: House, area: Area, heldBy?: number): boolean {
  const isOther = (battle: number | undefined): boolean => battle !== undefined && battle !== heldBy;
  const isDefender = ({ defender }: Assault): boolean => defender === house.name;
  const isAbout = (battle: Battle<Asteroid>): boolean =>
    housesOf(battle).includes(house.name) ||
    battle.detail.assaults.some(isDefender) ||
    !!battle.detail.unbooked?.fallen.includes(house.name);
  return (
    house.ships.some((ship) => ship.area === area && isOther(ship.held?.battle)) ||
    campaign.game.engagements.some(
      (each) => each.area === area && isOther(each.heldBy) && liveIn(each).some(isDefender),
    ) ||
    campaign.battles.some(
      (battle) =>
        holdsShips(battle, campaign.turn) && battle.detail.area === area && isOther(battle.number) && isAbout(battle),
    )
  );
}

/** What a battle costs besides its losses. */
export function bookResult(
  play: AsteroidPlay,
  battle: Battle<Asteroid>,
  { fallen, beaten, scorers }: NonNullable<BattleDetail["unbooked"]>,
): void {
  const { campaign } = play;
  for (const [at, house] of fallen.entries())
    loseBase(play, houseNamed(campaign, house), scorers ? (scorers[at] ?? null) : battle.winner);
  for (const { house, ships } of battle.sides)
    if (beaten.includes(house)) houseNamed(campaign, house).disrupted.push(...ships);
}

/** As the turn closes. Ships whose battle has been settled take up their orders again, in time to finish their work. */
export function releaseShips(play: AsteroidPlay): void {
  const { campaign } = play;
  const stillHeld = new Set<Ship>();
  for (const battle of campaign.battles) {
    const { detail, number } = battle;
    if (detail.unbooked) bookResult(play, battle, detail.unbooked);
    delete detail.unbooked;
    const behind = (house: House): Ship[] =>
      detail.stage === "interception" ? shipsIn(house, detail.area, number) : [];
    if (isPostponed(battle)) for (const ship of holdFor(campaign, battle, behind)) stillHeld.add(ship);
  }
  for (const house of campaign.game.houses) {
    freeShips(house, (ship) => !stillHeld.has(ship));
    if (house.base?.state === "lifted" && transportIn(house)?.held) house.base.standsOn += 1;
  }
}

import { stayingOut, winnersOf } from "../../../../engine/alliances.ts";
import type { Battle } from "../../../../engine/battle.ts";
import { only } from "../../../../engine/events.ts";
import { groupBy, sum } from "../../../../engine/lists.ts";
import { sortedNames } from "../../../../engine/names.ts";
import { areAllies } from "../../../../engine/pacts.ts";
import { dutiesOf, houseNamed, survivors } from "../house.ts";
import type { Area } from "../map.ts";
import type { Strike } from "../orders/attack.ts";
import type { Assault } from "../state.ts";
import type { Asteroid, AsteroidCampaign, AsteroidPlay } from "../types.ts";
import { type Contingent, type Link, linked } from "./field.ts";
import { asCaught } from "./held.ts";

const tornIn = (campaign: AsteroidCampaign, links: readonly Link[]): string[] =>
  linked(links).flatMap((group) =>
    stayingOut(campaign, sortedNames(group.flatMap(({ attacker, defender }) => [attacker, defender]))),
  );

/** Leaves out what would set allies against each other, and any house that is allied to two enemies in its battle. */
export function keepPacts<L extends Link & { area: Area }>(play: AsteroidPlay, links: readonly L[]): L[] {
  const { campaign } = play;
  const hostile = links.filter(({ attacker, defender }) => !areAllies(campaign, attacker, defender));
  return groupBy(hostile, ({ area }) => area).flatMap((here) => {
    const torn = tornIn(campaign, here);
    for (const house of torn)
      play.announce(only(house), { kind: "diplomacy", event: { kind: "stayed-out", house, place: here[0].area } });
    return here.filter(({ attacker, defender }) => !torn.includes(attacker) && !torn.includes(defender));
  });
}

/** In one area, adds a strike on each ally's screen that stands in the way of another. One that would meet its own ally stays out. */
export function withGuards(
  campaign: AsteroidCampaign,
  strikes: readonly Strike[],
  heldBy: number | undefined,
): Strike[] {
  let all = [...strikes];
  for (const house of strikes.length > 0 ? campaign.game.houses : []) {
    const guards = dutiesOf(asCaught(house), "protect-ally").filter(({ ship }) => ship.held?.battle === heldBy);
    const met = strikes
      .filter(({ area, defender }) =>
        guards.some((guard) => guard.area === area && guard.order.at === area && guard.order.house === defender),
      )
      .filter(({ defender }) => areAllies(campaign, house.name, defender))
      .map((strike): Strike => ({ ...strike, defender: house.name, threatensBase: false, guarding: strike.defender }));
    if (met.length > 0 && tornIn(campaign, [...all, ...met]).length === 0) all = [...all, ...met];
  }
  return all;
}

/** Of the victors that went for this base, the one with the most points; a tie goes by the alphabet. */
export function scorerAmong(
  victors: readonly Contingent[],
  assaults: readonly Assault[],
  owner: string,
): string | null {
  if (victors.some(({ house }) => house === owner)) return null;
  const wentFor = ({ house }: Contingent): number =>
    Number(assaults.some((each) => each.threatensBase && each.defender === owner && each.attacker === house));
  const pointsOf = ({ ships }: Contingent): number => sum(ships.map(({ points }) => points));
  return victors.toSorted((a, b) => wentFor(b) - wentFor(a) || pointsOf(b) - pointsOf(a))[0]?.house ?? null;
}

/** Who would score each side's or defender's base. Ask before the losses are booked. */
export function scorersIn(
  campaign: AsteroidCampaign,
  battle: Battle<Asteroid>,
  winner: string | null,
): (owner: string) => string | null {
  const winners = winnersOf(battle, winner);
  const victors = battle.sides
    .filter(({ house }) => winners.includes(house))
    .map(({ house, ships }) => ({ house, ships: survivors(houseNamed(campaign, house), ships) }));
  const { assaults } = battle.detail;
  return (owner) => scorerAmong(victors, assaults, owner);
}

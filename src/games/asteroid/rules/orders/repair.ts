import { only } from "../../../../engine/events.ts";
import { baseStandsAt, dutiesOf, isDamaged, shipNames, transportIn } from "../house.ts";
import type { Area } from "../map.ts";
import type { House, Ship } from "../state.ts";
import type { AsteroidPlay } from "../types.ts";
import type { OrderRule } from "./rule.ts";

export const repair: OrderRule<"repair"> = {
  finish: doRepairs,
  repeats: isDamaged,
  destination({ order: { at }, ships, from }, muster) {
    const { base } = muster;
    const transport = transportIn(muster);
    const isLifting = (): boolean =>
      !!transport &&
      muster.wishOf(transport).kind === "change-base" &&
      muster.fateOf(transport).order.kind === "change-base";
    const isLifted = base?.state === "lifted" || isLifting();
    if (at === "base" && (!base || base.state === "lost")) return { kind: "no-base" };
    const area = at === "base" ? (base?.area ?? from) : (at ?? from);
    // The transport has the base aboard, and so repairs nothing either.
    if (isLifted) return { kind: "base-lifted" };
    if (base?.state === "standing" && base.area === area) return area;
    const hasTransport =
      transport && (ships.includes(transport) || (transport.area !== null && muster.fateOf(transport).to === area));
    return hasTransport ? area : { kind: "no-repair-here", ship: ships[0].name, area };
  },
};

export function makeWhole(ship: Ship): void {
  ship.damage = 0;
  ship.drive = ship.printedDrive;
}

export const repairingShips = (house: House, area: Area): Ship[] =>
  [...dutiesOf(house, "repair"), ...dutiesOf(house, "buy-repair")]
    .filter((duty) => duty.area === area)
    .map(({ ship }) => ship);

/** Whether it is the transport, and not a base, that does this area's repairs. */
export const transportRepairsAt = (house: House, area: Area): boolean =>
  !baseStandsAt(house, area) && house.base?.state !== "lifted" && transportIn(house)?.area === area;

/** Leaves out, and reports, the damaged ships that a battle has cost their repair. */
export function inDock<D extends { ship: Ship; area: Area }>(
  play: AsteroidPlay,
  house: House,
  duties: readonly D[],
  hasYard: (area: Area) => boolean,
): D[] {
  const damaged = duties.filter(({ ship }) => isDamaged(ship));
  const attacked = damaged.filter(({ ship }) => house.disrupted.includes(ship.name));
  const stranded = damaged.filter((duty) => !attacked.includes(duty) && !hasYard(duty.area));
  for (const [why, lost] of [["attacked", attacked] as const, ["no-yard", stranded] as const]) {
    if (lost.length > 0)
      play.tell(only(house.name), { kind: "work-lost", work: "repair", ships: shipNames(lost), why });
  }
  return damaged.filter((duty) => !attacked.includes(duty) && !stranded.includes(duty));
}

function doRepairs(play: AsteroidPlay, house: House): void {
  const hasYard = (area: Area): boolean => baseStandsAt(house, area) || transportRepairsAt(house, area);
  const repairs = inDock(play, house, dutiesOf(house, "repair"), hasYard).map(({ ship }) => {
    const die = play.dice.roll(`repair ${house.name}/${ship.name}`, 10);
    const from = ship.damage;
    if (die.face >= ship.damage) makeWhole(ship);
    else ship.damage -= die.face;
    return { ship: ship.name, die, from, to: ship.damage };
  });
  if (repairs.length > 0) play.tell(only(house.name), { kind: "repaired", repairs });
}

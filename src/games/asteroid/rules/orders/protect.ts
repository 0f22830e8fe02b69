import { groupBy } from "../../../../engine/lists.ts";
import { dutiesOf, isActive } from "../house.ts";
import type { Area } from "../map.ts";
import type { House, Ship } from "../state.ts";
import { always, type Muster, type OrderRule } from "./rule.ts";

const membersOf = (muster: Muster, charge: string): Ship[] =>
  muster.ships.filter((ship) => ship.squadron === charge || ship.name === charge);

const staysOnMap = (muster: Muster, ship: Ship): boolean => isActive(ship) && muster.wishOf(ship).kind !== "move-out";

/** The charge's ships that a screen in `from` may follow: those that it is with, or all if it is with none. */
function escortedBy(muster: Muster, charge: string, from: Area | null): Ship[] {
  const ships = membersOf(muster, charge).filter((ship) => {
    const wish = muster.wishOf(ship);
    return staysOnMap(muster, ship) && !(wish.kind === "protect" && wish.charge === charge);
  });
  const beside = ships.filter(({ area }) => area === from);
  return beside.length > 0 ? beside : ships;
}

/** Whether a ship only follows others that in the end follow `first`. */
function followsBack(muster: Muster, first: string): (ship: Ship) => boolean {
  const known = new Map<string, boolean>();
  return function follows(ship): boolean {
    const wish = muster.wishOf(ship);
    if (wish.kind !== "protect") return false;
    if (wish.charge === first) return true;
    const key = `${ship.area} ${wish.charge}`;
    if (!known.has(key)) {
      known.set(key, false);
      const ahead = escortedBy(muster, wish.charge, ship.area);
      known.set(key, ahead.length > 0 && ahead.every(follows));
    }
    return known.get(key) === true;
  };
}

/** Where most of these ships go. Of equal parts, one that has work to do goes before one that holds. */
function whereMostGo(muster: Muster, ships: readonly Ship[]): Area | undefined {
  const parts = groupBy(ships.map(muster.fateOf), ({ to }) => `${to}`);
  const works = (part: (typeof parts)[number]): number => Number(part.some(({ order }) => order.kind !== "hold"));
  return parts.sort((a, b) => b.length - a.length || works(b) - works(a))[0]?.[0].to ?? undefined;
}

export const protect: OrderRule<"protect"> = {
  finish: null,
  repeats: always,
  destination({ order: { charge }, from }, muster) {
    const { base } = muster;
    if (charge === "base") {
      if (!base || base.state === "lost") return { kind: "no-base" };
      return base.state === "lifted" ? base.to : base.area;
    }
    const members = membersOf(muster, charge);
    if (members.length === 0) return { kind: "no-such-charge", charge };
    if (members.every((ship) => ship.status === "destroyed")) return { kind: "charge-destroyed", charge };
    const escorted = escortedBy(muster, charge, from);
    const isCircular = followsBack(muster, charge);
    const leaders = escorted.filter((ship) => !isCircular(ship));
    if (leaders.length < escorted.length && leaders.length === 0) return { kind: "protect-circle", charge };
    if (leaders.length === 0 && members.some((ship) => staysOnMap(muster, ship)))
      return { kind: "charge-is-screen", charge };
    return whereMostGo(muster, leaders) ?? { kind: "charge-absent", charge };
  },
};

/** Every ship of the house in the area is drawn into a battle, so all its protectors there screen as one. */
export const screenOf = (house: House, area: Area): Ship[] =>
  [...dutiesOf(house, "protect"), ...dutiesOf(house, "protect-ally").filter(({ order }) => order.at === area)]
    .filter((duty) => duty.area === area)
    .map(({ ship }) => ship);

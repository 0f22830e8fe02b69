import { dutiesOf, isActive } from "../house.ts";
import type { Area } from "../map.ts";
import type { House, Ship } from "../state.ts";
import { always, type Muster, type OrderRule } from "./rule.ts";

const membersOf = (muster: Muster, charge: string): Ship[] =>
  muster.ships.filter((ship) => ship.squadron === charge || ship.name === charge);

const staysOnMap = (muster: Muster, ship: Ship): boolean => isActive(ship) && muster.wishOf(ship).kind !== "move-out";

/** The ship that a screen follows: the charge's first that stays on the map and is not in the screen itself. */
function leaderOf(muster: Muster, charge: string): Ship | undefined {
  return membersOf(muster, charge).find((ship) => {
    const wish = muster.wishOf(ship);
    return staysOnMap(muster, ship) && !(wish.kind === "protect" && wish.charge === charge);
  });
}

function leadsInACircle(muster: Muster, first: string): boolean {
  const passed = new Set<string>();
  for (let charge = first; !passed.has(charge); ) {
    passed.add(charge);
    const leader = leaderOf(muster, charge);
    const wish = leader && muster.wishOf(leader);
    if (wish?.kind !== "protect") return false;
    if (wish.charge === first) return true;
    charge = wish.charge;
  }
  return false;
}

export const protect: OrderRule<"protect"> = {
  finish: null,
  repeats: always,
  destination({ order: { charge } }, muster) {
    const { base } = muster;
    if (charge === "base") {
      if (!base || base.state === "lost") return { kind: "no-base" };
      return base.state === "lifted" ? base.to : base.area;
    }
    const members = membersOf(muster, charge);
    if (members.length === 0) return { kind: "no-such-charge", charge };
    if (members.every((ship) => ship.status === "destroyed")) return { kind: "charge-destroyed", charge };
    if (leadsInACircle(muster, charge)) return { kind: "protect-circle", charge };
    const leader = leaderOf(muster, charge);
    if (!leader && members.some((ship) => staysOnMap(muster, ship))) return { kind: "charge-is-screen", charge };
    return (leader && muster.fateOf(leader).to) ?? { kind: "charge-absent", charge };
  },
};

/** Every ship of the house in the area is drawn into a battle, so all its protectors there screen as one. */
export const screenOf = (house: House, area: Area): Ship[] =>
  dutiesOf(house, "protect")
    .filter((duty) => duty.area === area)
    .map(({ ship }) => ship);

import { gameOrdersOf } from "../../../engine/deals.ts";
import type { Diplomacy } from "../../../engine/diplomacy.ts";
import { balanceOf, enter } from "../../../engine/ledger.ts";
import { required } from "../../../engine/lists.ts";
import { findNamed, lookAlike } from "../../../engine/names.ts";
import { boardOf } from "./board.ts";
import { dropEmptyForces, forceToJoin, houseNamed, isAlive } from "./house.ts";
import { rulesOf } from "./house-rules.ts";
import { ownHoldings } from "./knowledge.ts";
import { numberedNames } from "./names.ts";
import { remember } from "./sight.ts";
import type { Custom, CustomPlay } from "./types.ts";

/** It stays where it is, in a force named after the one that it left. */
function handOver(play: CustomPlay, from: string, to: string, given: string): string {
  const { campaign } = play;
  const [giver, taker] = [houseNamed(campaign, from), houseNamed(campaign, to)];
  const unit = required(findNamed(giver.units, given), "unit");
  const old = required(findNamed(giver.forces, unit.force ?? ""), "force");
  const taken = [...taker.units, ...taker.forces];
  const isTaken = taken.some(({ name }) => lookAlike(name, unit.name));
  const [name = unit.name] = isTaken ? numberedNames(unit.name.replace(/ \d+$/, ""), taken, 1) : [];
  giver.units = giver.units.filter((other) => other !== unit);
  dropEmptyForces(giver);
  // The taker's sealed orders may form a force of that name, and must not go to this one.
  const planned = gameOrdersOf(play, to).flatMap((order) => (order.kind === "form" ? [order.force] : []));
  taker.units.push({ ...unit, name, force: forceToJoin(campaign, taker, old.name, old.place, planned).name });
  return name;
}

export const diplomacy: Diplomacy<Custom> = {
  pacts: "public",
  money: {
    currency: (view) => boardOf(view.game).edition.words.money,
    held: (view) => balanceOf(ownHoldings(view).money),
    isPublic: (campaign) => rulesOf(campaign).fog === "off",
    pay({ campaign }, from, to, amount) {
      enter(houseNamed(campaign, from).money, "given", -amount);
      enter(houseNamed(campaign, to).money, "received", amount);
    },
  },
  ships: {
    owned(view) {
      const { units, forces } = ownHoldings(view);
      if (view.game.rules.forces === "banners") return forces.map(({ name }) => ({ name, bar: "free" }));
      const held = forces.flatMap(({ name, heldBy }) => (heldBy === null ? [] : [name]));
      return units.map((unit) => ({
        name: unit.name,
        bar: !isAlive(unit) ? "destroyed" : held.includes(unit.force ?? "") ? "in-battle" : undefined,
      }));
    },
    handOver,
  },
  changed: ({ campaign }) => remember(campaign),
};

import { only } from "../../../../engine/events.ts";
import { enter } from "../../../../engine/ledger.ts";
import { required } from "../../../../engine/lists.ts";
import { areFriends } from "../allies.ts";
import { boardOf } from "../board.ts";
import { forceToJoin, groundOf, isHeld, openBattles, piecesOf, RESERVE, tagOf, unitsIn } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import { numberedNames } from "../names.ts";
import { repairCost } from "../orders/task.ts";
import { type Lookouts, privyTo } from "../sight.ts";
import { siteOf } from "../sites.ts";
import type { House, Purchase } from "../state.ts";
import type { CustomPlay } from "../types.ts";

/** Forces that neither fought nor fled fortify, raze, recover and repair. */
export function doWork(play: CustomPlay, lookouts: Lookouts): void {
  const { campaign } = play;
  const [ground, rules] = [groundOf(campaign), rulesOf(campaign)];
  const contested = new Set(openBattles(campaign).map(({ place }) => place));
  for (const piece of piecesOf(campaign)) {
    const { house, force } = piece;
    const { kind: task } = force.task;
    if (task === "move" || task === "hold" || task === "claim") continue;
    const tag = tagOf(piece);
    const owner = ground.ownerOf(force.place);
    const isBarred = {
      fortify: false,
      raze: contested.has(force.place) || (owner !== house.name && areFriends(campaign, house.name, owner)),
      recover: contested.has(force.place),
      repair: owner !== house.name,
    }[task];
    if (isBarred || force.hasFought || force.hasRetreated || isHeld(campaign, piece)) {
      play.tell(only(house.name), { kind: "undone", task, ...tag });
    } else if (task === "fortify") {
      force.isFortified = true;
      play.tell(lookouts.ofForcesIn(force.place, house.name), { kind: "fortified", ...tag });
    } else if (task === "raze") {
      Object.assign(siteOf(campaign.game, force.place), { isRazed: true, added: [] });
      play.tell(lookouts.ofForcesIn(force.place, house.name), { kind: "razed", ...tag });
    } else if (task === "recover") {
      siteOf(campaign.game, force.place).isRazed = false;
      play.tell(lookouts.ofForcesIn(force.place, house.name), { kind: "recovered", ...tag });
    } else {
      const units = unitsIn(house, force.name);
      const cost = repairCost(units, rules);
      enter(house.money, "repairs", -cost);
      for (const unit of units) unit.damage = 0;
      play.tell(only(house.name), { kind: "repaired", cost, ...tag });
    }
  }
}

function commission(play: CustomPlay, lookouts: Lookouts, house: House, { name, count, place, into }: Purchase): void {
  const { campaign } = play;
  const { points, speed, hull } = required(
    boardOf(campaign.game).edition.units.find((each) => each.name === name),
    "class",
  );
  const force = forceToJoin(campaign, house, into ?? RESERVE, place).name;
  const units = numberedNames(name, [...house.units, ...house.forces], count);
  house.units.push(
    ...units.map((unit) => ({ name: unit, class: name, points, speed, hull, damage: 0, xp: 0, kills: 0, force })),
  );
  const audience =
    privyTo(campaign, house.name) === "public" ? lookouts.ofForcesIn(place, house.name) : only(house.name);
  play.tell(audience, { kind: "arrived", house: house.name, force, place, units });
}

/** What was bought arrives, or is refunded as soon as its place is lost. */
export function deliver(play: CustomPlay, lookouts: Lookouts): void {
  const { campaign } = play;
  const ground = groundOf(campaign);
  for (const house of campaign.game.houses) {
    const bought = house.purchases;
    house.purchases = [];
    for (const purchase of bought) {
      const { what, name, place, paid, dueOn } = purchase;
      if (ground.ownerOf(place) !== house.name) {
        enter(house.money, "refunds", paid);
        play.tell(only(house.name), { kind: "refunded", house: house.name, purchase });
      } else if (dueOn > campaign.turn) house.purchases.push(purchase);
      else if (what === "unit") commission(play, lookouts, house, purchase);
      else {
        siteOf(campaign.game, place).added.push({ name, until: null });
        play.tell(lookouts.ofPlace(place, house.name), { kind: "built", house: house.name, place, feature: name });
      }
    }
  }
}

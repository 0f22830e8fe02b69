import { only } from "../../../../engine/events.ts";
import type { Buffeting } from "../events.ts";
import { UNSTABLE } from "../figures.ts";
import type { Hex } from "../hex.ts";
import { destroy } from "../losses.ts";
import { pickBy } from "../rolls.ts";
import { siteIn, waysThrough } from "../sites.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { enterHex, type Mover, rollName } from "./mover.ts";
import { knownExit } from "./route.ts";

/** Where the wormhole in the force's hex would let it out. If it is not let in, its move is over. */
export function exitFor({ campaign: { game }, dice }: WingPlay, mover: Mover): Hex | undefined {
  const type = siteIn(game.sites, mover.at)?.wormhole;
  if (type === "unstable" && dice.roll(rollName("closed", mover), 100).face <= UNSTABLE.closedPercent) {
    mover.halt = "closed";
    return undefined;
  }
  const mouths = type === "shifting" ? game.sites.filter((site) => site.wormhole && site.hex !== mover.at) : [];
  const exit =
    mouths.length > 0
      ? pickBy(dice, rollName("shift", mover), mouths).hex
      : game.links.find((link) => link.from === mover.at)?.to;
  if (!exit) {
    mover.halt = "no-way-in";
    mover.wing.explored = mover.wing.explored.filter((link) => link.from !== mover.at);
  }
  return exit;
}

/** Each ship that flies by itself rolls, and a carrier rolls for all that it carries. */
function batter(play: WingPlay, mover: Mover, isCareful: boolean): Buffeting[] {
  const percents = tablesOf(play.campaign).wormholes.hull_percent_lost;
  return mover.movers.map((ship) => {
    const die = play.dice.roll(
      `wormhole ${mover.wing.house}/${ship.name}`,
      isCareful ? UNSTABLE.carefulDie : UNSTABLE.die,
    );
    const damage = Math.ceil((ship.hull * (percents[die.face - 1] ?? 0)) / 100);
    ship.damage += damage;
    const lost = ship.damage >= ship.hull;
    if (lost) for (const each of ship.type === "carrier" ? mover.ships : [ship]) destroy(play, mover.wing, each);
    return { ship: ship.name, die, damage, lost };
  });
}

/** `wasExplored` is as of before this step: two forces that enter together both stop to recalibrate. */
export function traverse(play: WingPlay, mover: Mover, to: Hex, wasExplored: boolean): void {
  const { wing, at: from } = mover;
  const type = siteIn(play.campaign.game.sites, from)?.wormhole;
  const hits = type === "unstable" ? batter(play, mover, mover.legs[0]?.jump === UNSTABLE.carefulCost) : [];
  mover.ships = mover.ships.filter((ship) => !ship.destroyed);
  mover.movers = mover.movers.filter((ship) => !ship.destroyed);
  mover.legs = mover.legs.slice(1);
  mover.waited = 0;
  if (mover.ships.length === 0) {
    mover.halt = "lost";
    play.tell(only(wing.house), { kind: "jumped", force: mover.name, from, to: null, hits });
    return;
  }
  play.tell(only(wing.house), { kind: "jumped", force: mover.name, from, to, hits });
  enterHex(mover, to);
  if (type === "shifting" || !wasExplored) mover.halt = "recalibrating";
  if (type === "shifting" || knownExit(wing, from) === to) return;
  const ways = waysThrough(from, to, type);
  wing.explored = [...wing.explored.filter((link) => !ways.some((way) => way.from === link.from)), ...ways];
}

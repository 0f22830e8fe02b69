import { required } from "../../../../engine/lists.ts";
import { type Area, areasOf, distance } from "../map.ts";
import { ORE_DIE } from "../tables.ts";
import { draw, lastMovesOf, type Outlook, turnsToWin } from "./outlook.ts";
import type { Roster } from "./roster.ts";

/** With fewer turns to go than this, a richer area would not repay the search. */
const WORTH_PROSPECTING = 5;

/** Near home, where slow escorts can follow, but not always the nearest: that would point at the base. */
const nearness = ({ knowledge: { base } }: Outlook, area: Area): number =>
  base ? 1 / distance(base.area, area) ** 1.5 : 1;

/** The best known area, and its die. Of equals it mostly keeps its own, but leaves one that raiders have found. */
function bestKnown(outlook: Outlook): { area: Area; die: number } | undefined {
  const { view, own, privateDice } = outlook;
  const die = Math.max(...view.game.richness.map(({ richness }) => ORE_DIE[richness]));
  const areas = view.game.richness.filter(({ richness }) => ORE_DIE[richness] === die).map(({ area }) => area);
  const wasRaided = (area: Area): boolean =>
    view.battles.some(
      ({ turn, place, houses }) => turn === view.turn - 1 && place === area && houses.includes(own.name),
    );
  const isOurs = (area: Area): boolean =>
    lastMovesOf(outlook, own.name).some((move) => move.verb === "mine" && move.area === area);
  const area = draw(privateDice, "lode", areas, (each) =>
    wasRaided(each) ? 0.02 : isOurs(each) ? 4 : nearness(outlook, each),
  );
  return area && { area, die };
}

/** Sends the miners out. Gives the first one's area, which is where an escort of their squadron goes. */
export function mine(outlook: Outlook, roster: Roster): Area | undefined {
  const { view, own, privateDice } = outlook;
  const best = bestKnown(outlook);
  const die = best?.die ?? 0;
  const isEarly = turnsToWin(outlook, own) > WORTH_PROSPECTING;
  const tried = view.game.richness.map(({ area }) => area);
  const [first] = roster.free("miner").map((miner, at) => {
    // An untried area beats an average one. With a good one in hand, only the second miner looks further.
    const prospects = die < ORE_DIE.good || (die < ORE_DIE.rich && isEarly && at > 0);
    const untried = prospects ? areasOf("A").filter((area) => !tried.includes(area)) : [];
    const area = required(
      draw(privateDice, "prospect", untried, (each) => nearness(outlook, each)) ?? best?.area,
      "area",
    );
    tried.push(area);
    roster.give([miner], { kind: "mine", area });
    return area;
  });
  return first;
}

import { winnersOf } from "../../../engine/alliances.ts";
import { bookedOn, housesOf, isSettled } from "../../../engine/battle.ts";
import { balanceOf, enter } from "../../../engine/ledger.ts";
import { hasLeft, oreWithoutGifts } from "./house.ts";
import type { House } from "./state.ts";
import { ATTRITION } from "./tables.ts";
import type { AsteroidCampaign } from "./types.ts";

export function noteAbsence(house: House): void {
  const absent = hasLeft(house);
  if (absent && !house.absent) house.absences += 1;
  house.absent = absent;
}

const tensIn = (ore: number): number => Math.floor(ore / ATTRITION.orePerPoint);

/** Netted once, at the turn's end, so that the floor of 0 never swallows a gain that a later loss would have used. */
export function netAttrition({ turn, battles }: AsteroidCampaign, house: House): void {
  const { ap } = house;
  const decided = battles.filter((b) => isSettled(b) && bookedOn(b) === turn && housesOf(b).includes(house.name));
  const conceded = (battle: (typeof battles)[number]): boolean =>
    battle.sides.some((side) => side.house === house.name && side.conceded);
  const won = decided.filter((battle) => winnersOf(battle).includes(house.name));
  const lost = decided.filter((battle) => !won.includes(battle) && (battle.winner !== null || conceded(battle)));
  const ore = oreWithoutGifts(house);

  enter(ap, "turn", 1);
  enter(ap, "ships lost", house.ships.filter((ship) => ship.lostOn === turn).length);
  enter(ap, "battles lost", lost.length);
  enter(ap, "battles won", -won.length);
  enter(ap, "ore sent", -Math.max(0, tensIn(ore) - tensIn(house.orePeak)));
  if (house.absent && house.absences <= ATTRITION.restsAllowed) enter(ap, "rest", -ATTRITION.rest);
  enter(ap, "floor", Math.max(0, -balanceOf(ap)));
  house.orePeak = Math.max(house.orePeak, ore);
}

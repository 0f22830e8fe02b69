import { enter } from "../../../../engine/ledger.ts";
import type { Grade } from "../edition.ts";
import { destroyForce, openBattles, type Piece, piecesOf, tagOf } from "../house.ts";
import { NEUTRALS } from "../order.ts";
import type { Lookouts } from "../sight.ts";
import { siteOf } from "../sites.ts";
import type { House } from "../state.ts";
import { retreatAll } from "../turn/retreat.ts";
import type { CustomPlay } from "../types.ts";

export function setCounter(house: House, name: string, change: (value: number) => number): void {
  house.counters = [...new Map(house.counters).set(name, change(new Map(house.counters).get(name) ?? 0))];
}

function award(play: CustomPlay, house: House, number: number, grade: Grade): void {
  house.bonus += grade.score;
  enter(house.money, "battles", grade.money);
  for (const { name, by } of grade.counters) setCounter(house, name, (value) => value + by);
  if (grade.score !== 0 || grade.money !== 0 || grade.counters.length > 0)
    play.tell("public", { kind: "spoils", house: house.name, number, grade });
}

/** All that hangs on the battles settled in this turn. Gives the winners in each place, the strongest first. */
export function closeBattles(play: CustomPlay, lookouts: Lookouts): Map<string, string[]> {
  const { campaign } = play;
  const pieces = piecesOf(campaign);
  const victors = new Map<string, string[]>();
  const leaving: Piece[] = [];
  const mayStay = new Set<Piece>();
  const destroy = (piece: Piece, why: "result" | "cut-off"): void => {
    play.tell(lookouts.ofForcesIn(piece.force.place, piece.house.name), { kind: "destroyed", why, ...tagOf(piece) });
    destroyForce(piece);
  };

  for (const { number, place, sides, detail } of openBattles(campaign)) {
    if (!detail.verdict) continue;
    const { winners, grade, isCancelled } = detail.verdict;
    detail.isClosed = true;
    for (const { house, forces } of detail.sides) {
      // A concession costs no units, whatever the grade.
      const hasConceded = sides.some((side) => side.house === house && side.conceded);
      const hasLost = hasConceded || (winners.length > 0 && !winners.includes(house));
      if (hasLost && house === NEUTRALS) siteOf(campaign.game, place).guard = 0;
      for (const { name, cameFrom } of forces) {
        const piece = pieces.find((each) => each.house.name === house && each.force.name === name);
        if (!piece) continue;
        Object.assign(piece.force, { hasFought: true, cameFrom });
        if (hasLost && !hasConceded && grade?.loser === "destroyed") destroy(piece, "result");
        else if (hasLost || (winners.length === 0 && cameFrom !== null)) leaving.push(piece);
        if (isCancelled) mayStay.add(piece);
      }
    }
    const won = detail.sides.filter(({ house }) => house !== NEUTRALS && winners.includes(house));
    if (won.length > 0)
      victors.set(
        place,
        won.toSorted((a, b) => b.points - a.points).map(({ house }) => house),
      );
    for (const house of campaign.game.houses)
      if (grade && winners.includes(house.name)) award(play, house, number, grade);
  }
  for (const piece of retreatAll(play, lookouts, leaving)) if (!mayStay.has(piece)) destroy(piece, "cut-off");
  return victors;
}

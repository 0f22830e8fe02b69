import { areFriends } from "../allies.ts";
import { canClaim } from "../claiming.ts";
import { groundOf, openBattles, type Piece, piecesOf, pointsOf, unitsIn } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import type { Lookouts } from "../sight.ts";
import { siteOf } from "../sites.ts";
import type { CustomPlay } from "../types.ts";
import { byPlace, enemiesOf, facesGuard } from "./movement.ts";

/** `victors` are the winners of each place's battle. A place whose battle is unsettled keeps its owner. */
export function takePlaces(play: CustomPlay, lookouts: Lookouts, victors: ReadonlyMap<string, string[]>): void {
  const { campaign } = play;
  const { game } = campaign;
  const [ground, { forces, control }] = [groundOf(campaign), rulesOf(campaign)];
  const strength = ({ house, force }: Piece): number => pointsOf(unitsIn(house, force.name));

  /** The houses that may take a place, the first with the best right. */
  function claimants(place: string, pieces: readonly Piece[]): string[] {
    const able = pieces.filter(({ house, force }) => canClaim(ground.board, unitsIn(house, force.name)));
    const winners = (victors.get(place) ?? []).filter((name) => able.some(({ house }) => house.name === name));
    if (winners.length > 0) return winners;
    return able
      .filter(({ force }) => !force.hasRetreated && (control === "enter" || force.task.kind === "claim"))
      .filter((piece) => enemiesOf(campaign, piece, pieces).length === 0 && !facesGuard(campaign, ground, piece))
      .sort((a, b) => strength(b) - strength(a))
      .map(({ house }) => house.name);
  }

  const claims: (readonly [string, string[]])[] =
    forces === "none"
      ? [...victors, ...game.walkovers.map(({ place, house }) => [place, [house]] as [string, string[]])]
      : [...byPlace(piecesOf(campaign))].map(([place, pieces]) => [place, claimants(place, pieces)]);
  const contested = new Set(openBattles(campaign).map(({ place }) => place));
  for (const [place, houses] of claims) {
    const [[house], from] = [houses, ground.ownerOf(place)];
    if (!house || contested.has(place) || houses.some((each) => areFriends(campaign, each, from))) continue;
    siteOf(game, place).owner = house;
    play.tell(lookouts.ofPlace(place, house), { kind: "taken", house, place, from });
  }
  game.walkovers = [];
}

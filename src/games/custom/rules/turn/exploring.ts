import { only } from "../../../../engine/events.ts";
import { placeNamed } from "../board.ts";
import { drawnByWeight } from "../drawing.ts";
import { groundOf, piecesOf } from "../house.ts";
import { rulesOf } from "../house-rules.ts";
import { noteVisits } from "../memory.ts";
import { remember } from "../sight.ts";
import { Ground, siteOf } from "../sites.ts";
import type { Site } from "../state.ts";
import type { CustomCampaign, CustomPlay } from "../types.ts";

// A find is not rolled until it is needed, so an unexplored place has no secret to keep. Once rolled it is part of the
// place's site, and known to whoever knows that.

/** Rolls for those of the places that are unexplored. Gives the ground as it then is. */
export function explore(play: CustomPlay, ground: Ground, places: readonly string[]): Ground {
  const fresh = [...new Set(places)].filter((place) => ground.prospectsOf(place).length > 0);
  for (const place of fresh)
    siteOf(play.campaign.game, place).find = drawnByWeight(play.dice, `find ${place}`, ground.prospectsOf(place)).name;
  return fresh.length > 0 ? groundOf(play.campaign) : ground;
}

/** A house may come by a place with no move: at the start, by a retreat or by an override. */
export function exploreHeld(play: CustomPlay): void {
  const { campaign } = play;
  explore(play, groundOf(campaign), [
    ...campaign.game.sites.flatMap(({ place, owner }) => (owner === null ? [] : [place])),
    ...piecesOf(campaign).map(({ force }) => force.place),
  ]);
}

/** Under `forces: none`. An attacker learns what it finds, whatever the fog. */
export function exploreAttacked(play: CustomPlay, attacks: readonly { house: string; to: string }[]): void {
  const { campaign } = play;
  const { board } = groundOf(campaign);
  const scouting = attacks.filter(({ to }) => placeNamed(board, to).finds);
  if (scouting.length === 0) return;
  explore(
    play,
    groundOf(campaign),
    scouting.map(({ to }) => to),
  );
  for (const { house, to } of scouting) noteVisits(campaign, house, [to]);
  remember(campaign);
}

/** Each house's, or with `null` everybody's. */
const knownSites = (campaign: CustomCampaign): [string | null, Site[]][] =>
  typeof rulesOf(campaign).fog === "number"
    ? campaign.game.houses.map(({ name, memory }) => [name, memory.sites])
    : [[null, campaign.game.sites]];

/**
 * Gives a function that tells each house of the finds that it has come to know since. It hears the same of a place that
 * a rival explored long ago, so it cannot tell whether it was the first.
 */
export function watchFinds(play: CustomPlay): () => void {
  const { campaign } = play;
  const { board } = groundOf(campaign);
  if (board.finds.size === 0) return () => undefined;
  const foundIn = (sites: readonly Site[]): string[] => sites.flatMap(({ place, find }) => (find ? [place] : []));
  const before = new Map(knownSites(campaign).map(([house, sites]) => [house, new Set(foundIn(sites))]));
  return () => {
    for (const [house, sites] of knownSites(campaign)) {
      const ground = new Ground(board, sites);
      for (const { name: place } of board.places) {
        const find = ground.findOf(place);
        if (find && !before.get(house)?.has(place))
          play.tell(house === null ? "public" : only(house), { kind: "found", place, find });
      }
    }
  };
}

import { alliesOf } from "../../../engine/pacts.ts";
import { groundOf } from "./house.ts";
import { rulesOf } from "./house-rules.ts";
import { Ground, siteOf } from "./sites.ts";
import type { Memory } from "./state.ts";
import type { CustomCampaign } from "./types.ts";

// What a house learns of a place that is out of its sight again by the time that it next looks round.

/** Allies share their sight. With no fog of links there is nothing to note. */
function memoriesOf(campaign: CustomCampaign, house: string): Memory[] {
  if (typeof rulesOf(campaign).fog !== "number") return [];
  const friends = [house, ...alliesOf(campaign, house)];
  return campaign.game.houses.filter(({ name }) => friends.includes(name)).map(({ memory }) => memory);
}

/** Of places that it passed through or attacked. */
export function noteVisits(campaign: CustomCampaign, house: string, places: readonly string[]): void {
  if (places.length === 0) return;
  const { turn, game } = campaign;
  const visited = new Set(places);
  const isVisited = (place: string): boolean => visited.has(place);
  const sites = game.sites.filter(({ place }) => isVisited(place));
  for (const memory of memoriesOf(campaign, house)) {
    const seen = memory.seen.map((then) => ({ ...then, places: then.places.filter((place) => !isVisited(place)) }));
    memory.seen = [...seen, { turn, places: [...visited] }];
    memory.sites = [
      ...memory.sites.filter(({ place }) => !isVisited(place)),
      ...sites.map((site) => ({ ...site, added: [...site.added], removed: [...site.removed] })),
    ];
  }
}

/** A force that is kept out of a place learns what kept it out, and nothing else there. */
export function noteObstacle(campaign: CustomCampaign, house: string, place: string, feature: string): void {
  const ground = groundOf(campaign);
  const isLasting = ground.ownFeatures(place).includes(feature);
  const added = campaign.game.sites.find((site) => site.place === place)?.added ?? [];
  const ends = added.filter(({ name }) => name === feature).map(({ until }) => until ?? Infinity);
  const until = isLasting || ends.includes(Infinity) ? null : Math.max(...ends);
  for (const memory of memoriesOf(campaign, house)) {
    if (new Ground(ground.board, memory.sites).featureNames(place).includes(feature)) continue;
    siteOf(memory, place).added.push({ name: feature, until });
  }
}

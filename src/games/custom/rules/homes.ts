import { type Board, boardOf, distancesFrom, placeNamed } from "./board.ts";
import { evenHomes } from "./even-homes.ts";
import { giveHandicaps } from "./handicap.ts";
import { groundOf, houseNamed, openBattles, piecesOf, raiseBanners } from "./house.ts";
import { rulesOf } from "./house-rules.ts";
import { parsePlace } from "./names.ts";
import { refuse } from "./refusals.ts";
import { remember } from "./sight.ts";
import { Ground, siteOf } from "./sites.ts";
import type { House } from "./state.ts";
import type { CustomCampaign, CustomPlay } from "./types.ts";

/** The file's homes that nobody has, or where there are none, every other place. It rests on what is public. */
export function freeHomes(board: Board, taken: readonly (string | null)[]): string[] {
  const ground = new Ground(board, []);
  const free = board.places.filter(({ name }) => !taken.includes(name) && !ground.has(name, "blocked"));
  const marked = free.filter(({ home }) => home);
  return (marked.length > 0 ? marked : free).map(({ name }) => name);
}

const homesBesides = ({ game }: CustomCampaign, house: House): string[] =>
  game.houses.flatMap((other) => (other === house ? [] : (other.home ?? [])));

const MOST_LISTED = 12;

export function chooseHome({ campaign }: CustomPlay, house: House, text: string): void {
  const board = boardOf(campaign.game);
  if (campaign.turn > 0) refuse(board, { kind: "home-is-set" });
  const place = parsePlace(board, text);
  const taken = homesBesides(campaign, house);
  const free = freeHomes(board, taken);
  if (!free.includes(place))
    refuse(board, {
      kind: taken.includes(place) ? "home-taken" : "not-a-home",
      place,
      free: free.slice(0, MOST_LISTED),
    });
  house.home = place;
}

/** Of some places, the farthest from the other homes, and of those the first in the file. */
function farthest(campaign: CustomCampaign, house: House, places: readonly string[]): string | undefined {
  const distances = distancesFrom(boardOf(campaign.game), homesBesides(campaign, house));
  return places.toSorted((a, b) => (distances.get(b) ?? 0) - (distances.get(a) ?? 0))[0];
}

export function bannersFor(campaign: CustomCampaign, ground: Ground, house: House): number {
  const { banners_for, places_per_banner } = rulesOf(campaign);
  const places = ground.placesOf(house.name).filter((place) => banners_for === "all" || !ground.isRazed(place));
  return 1 + Math.floor(places.length / places_per_banner);
}

/** Those of a home's `holds` that no other house has got to. */
function holdsOf(campaign: CustomCampaign, home: string): string[] {
  const ground = groundOf(campaign);
  const taken = new Set([
    ...campaign.game.houses.map((house) => house.home),
    ...piecesOf(campaign).map(({ force }) => force.place),
    ...openBattles(campaign).map(({ place }) => place),
  ]);
  return (placeNamed(ground.board, home).holds ?? []).filter((place) => !taken.has(place) && !ground.ownerOf(place));
}

function moveIn(campaign: CustomCampaign, house: House): void {
  const { forces } = rulesOf(campaign);
  if (forces !== "units") Object.assign(house, { units: [], forces: [] });
  if (house.home === null) return;
  for (const place of [house.home, ...holdsOf(campaign, house.home)])
    Object.assign(siteOf(campaign.game, place), { owner: house.name, guard: 0 });
  // Homes are alike, so none is left to the dice.
  if (groundOf(campaign).prospectsOf(house.home).length > 0) siteOf(campaign.game, house.home).find = null;
  house.placesAtOpening = groundOf(campaign).placesOf(house.name).length;
  for (const force of house.forces) force.place = house.home;
  if (forces === "banners") raiseBanners(house, bannersFor(campaign, groundOf(campaign), house), house.home);
}

function tellHomes(play: CustomPlay, houses: readonly House[], dealt: readonly House[]): void {
  const homes = houses.flatMap((house) =>
    house.home === null ? [] : [{ house: house.name, place: house.home, isDealt: dealt.includes(house) }],
  );
  play.tell("public", { kind: "homes", homes });
}

export function dealHomes(play: CustomPlay): void {
  const { campaign } = play;
  const { houses } = campaign.game;
  const dealt = houses.filter(({ home }) => home === null);
  for (const house of dealt)
    house.home = farthest(campaign, house, freeHomes(boardOf(campaign.game), homesBesides(campaign, house))) ?? null;
  const homesOf = (some: readonly House[]): string[] => some.flatMap(({ home }) => home ?? []);
  const picked = homesOf(houses.filter((house) => !dealt.includes(house)));
  const evened = evenHomes(boardOf(campaign.game), picked, homesOf(dealt));
  for (const [at, house] of dealt.entries()) house.home = evened[at] ?? null;
  for (const house of houses) moveIn(campaign, house);
  tellHomes(play, houses, dealt);
  giveHandicaps(play);
}

/**
 * A latecomer's pick is checked only against what is public, so that it cannot probe the fog. If a rival holds it, the
 * house is dealt another: an unowned place if there is one, or else one that nobody stands in.
 */
export function settleLatecomer(play: CustomPlay, name: string): void {
  const { campaign } = play;
  const house = houseNamed(campaign, name);
  const ground = groundOf(campaign);
  const taken = new Set([
    ...homesBesides(campaign, house),
    ...piecesOf(campaign).map(({ force }) => force.place),
    ...campaign.battles.flatMap(({ place, detail }) => (detail.isClosed ? [] : [place])),
  ]);
  const empty = ground.board.places.filter((place) => !taken.has(place.name) && !ground.has(place.name, "blocked"));
  const unowned = empty.filter((place) => ground.ownerOf(place.name) === null);
  const picked = house.home;
  const choices = [
    unowned.filter((place) => place.name === picked),
    unowned.filter(({ home }) => home),
    unowned,
    empty,
  ];
  house.home = farthest(campaign, house, choices.find((places) => places.length > 0)?.map((p) => p.name) ?? []) ?? null;
  moveIn(campaign, house);
  tellHomes(play, [house], house.home === picked ? [] : [house]);
  remember(campaign);
}

/** Its home, or if that is lost the nearest place that it owns. */
export function seatOf(ground: Ground, house: House): string | undefined {
  const owned = new Set(ground.placesOf(house.name));
  if (house.home !== null && owned.has(house.home)) return house.home;
  const distances = distancesFrom(ground.board, house.home === null ? [] : [house.home]);
  const away = (place: string): number => distances.get(place) ?? Number.MAX_SAFE_INTEGER;
  const inOrder = ground.board.places.map(({ name }) => name).filter((place) => owned.has(place));
  return inOrder.sort((a, b) => away(a) - away(b))[0];
}

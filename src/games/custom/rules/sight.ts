import { type Audience, only } from "../../../engine/events.ts";
import { alliesOf } from "../../../engine/pacts.ts";
import { distancesFrom } from "./board.ts";
import { groundOf, type Piece, piecesOf, pointsOf, unitsIn } from "./house.ts";
import { rulesOf } from "./house-rules.ts";
import type { Ground } from "./sites.ts";
import type { House, Memory, Site } from "./state.ts";
import type { CustomCampaign, KnownForce, Sight } from "./types.ts";

/** What one house, or with `null` the public, can see at the moment when it is made. */
export class Lookout {
  /** With `null`, every place is. */
  readonly inSight: ReadonlySet<string> | null;
  readonly #ground: Ground;
  /** The places that it or an ally owns or stands in. */
  readonly #within: ReadonlySet<string>;

  constructor(campaign: CustomCampaign, house: string | null, ground = groundOf(campaign)) {
    const { fog } = rulesOf(campaign);
    const friends = house === null ? [] : [house, ...alliesOf(campaign, house)];
    const forces = campaign.game.houses.flatMap(({ name, forces }) => (friends.includes(name) ? forces : []));
    this.#ground = ground;
    this.#within = new Set([
      ...friends.flatMap((friend) => ground.placesOf(friend)),
      ...forces.flatMap(({ place }) => place ?? []),
    ]);
    this.inSight = typeof fog === "number" ? new Set(distancesFrom(ground.board, this.#within, fog).keys()) : null;
  }

  sees(place: string): boolean {
    return this.inSight?.has(place) ?? true;
  }

  seesForcesIn(place: string): boolean {
    return this.#within.has(place) || (this.sees(place) && !this.#ground.has(place, "hides"));
  }
}

/** Everybody's sight at one moment, to address events by. */
export class Lookouts {
  readonly open: Lookout;
  readonly byHouse: ReadonlyMap<string, Lookout>;

  constructor(campaign: CustomCampaign) {
    const ground = groundOf(campaign);
    this.open = new Lookout(campaign, null, ground);
    this.byHouse = new Map(campaign.houses.map((house) => [house, new Lookout(campaign, house, ground)]));
  }

  /** The houses that pass a test, with those that know anyway. `null` if the public passes it. */
  who(test: (lookout: Lookout) => boolean, ...knowing: string[]): string[] | null {
    if (test(this.open)) return null;
    return [...this.byHouse].filter(([house, lookout]) => knowing.includes(house) || test(lookout)).map(([h]) => h);
  }

  ofPlace(place: string, ...knowing: string[]): Audience {
    return audienceOf(this.who((lookout) => lookout.sees(place), ...knowing));
  }

  ofForcesIn(place: string, ...knowing: string[]): Audience {
    return audienceOf(this.who((lookout) => lookout.seesForcesIn(place), ...knowing));
  }
}

export const audienceOf = (houses: string[] | null): Audience => (houses ? only(...houses) : "public");

/** Who may hear of a house's money and units. */
export const privyTo = (campaign: CustomCampaign, house: string): Audience =>
  rulesOf(campaign).fog === "off" ? "public" : only(house);

function knownForces(
  campaign: CustomCampaign,
  pieces: readonly Piece[],
  isOwn: (house: string) => boolean,
): KnownForce[] {
  const { forces, fog } = rulesOf(campaign);
  return pieces.map(({ house, force }) => ({
    house: house.name,
    name: force.name,
    place: force.place,
    points:
      forces === "units" && (fog !== "contents" || isOwn(house.name)) ? pointsOf(unitsIn(house, force.name)) : null,
    isFortified: force.isFortified,
    seenOn: null,
  }));
}

export const wholeSight = (campaign: CustomCampaign): Sight => ({
  inSight: null,
  remembered: [],
  sites: campaign.game.sites,
  forces: knownForces(campaign, piecesOf(campaign), () => true),
});

const BLANK: Memory = { seen: [], sites: [], forces: [] };

/** A house knows how long an event's feature stays, and need not look to know that it has gone. */
const withoutExpired = (site: Site, turn: number): Site =>
  site.added.length === 0 ? site : { ...site, added: site.added.filter(({ until }) => (until ?? turn) >= turn) };

/** What is in sight as it is, and the rest as the house last saw it. Without a house, what the public sees. */
export function sightOf(
  campaign: CustomCampaign,
  house: House | undefined,
  ground = groundOf(campaign),
  lookout = new Lookout(campaign, house?.name ?? null, ground),
): Sight {
  const seen = piecesOf(campaign).filter(({ force }) => lookout.seesForcesIn(force.place));
  const forces = knownForces(campaign, seen, (name) => name === house?.name);
  const { inSight } = lookout;
  if (!inSight) return { inSight, remembered: [], sites: campaign.game.sites, forces };

  const memory = house?.memory ?? BLANK;
  const present = new Set(forces.map(({ house, name }) => `${house};${name}`));
  const friends = house ? [house.name, ...alliesOf(campaign, house.name)] : [];
  const recalled = memory.forces.filter(
    ({ house, name, place }) =>
      !friends.includes(house) && !lookout.seesForcesIn(place) && !present.has(`${house};${name}`),
  );
  const { indexes } = ground.board;
  // In the file's order, since the order in which sites came about is hidden too.
  const byFile = (a: string, b: string): number => (indexes.get(a) ?? 0) - (indexes.get(b) ?? 0);
  return {
    inSight: [...inSight].sort(byFile),
    remembered: memory.seen
      .map(({ turn, places }) => ({ turn, places: places.filter((place) => !inSight.has(place)) }))
      .filter(({ places }) => places.length > 0),
    sites: [
      ...campaign.game.sites.filter(({ place }) => inSight.has(place)),
      ...memory.sites
        .filter(({ place }) => !inSight.has(place))
        // Its own and its allies' places are always in sight, so this one is theirs no more.
        .map((site) => (friends.includes(site.owner ?? "") ? { ...site, owner: null } : site))
        .map((site) => withoutExpired(site, campaign.turn)),
    ].sort((a, b) => byFile(a.place, b.place)),
    forces: [...forces, ...recalled.map(({ turn, ...force }) => ({ ...force, seenOn: turn }))],
  };
}

function note(campaign: CustomCampaign, lookouts?: Lookouts): void {
  const { turn } = campaign;
  const ground = groundOf(campaign);
  for (const house of campaign.game.houses) {
    const { inSight, remembered, sites, forces } = sightOf(campaign, house, ground, lookouts?.byHouse.get(house.name));
    house.memory = {
      seen: [...remembered, { turn, places: inSight ?? ground.board.places.map(({ name }) => name) }],
      sites: sites.map((site) => ({ ...site, added: [...site.added], removed: [...site.removed] })),
      forces: forces.flatMap(({ seenOn, ...force }) =>
        force.house === house.name ? [] : [{ ...force, turn: seenOn ?? turn }],
      ),
    };
  }
}

/**
 * Each house notes what it sees. Call it once forces have moved or places have changed, so that nothing seen is forgotten.
 * With the lookouts from before a change, a house notes the change even if that cost it its sight of the place.
 */
export function remember(campaign: CustomCampaign, lookouts?: Lookouts): void {
  const { game, houseRules, turn } = campaign;
  const { fog } = rulesOf(campaign);
  if (typeof fog !== "number") {
    if (turn > 0) game.openFog = fog;
    return;
  }
  if (game.openFog) note({ ...campaign, houseRules: { ...houseRules, fog: game.openFog } });
  delete game.openFog;
  note(campaign, lookouts);
}

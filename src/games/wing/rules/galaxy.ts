import { type Dice, rollMany, totalOf } from "../../../engine/dice.ts";
import { ruleValue } from "../../../engine/house-rules.ts";
import { groupBy, required } from "../../../engine/lists.ts";
import { byHex, type Hex, hexIn, ZONES, type Zone } from "./hex.ts";
import { GALAXY } from "./house-rules.ts";
import { pickBy, rollOn } from "./rolls.ts";
import { newSite, otherEndOf, placeSite, siteIn, waysThrough } from "./sites.ts";
import type { Link, Site, State, Wing } from "./state.ts";
import type { Tables } from "./table-shapes.ts";
import { tablesOf } from "./tables.ts";
import type { WingPlay } from "./types.ts";

const MOST_TERRAIN = 3;

function freeHex(dice: Dice, zone: Zone, taken: readonly Site[]): Hex {
  const half = (): number => Math.ceil(dice.roll(`place ${zone}`, 10).face / 2);
  for (;;) {
    const hex = hexIn(zone, half(), half());
    if (!siteIn(taken, hex)) return hex;
  }
}

export function generateZone(dice: Dice, zone: Zone, tables: Tables): Site[] {
  const sites: Site[] = [];
  const add = (kind: Site["kind"], more?: Partial<Site>): number =>
    sites.push(newSite(freeHex(dice, zone, sites), kind, more));
  const systems = Math.max(Math.floor(totalOf(rollMany(dice, `systems ${zone}`, 2, 8)) / 2) - 1, 1);
  for (let made = 0; made < systems; made++) add("system");

  const name = `terrain ${zone}`;
  for (let left = dice.roll(name, MOST_TERRAIN + 1).face - 1; left > 0; left--) {
    const row = rollOn(dice, name, tables.terrain);
    if (row.kind === "terrain") add("terrain", { feature: row.name });
    else if (row.kind === "wormhole") add("wormhole", { wormhole: rollOn(dice, name, tables.wormholes.types).type });
    else {
      const bare = sites.filter((site) => site.kind === "system" && !site.feature);
      const system = bare.length > 0 && pickBy(dice, name, bare);
      if (system) Object.assign(system, row.kind === "belt" ? { kind: "belt" } : { feature: row.name });
    }
  }

  const { clutchworld_percent, depot_percent } = tables.systems;
  for (const system of sites.filter((site) => site.kind === "system")) {
    const { face } = dice.roll(`worlds ${zone}`, 100);
    if (face <= clutchworld_percent) Object.assign(system, { kind: "clutchworld", feature: null });
    else system.depot = face <= clutchworld_percent + depot_percent;
  }
  return sites;
}

const terrainIn = (sites: readonly Site[]): number =>
  sites.filter(({ kind, feature }) => feature || kind === "belt" || kind === "wormhole").length;

/** Each wormhole that a zone rolled gets its other end in a random zone, of those with room for more terrain. */
export function generateGalaxy(dice: Dice, tables: Tables): { sites: Site[]; links: Link[] } {
  const zones = ZONES.map((zone) => ({ zone, sites: generateZone(dice, zone, tables) }));
  const links: Link[] = [];
  for (const { hex: from, wormhole } of zones.flatMap(({ sites }) => sites.filter((site) => site.wormhole))) {
    // A referee's table can have so many wormholes that no zone has room.
    const fewest = Math.min(...zones.map(({ sites }) => terrainIn(sites)));
    const roomy = zones.filter(({ sites }) => terrainIn(sites) <= Math.max(MOST_TERRAIN - 1, fewest));
    const { zone, sites } = pickBy(dice, `other end ${from}`, roomy);
    const to = freeHex(dice, zone, sites);
    sites.push(newSite(to, "wormhole", { wormhole }));
    links.push(...waysThrough(from, to, wormhole));
  }
  return { sites: zones.flatMap(({ sites }) => sites).sort((a, b) => byHex(a.hex, b.hex)), links };
}

/** A wormhole that is built over takes its other end with it. */
function buildOver(game: State, site: Site): void {
  const end = otherEndOf(game, site.hex);
  if (end) placeSite(game, end, undefined);
  placeSite(game, site.hex, site);
}

export function foundCapital(game: State, { house, capital }: Wing): void {
  const hex = required(capital, "capital");
  const there = siteIn(game.sites, hex);
  const feature = there?.kind === "system" ? there.feature : null;
  buildOver(game, newSite(hex, "system", { feature, depot: true, owner: house }));
}

/** Rolled at the start, after the capitals are chosen, so that nobody's choice can be informed by it. */
export function makeGalaxy({ campaign, dice }: WingPlay): void {
  const { game } = campaign;
  if (ruleValue(campaign, GALAXY) === "generated") {
    const drawn = { sites: game.sites, links: game.links };
    Object.assign(game, generateGalaxy(dice, tablesOf(campaign)));
    for (const site of drawn.sites) buildOver(game, site);
    game.links.push(...drawn.links);
  }
  for (const claimants of groupBy(game.wings, (wing) => `${wing.capital}`)) {
    const hex = required(claimants[0].capital, "capital");
    const holder = claimants.length > 1 ? pickBy(dice, `capital ${hex}`, claimants) : claimants[0];
    foundCapital(game, holder);
  }
}

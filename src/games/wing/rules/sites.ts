import { fold } from "../../../engine/names.ts";
import { INCOME, WORMHOLES, type WormholeType } from "./figures.ts";
import { byHex, type Hex } from "./hex.ts";
import { refuse } from "./refusals.ts";
import type { Link, Site, State } from "./state.ts";
import type { Tables } from "./table-shapes.ts";

export const siteIn = (sites: readonly Site[], hex: Hex): Site | undefined => sites.find((site) => site.hex === hex);

export const newSite = (hex: Hex, kind: Site["kind"], more: Partial<Site> = {}): Site => ({
  hex,
  kind,
  feature: null,
  wormhole: null,
  depot: false,
  owner: null,
  ...more,
});

export function contentsOf(site: Site | undefined): string {
  if (!site) return "empty";
  if (site.kind === "belt") return "asteroid belt";
  return site.kind === "terrain" ? (site.feature ?? "terrain") : site.kind;
}

/** The contents with all that a sensor adds: `system with gravity well and depot`. */
export function describe(site: Site | undefined): string {
  if (site?.wormhole) return `${site.wormhole} wormhole`;
  const extras = [site?.kind === "system" && site.feature, site?.depot && "depot"].filter(Boolean);
  return extras.length > 0 ? `${contentsOf(site)} with ${extras.join(" and ")}` : contentsOf(site);
}

/** Reads what `describe` writes. */
export function parseSite(text: string, hex: Hex, { terrain }: Tables): Site | undefined {
  const named = (kind: string, name: string): string | undefined =>
    terrain.find((row) => row.kind === kind && fold(row.name) === name)?.name;
  const said = fold(text).replace(/^(an?|the) /, "");
  const rest = said.replace(/(^| with | and |, ?)(a )?(supply )?(depot|merchant)$/, "");
  const depot = rest !== said;
  if (/^(empty|none|nothing)$/.test(said)) return undefined;
  if (/^(system|planet|star)$/.test(rest) || (depot && rest === "")) return newSite(hex, "system", { depot });
  if (/^(asteroid belt|asteroids?|belt)$/.test(rest)) return newSite(hex, "belt", { depot });
  if (/^clutch ?world$/.test(said)) return newSite(hex, "clutchworld");
  const wormhole = said === "wormhole" ? "stable" : WORMHOLES.find((type) => said === `${type} wormhole`);
  if (wormhole) return newSite(hex, "wormhole", { wormhole });
  const effect = named("effect", rest.replace(/^system( with|,) /, ""));
  if (effect) return newSite(hex, "system", { feature: effect, depot });
  const feature = named("terrain", rest);
  if (feature || rest === "terrain") return newSite(hex, "terrain", { feature: feature ?? null, depot });
  const names = terrain.filter((row) => row.kind === "terrain" || row.kind === "effect").map((row) => row.name);
  const choices = ["empty", "system", "system with depot", "asteroid belt", "clutchworld", ...names];
  return refuse({ kind: "no-such-contents", text, choices: [...choices, ...WORMHOLES.map((t) => `${t} wormhole`)] });
}

export const incomeOf = ({ kind }: Site): number => (kind === "wormhole" || kind === "clutchworld" ? 0 : INCOME[kind]);

/** Whatever was in the hex goes, and its defenders disperse; a wormhole's other end is left leading nowhere. */
export function placeSite(game: State, hex: Hex, site: Site | undefined): void {
  game.sites = [...game.sites.filter((other) => other.hex !== hex), ...(site ? [site] : [])];
  game.sites.sort((a, b) => byHex(a.hex, b.hex));
  game.links = game.links.filter((link) => link.from !== hex && link.to !== hex);
  game.roused = game.roused.filter((other) => other !== hex);
}

export const waysThrough = (from: Hex, to: Hex, type: WormholeType | null | undefined): Link[] =>
  type === "one-way"
    ? [{ from, to }]
    : [
        { from, to },
        { from: to, to: from },
      ];

/** Whichever way the wormhole runs. */
export function otherEndOf({ links }: State, hex: Hex): Hex | undefined {
  return links.find(({ from }) => from === hex)?.to ?? links.find(({ to }) => to === hex)?.from;
}

export function linkWormhole(game: State, from: Hex, to: Hex, type: WormholeType): void {
  for (const hex of [from, to]) placeSite(game, hex, newSite(hex, "wormhole", { wormhole: type }));
  game.links.push(...waysThrough(from, to, type));
}

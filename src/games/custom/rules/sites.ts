import { groupBy, type NonEmpty } from "../../../engine/lists.ts";
import { type Board, placeNamed } from "./board.ts";
import type { Feature } from "./edition.ts";
import type { Site, State } from "./state.ts";

const NOTHING: never[] = [];

/** Reads the places as they are, or as one house knows them. Make a new one after they have changed. */
export class Ground {
  readonly board: Board;
  readonly #sites: ReadonlyMap<string, Site>;
  #owned: NonEmpty<Site>[] | undefined;

  constructor(board: Board, sites: readonly Site[]) {
    this.board = board;
    this.#sites = new Map(sites.map((site) => [site.place, site]));
  }

  ownerOf(place: string): string | null {
    return this.#sites.get(place)?.owner ?? null;
  }

  guardOf(place: string): number {
    return this.#sites.get(place)?.guard ?? placeNamed(this.board, place).guard;
  }

  isRazed(place: string): boolean {
    return this.#sites.get(place)?.isRazed ?? false;
  }

  featureNames(place: string): readonly string[] {
    const { features } = placeNamed(this.board, place);
    const site = this.#sites.get(place);
    if (!site || (!site.isRazed && site.added.length + site.removed.length === 0)) return features;
    const kept = site.isRazed ? [] : features.filter((name) => !site.removed.includes(name));
    return [...new Set([...kept, ...site.added.map(({ name }) => name)])];
  }

  featuresOf(place: string): Feature[] {
    const names = this.featureNames(place);
    // A house may remember a feature that the file no longer has.
    return names.length === 0 ? NOTHING : names.flatMap((name) => this.board.features.get(name) ?? []);
  }

  has(place: string, trait: "blocked" | "hides"): boolean {
    return this.featuresOf(place).some((feature) => feature[trait]);
  }

  /** Movement points to enter: those of its dearest feature. */
  costOf(place: string): number {
    return this.featuresOf(place).reduce((most, { cost }) => Math.max(most, cost), 1);
  }

  scoreOf(place: string): number {
    const own = this.isRazed(place) ? 0 : placeNamed(this.board, place).score;
    return this.featuresOf(place).reduce((total, { score }) => total + score, own);
  }

  placesOf(house: string): string[] {
    this.#owned ??= groupBy(this.#sites.values(), ({ owner }) => owner ?? "");
    return this.#owned.find(([{ owner }]) => owner === house)?.map(({ place }) => place) ?? [];
  }
}

/** The site to change, made if the place has none. */
export function siteOf(game: State, place: string): Site {
  const known = game.sites.find((site) => site.place === place);
  if (known) return known;
  const site: Site = { place, owner: null, guard: null, added: [], removed: [], isRazed: false };
  game.sites.push(site);
  return site;
}

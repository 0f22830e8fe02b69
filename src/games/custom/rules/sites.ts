import { groupBy, type NonEmpty } from "../../../engine/lists.ts";
import { type Board, placeNamed } from "./board.ts";
import type { Feature, Find } from "./edition.ts";
import type { Site } from "./state.ts";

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
    return this.#sites.get(place)?.guard ?? placeNamed(this.board, place).guard + (this.findOf(place)?.guard ?? 0);
  }

  findOf(place: string): Find | undefined {
    const name = this.#sites.get(place)?.find;
    return name ? this.board.finds.get(name) : undefined;
  }

  /** What it may turn out to be. Empty unless it is unexplored. */
  prospectsOf(place: string): Find[] {
    if (this.board.finds.size === 0 || this.#sites.get(place)?.find !== undefined) return NOTHING;
    return placeNamed(this.board, place).finds?.flatMap((name) => this.board.finds.get(name) ?? []) ?? NOTHING;
  }

  isRazed(place: string): boolean {
    return this.#sites.get(place)?.isRazed ?? false;
  }

  /** The file's and its find's, whatever has become of them. */
  printedFeatures(place: string): readonly string[] {
    const { features } = placeNamed(this.board, place);
    const find = this.findOf(place);
    return find ? [...new Set([...features, ...find.features])] : features;
  }

  /** Those of the printed ones that it still has. */
  ownFeatures(place: string): readonly string[] {
    const site = this.#sites.get(place);
    if (site?.isRazed) return NOTHING;
    const printed = this.printedFeatures(place);
    return site?.removed.length ? printed.filter((name) => !site.removed.includes(name)) : printed;
  }

  featureNames(place: string): readonly string[] {
    const [own, added] = [this.ownFeatures(place), this.#sites.get(place)?.added];
    return added?.length ? [...new Set([...own, ...added.map(({ name }) => name)])] : own;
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
    const own = this.isRazed(place) ? 0 : placeNamed(this.board, place).score + (this.findOf(place)?.score ?? 0);
    return this.featuresOf(place).reduce((total, { score }) => total + score, own);
  }

  placesOf(house: string): string[] {
    this.#owned ??= groupBy(this.#sites.values(), ({ owner }) => owner ?? "");
    return this.#owned.find(([{ owner }]) => owner === house)?.map(({ place }) => place) ?? [];
  }
}

/** The site to change, made if the place has none. */
export function siteOf(game: { sites: Site[] }, place: string): Site {
  const known = game.sites.find((site) => site.place === place);
  if (known) return known;
  const site: Site = { place, owner: null, guard: null, added: [], removed: [], isRazed: false };
  game.sites.push(site);
  return site;
}

import { createHash } from "node:crypto";
import type { Entry, PanelStep } from "./choices.ts";
import { MENU_SIZE, pagesOf, pageWithin } from "./paging.ts";

/** A longer list is cut into pages before the rules are asked, so that only one page of it is tried. */
const MOST_TRIED = 100;

export type IsLegal = (orders: unknown[]) => boolean;

/** The answers given so far. A control holds it as places in lists, which are short, and a digest of what stood there. */
export interface Trail {
  places: string[];
  taken: Entry[];
  /** Missing at the end, where the last entry gives its orders. */
  step: PanelStep | undefined;
  before?: Trail;
}

export const digestOf = (value: unknown): string =>
  createHash("sha256").update(JSON.stringify(value)).digest("base64url").slice(0, 8);

const meaningOf = ({ label, orders }: Entry): unknown => [label, orders];

export const startOf = (step: PanelStep | undefined): Trail => ({ places: [], taken: [], step });

export const formatTrail = ({ places, taken }: Trail): string =>
  places.length === 0 ? "" : `${places.join(".")}~${digestOf(taken.map(meaningOf))}`;

export const menuValue = (entry: Entry, index: number): string => `${index}~${digestOf(meaningOf(entry))}`;

/** Several entries are the first one's index and a bit for each from there on. */
function formatPlace(indexes: readonly number[]): string {
  const first = Math.min(...indexes);
  const bits = indexes.reduce((all, index) => all | (1n << BigInt(index - first)), 0n);
  return indexes.length === 1 ? first.toString(36) : `${first.toString(36)}-${bits.toString(36)}`;
}

function parsePlace(place: string): number[] {
  const [first = Number.NaN, bits = 1] = place.split("-").map((part) => Number.parseInt(part, 36));
  return [...bits.toString(2)].reverse().flatMap((bit, i) => (bit === "1" ? [first + i] : []));
}

function take(trail: Trail, indexes: number[]): Trail | undefined {
  const { step } = trail;
  if (!step || indexes.length === 0 || !indexes.every((index) => step.entries[index])) return undefined;
  const entry = indexes.length > 1 ? step.together?.(indexes) : step.entries[indexes[0] ?? 0];
  const places = [...trail.places, formatPlace(indexes)];
  return entry && { places, taken: [...trail.taken, entry], step: entry.next?.(), before: trail };
}

/** Gives nothing if any entry on the way no longer means what the player saw. `picked` is a menu's values. */
export function follow(root: PanelStep | undefined, written: string, picked?: string): Trail | undefined {
  const places = written === "" ? [] : (written.split("~")[0] ?? "").split(".");
  const trail = places.reduce<Trail | undefined>((at, place) => at && take(at, parsePlace(place)), startOf(root));
  if (!trail || formatTrail(trail) !== written) return undefined;
  if (picked === undefined) return trail;
  const indexes = picked.split(",").map((value) => {
    const index = Number.parseInt(value, 10);
    const entry = trail.step?.entries[index];
    return entry && menuValue(entry, index) === value ? index : -1;
  });
  return take(
    trail,
    indexes.sort((a, b) => a - b),
  );
}

function isOpen({ orders, next }: Entry, isLegal: IsLegal): boolean {
  if (orders) return isLegal(orders);
  const entries = next?.().entries ?? [];
  return entries.length > MOST_TRIED || entries.some((entry) => isOpen(entry, isLegal));
}

export interface Offer {
  page: number;
  /** The labels on every page. */
  pages: string[][];
  entries: { entry: Entry; index: number }[];
  buttons: Offer["entries"];
}

/** One page of what the rules allow at this step. */
export function offerOf(step: PanelStep | undefined, asked: number | undefined, isLegal: IsLegal): Offer {
  const listed = (step?.entries ?? []).map((entry, index) => ({ entry, index }));
  const all = listed.filter(({ entry }) => !entry.isButton);
  const open = (some: typeof all): typeof all => some.filter(({ entry }) => isOpen(entry, isLegal));
  // Entries ticked together must lie close enough for `formatPlace`.
  const isCutFirst = all.length > (step?.together ? MENU_SIZE : MOST_TRIED);
  const pages = pagesOf(isCutFirst ? all : open(all));
  const page = pageWithin(pages, asked);
  const shown = pages[page] ?? [];
  return {
    page,
    pages: pages.map((each) => each.map(({ entry }) => entry.label)),
    entries: isCutFirst ? open(shown) : shown,
    buttons: open(listed.filter(({ entry }) => entry.isButton)),
  };
}

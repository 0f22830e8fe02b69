import type { Link, Menu } from "../post.ts";
import { clip } from "../text.ts";

export const MENU_SIZE = 25;

export const pagesOf = <T>(items: readonly T[]): T[][] =>
  Array.from({ length: Math.ceil(items.length / MENU_SIZE) }, (_, i) =>
    items.slice(i * MENU_SIZE, (i + 1) * MENU_SIZE),
  );

/** A list may have shrunk since its page was asked for. */
export const pageWithin = (pages: readonly unknown[], page = 0): number =>
  Math.max(0, Math.min(page, pages.length - 1));

/** A menu of pages that fills the option `page`. Past 25 pages it lists those nearby, and the first and the last. */
export function pageMenu(link: Link, pages: readonly (readonly string[])[], page: number): Menu[] {
  if (pages.length < 2) return [];
  const start = Math.max(1, Math.min(page - 11, pages.length - MENU_SIZE + 1));
  const choices = pages
    .map((labels, i) => ({
      label: `Page ${i + 1}: ${clip(labels[0] ?? "", 40)} … ${clip(labels.at(-1) ?? "", 40)}`,
      value: String(i),
    }))
    .filter((_, i) => i === 0 || i === pages.length - 1 || (i >= start && i < start + MENU_SIZE - 2));
  return [{ ...link, fills: "page", placeholder: `More… (page ${page + 1} of ${pages.length})`, choices }];
}

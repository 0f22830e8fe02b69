import { h } from "./dom.ts";
import { type Mark, parseInline, parseMarkdown } from "./markdown.ts";
import type { PageState } from "./protocol.ts";
import { now } from "./session.ts";

const STYLES: Record<string, Intl.DateTimeFormatOptions> = {
  t: { timeStyle: "short" },
  T: { timeStyle: "medium" },
  d: { dateStyle: "short" },
  D: { dateStyle: "long" },
  f: { dateStyle: "long", timeStyle: "short" },
  F: { dateStyle: "full", timeStyle: "short" },
  s: { dateStyle: "short", timeStyle: "short" },
  S: { dateStyle: "short", timeStyle: "medium" },
};
const UNITS = [
  ["year", 31_536_000],
  ["month", 2_592_000],
  ["day", 86_400],
  ["hour", 3600],
  ["minute", 60],
] as const;
const formats = new Map(
  Object.entries(STYLES).map(([style, options]) => [style, new Intl.DateTimeFormat(undefined, options)]),
);

export function formatTime(ms: number, style: string): string {
  const format = formats.get(style);
  if (format) return format.format(ms);
  const seconds = (ms - now()) / 1000;
  const [unit, size] = UNITS.find(([, size]) => Math.abs(seconds) >= size * 0.98) ?? ["second", 1];
  return new Intl.RelativeTimeFormat().format(Math.round(seconds / size), unit);
}

/** Keeps "in 3 days" true as the clock moves. */
export function refreshTimes(): void {
  for (const time of document.querySelectorAll<HTMLTimeElement>("time[data-style=R]"))
    time.textContent = formatTime(Date.parse(time.dateTime), "R");
}

export const timeNode = (ms: number, style: string): HTMLElement =>
  h(
    "time",
    { datetime: new Date(ms).toISOString(), "data-style": style, title: formatTime(ms, "F") },
    formatTime(ms, style),
  );

export const link = (url: string, ...children: (Node | string)[]): HTMLElement =>
  h("a", { href: url, target: "_blank", rel: "noopener noreferrer" }, ...children);

function spoiler(children: (Node | string)[]): HTMLElement {
  const reveal = (): void => cover.replaceWith(h("span", { class: "spoiled" }, ...children));
  const hidden = h("span", { "aria-hidden": "true" }, ...children);
  const cover = h("button", { type: "button", class: "spoiler", "aria-label": "Spoiler", click: reveal }, hidden);
  return cover;
}

function nameOf({ members, bot, channel }: PageState, sigil: string, id: string): string {
  if (sigil === "/") return id;
  return (sigil === "#" ? [channel] : [...members, bot]).find((it) => it.id === id)?.name ?? "unknown";
}

function nodeOf(mark: Mark, scene: PageState | undefined): Node | string {
  if (typeof mark === "string") return mark;
  if (mark.kind === "time") return timeNode(mark.seconds * 1000, mark.style);
  if (mark.kind === "mention") {
    return scene
      ? h("span", { class: "mention" }, mark.sigil, nameOf(scene, mark.sigil, mark.id))
      : `<${mark.sigil}${mark.id}>`;
  }
  const children = mark.inner.map((inner) => nodeOf(inner, scene));
  if (mark.kind === "link") return link(mark.url, ...children);
  if (mark.kind === "spoiler") return spoiler(children);
  return h(mark.kind, mark.kind === "ol" ? { start: mark.start } : {}, ...children);
}

export const richText = (text: string, scene: PageState): HTMLElement =>
  h("div", { class: "text" }, ...parseMarkdown(text).map((mark) => nodeOf(mark, scene)));

/** For an embed's title or a field's name, where Discord shows no mentions. */
export const richLine = (text: string): (Node | string)[] => parseInline(text).map((mark) => nodeOf(mark, undefined));

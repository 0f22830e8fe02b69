import { sum } from "../../engine/lists.ts";
import { coloursOf } from "../../engine/styles.ts";
import type { View } from "../../engine/view.ts";
import type { Gazette } from "../gazette/gazette.ts";
import { PAINTS } from "../pictures/emblems.ts";
import type { Section } from "../post.ts";
import { badge } from "../scene.ts";
import { type PlayerStory, storyTitle } from "../stories.ts";
import { mottoLines } from "../styles.ts";
import { capital, count, names } from "../text.ts";
import { escapeHtml, inline, pageHtml, paragraphs, sectionHtml } from "./html.ts";
import type { Entry } from "./log.ts";
import { imageTags, type Plate, thinned } from "./plates.ts";

export interface BookTurn {
  /** 0 is the time before the start. */
  turn: number;
  map: Plate | undefined;
  gazette: Gazette | undefined;
  stories: { story: PlayerStory; photo: Plate | undefined }[];
  log: Entry[];
}

export interface Book {
  /** The referee's view of the end. */
  end: View;
  standing(house: string): string;
  digest: Section[];
  chart: Plate | undefined;
  lastMap: Plate | undefined;
  turns: BookTurn[];
}

type Tags = ReadonlyMap<Plate, string>;

/** Kept free for the note on what was left out. */
const NOTE_BYTES = 1000;

const paintOf = (end: View, house: string): string =>
  PAINTS[coloursOf(end)[end.houses.findIndex(({ name }) => name === house)] ?? "white"];

/** With `null`, every figure's frame is written, to be measured. */
function figure(tags: Tags | null, plate: Plate | undefined, caption = ""): string {
  const tag = plate && (tags ? tags.get(plate) : "");
  return tag === undefined ? "" : `<figure>${tag}${caption && `<figcaption>${caption}</figcaption>`}</figure>\n`;
}

const entryHtml = ({ label, sections }: Entry): string => {
  const body = sections.map(sectionHtml).join("");
  return label === null ? `<div>${body}</div>\n` : `<aside><h4>${inline(label)}</h4>\n${body}</aside>\n`;
};

const logHtml = ({ log }: BookTurn): string =>
  log.length === 0
    ? ""
    : `<details><summary>Step by step, with all that was hidden</summary>\n${log.map(entryHtml).join("")}</details>\n`;

function turnHtml(end: View, { turn, map, gazette, stories }: BookTurn, log: string, tags: Tags | null): string {
  const name = turn === 0 ? "Before the start" : `Turn ${turn}`;
  const told = stories.map(
    ({ story, photo }) =>
      `<div class="story" style="border-color:${paintOf(end, story.house)}"><p class="small">✍️ ${inline(storyTitle(story))}</p>` +
      `${story.text && `<blockquote>${escapeHtml(story.text)}</blockquote>`}${figure(tags, photo)}</div>\n`,
  );
  return [
    `<section id="turn-${turn}"><h2>${gazette ? `<small>${name}</small>${inline(capital(gazette.headline))}` : name}</h2>\n`,
    figure(tags, map, "The true map, as the orders were sealed."),
    log,
    paragraphs(gazette?.stories.flatMap(({ lines }) => lines) ?? []),
    ...told,
    gazette ? sectionHtml(gazette.standings) : "",
    "</section>\n",
  ].join("");
}

function coverHtml({ end, standing, digest, chart, turns }: Book, tags: Tags | null): string {
  const verdict = end.winners.length > 0 ? `🏆 Won by **${names(end.winners)}**.` : "It ended without a winner.";
  const houses = end.houses.map(
    ({ name }) =>
      `<p><span style="color:${paintOf(end, name)}">${inline(badge(end, name))}</span>: ${inline(standing(name))}</p>\n`,
  );
  // The channel's standings are the public's, so a digest may add the true ones. Here they are true already.
  const told = new Set(end.houses.map(({ name }) => `${badge(end, name)}: ${standing(name)}`));
  return [
    `<header><p class="over">The chronicle of</p><h1>${escapeHtml(end.name)}</h1>\n`,
    paragraphs([verdict, ...mottoLines(end, end.winners)]),
    "<h4>Standings</h4>\n",
    ...houses,
    figure(tags, chart),
    ...digest.filter(({ lines }) => !lines.every((line) => told.has(line))).map(sectionHtml),
    `<nav aria-label="Turns">${turns.flatMap(({ turn }) => (turn > 0 ? [`<a href="#turn-${turn}">${turn}</a>`] : [])).join("")}</nav></header>\n`,
  ].join("");
}

/** Where words alone would take over half the file, the oldest turns lose their logs, and then all else. */
function fitWords(book: Book, room: number): { turns: BookTurn[]; logs: Map<BookTurn, string> } {
  let left = room - Buffer.byteLength(pageHtml(book.end.name, coverHtml(book, null)));
  const fits = (html: string): boolean => {
    left -= Buffer.byteLength(html);
    return left >= 0;
  };
  const turns = book.turns.toReversed().filter((turn) => fits(turnHtml(book.end, turn, "", null)));
  const logs = turns.map((turn) => [turn, logHtml(turn)] as const).filter(([, html]) => fits(html));
  return { turns: turns.reverse(), logs: new Map(logs) };
}

/** One page of at most `mostBytes` that needs nothing else. It says what it had to leave out. */
export async function bookHtml(whole: Book, mostBytes: number): Promise<string> {
  const { turns, logs } = fitWords(whole, mostBytes / 2);
  const book = { ...whole, turns };
  const write = (tags: Tags | null, note = ""): string =>
    pageHtml(
      `The chronicle of ${book.end.name}`,
      [
        coverHtml(book, tags),
        ...turns.map((turn) => turnHtml(book.end, turn, logs.get(turn) ?? "", tags)),
        `<footer><h2>The end</h2>\n${figure(tags, book.lastMap, "The true map, as the campaign ended.")}${note}</footer>\n`,
      ].join(""),
    );
  const maps = [book.chart, ...turns.map(({ map }) => map), book.lastMap].flatMap((plate) => plate ?? []);
  const photos = turns.flatMap(({ stories }) => stories.flatMap(({ photo }) => photo ?? []));
  const room = mostBytes - NOTE_BYTES - Buffer.byteLength(write(null));
  const tags = await imageTags(thinned(maps, photos, room), room);

  const missing = (plates: readonly Plate[]): number => sum(plates.map((plate) => Number(!tags.has(plate))));
  const leftOut: [number, string, string?][] = [
    [whole.turns.length - turns.length, "early turn"],
    [turns.filter((turn) => turn.log.length > 0 && !logs.has(turn)).length, "early turn's steps", "early turns' steps"],
    [missing(maps), "map"],
    [missing(photos), "photo"],
  ];
  const parts = leftOut.flatMap(([many, one, plural]) => (many > 0 ? [count(many, one, plural)] : []));
  return write(
    tags,
    paragraphs(
      parts.length > 0 ? [`-# Left out, as they did not fit in this file or in an export: ${parts.join(", ")}.`] : [],
    ),
  );
}

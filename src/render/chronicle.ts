import { groupBy } from "../engine/lists.ts";
import type { View } from "../engine/view.ts";
import { passagesOf } from "./passages.ts";
import type { Section } from "./post.ts";
import type { Presenter } from "./presenter.ts";
import type { Chapter, Chronicle } from "./standings.ts";
import { names, plain } from "./text.ts";

/** A message's Markdown as plain text. What `plain` escaped comes back as it was typed. */
const withoutMarkdown = (text: string): string =>
  text.replace(/\\(.)|\*\*|`|(?<=^ *|; )-# |\u200b/gm, (_mark, escaped?: string) => escaped ?? "");

const indented = ({ title, lines }: Section): string[] =>
  lines.length === 0 ? [] : ["", ...(title ? [title] : []), ...lines.map((line) => `  ${line.replaceAll("\n", "; ")}`)];

function chapterLines(chapter: Chapter, end: View, presenter: Presenter): string[] {
  const secretsOf = (house: string): string[] =>
    presenter.gameChronicle?.secrets?.(chapter, house) ??
    presenter.orders(chapter.viewOf(house)).flatMap(({ lines }) => lines);
  const houses = chapter.houses.map((name) => ({ title: `${plain(name)}, in secret`, lines: secretsOf(name) }));
  // What the referee changed is disclosed too, in place of the word that something was.
  const passages = chapter.told
    .filter(
      ({ audience, event }) =>
        event.kind === "facts-set" || (audience === "public" && event.kind !== "hidden-fact-set"),
    )
    .flatMap(({ event }) => passagesOf(event, end, presenter, null));
  const happened = groupBy(passages, ({ title }) => title).map((group) => ({
    title: group[0].title,
    lines: [...new Set(group.flatMap(({ lines }) => lines))],
  }));
  return ["", `===== Turn ${chapter.turn} =====`, ...[...houses, ...happened].flatMap(indented)];
}

/** `end` is the referee's view: call this only when the campaign is over. */
export function chronicleOf(chapters: readonly Chapter[], end: View, presenter: Presenter): Chronicle {
  const digest = presenter.gameChronicle?.digest?.(chapters, end) ?? [];
  const standings = end.houses.map(({ name }) => `${plain(name)}: ${presenter.standing(end, name)}`);
  const lines = [
    `The chronicle of ${plain(end.name)}`,
    end.winners.length > 0 ? `Won by ${names(end.winners)}.` : "It ended without a winner.",
    ...[{ title: "Standings", lines: standings }, ...digest].flatMap(indented),
    ...chapters.flatMap((chapter) => chapterLines(chapter, end, presenter)),
  ];
  return { digest, text: `${withoutMarkdown(lines.join("\n"))}\n` };
}

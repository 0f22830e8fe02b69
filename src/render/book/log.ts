import type { AddressedEvent } from "../../engine/events.ts";
import { groupBy, runsOf } from "../../engine/lists.ts";
import type { View } from "../../engine/view.ts";
import { passagesOf } from "../passages.ts";
import type { Section } from "../post.ts";
import type { Presenter } from "../presenter.ts";
import type { Chapter } from "../standings.ts";
import { names, plain } from "../text.ts";

/** A stretch of a turn. `label` says whose it was, if it was not everybody's. */
export interface Entry {
  label: string | null;
  sections: Section[];
}

/** An order that was carried out at once, such as a join. It makes no event. */
export interface DoneAtOnce {
  house: string;
  order: unknown;
  isAfterReveal: boolean;
}

export interface TurnRecord {
  told: AddressedEvent[];
  done: DoneAtOnce[];
  /** Only a turn that was revealed has one. */
  chapter: Chapter | undefined;
}

/** Neighbours under one title share it. Nothing changes its place. */
const joined = (sections: readonly Section[]): Section[] =>
  runsOf(
    sections.filter(({ lines }) => lines.length > 0),
    (a, b) => a.title === b.title,
  ).map((run) => ({ title: run[0].title, lines: run.flatMap(({ lines }) => lines) }));

const doneEntries = (done: readonly DoneAtOnce[], { spell }: Presenter): Entry[] =>
  groupBy(spell ? done : [], ({ house }) => house).map((own) => ({
    label: `${plain(own[0].house)} arranged`,
    sections: [{ title: "", lines: own.map(({ order }) => plain(spell?.(order) ?? "")) }],
  }));

function sealedEntries(chapter: Chapter, presenter: Presenter): Entry[] {
  return chapter.houses.map((house) => {
    const lines = presenter.gameChronicle?.secrets?.(chapter, house);
    const sections = joined(lines ? [{ title: "", lines }] : presenter.orders(chapter.viewOf(house)));
    return { label: `${plain(house)}, in secret`, sections };
  });
}

/** `endOf` gives a house's view of the end, or with `null` the referee's. */
function eventEntries(
  told: readonly AddressedEvent[],
  endOf: (house: string | null) => View,
  presenter: Presenter,
): Entry[] {
  const entries = told.flatMap(({ audience, event }): Entry[] => {
    // The change itself is disclosed in place of the word that there was one. A whisper was promised to one reader.
    if (event.kind === "hidden-fact-set" || event.kind === "whispered") return [];
    const houses = typeof audience === "string" ? [] : audience.houses;
    const sections = passagesOf(event, endOf(houses[0] ?? null), presenter, null);
    const label = audience === "public" ? null : `Told only to ${names(houses) || "the referee"}`;
    return sections.some(({ lines }) => lines.length > 0) ? [{ label, sections }] : [];
  });
  // Between two public events, each house's own are kept together.
  return runsOf(entries, (a, b) => (a.label === null) === (b.label === null))
    .flatMap((run) => groupBy(run, ({ label }) => label ?? ""))
    .map((own) => ({ label: own[0].label, sections: joined(own.flatMap(({ sections }) => sections)) }));
}

/** All of a turn, open and hidden, in the order in which it happened. */
export function logOf(
  { told, done, chapter }: TurnRecord,
  endOf: (house: string | null) => View,
  presenter: Presenter,
): Entry[] {
  const at = told.findIndex(({ event }) => event.kind === "revealed" || event.kind === "ended");
  const reveal = at < 0 ? told.length : at;
  const arranged = (isAfter: boolean): Entry[] =>
    doneEntries(
      done.filter(({ isAfterReveal }) => isAfterReveal === isAfter),
      presenter,
    );
  return [
    ...eventEntries(told.slice(0, reveal), endOf, presenter),
    ...arranged(false),
    ...(chapter ? sealedEntries(chapter, presenter) : []),
    ...eventEntries(told.slice(reveal), endOf, presenter),
    ...arranged(true),
  ].filter(({ sections }) => sections.length > 0);
}

import type { EngineEvent } from "../engine/events.ts";
import { groupBy, type NonEmpty } from "../engine/lists.ts";
import type { GameTypes } from "../engine/ruleset.ts";
import type { View } from "../engine/view.ts";
import { isBetrayalOf } from "./diplomacy/passages.ts";
import { passagesOf } from "./passages.ts";
import type { Button, Card, Stamp } from "./post.ts";
import type { Passage, Presenter } from "./presenter.ts";
import type { VisibleEvent } from "./visible-event.ts";

/** What a game sends unasked: what changed and what to do. `/report` and the order panel have the rest. */
export interface Brief<T extends GameTypes = GameTypes> {
  /** Gets events of one kind together, so that they can share a line. With `undefined`, each is told in full. */
  events(alike: NonEmpty<T["event"]>, view: View<T>, focus: string | null): Passage[] | undefined;
  /** Events of several kinds that have one subject come to `events` together, and can be told as one story. */
  subjectOf?(event: T["event"]): string | undefined;
  /** As a turn opens: every warning, and a summary of what the ships will do. Without it, `orders` is shown whole. */
  orders?(view: View<T>): string[];
  /** A receipt's review without the standing orders, or `undefined` if it has none. */
  changes?(review: T["review"]): T["review"] | undefined;
}

export type Briefs<Event extends { kind: string }> = {
  [Kind in Event["kind"]]?: (alike: NonEmpty<Extract<Event, { kind: Kind }>>) => Passage[];
};

export function wordAlike<Event extends { kind: string }>(
  table: Briefs<Event>,
  alike: NonEmpty<Event>,
): Passage[] | undefined {
  const entry = table[alike[0].kind as Event["kind"]] as ((alike: NonEmpty<Event>) => Passage[]) | undefined;
  return entry?.(alike);
}

/** Lines under no title. What is not a string is left out. */
export const said = (...lines: (string | false | undefined)[]): Passage[] => [
  { title: "", lines: lines.filter((line) => typeof line === "string") },
];

export const gameKindOf = (event: EngineEvent): string | undefined =>
  event.kind === "game" ? event.event.kind : undefined;

export const subjectOf = (event: EngineEvent, { brief }: Presenter): string | undefined =>
  event.kind === "game" ? (brief?.subjectOf?.(event.event) ?? event.event.kind) : undefined;

/** One event of the engine's, or several of the game's on one subject. */
export function briefOf(
  alike: NonEmpty<EngineEvent>,
  view: View,
  presenter: Presenter,
  focus: string | null,
): Passage[] {
  const [first, ...rest] = alike.flatMap((event) => (event.kind === "game" ? [event.event] : []));
  const brief = first === undefined ? undefined : presenter.brief?.events([first, ...rest], view, focus);
  return (brief ?? alike.flatMap((event) => passagesOf(event, view, presenter, focus))).filter(
    ({ lines }) => lines.length > 0,
  );
}

/** The only public events of the engine's that a DM repeats, where they touch its house. */
const REPEATED: readonly EngineEvent["kind"][] = ["revealed", "battle-done", "last-turn", "ended", "game"];

const UNTITLED: readonly EngineEvent["kind"][] = [
  "battle-opened",
  "battle-done",
  "battle-account",
  "diplomacy",
  "game",
];

/** Some events of one turn in few words: for the channel, or with a `focus` for that house's DM. */
export function briefPassages(
  heard: readonly VisibleEvent[],
  view: View,
  presenter: Presenter,
  focus: string | null,
): Passage[] {
  const events = heard
    .filter(
      ({ isPublic, event }) =>
        focus === null || !isPublic || REPEATED.includes(event.kind) || isBetrayalOf(event, focus),
    )
    // The full report has the roll.
    .map(({ event }) => (event.kind === "battle-account" ? { ...event, calculation: null } : event));
  return groupBy(events, (event) => subjectOf(event, presenter) ?? `${events.indexOf(event)}`).flatMap((alike) => {
    const passages = briefOf(alike, view, presenter, focus);
    const { kind } = alike[0];
    // A few lines need no headings, and without them stay in the order in which things happened.
    if (!presenter.brief || !UNTITLED.includes(kind)) return passages;
    return passages.map(({ title, lines, ...rest }) => ({
      ...rest,
      title: "",
      lines: lines.map((line, at) => (kind === "battle-done" && at === 0 ? `⚔️ ${title}: ${line}` : line)),
    }));
  });
}

export function gathered(passages: readonly Passage[]): Required<Pick<Card, "lines" | "sections">> {
  const sections = groupBy(passages, ({ title }) => title).map((group) => ({
    title: group[0].title,
    lines: group.flatMap(({ lines }) => lines),
  }));
  return {
    lines: sections.find(({ title }) => title === "")?.lines ?? [],
    sections: sections.filter(({ title }) => title !== ""),
  };
}

/** The way from a brief to the dice, the books and every move, for each of these turns. */
export const reportButtons = (turns: readonly number[], stamp: Stamp): Button[] =>
  turns.slice(-5).map((turn) => ({
    label: turns.length > 1 ? `Report of turn ${turn}` : "Full report",
    command: "report",
    options: { turn },
    stamp,
  }));

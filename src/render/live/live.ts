import type { EngineEvent } from "../../engine/events.ts";
import { runsOf } from "../../engine/lists.ts";
import type { GameTypes } from "../../engine/ruleset.ts";
import type { View } from "../../engine/view.ts";
import { briefOf, subjectOf } from "../brief.ts";
import type { Button } from "../post.ts";
import type { Presenter } from "../presenter.ts";
import type { VisibleEvent } from "../visible-event.ts";

/** One button of a pad. `key` is for the game to read; without one the button is dead. */
export interface Key {
  label: string;
  key: string | null;
  style?: Button["style"];
}

export interface Pad {
  prompt: string;
  /** At most three rows. */
  keys: Key[][];
  /** Standing orders, for a menu. */
  more: { label: string; description: string; key: string }[];
  /** The next of the house's forces that the pad can be switched to. */
  other: { label: string; who: string } | null;
  /** One press says all that the house has to say, so nothing about it needs to stay secret. */
  isWhole: boolean;
}

/** For a game of many small moves, which is played on one message that is edited in place. */
export interface Live<T extends GameTypes = GameTypes> {
  /** A routine event shows on that message until the next move. Any other earns a message of its own. */
  isRoutine(event: T["event"]): boolean;
  title(view: View<T>): string;
  goal(view: View<T>): string;
  /** How the last stage ended, while the next is being set up. */
  recap(view: View<T>): { title: string; line: string } | undefined;
  /** The games that `/combat` could fight a battle by now. */
  gunfire(view: View<T>): { label: string; rules: string }[];
  /** `null` if the house has nothing to steer. */
  pad(view: View<T>, house: string, who?: string): Pad | null;
}

function isRoutine(live: Live, event: EngineEvent): boolean {
  return event.kind === "game"
    ? live.isRoutine(event.event)
    : event.kind === "revealed" || event.kind === "turn-opened";
}

/** Up to the last event that is not routine, and after it. */
export function splitNews(
  live: Live,
  heard: readonly VisibleEvent[],
): { news: VisibleEvent[]; routine: VisibleEvent[] } {
  const end = heard.findLastIndex(({ event }) => !isRoutine(live, event)) + 1;
  return { news: heard.slice(0, end), routine: heard.slice(end) };
}

/** From the last time that the players set things going. */
export function latestStretch(heard: readonly VisibleEvent[]): VisibleEvent[] {
  const start = heard.findLastIndex(({ event }) => ["started", "revealed", "battle-done"].includes(event.kind));
  return heard.slice(Math.max(0, start));
}

/** Events in the order in which they happened, with each change of title as a line of its own. */
export function logLines(heard: readonly VisibleEvent[], view: View, presenter: Presenter): string[] {
  const isAccounted = (number: number): boolean =>
    heard.some(({ event }) => event.kind === "battle-account" && event.number === number);
  const events = heard.map(({ event }) =>
    event.kind === "battle-done" && isAccounted(event.number) ? { ...event, destroyed: [] } : event,
  );
  const areAlike = (a: EngineEvent, b: EngineEvent): boolean =>
    a.kind === "game" && subjectOf(a, presenter) === subjectOf(b, presenter);
  const passages = runsOf(events, areAlike).flatMap((alike) =>
    briefOf(alike, view, presenter, null).map((passage) =>
      alike[0].kind === "battle-opened" ? { ...passage, title: "" } : passage,
    ),
  );
  return passages.flatMap(({ title, lines }, at) =>
    title && title !== passages[at - 1]?.title ? [`**${title}**`, ...lines] : lines,
  );
}

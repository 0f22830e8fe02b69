import type { NonEmpty } from "../../engine/lists.ts";
import type { GameTypes } from "../../engine/ruleset.ts";
import type { View } from "../../engine/view.ts";
import type { Section } from "../post.ts";

/** One item of a gazette. The weightiest gives the headline. */
export interface Story {
  weight: number;
  /** Escaped, but with no Markdown of its own. */
  headline: string;
  lines: string[];
  /** The battles that it tells of. */
  battles?: number[];
}

/** A story that weighs less than `news` is printed only to fill a thin gazette. */
export const WEIGHT = { filler: 10, news: 20, battle: 30, turningPoint: 50, disaster: 70, ending: 100 };

/** What a gazette is written from. */
export interface Sources<T extends GameTypes = GameTypes> {
  turn: number;
  /** The public view, as the turn left it. */
  view: View<T>;
  /** The game's public events of that turn. */
  events: T["event"][];
}

/** A game's part in the gazette. The engine writes the battles, the pacts and the winner. */
export interface GameGazette<T extends GameTypes = GameTypes> {
  /** The kinds of event that it covers. The message that closes the turn does not tell them a second time. */
  kinds: readonly string[];
  write(sources: Sources<T>): { stories: Story[]; standings: Section };
}

/** Takes the wordings in rotation, from a start that the campaign's name gives. So two running are never alike. */
export function vary({ name }: Pick<View, "name">, step: number, ...wordings: NonEmpty<string>): string {
  const start = [...name].reduce((total, letter) => total + (letter.codePointAt(0) ?? 0), 0);
  return wordings[(start + step) % wordings.length] ?? wordings[0];
}

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

export const inWords = (value: number): string => NUMBERS[value] ?? `${value}`;

export const eventsOf = <Event extends { kind: string }, Kind extends Event["kind"]>(
  events: readonly Event[],
  kind: Kind,
): Extract<Event, { kind: Kind }>[] =>
  events.filter((event): event is Extract<Event, { kind: Kind }> => event.kind === kind);

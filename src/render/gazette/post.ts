import type { View } from "../../engine/view.ts";
import { gathered, reportButtons } from "../brief.ts";
import type { Card, Post, Stamp } from "../post.ts";
import type { Passage, Presenter } from "../presenter.ts";
import { heading } from "../scene.ts";
import { gazetteStoryButtons, type PlayerStory, withPlayerStories } from "../stories.ts";
import { capital } from "../text.ts";
import type { VisibleEvent } from "../visible-event.ts";
import type { Wording } from "../wording.ts";
import { type Gazette, gazetteOf } from "./gazette.ts";

/** A closed turn's public events. `view` is the public's as that turn left it, if the campaign has moved on since. */
export interface ClosedTurn {
  turn: number;
  heard: VisibleEvent[];
  view?: View;
  /** What players have written of its battles. */
  told?: PlayerStory[];
}

export type GazetteRefusal = { kind: "no-gazette"; turn: number; latest: number };

export const GAZETTE_REFUSALS: Wording<GazetteRefusal> = {
  "no-gazette": ({ turn, latest }) =>
    latest === 0
      ? "There is no gazette yet: the first comes when turn 1 closes. `/status` shows what the campaign waits for."
      : `Turn ${turn} has no gazette: give one from 1 to ${latest}.`,
};

/** The turns that some news closes: by opening a later one, or by ending the campaign under its rules. */
export function turnsClosedBy(heard: readonly VisibleEvent[]): number[] {
  const closes = ({ turn, event }: VisibleEvent, which: number): boolean =>
    event.kind === "ended" ? !event.byReferee : event.kind === "turn-opened" && turn > which;
  return [...new Set(heard.map(({ turn }) => turn))].filter(
    (turn) => turn > 0 && heard.some((each) => closes(each, turn)),
  );
}

/** `more` is other news of the same message, which stands above the standings. */
export function gazetteCard(
  { turn, headline, stories, standings }: Gazette,
  { name }: View,
  more: readonly Passage[] = [],
): Card {
  const { lines, sections } = gathered(more);
  return {
    title: heading(name, `Turn ${turn} gazette`),
    lines: [`📰 **${capital(headline)}**`, ...stories.flatMap((story) => story.lines), ...lines],
    sections: [...sections, standings],
  };
}

export function gazettePost(
  { turn, heard, view, told }: Required<ClosedTurn>,
  stamp: Stamp,
  presenter: Presenter,
): Post {
  const gazette = withPlayerStories(gazetteOf(turn, heard, view, presenter), told);
  return {
    cards: [gazetteCard(gazette, view)],
    controls: [[...reportButtons([turn], stamp), ...gazetteStoryButtons([gazette], stamp)]],
  };
}

/** The gazettes that some news brings. A notice from before `closed` was kept has only its own events to go by. */
export function gazettesOf(
  heard: readonly VisibleEvent[],
  closed: readonly ClosedTurn[] | undefined,
  view: View,
  presenter: Presenter,
): Gazette[] {
  return turnsClosedBy(heard).map((turn) => {
    const whole = closed?.find((each) => each.turn === turn);
    return withPlayerStories(gazetteOf(turn, whole?.heard ?? heard, whole?.view ?? view, presenter), whole?.told);
  });
}

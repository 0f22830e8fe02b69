import type { EngineEvent } from "../../engine/events.ts";
import type { BattleView, View } from "../../engine/view.ts";
import { gameKindOf } from "../brief.ts";
import type { Section } from "../post.ts";
import type { Presenter } from "../presenter.ts";
import { badge } from "../scene.ts";
import { mottoLines } from "../styles.ts";
import { names, plain } from "../text.ts";
import type { VisibleEvent } from "../visible-event.ts";
import { battleStories } from "./battles.ts";
import { DEALS, diplomacyStories } from "./diplomacy.ts";
import { eventsOf, type Story, vary, WEIGHT } from "./story.ts";

export interface Gazette {
  turn: number;
  headline: string;
  /** In the order of printing: the great events, the battles, and then the rest. */
  stories: Story[];
  standings: Section;
}

/** A gazette with fewer stories than this to print takes a filler. */
const THIN = 3;

const KINDS: readonly EngineEvent["kind"][] = [
  "battle-opened",
  "battle-done",
  "battle-account",
  "side-conceded",
  "postponed",
  "ended",
];

/** Whether the gazette covers this event, so that the message which holds it need not. */
export function isInGazette(event: EngineEvent, presenter: Presenter): boolean {
  if (event.kind === "diplomacy") return DEALS.includes(event.event.kind);
  return KINDS.includes(event.kind) || !!presenter.gazette?.kinds.includes(gameKindOf(event) ?? "");
}

function endings(events: readonly EngineEvent[], view: View): Story[] {
  return eventsOf(events, "ended").map(({ winners, byReferee }) => {
    const wins = winners.length > 1 ? "share the victory" : "wins";
    const result = winners.length > 0 ? `🏆 **${names(winners)}** ${wins}!` : "It has no winner.";
    return {
      weight: WEIGHT.ending,
      headline:
        winners.length === 0
          ? "The campaign is over"
          : `${plain(view.name)} goes to ${winners.length > 3 ? "the allies" : names(winners)}`,
      lines: [
        `${byReferee ? "The referee has ended the campaign." : "The campaign is over."} ${result}`,
        ...mottoLines(view, winners),
      ],
    };
  });
}

/** Whether a story before it in `battles` is of the same houses or the same place. */
function isSequel(story: Story, battles: readonly Story[], view: View): boolean {
  const battleOf = (each: Story): BattleView | undefined => view.battles[(each.battles?.[0] ?? 0) - 1];
  const own = battleOf(story);
  return battles
    .slice(0, battles.indexOf(story))
    .map(battleOf)
    .some((other) => String(other?.houses) === String(own?.houses) || (!!other?.place && other.place === own?.place));
}

/** One turn's gazette. Whatever else `heard` holds, only that turn's public events are read. `view` is the public's. */
export function gazetteOf(turn: number, heard: readonly VisibleEvent[], view: View, presenter: Presenter): Gazette {
  const events = heard.filter((each) => each.isPublic && each.turn === turn).map(({ event }) => event);
  const own = presenter.gazette?.write({ turn, view, events: eventsOf(events, "game").map(({ event }) => event) });
  const all = [
    ...endings(events, view),
    ...diplomacyStories(events, turn, view),
    ...battleStories(events, turn, view, presenter),
    ...(own?.stories ?? []),
  ];
  const [lead, ...others] = all.toSorted((a, b) => b.weight - a.weight);
  // Battles are told in the order in which they were fought. The headline's goes first, unless it is a sequel.
  const battles = all.filter((story) => story.battles);
  const news = [
    ...new Set([
      ...(lead && !lead.battles ? [lead] : []),
      ...others.filter(({ weight, battles }) => weight >= WEIGHT.turningPoint && !battles),
      ...(lead?.battles && !isSequel(lead, battles, view) ? [lead] : []),
      ...battles,
      ...others.filter(({ weight }) => weight >= WEIGHT.news),
    ]),
  ];
  const printed = news.filter(({ lines }) => lines.length > 0);
  const filler =
    printed.length < THIN ? others.find((story) => !news.includes(story) && story.lines.length > 0) : undefined;
  const hadBattle = view.battles.some((battle) => battle.turn === turn);
  return {
    turn,
    headline:
      lead?.headline ??
      (hadBattle
        ? "The guns fall silent"
        : vary(view, turn, "All quiet", "An uneasy calm", "Nothing to report, for now")),
    stories: filler ? [...printed, filler] : printed,
    standings: own?.standings.lines.length
      ? own.standings
      : {
          title: "Standings",
          lines: view.houses.map(({ name }) => `${badge(view, name)}: ${presenter.standing(view, name)}`),
        },
  };
}

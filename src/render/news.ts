import type { EngineEvent } from "../engine/events.ts";
import { groupBy } from "../engine/lists.ts";
import type { View } from "../engine/view.ts";
import { awaitedHouses } from "../engine/waiting.ts";
import { battlePost } from "./battle.ts";
import { dateProposedPost } from "./battle-arranging.ts";
import { nextStep } from "./next-step.ts";
import { passagesOf } from "./passages.ts";
import { type Button, buttonRows, type Card, type Post } from "./post.ts";
import type { Passage, Presenter } from "./presenter.ts";
import { choicesPost, questionPost } from "./question.ts";
import { heading, ownHouse, playersOf, type Scene, thisTurn } from "./scene.ts";
import { bold, code, mention, plain } from "./text.ts";
import { waitsForDeadline } from "./time/calendar.ts";
import { ordersDueLines } from "./time/timetable.ts";
import type { VisibleEvent } from "./visible-event.ts";

/** The hash of the dice's secret, and the secret once the campaign is over. */
export interface DiceCommitment {
  hash: string;
  secret: string | null;
}

/** Public events that earn every house a DM, even with nothing private to add. */
export const isForEverySeat = ({ kind }: EngineEvent): boolean => kind === "turn-opened" || kind === "ended";

const has = (heard: readonly VisibleEvent[], ...kinds: EngineEvent["kind"][]): boolean =>
  heard.some(({ event }) => kinds.includes(event.kind));

function cardOf(title: string, passages: readonly Passage[]): Card {
  const gathered = groupBy(passages, (passage) => passage.title).map((group) => ({
    title: group[0].title,
    lines: group.flatMap(({ lines }) => lines),
  }));
  return {
    title,
    lines: gathered.find((each) => each.title === "")?.lines ?? [],
    sections: gathered.filter((each) => each.title !== ""),
  };
}

interface Digest {
  cards: Card[];
  buttons: Button[];
}

/** One card a turn, as an action can close one turn and play the next. */
function digest(heard: readonly VisibleEvent[], scene: Scene, presenter: Presenter, focus: string | null): Digest {
  const { view, stamp } = scene;
  const house = ownHouse(view);
  const turns = groupBy(heard, ({ turn }) => `${turn}`).map((group) => {
    const passages = group.flatMap(({ event }) => passagesOf(event, view, presenter, focus));
    const { turn } = group[0];
    const stage = turn === 0 ? "Setup" : `Turn ${turn}${has(group, "revealed") && !house ? " revealed" : ""}`;
    return { title: heading(view.name, ...(house ? [plain(house)] : []), stage), passages };
  });
  return {
    cards: turns
      .filter(({ passages }) => passages.length > 0)
      .map(({ title, passages }) => ({ ...cardOf(title, passages), tone: house ? "secret" : "plain" })),
    buttons: turns
      .flatMap(({ passages }) => passages.flatMap(({ buttons = [] }) => buttons))
      .slice(0, 10)
      .map((button) => ({ stamp, ...button })),
  };
}

export function openingCard({ view, timetable }: Scene, { hash }: DiceCommitment): Card {
  return {
    title: heading(view.name, "The campaign begins"),
    lines: [
      `Each player sends me orders by DM. ${waitsForDeadline(view, timetable) ? "At the deadline" : "When the last house submits"}, I reveal them all here.`,
      `-# The dice are fixed by a secret that I publish at the end. Its SHA-256 is ${code(hash)}.`,
    ],
  };
}

/** Those who must act next are pinged in the channel, since a DM may never arrive. */
export function callToAct(heard: readonly VisibleEvent[], scene: Scene): Pick<Post, "text" | "pings"> {
  const { view } = scene;
  const call = (text: string, pings: string[]): Pick<Post, "text" | "pings"> => ({
    text: [`${text} ${pings.map(mention).join(" ")}`.trim(), ...ordersDueLines(scene.timetable, view.turn)].join("\n"),
    pings,
  });
  if (heard.some(({ event }) => event.kind === "disputed" && !event.concession))
    return call("A battle report is disputed.", scene.referees);
  if (view.phase !== "battles" && view.phase !== "over" && has(heard, "turn-opened")) {
    return call(
      `${view.turn > 1 ? `Turn ${view.turn - 1} is done. ` : ""}**Turn ${view.turn} is open${view.turn === view.lastTurn ? ", and is the last" : ""}.**`,
      playersOf(scene, awaitedHouses(view)),
    );
  }
  const fighting = heard.flatMap(({ event }) => (event.kind === "battle-opened" ? event.houses : []));
  const due = awaitedHouses(view).filter((house) => fighting.includes(house));
  return view.phase === "battles" && due.length > 0 ? call("**To battle!**", playersOf(scene, due)) : {};
}

function channelNews(heard: readonly VisibleEvent[], scene: Scene, seal: DiceCommitment, presenter: Presenter): Post[] {
  const cards = [
    ...(has(heard, "started") ? [openingCard(scene, seal)] : []),
    ...digest(heard, scene, presenter, null).cards,
  ];
  const last = cards.at(-1);
  if (last && has(heard, "revealed", "started", "ended")) last.picture = presenter.map(scene.view);
  if (last && has(heard, "ended") && seal.secret) last.closing = `-# The dice's secret was ${code(seal.secret)}.`;
  const call = callToAct(heard, scene);
  return cards.length > 0 || call.text ? [{ ...call, cards }] : [];
}

/** Each message makes a phone ring, so more choices than this that can wait come as one. */
const MOST_CHOICES = 2;

/** Briefings and questions have buttons of their own, and so each is a message of its own. */
function demands(heard: readonly VisibleEvent[], scene: Scene, presenter: Presenter): Post[] {
  const { view } = scene;
  const current = (number: number): View["battles"] =>
    view.battles.filter((battle) => battle.number === number && battle.inside);
  const asked = heard.flatMap(({ event }) => (event.kind === "asked" ? [event.question.id] : []));
  const canWait = view.questions.filter(({ id, blocking }) => !blocking && asked.includes(id));
  const bundled = canWait.length > MOST_CHOICES ? canWait : [];
  const posts = heard.flatMap(({ event }): Post[] => {
    switch (event.kind) {
      case "briefing":
        return current(event.battle.number).map((battle) => battlePost(scene, battle, presenter, "briefing"));
      case "proposed":
        return current(event.battle.number).map((battle) => battlePost(scene, battle, presenter, "result"));
      case "sent-back":
        return current(event.number).map((battle) => battlePost(scene, battle, presenter, "result"));
      case "asked":
        return view.questions
          .filter((question) => question.id === event.question.id && !bundled.includes(question))
          .map((question) => questionPost(scene, question, presenter));
      case "date-proposed":
        return current(event.number).map(() => dateProposedPost(scene, event));
      case "auto-asked":
        return current(event.number).map(({ number }) => ({
          text: `${heading(view.name, `Battle ${number}`)}: ${bold(event.by)} asks to have it calculated instead of played.\n➡️ Press Calculate to agree, or play it at the table.`,
          controls: [
            [
              {
                label: "Calculate",
                command: "battle auto",
                options: { battle: number },
                stamp: thisTurn(scene),
                style: "primary",
              },
            ],
          ],
        }));
      default:
        return [];
    }
  });
  return bundled.length > 0 ? [...posts, choicesPost(scene, bundled)] : posts;
}

function seatNews(heard: readonly VisibleEvent[], scene: Scene, house: string, presenter: Presenter): Post[] {
  const { view } = scene;
  const { cards, buttons } = digest(heard, scene, presenter, house);
  const asks = demands(heard, scene, presenter);
  const step = nextStep(scene, presenter);
  const isOpening = has(heard, "turn-opened") && view.phase !== "battles" && view.phase !== "over";
  const reported = cards.at(-1);
  if (isOpening) {
    const lines = [
      `Type orders here, such as ${code(presenter.example(view))}, or use the buttons.`,
      ...ordersDueLines(scene.timetable, view.turn),
    ];
    cards.push({
      title: heading(view.name, plain(house), `Turn ${view.turn} is open`),
      lines,
      sections: presenter.orders(view),
      tone: "secret",
    });
  }
  const last = cards.at(-1);
  if (!last) return asks;
  if (has(heard, "revealed", "turn-opened", "ended")) (reported ?? last).picture = presenter.map(view);
  // A briefing is itself the next thing to do; a choice that can wait goes before the report's last word.
  if (view.phase === "battles" && asks.length > 0) return [{ cards, controls: buttonRows(buttons) }, ...asks];
  last.closing = step.line;
  if (asks.length === 0 || !reported || reported === last)
    return [{ cards, controls: [step.buttons, ...buttonRows(buttons)] }, ...asks];
  return [
    { cards: cards.slice(0, -1), controls: buttonRows(buttons) },
    ...asks,
    { cards: [last], controls: [step.buttons] },
  ];
}

export function newsPosts(
  heard: readonly VisibleEvent[],
  scene: Scene,
  seal: DiceCommitment | null,
  presenter: Presenter,
): Post[] {
  const house = ownHouse(scene.view);
  return house === null
    ? channelNews(heard, scene, seal ?? { hash: "", secret: null }, presenter)
    : seatNews(heard, scene, house, presenter);
}

/** A whole turn, public and private together, and then whatever still waits for the reader. */
export function reportPosts(
  heard: readonly VisibleEvent[],
  scene: Scene,
  mapView: View,
  turn: number,
  presenter: Presenter,
): Post[] {
  const { view } = scene;
  const { cards, buttons } = digest(heard, scene, presenter, null);
  const card = cards[0] ?? {
    title: heading(view.name, `Turn ${turn}`),
    lines: ["Nothing has happened in this turn yet."],
  };
  const step = nextStep(scene, presenter);
  const isSeat = view.viewer.kind === "seat";
  return [
    {
      cards: [{ ...card, picture: presenter.map(mapView), closing: step.line }],
      controls: [step.buttons, ...buttonRows(buttons)],
    },
    ...(isSeat ? view.battles : [])
      .filter(({ inside }) => inside)
      .map((battle) => battlePost(scene, battle, presenter, "briefing")),
    ...(isSeat ? view.questions : []).map((question) => questionPost(scene, question, presenter)),
  ];
}

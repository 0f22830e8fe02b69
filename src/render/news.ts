import { isSettled } from "../engine/battle.ts";
import type { EngineEvent } from "../engine/events.ts";
import { groupBy, type NonEmpty } from "../engine/lists.ts";
import type { View } from "../engine/view.ts";
import { awaitedHouses } from "../engine/waiting.ts";
import { battlePost } from "./battle.ts";
import { dateProposedPost } from "./battle-arranging.ts";
import { briefPassages, gathered, reportButtons, said } from "./brief.ts";
import { isInGazette } from "./gazette/gazette.ts";
import { type ClosedTurn, gazetteCard, gazettesOf, turnsClosedBy } from "./gazette/post.ts";
import { nextStep } from "./next-step.ts";
import { passagesOf } from "./passages.ts";
import { type Button, buttonRows, type Card, type Post } from "./post.ts";
import { postponeAskedPost } from "./postponing.ts";
import type { Passage, Presenter } from "./presenter.ts";
import { choicesPost, questionPost } from "./question.ts";
import { heading, ownHouse, playersOf, type Scene, thisTurn } from "./scene.ts";
import { gazetteStoryButtons } from "./stories.ts";
import { bold, code, mention, plain } from "./text.ts";
import { waitsForDeadline } from "./time/calendar.ts";
import { byWhen, ordersDueAt, ordersDueLines } from "./time/timetable.ts";
import type { VisibleEvent } from "./visible-event.ts";

/** The hash of the dice's secret, and the secret once the campaign is over. */
export interface DiceCommitment {
  hash: string;
  secret: string | null;
}

/** Events as one reader got them. `closed` is for the channel's gazettes. */
export interface NewsNotice {
  kind: "news";
  scene: Scene;
  heard: VisibleEvent[];
  seal: DiceCommitment | null;
  closed?: ClosedTurn[];
}

/** Public events that earn every house a DM, even with nothing private to add. */
export const isForEverySeat = ({ kind }: EngineEvent): boolean => kind === "turn-opened" || kind === "ended";

const has = (heard: readonly VisibleEvent[], ...kinds: EngineEvent["kind"][]): boolean =>
  heard.some(({ event }) => kinds.includes(event.kind));

const titleOf = (view: View, turn: number, stage = ""): string => {
  const house = ownHouse(view);
  return heading(view.name, ...(house ? [plain(house)] : []), turn === 0 ? "Setup" : `Turn ${turn}${stage}`);
};

/** An action can close one turn and play the next. */
const byTurn = (heard: readonly VisibleEvent[]): NonEmpty<VisibleEvent>[] => groupBy(heard, ({ turn }) => `${turn}`);

const buttonsOf = (passages: readonly Passage[], { stamp }: Scene): Button[] =>
  passages
    .flatMap(({ buttons = [] }) => buttons)
    .slice(0, 10)
    .map((button) => ({ stamp, ...button }));

/** The turns that some news has played a part of, and so those whose reports it points to. */
const turnsPlayed = (heard: readonly VisibleEvent[]): number[] =>
  byTurn(heard)
    .filter((group) => has(group, "revealed", "battle-done") || turnsClosedBy(heard).includes(group[0].turn))
    .map(([{ turn }]) => turn);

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
    text: `${text} ${pings.map(mention).join(" ")}`.trim(),
    pings,
  });
  if (heard.some(({ event }) => event.kind === "disputed" && !event.concession))
    return call("A battle report is disputed.", scene.referees);
  if (view.phase !== "battles" && view.phase !== "over" && has(heard, "turn-opened")) {
    return call(
      `**Turn ${view.turn} is open${view.turn === view.lastTurn ? ", and is the last" : ""}.**`,
      playersOf(scene, awaitedHouses(view)),
    );
  }
  const fighting = heard.flatMap(({ event }) =>
    event.kind === "battle-opened" || event.kind === "postponed-due" ? event.houses : [],
  );
  const due = awaitedHouses(view).filter((house) => fighting.includes(house));
  return view.phase === "battles" && due.length > 0 ? call("**To battle!**", playersOf(scene, due)) : {};
}

/** While a turn's battles last, the status message has each result, and the gazette will tell it. */
function canWait({ event }: VisibleEvent, view: View): boolean {
  const battle = "number" in event ? view.battles[event.number - 1] : undefined;
  if (!battle || !isSettled(battle) || view.phase !== "battles") return false;
  if (event.kind === "battle-done") return event.ending !== "referee" && event.ending !== "cancelled";
  return event.kind === "battle-opened";
}

export const secretLine = (heard: readonly VisibleEvent[], seal: DiceCommitment | null): Pick<Card, "closing"> =>
  has(heard, "ended") && seal?.secret ? { closing: `-# The dice's secret was ${code(seal.secret)}.` } : {};

function channelNews({ heard, scene, seal, closed }: NewsNotice, presenter: Presenter): Post[] {
  const { view, stamp } = scene;
  const gazettes = gazettesOf(heard, closed, view, presenter);
  const turns = byTurn(heard).flatMap((group): Card[] => {
    const [{ turn }] = group;
    const gazette = gazettes.find((each) => each.turn === turn);
    const isReveal = has(group, "revealed");
    // After a reveal the status message is posted anew, just below, and lists the battles.
    const isListed = ({ event }: VisibleEvent): boolean =>
      isReveal && view.phase === "battles" && event.kind === "battle-opened";
    const news = group.filter((each) =>
      gazette ? !isInGazette(each.event, presenter) : !canWait(each, view) && !isListed(each),
    );
    const passages = briefPassages(news, view, presenter, null);
    if (gazette) return [gazetteCard(gazette, view, passages)];
    if (passages.length === 0 && !isReveal) return [];
    return [{ title: titleOf(view, turn, isReveal ? " revealed" : ""), ...gathered(passages) }];
  });
  const cards = [...(has(heard, "started") && seal ? [openingCard(scene, seal)] : []), ...turns];
  const last = cards.at(-1);
  const isMapNew = has(heard, "revealed", "started", "ended");
  if (last) Object.assign(last, secretLine(heard, seal), isMapNew && { picture: presenter.map(view) });
  const call = callToAct(heard, scene);
  if (cards.length === 0 && !call.text) return [];
  return [
    {
      ...call,
      cards,
      controls: buttonRows([...reportButtons(turnsPlayed(heard), stamp), ...gazetteStoryButtons(gazettes, stamp)]),
    },
  ];
}

/** Each message makes a phone ring, so more choices than this that can wait come as one. */
const MOST_CHOICES = 1;

/** Briefings and questions have buttons of their own, and so each is a message of its own. */
function demands(heard: readonly VisibleEvent[], scene: Scene, presenter: Presenter): Post[] {
  const { view } = scene;
  const current = (number: number): View["battles"] =>
    view.battles.filter((battle) => battle.number === number && battle.inside);
  const asked = heard.flatMap(({ event }) => (event.kind === "asked" ? [event.question.id] : []));
  const optional = view.questions.filter(({ id, blocking }) => !blocking && asked.includes(id));
  const bundled = optional.length > MOST_CHOICES ? optional : [];
  const posts = heard.flatMap(({ event }): Post[] => {
    switch (event.kind) {
      case "briefing":
        return current(event.battle.number).map((battle) => battlePost(scene, battle, presenter, "call"));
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
      case "postpone-asked":
        return current(event.number).map(() => postponeAskedPost(scene, event));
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
  return bundled.length > 0 ? [...posts, choicesPost(scene, bundled, presenter)] : posts;
}

/** What a house must know to give its orders. A newcomer is also shown how. */
function openingLines({ view }: Scene, presenter: Presenter, isNew: boolean): Passage[] {
  const how = isNew && `Type orders here, such as ${code(presenter.example(view))}, or use the buttons.`;
  const brief = presenter.brief?.orders?.(view);
  return [...said(how, ...(brief ?? [])), ...(brief ? [] : presenter.orders(view))];
}

/** Once a house knows how to give orders, its deadline and its next step are one sentence. */
function openingStep({ view, timetable }: Scene, house: string, step: string, isNew: boolean): string {
  const at = ordersDueAt(timetable, view.turn);
  const isAwaited = view.houses.some(({ name, submitted, lacks }) => name === house && !submitted && !lacks.length);
  return at !== undefined && isAwaited && !isNew
    ? `➡️ Submit orders by ${byWhen(at)}.`
    : [...ordersDueLines(timetable, view.turn), step].join("\n");
}

function seatNews({ heard, scene }: NewsNotice, house: string, presenter: Presenter): Post[] {
  const { view, stamp } = scene;
  const turns = byTurn(heard)
    .map((group) => ({ turn: group[0].turn, passages: briefPassages(group, view, presenter, house) }))
    .filter(({ passages }) => passages.length > 0);
  const isOpening = has(heard, "turn-opened") && view.phase !== "battles" && view.phase !== "over";
  const cardOf = (title: string, passages: readonly Passage[]): Card => ({
    title,
    ...gathered(passages),
    tone: "secret",
  });
  const isOpen = ({ turn }: { turn: number }): boolean => isOpening && turn === view.turn;
  const reports = turns
    .filter((each) => !isOpen(each))
    .map(({ turn, passages }) => cardOf(titleOf(view, turn), passages));
  const asks = demands(heard, scene, presenter);
  const step = nextStep(scene, presenter);
  const played = turnsPlayed(heard);
  const buttons = [
    ...reportButtons(played.length === 0 && has(heard, "started") && turns.length > 0 ? [view.turn] : played, stamp),
    ...buttonsOf(
      turns.flatMap(({ passages }) => passages),
      scene,
    ),
  ];
  const map = has(heard, "revealed", "turn-opened", "ended") && { picture: presenter.map(view) };
  if (!isOpening) {
    const last = reports.at(-1);
    if (!last) return asks;
    // A briefing is itself the next thing to do.
    const isLed = view.phase === "battles" && asks.length > 0;
    Object.assign(last, map, !isLed && { closing: step.line });
    return [{ cards: reports, controls: [isLed ? [] : step.buttons, ...buttonRows(buttons)] }, ...asks];
  }
  const isNew = view.turn === 1 || heard.some(({ event }) => event.kind === "house-arrived" && event.house === house);
  const passages = [...(turns.find(isOpen)?.passages ?? []), ...openingLines(scene, presenter, isNew)];
  // Under the campaign's name already, the second card needs only its turn.
  const isBelow = reports.length > 0 && asks.length === 0;
  const title = isBelow ? `Turn ${view.turn} is open` : titleOf(view, view.turn, " is open");
  const opening = { ...cardOf(title, passages), ...map, closing: openingStep(scene, house, step.line, isNew) };
  if (reports.length === 0 || isBelow)
    return [{ cards: [...reports, opening], controls: [step.buttons, ...buttonRows(buttons)] }, ...asks];
  // A choice that can wait goes before the last word.
  return [{ cards: reports, controls: buttonRows(buttons) }, ...asks, { cards: [opening], controls: [step.buttons] }];
}

export function newsPosts(notice: NewsNotice, presenter: Presenter): Post[] {
  const house = ownHouse(notice.scene.view);
  return house === null ? channelNews(notice, presenter) : seatNews(notice, house, presenter);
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
  const turns = byTurn(heard).map((group) => ({
    title: titleOf(view, group[0].turn, has(group, "revealed") && !ownHouse(view) ? " revealed" : ""),
    passages: group.flatMap(({ event }) => passagesOf(event, view, presenter, null)),
  }));
  const cards = turns
    .filter(({ passages }) => passages.length > 0)
    .map(({ title, passages }): Card => ({ title, ...gathered(passages), tone: ownHouse(view) ? "secret" : "plain" }));
  const buttons = buttonsOf(
    turns.flatMap(({ passages }) => passages),
    scene,
  );
  const card = cards.pop() ?? {
    title: heading(view.name, `Turn ${turn}`),
    lines: ["Nothing has happened in this turn yet."],
  };
  const step = nextStep(scene, presenter);
  const isSeat = view.viewer.kind === "seat";
  return [
    {
      cards: [...cards, { ...card, picture: presenter.map(mapView), closing: step.line }],
      controls: [step.buttons, ...buttonRows(buttons)],
    },
    ...(isSeat ? view.battles : [])
      .filter(({ inside }) => inside)
      .map((battle) => battlePost(scene, battle, presenter, "briefing")),
    ...(isSeat ? view.questions : []).map((question) => questionPost(scene, question, presenter)),
  ];
}

import { isUnsettled } from "../../engine/battle.ts";
import { awaitedHouses } from "../../engine/waiting.ts";
import { battlePost } from "../battle.ts";
import { reportButtons, said } from "../brief.ts";
import { isInGazette } from "../gazette/gazette.ts";
import { gazetteCard, gazettesOf } from "../gazette/post.ts";
import { callToAct, type NewsNotice, openingCard, secretLine } from "../news.ts";
import { buttonRows, type Card, type Post } from "../post.ts";
import type { Presenter } from "../presenter.ts";
import { heading, ownHouse, type Scene } from "../scene.ts";
import { gazetteStoryButtons } from "../stories.ts";
import type { VisibleEvent } from "../visible-event.ts";
import { type Live, logLines, splitNews } from "./live.ts";
import { livePost } from "./post.ts";

const has = (heard: readonly VisibleEvent[], kind: VisibleEvent["event"]["kind"]): boolean =>
  heard.some(({ event }) => event.kind === kind);

/** Routine moves make no message: the board shows them. Nor does a turn of nothing else have a gazette. */
function channelNews({ heard, scene, seal, closed }: NewsNotice, presenter: Presenter, live: Live): Post[] {
  const { view, stamp } = scene;
  const { news } = splitNews(live, heard);
  const gazettes = gazettesOf(heard, closed, view, presenter).filter(({ stories }) => stories.length > 0);
  const isTold = ({ turn, event }: VisibleEvent): boolean =>
    gazettes.some((gazette) => gazette.turn === turn) && isInGazette(event, presenter);
  const isOnBoard = ({ event }: VisibleEvent): boolean =>
    event.kind === "battle-opened" && view.battles.some((each) => each.number === event.number && isUnsettled(each));
  const logCards = (part: readonly VisibleEvent[]): Card[] => {
    // A battle's details wait for its turn's gazette.
    const lines = logLines(
      part.filter((each) => !isTold(each) && each.event.kind !== "battle-account" && !isOnBoard(each)),
      view,
      presenter,
    );
    const turn = part.find(({ event }) => event.kind !== "started")?.turn ?? 0;
    return lines.length > 0 ? [{ title: heading(view.name, turn === 0 ? "Setup" : `Turn ${turn}`), lines }] : [];
  };
  const at = news.some(isTold) ? news.findIndex(isTold) : news.length;
  const cards = [
    ...(has(news, "started") && seal ? [openingCard(scene, seal)] : []),
    ...logCards(news.slice(0, at)),
    ...gazettes.map((gazette) => {
      const aftermath = news.slice(at).filter((each) => each.turn === gazette.turn && !isTold(each));
      return gazetteCard(gazette, view, said(...logLines(aftermath, view, presenter)));
    }),
    ...logCards(news.slice(at).filter(({ turn }) => !gazettes.some((gazette) => gazette.turn === turn))),
  ];
  const last = cards.at(-1);
  if (last) Object.assign(last, secretLine(news, seal));
  const isCompany = scene.seats.filter(({ userId }) => userId !== null).length > 1;
  const call = isCompany && has(news, "battle-opened") ? callToAct(news, scene) : {};
  if (!last && !call.text) return [];
  const turns = new Set(news.filter(({ turn, event }) => turn > 0 && event.kind === "game").map(({ turn }) => turn));
  return [
    {
      ...call,
      cards,
      controls: buttonRows([...reportButtons([...turns], stamp), ...gazetteStoryButtons(gazettes, stamp)]),
    },
  ];
}

/** A house is written to when it has something to do, or something to know that is not routine. */
function seatNews(
  heard: readonly VisibleEvent[],
  scene: Scene,
  house: string,
  presenter: Presenter,
  live: Live,
): Post[] {
  const { view } = scene;
  if (!awaitedHouses(view).includes(house) && splitNews(live, heard).news.length === 0) return [];
  const briefed = view.battles.filter(({ inside }) => inside && has(heard, "briefing"));
  const briefings = briefed.map((battle) => battlePost(scene, battle, presenter, "call"));
  // Among several houses, the channel has had all but the routine moves.
  const isCompany = view.houses.length > 1;
  if (isCompany && briefed.length > 0) return briefings;
  const { routine } = splitNews(live, heard);
  const own = heard.filter((each) => !isCompany || !each.isPublic || routine.includes(each));
  const post = livePost(scene, own, presenter, live);
  if (briefed.length === 0) return [post];
  const cards = post.cards?.map(({ closing: _closing, ...card }) => card) ?? [];
  return [{ cards }, ...briefings];
}

export function liveNews(notice: NewsNotice, presenter: Presenter, live: Live): Post[] {
  const { heard, scene } = notice;
  const house = ownHouse(scene.view);
  return house === null ? channelNews(notice, presenter, live) : seatNews(heard, scene, house, presenter, live);
}

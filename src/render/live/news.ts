import { awaitedHouses } from "../../engine/waiting.ts";
import { battlePost } from "../battle.ts";
import { callToAct, type DiceCommitment, openingCard } from "../news.ts";
import type { Post } from "../post.ts";
import type { Presenter } from "../presenter.ts";
import { heading, ownHouse, type Scene } from "../scene.ts";
import { code } from "../text.ts";
import type { VisibleEvent } from "../visible-event.ts";
import { type Live, logLines, splitNews } from "./live.ts";
import { livePost } from "./post.ts";

const has = (heard: readonly VisibleEvent[], kind: VisibleEvent["event"]["kind"]): boolean =>
  heard.some(({ event }) => event.kind === kind);

/** Routine moves make no message: the board shows them. */
function channelNews(
  heard: readonly VisibleEvent[],
  scene: Scene,
  seal: DiceCommitment,
  presenter: Presenter,
  live: Live,
): Post[] {
  const { news } = splitNews(live, heard);
  const lines = logLines(news, scene.view, presenter);
  if (lines.length === 0) return [];
  const turn = news.find(({ event }) => event.kind !== "started")?.turn ?? 0;
  const secret = has(news, "ended") && seal.secret ? [`-# The dice's secret was ${code(seal.secret)}.`] : [];
  const card = { title: heading(scene.view.name, turn === 0 ? "Setup" : `Turn ${turn}`), lines: [...lines, ...secret] };
  const call =
    scene.seats.filter(({ userId }) => userId !== null).length > 1 && has(news, "battle-opened")
      ? callToAct(news, scene)
      : {};
  return [{ ...call, cards: [...(has(news, "started") ? [openingCard(scene, seal)] : []), card] }];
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
  const post = livePost(scene, heard, presenter, live);
  if (briefed.length === 0) return [post];
  const cards = post.cards?.map(({ closing: _closing, ...card }) => card) ?? [];
  return [{ cards }, ...briefed.map((battle) => battlePost(scene, battle, presenter, "briefing"))];
}

export function liveNews(
  heard: readonly VisibleEvent[],
  scene: Scene,
  seal: DiceCommitment | null,
  presenter: Presenter,
  live: Live,
): Post[] {
  const house = ownHouse(scene.view);
  return house === null
    ? channelNews(heard, scene, seal ?? { hash: "", secret: null }, presenter, live)
    : seatNews(heard, scene, house, presenter, live);
}

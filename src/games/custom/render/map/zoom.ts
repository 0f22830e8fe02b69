import { groupBy, required, sum } from "../../../../engine/lists.ts";
import { findName, fold } from "../../../../engine/names.ts";
import type { Card } from "../../../../render/post.ts";
import type { Zoom } from "../../../../render/presenter.ts";
import { badge } from "../../../../render/scene.ts";
import { bold, clip, count, figure, names, plain } from "../../../../render/text.ts";
import { boardOf, indexOf, neighboursOf, placeAt } from "../../rules/board.ts";
import { placesIn } from "../../rules/known-places.ts";
import { parsePlace } from "../../rules/names.ts";
import type { Custom, CustomView } from "../../rules/types.ts";
import { amountText } from "../amounts.ts";
import { prospectsText } from "../finds.ts";
import { frameRound, isLarge, positionsOf } from "./frames.ts";
import { type Box, distance, holds, middleOf } from "./geometry.ts";
import { framedMap, guidePicture } from "./picture.ts";

/** What `/map at:` takes for the picture under its labelled squares. */
const GUIDE = "labelled squares";

const GUIDE_LINE = "To put a place on this picture, give it the label of its square in the file, such as `at: K7`.";

const PANS = [
  { label: "◀ West", across: -1, down: 0 },
  { label: "▲ North", across: 0, down: -1 },
  { label: "▼ South", across: 0, down: 1 },
  { label: "▶ East", across: 1, down: 0 },
];

function targets({ game, viewer }: CustomView): ReturnType<Zoom["targets"]> {
  const board = boardOf(game);
  const isOwn = (house: string): boolean => viewer.kind === "seat" && viewer.house === house;
  const forces = game.forces.toSorted((a, b) => Number(isOwn(b.house)) - Number(isOwn(a.house)));
  const all = [
    ...game.battles
      .filter(({ isSettled }) => !isSettled)
      .map(({ number, place }) => ({ place, what: `Battle ${number}` })),
    ...forces.map(({ house, name, place }) => ({ place, what: isOwn(house) ? name : `${house}: ${name}` })),
    ...game.standings.flatMap(({ name, home }) => (home === null ? [] : { place: home, what: `Home of ${name}` })),
    ...board.places.filter(({ name, cell }) => name !== cell).map(({ name }) => ({ place: name, what: "" })),
  ].filter(({ place }) => board.indexes.has(place));
  return groupBy(all, ({ place }) => place).map(([{ place, what }]) => ({
    label: clip(what ? `${place} · ${what}` : place, 100),
    value: place,
  }));
}

/** A place, a force that the viewer knows of, or a house's home. */
function find({ game, viewer }: CustomView, text: string): string {
  const board = boardOf(game);
  const isMeant = (...spellings: string[]): boolean => findName(spellings, text) !== undefined;
  const forces = game.forces.filter(({ house, name }) => isMeant(name, `${house}/${name}`));
  const isOwn = (house: string): boolean => viewer.kind === "seat" && viewer.house === house;
  const home = game.standings.find(({ name }) => isMeant(name) || (isOwn(name) && isMeant("home")))?.home;
  const numbered = /^#\d+$/.test(text) ? board.places[Number(text.slice(1)) - 1] : undefined;
  const place =
    numbered ??
    board.find(text) ??
    board.find((forces.find(({ house }) => isOwn(house)) ?? forces[0])?.place ?? home ?? text.replace(/ · .*/, ""));
  if (place) return place.name;
  return game.backdrop !== null && [GUIDE, "squares", "grid"].includes(fold(text)) ? GUIDE : parsePlace(board, text);
}

/** In words, what the picture has no room for. */
function linesOn(view: CustomView, name: string): string[] {
  const { game } = view;
  const board = boardOf(game);
  const { place, sight, seenOn, owner, guard, features, isRazed, find, prospects } = required(
    placesIn(game)[indexOf(board, name)],
    "place",
  );
  const holder = owner === null ? "unowned" : `held by ${badge(view, owner)}`;
  const own = isRazed ? [] : [place, ...(find ? [find] : [])];
  const incomes = own.map(({ income }) => amountText(income)).filter((text) => text !== "0");
  const score = sum(own.map((each) => each.score));
  const facts = [
    sight === "unseen" ? "never seen" : seenOn === null ? holder : `${holder} when last seen on turn ${seenOn}`,
    prospects.length > 0 && prospectsText(prospects),
    find && plain(find.name),
    isRazed && "razed",
    names(features),
    guard > 0 && `a guard of ${count(guard, "point")}`,
    incomes.length > 0 && `pays ${incomes.join(" and ")} ${plain(board.edition.words.money)}`,
    score !== 0 && `score ${figure(score)}`,
  ];
  const forces = game.forces
    .filter((force) => force.place === name)
    .map(({ house, name: force, points, isFortified, seenOn: then }) =>
      [
        `${badge(view, house)}: ${plain(force)}`,
        points !== null && count(points, "point"),
        isFortified && "fortified",
        then !== null && `seen on turn ${then}`,
      ]
        .filter(Boolean)
        .join(", "),
    );
  const links = board.edition.grid ? [] : neighboursOf(board, name);
  return [
    `${bold(name)}${place.cell && place.cell !== name ? ` (${place.cell})` : ""}: ${facts.filter(Boolean).join("; ")}.`,
    ...forces,
    ...(links.length > 0 ? [`Linked to ${names(links)}.`] : []),
  ];
}

/** Each leads to the place beyond that side of the frame which is nearest to the side's middle. */
function pansFrom(view: CustomView, frame: Box): { label: string; at: string }[] {
  const board = boardOf(view.game);
  const middle = middleOf(frame);
  const reach = { x: (frame.right - frame.left) / 2, y: (frame.bottom - frame.top) / 2 };
  return PANS.flatMap(({ label, across, down }) => {
    const aim = { x: middle.x + 1.7 * across * reach.x, y: middle.y + 1.7 * down * reach.y };
    const [nearest] = [...positionsOf(board).entries()]
      .filter(([, point]) => !holds(frame, across ? { ...point, y: middle.y } : { ...point, x: middle.x }))
      .filter(([, { x, y }]) => across * (x - middle.x) + down * (y - middle.y) > 0)
      .sort(([, a], [, b]) => distance(a, aim) - distance(b, aim));
    // A place's name might not fit in a button's 100 bytes.
    return nearest ? { label, at: placeAt(board, nearest[0]).cell ?? `#${nearest[0] + 1}` } : [];
  });
}

function look(view: CustomView, place: string | null): ReturnType<Zoom["look"]> {
  const { game, viewer, turn } = view;
  const board = boardOf(game);
  const whole = { label: "Whole map", at: null };
  if (place === GUIDE && game.backdrop !== null && !board.indexes.has(place))
    return { subject: "Labelled squares", picture: guidePicture(game.backdrop), lines: [GUIDE_LINE], steps: [whole] };
  if (place === null || !board.indexes.has(place)) {
    const { words, grid } = board.edition;
    const isPlacing = game.backdrop !== null && !grid && (viewer.kind === "referee" || turn === 0);
    return {
      picture: framedMap(view, null),
      lines: [
        `\`/map at:\` ${isLarge(board) ? "zooms in on" : "tells more of"} any ${plain(words.place.one)} or ${plain(words.force.one)}.`,
      ],
      steps: isPlacing ? [{ label: "Labelled squares", at: GUIDE }] : [],
    };
  }
  const frame = frameRound(board, [indexOf(board, place)]);
  return {
    picture: framedMap(view, frame, place),
    lines: linesOn(view, place),
    steps: frame ? [...pansFrom(view, frame), whole] : [],
  };
}

export const clubZoom: Zoom<Custom> = { targets, find, look };

/** Places that are not yet on the picture call for the labelled squares. Otherwise the map shows how it fits. */
export function newBackdrop(view: CustomView): Card {
  const { backdrop } = view.game;
  if (backdrop !== null && boardOf(view.game).edition.isLaidOut)
    return { title: "Your picture, in labelled squares", lines: [GUIDE_LINE], picture: guidePicture(backdrop) };
  return { title: "The map on your picture", picture: framedMap(view, null) };
}

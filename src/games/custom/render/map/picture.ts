import { groupBy } from "../../../../engine/lists.ts";
import { painterIn } from "../../../../render/pictures/painter.ts";
import type { Picture } from "../../../../render/post.ts";
import { clip, count } from "../../../../render/text.ts";
import { boardOf } from "../../rules/board.ts";
import type { CustomView } from "../../rules/types.ts";
import { frameRound, isLarge } from "./frames.ts";
import { type Box, holds } from "./geometry.ts";
import type { Guide } from "./guide.ts";
import { type MapScene, sceneOf } from "./scene.ts";

const painted = painterIn<MapScene | Guide>("club-painter.js");

const LONGEST_ALT = 1000;

/** Battles first, then the reader's own forces, as a long list is cut short. */
function altText({ stage, frame, focus, words, spots, houses, stacks, battles, reader }: MapScene): string {
  const nameOf = (spot: number): string => spots[spot]?.name ?? spots[spot]?.cell ?? "";
  const shown = new Map([...spots.entries()].filter(([, spot]) => !frame || holds(frame, spot)));
  const places = (many: number): string => count(many, words.place.one, words.place.many);
  const unseen = [...shown.values()].filter(({ sight }) => sight !== "in-sight").length;
  const held = groupBy(
    [...shown].filter(([, { owner }]) => owner !== null),
    ([, { owner, seenOn }]) => `${owner} ${seenOn === null}`,
  );
  const sentences = [
    `${stage}. Map of ${places(shown.size)}${focus === null ? "" : ` round ${nameOf(focus)}`}${unseen > 0 ? `, ${unseen} out of sight` : ""}.`,
    ...battles
      .filter(({ spot, isSettled }) => shown.has(spot) && !isSettled)
      .map(({ number, spot }) => `Battle ${number} at ${nameOf(spot)}.`),
    ...held.map((own) => {
      const [[, { owner, seenOn }]] = own;
      const list = own.length > 4 ? places(own.length) : own.map(([spot]) => nameOf(spot)).join(", ");
      return `${houses[owner ?? 0]?.name} ${seenOn === null ? `holds ${list}` : `held ${list} when last seen`}.`;
    }),
    ...stacks
      .filter(({ spot }) => shown.has(spot))
      .sort((a, b) => Number(b.house === reader) - Number(a.house === reader))
      .map(
        ({ house, names, spot, seenOn }) =>
          `${houses[house]?.name}: ${names.join(", ")} at ${nameOf(spot)}${seenOn === null ? "" : ` on turn ${seenOn}`}.`,
      ),
  ];
  return clip(sentences.join(" "), LONGEST_ALT);
}

export function framedMap(view: CustomView, frame: Box | null, focus: string | null = null): Picture {
  const scene = sceneOf(view, frame, focus);
  const { backdrop } = view.game;
  return { name: backdrop === null ? "map.png" : "map.jpg", alt: altText(scene), ...painted(scene, backdrop) };
}

/** Of a large map, a house is sent the part that it holds, stands in or is bound for. */
function reportFrame({ viewer, game }: CustomView): Box | null {
  const board = boardOf(game);
  if (viewer.kind !== "seat" || !isLarge(board)) return null;
  const own = [
    ...game.sites.filter(({ owner }) => owner === viewer.house).map(({ place }) => place),
    ...game.forces.filter(({ house }) => house === viewer.house).map(({ place }) => place),
    ...game.holdings.flatMap(({ plan }) => plan.tasks.flatMap(({ path }) => path)),
  ].flatMap((place) => board.indexes.get(place) ?? []);
  return own.length > 0 ? frameRound(board, own) : null;
}

export const clubMap = (view: CustomView): Picture => framedMap(view, reportFrame(view));

export const guidePicture = (hash: string): Picture => ({
  name: "squares.jpg",
  alt: "The club's picture under labelled squares. Columns A to Z run from the left, and rows from 1 at the top.",
  ...painted({ isGuide: true }, hash),
});

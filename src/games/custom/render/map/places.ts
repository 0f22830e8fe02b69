import { ruler } from "../../../../render/pictures/blocks.ts";
import {
  drawEmblem,
  emblemColour,
  INK,
  legible,
  type Pen,
  type Point,
  write,
} from "../../../../render/pictures/emblems.ts";
import { clip } from "../../../../render/text.ts";
import { AGE, column, iconLabel, type Label, row, square, text } from "./labels.ts";
import type { Spot } from "./scene.ts";
import { GUARD, type Icon, RAZED, UNEXPLORED } from "./symbols.ts";

const HOUSE_OUTLINE = [
  [0, -1.3],
  [1.08, -0.35],
  [1.08, 1],
  [-1.08, 1],
  [-1.08, -0.35],
] as const;

/** A place's disc with its owner's emblem. A home has the shape of a house. */
export function drawNode(pen: Pen, spot: Pick<Spot, "owner" | "home" | "sight">, at: Point, radius: number): void {
  const { owner, home, sight } = spot;
  const isUnseen = sight === "unseen" && home !== "free";
  const house = owner ?? (isUnseen && typeof home === "number" ? home : null);
  pen.beginPath();
  if (home === null) pen.arc(at.x, at.y, radius, 0, 2 * Math.PI);
  else for (const [x, y] of HOUSE_OUTLINE) pen.lineTo(at.x + x * radius, at.y + y * radius);
  pen.closePath();
  pen.fillStyle = house !== null || isUnseen ? INK.night : "#66749b";
  pen.fill();
  pen.lineJoin = "round";
  pen.lineWidth = Math.max(1.5, radius / 7);
  pen.strokeStyle =
    home !== null ? INK.bright : owner !== null ? emblemColour(owner) : isUnseen ? "#66749b" : INK.faint;
  pen.stroke();
  if (house !== null) {
    pen.globalAlpha = owner === null ? 0.6 : 1;
    drawEmblem(pen, house, at, 1.25 * radius);
    pen.globalAlpha = 1;
  } else if (isUnseen && radius > 14)
    write(pen, "?", at, { size: Math.round(1.1 * radius), colour: "#8393bd", align: "center" });
}

/** On a grid, what stands for the disc. */
export function ownerMark(spot: Spot, size: number): Label[] {
  const { owner, home } = spot;
  if (home !== null) return [square(1.2 * size, (pen, at) => drawNode(pen, spot, at, 0.55 * size))];
  return owner === null ? [] : [square(0.8 * size, (pen, at) => drawEmblem(pen, owner, at, 0.75 * size))];
}

/** What is in a place, the most telling first. */
export function marksOf(spot: Spot, icons: readonly Icon[], size: number, withFigures: boolean, edge = true): Label[] {
  const { guard, features, isRazed, isUnexplored } = spot;
  const shown = [
    ...(isUnexplored ? [UNEXPLORED] : []),
    ...(isRazed ? [RAZED] : []),
    ...features.toReversed().flatMap((at) => icons[at] ?? []),
  ];
  const figure = withFigures ? [text(`${guard}`, { size: 23, colour: GUARD.colour, halo: INK.night })] : [];
  return [
    ...(guard > 0 ? [row([iconLabel(GUARD, 0.85 * size, edge), ...figure], 0)] : []),
    ...shown.map((icon) => iconLabel(icon, size, edge)),
  ];
}

export const ageOf = ({ seenOn }: Spot): Label[] =>
  seenOn === null ? [] : [text(`T${seenOn}`, { size: 23, colour: AGE, halo: INK.night })];

/** On one line, and then if it has a space, on two. */
export function namesOf({ name, sight }: Spot, size: number): Label[] {
  const whole = clip(legible(ruler, name ?? "", ""), 26);
  if (whole === "") return [];
  const line = (words: string): Label =>
    text(words, { size, halo: INK.night, colour: sight === "unseen" ? "#c3cbdc" : INK.bright });
  const offMiddle = (at: number): number => Math.abs(at - whole.length / 2);
  const [space] = [...whole.matchAll(/ /g)]
    .map(({ index }) => index)
    .filter((at) => at < whole.length - 4)
    .sort((a, b) => offMiddle(a) - offMiddle(b));
  if (space === undefined) return [line(whole)];
  const lines = [line(whole), column([line(whole.slice(0, space)), line(whole.slice(space + 1))], 0)];
  return whole.length > 12 ? lines.reverse() : lines;
}

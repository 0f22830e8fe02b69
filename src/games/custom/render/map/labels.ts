import { sum } from "../../../../engine/lists.ts";
import { ruler } from "../../../../render/pictures/blocks.ts";
import {
  drawEmblem,
  emblemColour,
  INK,
  type Lettering,
  type Pen,
  type Point,
  widthOf,
  write,
} from "../../../../render/pictures/emblems.ts";
import type { MapScene, Stack } from "./scene.ts";
import { drawIcon, type Icon, SWORDS } from "./symbols.ts";

/** Something that knows its size before it has a place. It is drawn round its middle. */
export interface Label {
  width: number;
  height: number;
  draw(pen: Pen, at: Point): void;
}

export const AGE = "#ffcf5c";
export const BATTLE = "#d92d35";

export function row(parts: readonly Label[], gap = 3): Label {
  const width = sum(parts.map((part) => part.width + gap)) - gap;
  return {
    width,
    height: Math.max(0, ...parts.map((part) => part.height)),
    draw(pen, { x, y }): void {
      let left = x - width / 2;
      for (const part of parts) {
        part.draw(pen, { x: left + part.width / 2, y });
        left += part.width + gap;
      }
    },
  };
}

export function column(parts: readonly Label[], gap = 2): Label {
  const height = sum(parts.map((part) => part.height + gap)) - gap;
  return {
    height,
    width: Math.max(0, ...parts.map((part) => part.width)),
    draw(pen, { x, y }): void {
      let top = y - height / 2;
      for (const part of parts) {
        part.draw(pen, { x, y: top + part.height / 2 });
        top += part.height + gap;
      }
    },
  };
}

export const text = (words: string, style: Lettering): Label => ({
  width: widthOf(ruler, words, style) + (style.halo ? 6 : 0),
  height: style.size + 1,
  draw: (pen, at) => write(pen, words, at, { ...style, align: "center" }),
});

export const square = (size: number, draw: Label["draw"]): Label => ({ width: size, height: size, draw });

export const iconLabel = (icon: Icon, size: number, edge = true): Label =>
  square(size, (pen, at) => drawIcon(pen, icon, at, size, edge));

interface PillStyle {
  fill: string;
  /** A broken outline in this colour. */
  dashed?: string;
  isFortified?: boolean;
}

function pill(parts: readonly Label[], height: number, { fill, dashed, isFortified }: PillStyle): Label {
  const inside = row(parts);
  const width = Math.max(height, inside.width + (parts.length > 1 ? 14 : 0));
  const merlon = isFortified ? height / 5 : 0;
  return {
    width,
    height: height + merlon,
    draw(pen, { x, y: middle }): void {
      const y = middle + merlon / 2;
      const [left, top] = [x - width / 2, y - height / 2];
      pen.beginPath();
      pen.roundRect(left, top, width, height, isFortified ? 0 : height / 4);
      const teeth = isFortified ? 2 * Math.max(2, Math.round(width / 22)) + 1 : 0;
      for (let at = 0; at < teeth; at += 2) pen.rect(left + (at * width) / teeth, top - merlon, width / teeth, merlon);
      pen.strokeStyle = INK.night;
      pen.lineWidth = 5;
      pen.stroke();
      pen.fillStyle = fill;
      pen.fill();
      if (dashed) {
        pen.strokeStyle = dashed;
        pen.lineWidth = 2.5;
        pen.lineCap = "butt";
        pen.setLineDash([7, 5]);
        pen.stroke();
        pen.setLineDash([]);
      }
      inside.draw(pen, { x, y });
    },
  };
}

/** A house's forces in one place. Those only remembered are hollow. */
export function stackLabel(
  stack: Pick<Stack, "house" | "isFortified" | "seenOn">,
  words: string,
  height: number,
): Label {
  const { house, isFortified, seenOn } = stack;
  const colour = emblemColour(house);
  const [size, isOld] = [Math.round(0.7 * height), seenOn !== null];
  const parts = [
    square(size, (pen, at) => drawEmblem(pen, house, at, size, !isOld)),
    ...(words ? [text(words, { size, colour: isOld ? colour : INK.night })] : []),
  ];
  return pill(parts, height, isOld ? { fill: INK.night, dashed: colour } : { fill: colour, isFortified });
}

export function battleLabel(
  battle: Omit<MapScene["battles"][number], "spot">,
  height: number,
  isNumbered: boolean,
): Label {
  const size = Math.round(0.7 * height);
  const parts = [iconLabel(SWORDS, size, false), ...(isNumbered ? [text(`${battle.number}`, { size })] : [])];
  return pill(parts, height, { fill: battle.isSettled ? "#59627d" : BATTLE });
}

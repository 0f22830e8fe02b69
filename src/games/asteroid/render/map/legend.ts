import type { Block } from "../../../../render/pictures/blocks.ts";
import {
  drawHouse,
  INK,
  type Lettering,
  type Pen,
  type Point,
  widthOf,
  write,
} from "../../../../render/pictures/emblems.ts";
import type { Ring } from "../../rules/map.ts";
import { RICHNESSES } from "../../rules/state.ts";
import type { AsteroidView } from "../../rules/types.ts";
import { drawHead, drawShaft } from "./arrows.ts";
import type { Arrow, BaseState, MapContents, Mark } from "./contents.ts";
import { MARGIN, WIDTH } from "./geometry.ts";
import { aspectOf, drawMark } from "./marks.ts";
import { barsOf, ORE_GOLD, ORE_SPENT, TINTS } from "./rings.ts";

const ROW = 48;
const SAMPLE = 40;
const WORDS: Lettering = { size: 27, colour: INK.faint, weight: "normal" };
const WINNER = "#57451e";
const EXHAUSTED = "#ff8a80";

interface Key {
  words: string;
  width: number;
  draw(pen: Pen, at: Point): void;
}

const BASE_WORDS: Record<BaseState, string> = {
  standing: "base",
  merchant: "merchant",
  found: "base found",
  lifted: "base lifted",
  site: "new base (turn)",
  gone: "base gone",
};

const MARK_WORDS: Record<Exclude<Mark["kind"], "base" | "move">, string> = {
  battle: "battle",
  ships: "ships",
  leaving: "to move out",
  arriving: "to move in",
  patrol: "scouted (turn)",
  seen: "seen there",
};

const ARROW_WORDS: Record<Arrow["kind"], string> = { moved: "moved", planned: "planned", base: "base’s move" };

function markKey(mark: Mark, view: AsteroidView): Key {
  const width = SAMPLE * aspectOf(mark);
  const words =
    mark.kind === "base"
      ? BASE_WORDS[mark.state]
      : mark.kind === "move"
        ? `here on turn ${view.game.reveal?.turn}`
        : MARK_WORDS[mark.kind];
  return { words, width, draw: (pen, { x, y }) => drawMark(pen, mark, { x: x + width / 2, y, width, height: SAMPLE }) };
}

const arrowKey = (arrow: Arrow): Key => ({
  words: ARROW_WORDS[arrow.kind],
  width: 78,
  draw(pen, { x, y }): void {
    const course = [7, 76].map((along) => ({ x: x + along, y }));
    drawShaft(pen, arrow, course);
    drawHead(pen, arrow, course);
  },
});

const ringKey = (ring: Ring, words: string): Key => ({
  words,
  width: 26,
  draw: (pen, { x, y }) => write(pen, ring, { x: x + 13, y }, { size: 30, colour: TINTS[ring].label, align: "center" }),
});

const RING_KEYS = [ringKey("I", "inner zone"), ringKey("A", "asteroid field"), ringKey("E", "exterior")];

const RICHNESS_KEYS = RICHNESSES.map(
  (richness): Key => ({
    words: richness,
    width: 88,
    draw(pen, { x, y }): void {
      for (let bar = 0; bar < RICHNESSES.length; bar++) {
        pen.fillStyle = bar < barsOf(richness) ? ORE_GOLD : ORE_SPENT;
        pen.fillRect(x + 23 * bar, y - 7, 18, 15);
      }
    },
  }),
);

/** Explains only the marks that are on this map. */
export function keyBlock(ruler: Pen, view: AsteroidView, { marks, arrows }: MapContents): Block {
  const all = [...marks.map((mark) => markKey(mark, view)), ...arrows.map(arrowKey)];
  const keys = all.filter((key, i) => all.findIndex(({ words }) => words === key.words) === i);
  const placed: { key: Key; at: Point }[] = [];
  let rows = 0;
  for (const group of [view.game.richness.length > 0 ? RICHNESS_KEYS : RING_KEYS, keys]) {
    let x = WIDTH;
    for (const key of group) {
      const width = key.width + 10 + widthOf(ruler, key.words, WORDS);
      if (x + width > WIDTH - MARGIN) [x, rows] = [MARGIN, rows + 1];
      placed.push({ key, at: { x, y: (rows - 0.5) * ROW + 6 } });
      x += width + 30;
    }
  }
  return {
    height: rows * ROW + 20,
    draw(pen): void {
      for (const { key, at } of placed) {
        key.draw(pen, at);
        write(pen, key.words, { x: at.x + key.width + 10, y: at.y }, WORDS);
      }
    },
  };
}

export function houseBlock({ houses, winners, game }: AsteroidView): Block {
  const isRoomy = houses.length <= 6 && houses.some(({ name }) => name.length > 14);
  const columns = isRoomy || houses.length < 2 ? 1 : 2;
  const rows = Math.ceil(houses.length / columns);
  const width = WIDTH / columns - 2 * MARGIN;
  const height = rows * ROW + 66;
  const figures = (pen: Pen, { x, y }: Point, ore: string, ap: string, style: Lettering, apColour?: string): void => {
    write(pen, ore, { x: x + width - 78, y }, { ...style, align: "right" });
    write(pen, ap, { x: x + width, y }, { ...style, align: "right", colour: apColour });
  };
  return {
    height: houses.length > 0 ? height : 0,
    draw(pen): void {
      pen.fillStyle = INK.panel;
      pen.fillRect(0, 0, WIDTH, height);
      houses.forEach(({ name }, index) => {
        const at = { x: MARGIN + Math.floor(index / rows) * (WIDTH / 2), y: 76 + (index % rows) * ROW };
        if (index % rows === 0) figures(pen, { x: at.x, y: 30 }, "ore", "AP", WORDS, INK.faint);
        if (winners.includes(name)) {
          pen.fillStyle = WINNER;
          pen.fillRect(at.x - 10, at.y - ROW / 2 + 1, width + 20, ROW - 2);
        }
        drawHouse(pen, index, name, at, width - 150);
        const standing = game.standings.find((each) => each.name === name);
        if (!standing) return;
        const { ore, ap, exhausted } = standing;
        figures(
          pen,
          at,
          `${ore}`,
          exhausted ? `!${ap}` : `${ap}`,
          { size: 31, colour: ORE_GOLD },
          exhausted ? EXHAUSTED : INK.bright,
        );
      });
      if (game.standings.some(({ exhausted }) => exhausted))
        write(pen, "! exhausted", { x: MARGIN, y: 30 }, { ...WORDS, colour: EXHAUSTED });
    },
  };
}

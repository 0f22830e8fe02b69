import { type Block, drawMapHeading } from "../../../../render/pictures/blocks.ts";
import {
  drawHouse,
  emblemColour,
  INK,
  legible,
  type Pen,
  type Point,
  widthOf,
  write,
} from "../../../../render/pictures/emblems.ts";
import { figure } from "../../../../render/text.ts";
import { FOG, type Grid, MARGIN, SMALL, WIDTH } from "./grid.ts";
import { AGE, drawLine, drawStack, symbolOf } from "./pieces.ts";
import type { MapScene } from "./scene.ts";
import { drawSymbol, type SymbolName, wordsFor } from "./symbols.ts";

const ROW = 46;
const WORDS = { size: 27, colour: INK.faint, weight: "normal" } as const;

export function headingBlock({ name, stage, owner, houses, isDisclosed }: MapScene): Block {
  return {
    height: 132,
    draw(pen): void {
      const nameOf = (house: number): string => legible(pen, houses[house]?.name ?? "", `House ${house + 1}`);
      const audience =
        owner === null
          ? { note: "Public · fog hides every wing" }
          : { owner: owner === "referee" ? "the referee" : nameOf(owner) };
      const title = legible(pen, name, "Hex campaign");
      drawMapHeading(pen, { width: WIDTH, margin: MARGIN, title, stage, audience, isDisclosed });
    },
  };
}

interface Key {
  words: string;
  width: number;
  draw(pen: Pen, at: Point): void;
}

const symbolKey = (name: SymbolName): Key => ({
  words: wordsFor(name),
  width: 34,
  draw: (pen, at) => drawSymbol(pen, name, at, 32),
});

const shadeKey = (words: string, colour: string): Key => ({
  words,
  width: 34,
  draw(pen, { x, y }): void {
    pen.fillStyle = colour;
    pen.fillRect(x - 16, y - 15, 32, 30);
    pen.strokeStyle = INK.faint;
    pen.lineWidth = 1;
    pen.strokeRect(x - 16, y - 15, 32, 30);
  },
});

/** Only what the picture shows. */
function keysOf({ sites, stacks, flags, routes, scanned, turn, owner }: MapScene, grid: Grid): Key[] {
  const house = typeof owner === "number" ? owner : 0;
  const symbols = new Set<SymbolName>([
    ...sites.map(symbolOf).sort(),
    ...(grid.radius >= SMALL && sites.some((site) => site.depot) ? (["depot"] as const) : []),
    ...(stacks.some((stack) => stack.posts > 0) ? (["post"] as const) : []),
    ...flags.map((flag) => flag.kind),
  ]);
  const isOld = scanned.some((seen) => seen > 0 && seen < turn);
  const lineKey = (kind: "planned" | "flown"): Key => ({
    words: kind === "flown" ? "last move" : kind,
    width: 50,
    draw: (pen, { x, y }) =>
      drawLine(
        pen,
        [
          { x: x - 24, y },
          { x: x + 20, y },
        ],
        kind,
        emblemColour(house),
        4,
      ),
  });
  const ships: Key = {
    words: "ships",
    width: 58,
    draw: (pen, at) => drawStack(pen, { house, ships: 5, posts: 0, seen: null }, at, 26, grid.radius >= SMALL),
  };
  const age: Key = {
    words: "last seen on that turn",
    width: 38,
    draw: (pen, at) => write(pen, "T#", at, { ...WORDS, colour: AGE, align: "center" }),
  };
  return [
    ...[...symbols].map(symbolKey),
    ...(stacks.length > 0 ? [ships] : []),
    ...[...new Set(routes.map((route) => route.kind))].map(lineKey),
    ...(owner !== "referee" && scanned.includes(turn) ? [shadeKey("charted this turn", FOG.live)] : []),
    ...(isOld ? [shadeKey("charted earlier", FOG.old)] : []),
    ...(scanned.includes(0) ? [shadeKey("unknown", FOG.unknown)] : []),
    ...((isOld && grid.detail !== "zones") || stacks.some((stack) => stack.seen !== null) ? [age] : []),
  ];
}

export function keyBlock(ruler: Pen, scene: MapScene, grid: Grid): Block {
  let [x, y] = [MARGIN, 36];
  const placed = keysOf(scene, grid).map((key) => {
    const width = key.width + 10 + widthOf(ruler, key.words, WORDS);
    if (x + width > WIDTH - MARGIN) [x, y] = [MARGIN, y + ROW];
    const at = { x, y };
    x += width + 28;
    return { key, at };
  });
  return {
    height: y + ROW / 2 + 6,
    draw(pen): void {
      for (const { key, at } of placed) {
        key.draw(pen, { x: at.x + key.width / 2, y: at.y });
        write(pen, key.words, { x: at.x + key.width + 10, y: at.y }, WORDS);
      }
    },
  };
}

export function houseBlock({ houses }: MapScene): Block {
  const column = (WIDTH - 2 * MARGIN) / 2;
  return {
    height: Math.ceil(houses.length / 2) * ROW + 20,
    draw(pen): void {
      const score = Math.max(...houses.map(({ vp }) => widthOf(pen, `${figure(vp)} VP`, WORDS)));
      for (const [index, { name, vp }] of houses.entries()) {
        const at = { x: MARGIN + (index % 2) * column, y: (Math.floor(index / 2) + 0.5) * ROW + 4 };
        // Before the name: at the column's far end it would seem to be the next house's.
        write(pen, `${figure(vp)} VP`, { x: at.x + score, y: at.y }, { ...WORDS, align: "right" });
        drawHouse(pen, index, name, { x: at.x + score + 12, y: at.y }, column - score - 40);
      }
    },
  };
}

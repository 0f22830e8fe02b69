import { Path2D } from "@napi-rs/canvas";
import { type Block, drawMapHeading, ruler } from "../../../../render/pictures/blocks.ts";
import {
  drawEmblem,
  drawHouse,
  emblemColour,
  INK,
  legible,
  type Pen,
  widthOf,
  write,
} from "../../../../render/pictures/emblems.ts";
import { clip, figure } from "../../../../render/text.ts";
import type { Feature } from "../../rules/edition.ts";
import { boxAt } from "./geometry.ts";
import { hatch, PLAIN, stroke, VEIL } from "./ground.ts";
import { AGE, battleLabel, iconLabel, type Label, row, square, stackLabel, text } from "./labels.ts";
import { type Layout, MARGIN, OVERVIEW, WIDTH } from "./layout.ts";
import { drawNode } from "./places.ts";
import { type Arrow, drawArrow } from "./routes.ts";
import type { MapScene, Spot } from "./scene.ts";
import { drawIcon, GUARD, type Icon, RAZED, UNEXPLORED } from "./symbols.ts";

const ROW = 48;
const MOST_FEATURES = 20;
const WORDS = { size: 27, colour: INK.faint, weight: "normal" } as const;

const ROUTES = [
  ["move", "moved"],
  ["attack", "attacked"],
  ["retreat", "retreated"],
  ["planned", "planned"],
  ["later", "later turns"],
] as const;

export function headingBlock({ name, stage, reader, isDisclosed, houses, spots }: MapScene): Block {
  const owner =
    typeof reader === "number" ? legible(ruler, houses[reader]?.name ?? "", `House ${reader + 1}`) : "the referee";
  const note = spots.some(({ sight }) => sight !== "in-sight")
    ? "Public · each house sees more on its own map"
    : "Public";
  const heading = { width: WIDTH, margin: MARGIN, title: legible(ruler, name, "Campaign"), stage, isDisclosed };
  return {
    height: 134,
    draw: (pen) => drawMapHeading(pen, { ...heading, audience: reader === null ? { note } : { owner } }),
  };
}

function swatch(colours: readonly string[], over?: Label["draw"]): Label {
  return square(38, (pen, at) => {
    for (const colour of colours) {
      pen.fillStyle = colour;
      pen.fillRect(at.x - 19, at.y - 19, 38, 38);
    }
    pen.strokeStyle = INK.rule;
    pen.lineWidth = 2;
    pen.strokeRect(at.x - 19, at.y - 19, 38, 38);
    over?.(pen, at);
  });
}

const striped: Label["draw"] = (pen, at) => {
  const box = new Path2D();
  box.rect(at.x - 19, at.y - 19, 38, 38);
  hatch(pen, box, boxAt(at, 38));
};

const FAR_LINK = square(46, (pen, { x, y }) =>
  stroke(
    pen,
    [
      [
        { x: x - 22, y },
        { x: x + 23, y },
      ],
    ],
    INK.faint,
    3,
    [2, 9],
  ),
);

function aboutFeature({ name, blocked, cost, halt, hides }: Feature, index: number): string {
  const traits = blocked
    ? ["no entry"]
    : [cost > 1 && `${cost} to enter`, halt > 0 && "may halt", hides && "hides"].filter(Boolean);
  return clip(legible(ruler, name, `feature ${index + 1}`), 24) + (traits.length > 0 ? ` (${traits.join(", ")})` : "");
}

type Key = [symbol: Label, words: string];

/** Only what the picture shows. */
export function keysOf(
  scene: MapScene,
  { shown, pitch }: Layout,
  icons: readonly Icon[],
  arrows: readonly Arrow[],
): Key[] {
  const isShown = new Set(shown.map(({ index }) => index));
  const stacks = scene.stacks.filter(({ spot }) => isShown.has(spot));
  const battles = scene.battles.filter(({ spot }) => isShown.has(spot));
  const house = typeof scene.reader === "number" ? scene.reader : 0;
  const [place, force] = [scene.words.place, scene.words.force].map(({ one }) => clip(legible(ruler, one, "…"), 20));
  const any = (test: (spot: Spot) => boolean): boolean => shown.some(test);
  const node = (owner: number | null, home: Spot["home"]): Label =>
    square(38, (pen, at) => drawNode(pen, { owner, home, sight: "in-sight" }, at, 16));
  const stack = (isFortified: boolean, seenOn: number | null): Label =>
    stackLabel({ house, isFortified, seenOn }, "", 32);
  const hasFog = any(({ sight }) => sight !== "in-sight");
  const hasOld = stacks.some(({ seenOn }) => seenOn !== null);
  const hasMarks = pitch >= OVERVIEW;
  const present = new Set(shown.flatMap(({ features }) => features));

  const keys: (Key | false)[] = [
    any(({ owner }) => owner !== null) && [ownerKey(scene, house), `${place} held`],
    any(({ home }) => typeof home === "number") && [node(house, house), "home"],
    any(({ home }) => home === "free") && [node(null, "free"), "free home"],
    stacks.length > 0 && [
      stack(false, null),
      `${force}${hasMarks && stacks.some(({ points }) => points !== null) ? ", points" : ""}`,
    ],
    stacks.some(({ isFortified, seenOn }) => isFortified && seenOn === null) && [stack(true, null), "fortified"],
    hasOld && [stack(false, 0), `${force} seen earlier`],
    ...[false, true].map(
      (isSettled): Key | false =>
        battles.some((each) => each.isSettled === isSettled) && [
          battleLabel({ number: 0, isSettled }, 32, false),
          isSettled ? "fought" : "battle",
        ],
    ),
    ...ROUTES.filter(([kind]) => arrows.some((arrow) => arrow.kind === kind)).map(([kind, words]): Key => {
      const draw: Label["draw"] = (pen, { x, y }) =>
        drawArrow(pen, { kind, house, width: 6, head: 0.5, from: { x: x - 32, y }, to: { x: x + 32, y } });
      return [{ width: 70, height: 24, draw }, words];
    }),
    scene.grid !== null && scene.links.flat().some((end) => isShown.has(end)) && [FAR_LINK, "link"],
    hasMarks && any(({ guard }) => guard > 0) && [iconLabel(GUARD, 30), "neutral guard"],
    hasMarks && any(({ isRazed }) => isRazed) && [iconLabel(RAZED, 32), "razed"],
    hasMarks && any(({ isUnexplored }) => isUnexplored) && [iconLabel(UNEXPLORED, 32), "unexplored"],
    ...scene.features
      .flatMap((feature, index): Key[] => {
        const icon = icons[index];
        if (!icon || !present.has(index)) return [];
        if (!hasMarks)
          return icon.ground && scene.backdrop === null ? [[swatch([icon.ground]), aboutFeature(feature, index)]] : [];
        const symbol = icon.ground
          ? swatch([icon.ground], (pen, at) => drawIcon(pen, icon, at, 28, false))
          : iconLabel(icon, 32);
        return [[symbol, aboutFeature(feature, index)]];
      })
      .slice(0, MOST_FEATURES),
    hasFog && any(({ sight }) => sight === "in-sight") && [swatch([PLAIN]), "in sight"],
    any(({ sight }) => sight === "remembered") && [swatch([PLAIN, VEIL.remembered], striped), "remembered"],
    any(({ sight }) => sight === "unseen") && [swatch([PLAIN, VEIL.unseen]), "unseen"],
    hasMarks &&
      (hasOld || any(({ sight }) => sight === "remembered")) && [
        text("T#", { size: 26, colour: AGE }),
        "turn last seen",
      ],
  ];
  return keys.filter((key) => key !== false);
}

const ownerKey = ({ grid }: MapScene, owner: number): Label =>
  grid
    ? swatch([PLAIN, `${emblemColour(owner)}40`], (pen, at) => drawEmblem(pen, owner, at, 22))
    : square(38, (pen, at) => drawNode(pen, { owner, home: null, sight: "in-sight" }, at, 17));

export function keyBlock(keys: readonly Key[]): Block {
  let [x, y] = [MARGIN, 36];
  const placed = keys.map(([symbol, words]) => {
    const label = row([symbol, text(words, WORDS)], 9);
    if (x + label.width > WIDTH - MARGIN) [x, y] = [MARGIN, y + ROW];
    const at = { x: x + label.width / 2, y };
    x += label.width + 28;
    return { label, at };
  });
  return {
    height: keys.length > 0 ? y + ROW / 2 + 10 : 0,
    draw(pen): void {
      for (const { label, at } of placed) label.draw(pen, at);
    },
  };
}

/** The highest score first. */
export function houseBlock({ houses }: MapScene): Block {
  const columns = houses.length > 10 ? 3 : 2;
  const rows = Math.ceil(houses.length / columns);
  const pitch = (WIDTH - 2 * MARGIN) / columns;
  const ranked = [...houses.entries()].sort(([, a], [, b]) => b.score - a.score);
  const height = houses.length > 0 ? rows * ROW + 56 : 0;
  const draw = (pen: Pen): void => {
    pen.fillStyle = INK.panel;
    pen.fillRect(0, 0, WIDTH, height);
    if (height > 0) write(pen, "Score", { x: MARGIN, y: 24 }, { ...WORDS, size: 24 });
    const figures = Math.max(...houses.map(({ score }) => widthOf(pen, figure(score), WORDS)));
    for (const [rank, [index, { name, score, isOut }]] of ranked.entries()) {
      const at = { x: MARGIN + Math.floor(rank / rows) * pitch + figures, y: 68 + (rank % rows) * ROW };
      pen.globalAlpha = isOut ? 0.5 : 1;
      write(pen, figure(score), at, { ...WORDS, colour: INK.bright, align: "right" });
      drawHouse(pen, index, isOut ? `${name} (out)` : name, { ...at, x: at.x + 12 }, pitch - figures - 32);
    }
  };
  return { height, draw };
}

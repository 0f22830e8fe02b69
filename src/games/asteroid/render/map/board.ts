import { emblemColour, type Pen } from "../../../../render/pictures/emblems.ts";
import { AREAS } from "../../rules/map.ts";
import type { AsteroidView } from "../../rules/types.ts";
import { drawHead, drawShaft } from "./arrows.ts";
import { indexOf, type MapContents } from "./contents.ts";
import { covers, labelOf } from "./geometry.ts";
import { layOut } from "./layout.ts";
import { BATTLE_RED, drawMark } from "./marks.ts";
import { drawGauge, drawLabel, drawRings, fillArea, outlineArea, tintRichness } from "./rings.ts";

function drawAreas(pen: Pen, view: AsteroidView, { marks }: MapContents): void {
  const { richness, fleets } = view.game;
  const battles = marks.filter(({ kind }) => kind === "battle");
  drawRings(pen);
  for (const each of richness) tintRichness(pen, each.area, each.richness);
  for (const { house, base } of fleets) {
    if (base?.state !== "standing") continue;
    fillArea(pen, base.area, "#213262");
    outlineArea(pen, base.area, emblemColour(indexOf(view, house)), 4);
  }
  for (const { area } of battles) fillArea(pen, area, "#4f1622");
  for (const { area } of battles) outlineArea(pen, area, BATTLE_RED, 7);
}

/** Draws the rings and all that is on them, round the pen's origin. */
export function drawBoard(pen: Pen, view: AsteroidView, scene: MapContents): void {
  const { pieces, courses } = layOut(scene);
  const crossed = courses.flatMap(({ course }) => course);
  drawAreas(pen, view, scene);
  for (const { arrow, course } of courses) drawShaft(pen, arrow, course);
  for (const { area, richness } of view.game.richness) drawGauge(pen, area, richness);
  for (const { arrow, course } of courses) drawHead(pen, arrow, course);
  for (const area of AREAS) {
    const label = labelOf(area);
    drawLabel(
      pen,
      area,
      crossed.some((point) => covers(label, point, 14)),
    );
  }
  for (const { mark, box } of pieces) drawMark(pen, mark, box);
}

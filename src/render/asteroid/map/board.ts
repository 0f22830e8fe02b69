import { groupBy, required } from "../../../engine/lists.ts";
import { AREAS, type Area } from "../../../rules/asteroid/map.ts";
import type { AsteroidView } from "../../../rules/asteroid/types.ts";
import { emblemColour, type Pen } from "../../emblems.ts";
import { courseOf, drawArrow } from "./arrows.ts";
import { type Box, covers, heartOf, labelOf } from "./geometry.ts";
import { aspectOf, BATTLE_RED, drawMark } from "./marks.ts";
import { pack } from "./packing.ts";
import { drawGauge, drawLabel, drawRings, fillArea, outlineArea, tintRichness } from "./rings.ts";
import type { Placed, Scene } from "./scene.ts";

/** Past this many marks a battle keeps only its red frame, and leaves the room to the houses. */
const CROWD = 8;

interface Piece {
  mark: Placed;
  box: Box;
}

export function layOut(marks: Placed[]): Piece[] {
  return groupBy(marks, (mark) => mark.area).flatMap((together) => {
    const shown = together.filter((mark) => mark.kind !== "battle" || together.length <= CROWD);
    const boxes = pack(together[0].area, shown.map(aspectOf));
    return shown.map((mark, i) => ({ mark, box: required(boxes[i], "box") }));
  });
}

/** One box round all that stands in an area, for arrows to start from and point at. */
function huddleIn(pieces: Piece[], area: Area): Box {
  const boxes = pieces.filter(({ mark }) => mark.area === area).map(({ box }) => box);
  if (boxes.length === 0) return { ...heartOf(area), width: 8, height: 8 };
  const xs = boxes.flatMap(({ x, width }) => [x - width / 2, x + width / 2]);
  const ys = boxes.flatMap(({ y, height }) => [y - height / 2, y + height / 2]);
  const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
  return { x: (left + right) / 2, y: (top + bottom) / 2, width: right - left, height: bottom - top };
}

/** Draws the rings and all that is on them, round the pen's origin. */
export function drawBoard(pen: Pen, view: AsteroidView, { marks, arrows }: Scene): void {
  const battles = marks.filter((mark) => mark.kind === "battle");
  drawRings(pen);
  for (const { area, richness } of view.game.richness) tintRichness(pen, area, richness);
  for (const mark of marks) {
    const isHome =
      mark.kind === "base" &&
      view.game.fleets.some(
        ({ house, base }) =>
          house === view.houses[mark.house]?.name && base?.state === "standing" && base.area === mark.area,
      );
    if (!isHome) continue;
    fillArea(pen, mark.area, `${emblemColour(mark.house)}28`);
    outlineArea(pen, mark.area, emblemColour(mark.house), 4);
  }
  for (const { area } of battles) fillArea(pen, area, "#4f1622");
  for (const { area } of battles) outlineArea(pen, area, BATTLE_RED, 7);
  for (const { area, richness } of view.game.richness) drawGauge(pen, area, richness);

  const pieces = layOut(marks);
  const crossed = arrows.flatMap((arrow) => {
    const course = courseOf(arrow.kind, huddleIn(pieces, arrow.from), huddleIn(pieces, arrow.to));
    drawArrow(pen, arrow, course);
    return course;
  });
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

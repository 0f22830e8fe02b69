import { sum } from "../../../../engine/lists.ts";
import { type Area, ringOf } from "../../rules/map.ts";
import { type Box, covers, encloses, GAUGE_DEPTH, heartOf, labelOf, sectorOf } from "./geometry.ts";

type Span = [left: number, right: number];

const STEP = 2;
/** No area reaches further from its heart than this. */
const REACH = 130;
const SIZES = [52, 47, 43, 39, 36, 33, 31, 29, 27, 25, 23, 21, 19, 17, 15, 13, 11, 9, 7, 5];
const SHIFTS = [0, 6, -6, 12, -12, 18, -18, 26, -26, 34, -34];

const floors = new Map<Area, Span[]>();

/** The widest free stretch of each line across an area, from top to bottom, measured from its heart. */
function floorOf(area: Area): Span[] {
  const known = floors.get(area);
  if (known) return known;
  const [heart, label, sector] = [heartOf(area), labelOf(area), sectorOf(area)];
  const isInside = encloses({ ...sector, outer: sector.outer - (ringOf(area) === "A" ? GAUGE_DEPTH : 0) }, 2);
  const floor: Span[] = [];
  for (let y = -REACH; y <= REACH; y += STEP) {
    let widest: Span = [0, 0];
    for (let x = -REACH, left = x; x <= REACH; x += STEP) {
      const point = { x: heart.x + x, y: heart.y + y };
      if (!isInside(point) || covers(label, point, 3)) left = x + STEP;
      else if (x - left > widest[1] - widest[0]) widest = [left, x];
    }
    floor.push(widest);
  }
  floors.set(area, floor);
  return floor;
}

/** Marks are roundish, so a row's corners may overhang. */
function spanAt(floor: Span[], y: number, size: number): Span {
  let [left, right] = [-REACH, REACH];
  for (let line = Math.round((y - 0.36 * size + REACH) / STEP); line * STEP <= y + 0.36 * size + REACH; line++) {
    const span = floor[line] ?? [0, 0];
    [left, right] = [Math.max(left, span[0]), Math.min(right, span[1])];
  }
  return [left, right];
}

function inRows(floor: Span[], aspects: number[], size: number, rows: number, shift: number): Box[] | null {
  const boxes: Box[] = [];
  for (let row = 0; row < rows; row++) {
    const y = shift + (row - (rows - 1) / 2) * size;
    const [left, right] = spanAt(floor, y, size);
    const widths: number[] = [];
    for (const aspect of aspects.slice(boxes.length)) {
      if (sum(widths) + aspect * size > right - left) break;
      widths.push(aspect * size);
    }
    let x = Math.max(left, Math.min(-sum(widths) / 2, right - sum(widths)));
    for (const width of widths) {
      boxes.push({ x: x + width / 2, y, width, height: size });
      x += width;
    }
  }
  return boxes.length === aspects.length ? boxes : null;
}

/** Sets marks in an area, clear of its label and as large as they fit. `aspects` are their widths over their height. */
export function pack(area: Area, aspects: number[]): Box[] {
  const [floor, heart] = [floorOf(area), heartOf(area)];
  const room = STEP * sum(floor.map(([left, right]) => right - left));
  for (const size of SIZES.filter((each) => sum(aspects) * each * each <= room)) {
    for (let rows = 1; rows <= aspects.length && rows * size <= 1.5 * REACH; rows++) {
      for (const shift of SHIFTS) {
        const boxes = inRows(floor, aspects, size, rows, shift);
        if (boxes) return boxes.map((box) => ({ ...box, x: box.x + heart.x, y: box.y + heart.y }));
      }
    }
  }
  throw new Error(`no room for ${aspects.length} marks in ${area}`);
}

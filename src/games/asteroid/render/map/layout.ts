import { groupBy, required } from "../../../../engine/lists.ts";
import type { Point } from "../../../../render/pictures/emblems.ts";
import { AREAS, type Area } from "../../rules/map.ts";
import type { Arrow, MapContents, Placed } from "./contents.ts";
import { type Box, labelOf, RADII } from "./geometry.ts";
import { aspectOf } from "./marks.ts";
import { pack } from "./packing.ts";
import { type Berth, router } from "./routes.ts";

/** Past this many marks a battle keeps only its red frame, and leaves the room to the houses. */
const CROWD = 8;
const STAR: Box = { x: 0, y: 0, width: 2 * RADII.I[0], height: 2 * RADII.I[0] };

/** A place kept clear for the ends of arrows that have nothing to point at. */
interface Clearing {
  kind: "clearing";
  area: Area;
}

export interface Layout {
  pieces: { mark: Placed; box: Box }[];
  courses: { arrow: Arrow; course: Point[] }[];
}

const isEndOf = (arrow: Arrow, area: Area, mark: Placed | Clearing): boolean =>
  mark.area === area && mark.kind === (arrow.kind === "base" ? "base" : "ships") && mark.house === arrow.house;

/** Where each mark stands and each arrow runs. */
export function layOut({ marks, arrows }: MapContents): Layout {
  const bare = arrows.flatMap((arrow) =>
    [arrow.from, arrow.to].filter((area) => !marks.some((mark) => isEndOf(arrow, area, mark))),
  );
  const clearings = [...new Set(bare)].map((area): Clearing => ({ kind: "clearing", area }));
  const places = groupBy([...clearings, ...marks], ({ area }) => area).flatMap((together) => {
    const shown = together.filter(({ kind }) => kind !== "battle" || together.length <= CROWD);
    // Mid-list is mid-area, where an arrow's end cannot be taken for a neighbour's.
    if (shown[0]?.kind === "clearing") shown.splice(Math.floor((shown.length - 1) / 2), 0, ...shown.splice(0, 1));
    const aspects = shown.map((mark) => (mark.kind === "clearing" ? 0.8 : aspectOf(mark)));
    const boxes = pack(together[0].area, aspects);
    return shown.map((mark, i) => ({ mark, box: required(boxes[i], "box") }));
  });
  const pieces = places.flatMap(({ mark, box }) => (mark.kind === "clearing" ? [] : [{ mark, box }]));

  const berthOf = (arrow: Arrow, area: Area): Berth => {
    const own = places.find(({ mark }) => isEndOf(arrow, area, mark));
    if (own) return { ...own.box, area };
    const clearing = places.find(({ mark }) => mark.kind === "clearing" && mark.area === area);
    return { ...required(clearing, "clearing").box, width: 0, height: 0, area };
  };
  const route = router([STAR, ...AREAS.map(labelOf), ...pieces.map(({ box }) => box)]);
  const courses = arrows.map((arrow) => ({
    arrow,
    course: route(berthOf(arrow, arrow.from), berthOf(arrow, arrow.to)),
  }));
  return { pieces, courses };
}

import { type Box, boxAt, distance, gapTo, within } from "./geometry.ts";
import { column, type Label, row, square } from "./labels.ts";
import { type Layout, OVERVIEW, type Shown, WIDTH } from "./layout.ts";
import { type Piece, Placing } from "./pieces.ts";
import { ageOf, drawNode, marksOf, namesOf, ownerMark } from "./places.ts";
import { beside, Room } from "./room.ts";
import type { MapScene } from "./scene.ts";
import type { Icon } from "./symbols.ts";

/** The discs of a map with no grid, and what stands round them. Labels keep off the `arrowheads` where they can. */
export function nodePieces(
  scene: MapScene,
  layout: Layout,
  icons: readonly Icon[],
  arrowheads: readonly Box[],
): Piece[] {
  const { shown, pitch, height } = layout;
  const placing = new Placing(scene, layout);
  const isOverview = pitch < OVERVIEW;
  const named = new Set(placing.named);
  const heads = new Room({ left: 0, top: 0, right: WIDTH, bottom: height });
  for (const box of arrowheads) heads.take(box);
  const radiusOf = ({ home }: Shown): number =>
    home === null ? within(7, 0.19 * pitch, 27) : within(15, 0.21 * pitch, 29);
  const clearanceOf = (place: Shown): number => radiusOf(place) * (place.home === null ? 1 : 1.15) + 2;

  function mark(place: Shown): void {
    const radius = radiusOf(place);
    const isDot = isOverview && place.home === null && !named.has(place);
    const [emblem] = isDot ? ownerMark(place, within(12, 0.7 * pitch, 26)) : [];
    if (isDot && !emblem && pitch < 25) return;
    placing.pieces.push({
      kind: "mark",
      at: place,
      label: emblem ?? square(2 * radius, (pen, at) => drawNode(pen, place, at, radius)),
    });
    if (!isDot) placing.room.take(boxAt(place, 2 * clearanceOf(place) - 4));
  }

  /** A label must be plainly nearer to its own place than to any other. */
  function isPlainlyOf(place: Shown): (box: Box) => boolean {
    const others = isOverview ? [] : shown.filter((other) => other !== place && distance(other, place) < 400);
    return (box) =>
      others.every((other) => gapTo(box, other) - radiusOf(other) > gapTo(box, place) - radiusOf(place) + 9);
  }

  function name(place: Shown): void {
    const size = within(24, 0.17 * pitch, 30);
    const marks = isOverview
      ? []
      : [...marksOf(place, icons, within(24, 0.2 * pitch, 32), pitch >= 90).slice(0, 6), ...ageOf(place)];
    const withMarks = (names: Label[]): Label[] =>
      marks.length > 0 ? names.flatMap((each) => [column([each, row(marks)]), row([each, ...marks])]) : names;
    const [usual, small] = [namesOf(place, size), namesOf(place, 22)];
    const isPlain = isPlainlyOf(place);
    const tries: [Label[], (box: Box) => boolean][] = [
      [withMarks(usual), (box) => isPlain(box) && heads.isFree(box)],
      [withMarks([...usual, ...small]), isPlain],
      [small, isPlain],
      [pitch >= 90 ? small : [], () => true],
    ];
    tries.some(([labels, willDo]) =>
      labels.some((label) =>
        placing.put("name", label, beside(place, clearanceOf(place), label.width, label.height), willDo),
      ),
    );
  }

  function forces(place: Shown): void {
    const isPlain = isPlainlyOf(place);
    placing.putForces(place, (label) => {
      const middles = isOverview ? [place] : beside(place, clearanceOf(place) + 6, label.width, label.height, -1);
      const isSnug = label.width <= 1.1 * pitch && label.height <= 0.75 * pitch;
      const piece = isSnug
        ? (placing.put("forces", label, middles, (box) => isPlain(box) && heads.isFree(box)) ??
          placing.put("forces", label, middles, isPlain))
        : null;
      return piece && Object.assign(piece, { tiedTo: place });
    });
  }

  for (const place of shown) mark(place);
  // Where every name can be shown, a busy place gets its name before its forces take the room.
  const early = new Set(isOverview ? [] : placing.busy);
  for (const place of early) name(place);
  for (const place of placing.busy) forces(place);
  for (const place of placing.named) if (!early.has(place)) name(place);
  return placing.pieces;
}

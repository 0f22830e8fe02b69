import { INK, type Point } from "../../../../render/pictures/emblems.ts";
import { boxAt, within } from "./geometry.ts";
import { type Label, row, square, text } from "./labels.ts";
import { type Layout, OVERVIEW, type Shown } from "./layout.ts";
import { type Piece, Placing } from "./pieces.ts";
import { ageOf, marksOf, namesOf, ownerMark } from "./places.ts";
import type { MapScene } from "./scene.ts";
import type { Icon } from "./symbols.ts";

/** From this pitch on, a cell has three rows: what is there, the forces, and its name. */
const ROOMY = 78;

const shrunk = (label: Label, scale: number, opacity: number): Label => ({
  width: label.width * scale,
  height: label.height * scale,
  draw(pen, { x, y }): void {
    pen.save();
    pen.translate(x, y);
    pen.scale(scale, scale);
    pen.globalAlpha = opacity;
    label.draw(pen, { x: 0, y: 0 });
    pen.restore();
  },
});

/** Shows which cell a name belongs to. */
const PIN = square(12, (pen, { x, y }) => {
  pen.beginPath();
  pen.arc(x, y, 6, 0, 2 * Math.PI);
  pen.fillStyle = INK.bright;
  pen.fill();
});

/** What stands in the cells of a grid. */
export function cellPieces(scene: MapScene, layout: Layout, icons: readonly Icon[]): Piece[] {
  const { shown, pitch, backdrop } = layout;
  const placing = new Placing(scene, layout);
  const { tokenHeight } = placing;
  const isRoomy = pitch >= ROOMY;
  const named = new Set(placing.named);
  const lower = ({ x, y }: Point, by: number): Point => ({ x, y: y + by });

  function mark(place: Shown): void {
    const isShared = isRoomy && (placing.isBusy(place) || named.has(place));
    const size = isShared ? within(25, 0.27 * pitch, 40) : within(12, (isRoomy ? 0.36 : 0.55) * pitch, 46);
    const widest = (isShared ? 0.85 : 0.95) * pitch;
    const marksWith = (figures: boolean): Label[] => [
      ...ownerMark(place, place.home === null || isRoomy ? size : Math.max(size, 28)),
      ...(pitch < OVERVIEW ? [] : marksOf(place, icons, size, figures, backdrop !== null).slice(0, isRoomy ? 5 : 2)),
    ];
    const full = marksWith(isRoomy);
    const marks =
      full.length === 0 ? (named.has(place) ? [PIN] : []) : row(full).width <= widest ? full : marksWith(false);
    const [first] = marks;
    if (!first) return;
    const isLoneHome = !isRoomy && place.home !== null;
    const label = isLoneHome || marks.length === 1 ? first : row(marks);
    const scale = isLoneHome ? 1 : Math.min(1, widest / label.width);
    const isDim = place.sight === "unseen" && place.home === null;
    const at = lower(place, isShared ? (placing.isBusy(place) ? -0.3 : -0.16) * pitch : 0);
    placing.pieces.push({
      kind: "mark",
      at,
      label: scale < 1 || isDim ? shrunk(label, scale, isDim ? 0.65 : 1) : label,
    });
    if (isLoneHome) placing.room.take(boxAt(at, first.width));
  }

  function name(place: Shown): void {
    const gaps = isRoomy ? [0.03 * pitch, tokenHeight / 2 + 1, 0.7 * tokenHeight] : [Math.max(9, 0.22 * pitch), 19];
    const labels = namesOf(place, within(24, 0.21 * pitch, 29));
    const narrowFirst = isRoomy
      ? labels.toSorted((a, b) => Number(a.width > 1.3 * pitch) - Number(b.width > 1.3 * pitch))
      : labels;
    narrowFirst.some((label) =>
      placing.put("name", label, [
        ...[...gaps, tokenHeight + 6].map((gap) => lower(place, gap + label.height / 2)),
        lower(place, -Math.max(19, 0.44 * pitch) - label.height / 2),
      ]),
    );
  }

  function footnote(place: Shown): void {
    const style = backdrop ? { colour: INK.bright, halo: INK.night } : { colour: INK.faint };
    const cell =
      place.name === null || pitch > 150 ? [text(place.cell ?? "", { size: 21, weight: "normal", ...style })] : [];
    const parts = [...cell, ...ageOf(place)];
    if (parts.length > 0) placing.put("name", row(parts, 5), [lower(place, pitch / 2 - 17)]);
  }

  for (const place of shown) mark(place);
  for (const place of placing.busy) {
    const tallest = Math.max(1.25 * tokenHeight, pitch - (place.name ? 60 : 40));
    const middle = lower(place, isRoomy && place.name === null ? 0.06 * pitch : 0);
    placing.putForces(place, (label) =>
      label.width <= 1.16 * pitch && label.height <= tallest ? placing.put("forces", label, [middle]) : null,
    );
  }
  for (const place of placing.named) name(place);
  if (isRoomy) for (const place of shown) footnote(place);
  return placing.pieces;
}

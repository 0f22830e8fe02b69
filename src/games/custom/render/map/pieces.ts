import { groupBy } from "../../../../engine/lists.ts";
import { INK, type Pen, type Point } from "../../../../render/pictures/emblems.ts";
import { waysToShow } from "./forces.ts";
import { type Box, within } from "./geometry.ts";
import { stroke } from "./ground.ts";
import { BATTLE, type Label } from "./labels.ts";
import { type Layout, OVERVIEW, type Shown, WIDTH } from "./layout.ts";
import { Room, spiral } from "./room.ts";
import type { MapScene, Stack } from "./scene.ts";

/** A label that has its place. Those of the kinds `forces` and `name` keep clear of each other. */
export interface Piece {
  kind: "mark" | "forces" | "name";
  label: Label;
  at: Point;
  /** The place that a line joins it to. */
  tiedTo?: Point;
}

const OVERVIEW_NAMES = 6;

const bySpot = <T extends { spot: number }>(items: T[]): Map<number, T[]> =>
  new Map(groupBy(items, ({ spot }) => `${spot}`).map((group) => [group[0].spot, group]));

/** What a map's pieces are put into, whether it has a grid or not. */
export class Placing {
  readonly pieces: Piece[] = [];
  readonly room: Room;
  readonly tokenHeight: number;
  /** The places that have forces or a battle, the most important first. */
  readonly busy: Shown[];
  /** Likewise those whose names are worth showing. One that finds no room is left to the zoom. */
  readonly named: Shown[];
  readonly #pitch: number;
  readonly #stacks: Map<number, Stack[]>;
  readonly #battles: Map<number, MapScene["battles"]>;

  constructor({ grid, focus, stacks, battles }: MapScene, { shown, pitch, height }: Layout) {
    this.room = new Room({ left: grid ? 50 : 4, top: grid ? 36 : 4, right: WIDTH - 4, bottom: height - 2 });
    this.tokenHeight = within(28, 0.37 * pitch, 40);
    this.#pitch = pitch;
    this.#stacks = bySpot(stacks);
    this.#battles = bySpot(battles);
    const rankOf = (place: Shown): number =>
      [place.index === focus, this.#battles.has(place.index), place.home !== null, this.isBusy(place), true].indexOf(
        true,
      );
    const ranked = (places: Shown[]): Shown[] => places.sort((a, b) => rankOf(a) - rankOf(b) || b.score - a.score);
    this.busy = ranked(shown.filter((place) => this.isBusy(place)));
    const named = ranked(shown.filter(({ name }) => name !== null));
    const prized = named
      .filter(({ score }) => score > 0)
      .sort((a, b) => b.score - a.score)
      .slice(0, OVERVIEW_NAMES);
    this.named = pitch < OVERVIEW ? named.filter((place) => rankOf(place) < 3 || prized.includes(place)) : named;
  }

  isBusy({ index }: Shown): boolean {
    return this.#stacks.has(index) || this.#battles.has(index);
  }

  put(kind: Piece["kind"], label: Label, middles: Iterable<Point>, willDo?: (box: Box) => boolean): Piece | null {
    const at = this.room.find(middles, label.width, label.height, willDo);
    const piece = at && { kind, label, at };
    if (piece) this.pieces.push(piece);
    return piece;
  }

  /** Shows as much as `tryNear` finds room for. Forces are never left out: at worst they stand off, on a line. */
  putForces(place: Shown, tryNear: (label: Label) => Piece | null): void {
    const { index } = place;
    let last: Label | undefined;
    for (last of waysToShow(
      this.#battles.get(index) ?? [],
      this.#stacks.get(index) ?? [],
      this.tokenHeight,
      this.#pitch,
    ))
      if (tryNear(last)) return;
    if (!last) return;
    const at = this.room.find(spiral(place, 160), last.width, last.height) ?? place;
    this.pieces.push({ kind: "forces", label: last, at, tiedTo: place });
  }
}

/** Rings the places of open battles, and the place that was zoomed in on. */
export function drawRings(pen: Pen, { battles, focus, grid }: MapScene, { shown, pitch }: Layout): void {
  const fought = new Set(battles.filter(({ isSettled }) => !isSettled).map(({ spot }) => spot));
  for (const { index, region, x, y } of shown) {
    if (index !== focus && !fought.has(index)) continue;
    const colour = fought.has(index) ? BATTLE : INK.bright;
    if (grid) stroke(pen, [[...region, ...region.slice(0, 1)]], colour, within(4, pitch / 14, 8));
    else {
      pen.beginPath();
      pen.arc(x, y, within(12, 0.2 * pitch, 28) + 16, 0, 2 * Math.PI);
      pen.fillStyle = `${colour}70`;
      pen.fill();
    }
  }
}

export function drawPieces(pen: Pen, pieces: readonly Piece[]): void {
  const ties = pieces.flatMap(({ at, tiedTo }) => (tiedTo ? [[at, tiedTo]] : []));
  stroke(pen, ties, INK.night, 8);
  stroke(pen, ties, INK.bright, 4);
  for (const kind of ["mark", "name", "forces"])
    for (const { label, at } of pieces.filter((piece) => piece.kind === kind)) label.draw(pen, at);
}

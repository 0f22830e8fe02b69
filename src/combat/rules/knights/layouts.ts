import { required, sum } from "../../../engine/lists.ts";
import { blastOf, D10, type KnightsSheet, ORDNANCE, standing } from "./sheet.ts";

/**
 * What is left of a column, as far as later shots can tell: how many faces pick it, and a letter for each box.
 * `s` is a shield, `e` ECM, `t` unfired torpedoes and `.` anything else.
 */
interface Stub {
  faces: number;
  boxes: string;
  shields: number;
  ecm: boolean;
  /** The stub that is left after losing that many boxes. */
  below: number[];
}

/** All of a ship's columns. Two ships whose stubs differ only in order share one layout. */
export interface Layout {
  id: number;
  stubs: number[];
  shields: number;
  ecm: boolean;
  outcomes: HitResult[][];
}

export interface HitResult {
  chance: number;
  layout: Layout;
  boxes: number;
  criticals: number;
}

const tally = (boxes: string, letter: string): number => boxes.split(letter).length - 1;

/** The layouts that damage can leave, made as they are met. Merging alike ones keeps a salvo's odds countable. */
export class Layouts {
  readonly first: Layout;
  /** How many outcomes have been worked out. */
  work = 0;
  private readonly stubs: Stub[] = [];
  private readonly blasts: number[][] = [];
  private readonly known = new Map<string, Layout>();

  constructor(sheet: KnightsSheet) {
    const stubs = sheet.stats.columns.map(({ from, to }, column) => {
      const letters = standing(sheet, column).map((system) =>
        system.box.kind === "shield" ? "s" : system.box.kind === "ecm" ? "e" : blastOf(system) > 0 ? "t" : ".",
      );
      return this.stub(to - from + 1, letters.join(""));
    });
    this.first = this.layout(stubs.sort((a, b) => a - b));
  }

  /** What `damage` past the armor can do to `layout`. */
  strike(layout: Layout, damage: number): HitResult[] {
    const known = layout.outcomes[damage];
    if (known) return known;
    const outcomes: HitResult[] = [];
    layout.stubs.forEach((id, place) => {
      if (layout.stubs[place - 1] === id) return;
      const stub = required(this.stubs[id], "a stub");
      const alike = layout.stubs.lastIndexOf(id) - place + 1;
      const boxes = Math.min(damage, stub.boxes.length);
      outcomes.push({
        chance: (alike * stub.faces) / D10,
        layout: this.layout(swapped(layout.stubs, place, stub.below[boxes] ?? id)),
        boxes,
        criticals: damage - boxes + (this.blasts[id]?.[boxes] ?? 0),
      });
    });
    this.work += outcomes.length;
    layout.outcomes[damage] = outcomes;
    return outcomes;
  }

  /** A stub's id is above those of all that it can become. */
  private stub(faces: number, boxes: string): number {
    const known = this.stubs.findIndex((stub) => stub.faces === faces && stub.boxes === boxes);
    if (known >= 0) return known;
    const rest = [...boxes].map((_, row) => this.stub(faces, boxes.slice(row + 1)));
    const below = [this.stubs.length, ...rest];
    this.blasts.push(below.map((_, lost) => tally(boxes.slice(0, lost), "t") * ORDNANCE.torpedoes.rounds));
    return this.stubs.push({ faces, boxes, shields: tally(boxes, "s"), ecm: boxes.includes("e"), below }) - 1;
  }

  private layout(stubs: number[]): Layout {
    const key = String.fromCharCode(...stubs);
    let layout = this.known.get(key);
    if (!layout) {
      const shields = sum(stubs.map((id) => this.stubs[id]?.shields ?? 0));
      layout = { id: this.known.size, stubs, shields, ecm: stubs.some((id) => this.stubs[id]?.ecm), outcomes: [] };
      this.known.set(key, layout);
    }
    return layout;
  }
}

/** `sorted`, with the id at `place` replaced by one that is no higher, and still sorted. */
function swapped(sorted: readonly number[], place: number, id: number): number[] {
  const ids = sorted.slice();
  let at = place;
  for (; at > 0 && (ids[at - 1] ?? 0) > id; at--) ids[at] = ids[at - 1] ?? 0;
  ids[at] = id;
  return ids;
}

import { type Column, D10, KNIGHTS_LIMITS, type KnightsStats } from "../rules/knights/sheet.ts";
import { boxesOf, isArc } from "./boxes.ts";
import { labelled, PartReader, tidy, trimmed } from "./parts.ts";

const read: PartReader<keyof typeof KNIGHTS_LIMITS> = new PartReader("knights", KNIGHTS_LIMITS);

const SPELLINGS = [
  ["profile", /^prof(ile)?$/i],
  ["armor", /^armou?r$/i],
  ["criticals", /^crit(ical)?s?$/i],
] as const;

/** Where the next part starts, even with no `;` before it. */
const NEXT_PART = /;|[ ,](?=(?:prof(?:ile)?|armou?r|crit(?:ical)?s?|critical hits) ?[:=]? ?\d|\d+(?:-\d+)? ?:)/i;

const COLUMN = /^(\d+)(?:-(\d+) ?[:=]?| ?[:=])(.*)$/;

function columnOf(part: string): Column | undefined {
  const [, first, last = first, list] = COLUMN.exec(part) ?? [];
  if (list === undefined) return undefined;
  // A D10 shows its 10 as 0.
  const [from, to] = [Number(first) || D10, Number(last) || D10];
  if (from > to || to > D10 || (first === "0" && last !== "0")) read.fail({ kind: "bad-faces", part });
  const items = list.split(/(?:,|&| and | \+ )(?![^(]*\))/i).map(trimmed);
  const boxes = items
    .filter((item) => !/^(none|empty|-)?$/i.test(item) && !(isArc(item) && /\barcs?\b/i.test(item)))
    .flatMap(boxesOf);
  read.within("boxes in a column", boxes.length, part);
  return { from, to, boxes };
}

function layersOf(value: string, part: string): number[] {
  if (/^(0|no|none)$/i.test(value)) return [];
  const layers = value.split(/(?:[ ,/+&]|and)+/);
  if (!layers.every((layer) => /^\d+$/.test(layer))) read.fail({ kind: "not-a-number", part, stat: "armor" });
  read.within("armor layers", layers.length, part);
  return layers.map((layer) => read.within("boxes in a layer", Number(layer), part));
}

export function parseKnightsStats(text: string): KnightsStats {
  const given = new Map<(typeof SPELLINGS)[number][0], number[]>();
  const columns: Column[] = [];
  const isTaken = (face: number): boolean => columns.some(({ from, to }) => from <= face && face <= to);
  const faces = Array.from({ length: D10 }, (_, index) => index + 1);
  for (const part of tidy(text).split(NEXT_PART).map(trimmed).filter(Boolean)) {
    const column = columnOf(part);
    if (column) {
      const face = faces.slice(column.from - 1, column.to).find(isTaken);
      if (face) read.fail({ kind: "face-twice", part, face });
      columns.push(column);
      continue;
    }
    const { stat, value } = labelled(part, SPELLINGS) ?? read.fail({ kind: "unknown-part", part });
    if (given.has(stat)) read.fail({ kind: "twice", stat });
    given.set(stat, stat === "armor" ? layersOf(value, part) : [read.number(stat, value, part)]);
  }
  const profile = given.get("profile")?.[0] ?? read.fail({ kind: "missing", stat: "profile" });
  const criticals = given.get("criticals")?.[0] ?? read.fail({ kind: "missing", stat: "criticals" });
  if (!faces.every(isTaken)) read.fail({ kind: "faces-missing", faces: faces.filter((face) => !isTaken(face)) });
  const beams = columns.flatMap(({ boxes }) => boxes).filter(({ kind }) => kind === "beam").length;
  read.within("beams", beams, `${beams} beams`);
  columns.sort((a, b) => a.from - b.from);
  return { rules: "knights", profile, armor: given.get("armor") ?? [], criticals, columns };
}

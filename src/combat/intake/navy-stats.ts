import { NAVY_LIMITS, type NavyStats } from "../rules/navy/sheet.ts";
import { labelled, PartReader, tidy, trimmed } from "./parts.ts";

type Stat = keyof typeof NAVY_LIMITS;

const read: PartReader<Stat> = new PartReader("navy", NAVY_LIMITS);

const SPELLINGS: [Stat, RegExp][] = [
  ["class", /^(class|cls?)$/i],
  ["guns", /^guns?$/i],
  ["shields", /^sh(ie|ei)lds?$/i],
  ["hull", /^(hulls?|hp)$/i],
  ["hangars", /^hang[ae]rs?$/i],
];

/** One stat of a run that has no marks between them. */
const PART = /fighters?(?: squadron)?|(?:\d+ ?[a-z]+|[a-z]+(?: points)? ?[:=]? ?\d+)(?: points)?/gi;

const partsOf = (text: string): string[] =>
  tidy(text)
    .split(/;|,(?!\d{3}\b)/)
    .map(trimmed)
    .flatMap((run) => (run.replace(PART, "").trim() === "" ? (run.match(PART) ?? []) : [run]));

export function parseNavyStats(text: string): NavyStats {
  const given = new Map<Stat, number>();
  let fighters = false;
  for (const part of partsOf(text)) {
    if (/^fighters?( squadron)?$/i.test(part)) {
      fighters = true;
      continue;
    }
    const { stat, value } = labelled(part, SPELLINGS) ?? read.fail({ kind: "unknown-part", part });
    if (given.has(stat)) read.fail({ kind: "twice", stat });
    given.set(stat, read.number(stat, value, part));
  }
  const needed = (stat: Stat): number => given.get(stat) ?? read.fail({ kind: "missing", stat });
  const ofShips = (stat: Stat): number => (fighters ? (given.get(stat) ?? 0) : needed(stat));
  return {
    rules: "navy",
    class: ofShips("class"),
    guns: needed("guns"),
    shields: ofShips("shields"),
    hull: needed("hull"),
    hangars: given.get("hangars") ?? 0,
    fighters,
  };
}

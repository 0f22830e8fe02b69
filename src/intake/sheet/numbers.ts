/** A number inside a line of text. */
export const NUMBER = String.raw`[$€£-]?\d{1,3}(?: \d{3})+(?!\d)|[$€£-]?\d+(?:[.,'’]\d+)*`;
/** Tabletop speeds are distances. */
export const DISTANCE = `["”“″]|''|’’|′′|in|inch|inches|cm|mu|hex|hexes`;

const UNIT = `pts?|points?|p|[tbnc]?pv|cr|credits?|x|×|ships?|pcs|hp|hits|boxes|ly ?/? ?d(?:ay)?|each|ea|${DISTANCE}`;
const DECORATION = new RegExp(`^(?:[x×$€£+'] ?)+|(?: ?(?:${UNIT}|[$€£])\\.?){1,2}$`, "g");
const GROUPED = /^([1-9]\d{0,2}([,. '’_])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/;

/** Each number that a text may mean. `1,200` and `1.200` have two: 1200 comes first, then 1.2. */
export function numberReadings(text: string): number[] {
  // A footnote's mark would become one more digit.
  if (text.length > 40 || /\p{No}/u.test(text)) return [];
  const bare = text
    .normalize("NFKC")
    .toLowerCase()
    .replace(/^="(.*)"$/, "$1")
    .replace(DECORATION, "")
    .trim();
  const readings: number[] = [];
  const [, groups, , fraction = "0"] = GROUPED.exec(bare) ?? [];
  if (groups) readings.push(Number(`${groups.replace(/\D/g, "")}.${fraction}`));
  if (UNGROUPED.test(bare)) readings.push(Number(bare.replace(",", ".")));
  return readings;
}

export const numberOf = (text: string): number | undefined => numberReadings(text)[0];

const UNIT = "pts?|points?|p|tpv|bpv|cr|credits?|x|×|ships?|pcs|hp|boxes|ly ?/? ?d(?:ay)?|each|ea";
const DECORATION = new RegExp(`^(?:[x×$€£+'] ?)+|(?: ?(?:${UNIT}|[$€£])\\.?){1,2}$`, "g");
const GROUPED = /^([1-9]\d{0,2}([,. '’_])\d{3}(?:\2\d{3})*)(?:(?!\2)[.,](\d+))?$/;
const UNGROUPED = /^\d+(?:[.,]\d+)?(?:e[+-]?\d+)?$/;

/** Each number that a text may mean. `1,200` and `1.200` have two: 1200 comes first, then 1.2. */
export function numberReadings(text: string): number[] {
  if (text.length > 40) return [];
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

import { nameFault } from "../../engine/names.ts";
import { withoutEmphasis } from "../table/text.ts";
import { NUMBER, numberOf } from "./numbers.ts";
import type { Cell } from "./refusals.ts";
import type { Sheet } from "./sheet.ts";

export interface Heading {
  name: string;
  /** The column that it fills for the ships below. */
  key: "squadron" | "element";
  /** The marks around it, such as `##` or `++`. */
  marks: string;
  /** By its marks, a colon or a word such as Squadron, it is no ship's name. */
  isPlain: boolean;
  figures: number[];
}

const SQUADRON_WORD = /^(?:squadron|sqn|sqdn)(?: name)?:? | (?:squadron|sqn|sqdn)$/i;
const ELEMENT_WORD = /^(?:element|flight|section):? | (?:element|flight|section)$/i;
const GROUP_WORD =
  /\b(group|battlegroup|flight|force|division|flotilla|wing|detachment|element|section)( \w{1,5})?$|^(task|battle) ?(force|group) /i;
const MARKS = /^(?:([#+=*_~—–-])\1+ ?|[#=] |\+ (?=.*\+$))/;
const UNIT = String.raw`(?:pts?|points?|tpv|bpv|npv|pv)\b\.?`;
/** BattleScribe's second currencies, as in `[12 PL, 500pts]`. */
export const OTHER_COSTS = /(?<=\[|, )-?\d+ ?(PL|CP|VP|mass)\b,? ?/gi;
const SUM = new RegExp(
  String.raw`[ :,=–—-]*[([]?(?:\d+ ships?[,;/ –-]*)?(?:(?:total:? )?(?<![\d,.])(${NUMBER})(?: ?(?:/|of) ?(?:${NUMBER}))? ?${UNIT}(?: total)?(?:[,;/ –-]*\d+ ships?)?)?[)\]]?:?$`,
  "i",
);

/** `Alpha squadron` is Alpha, but `412 Squadron` and `Patrol squadron` need their word to be names. */
export function groupName(text: string, sheet: Sheet<unknown>): Pick<Heading, "name" | "key"> {
  const key = sheet.columns.has("element") && ELEMENT_WORD.test(text) ? "element" : "squadron";
  const name = text.replace(key === "element" ? ELEMENT_WORD : SQUADRON_WORD, "");
  return {
    key,
    name: nameFault(name, sheet.isGameWord)
      ? text.replace(/^(squadron|sqn|sqdn|element|flight|section): /i, "$1 ")
      : name,
  };
}

/** Any line that holds only a name and perhaps its points: `Alpha:`, `## Alpha [135 pts]`, `Van group - 205pts`. */
export function headingOf(line: string, sheet: Sheet<unknown>): Heading | undefined {
  if (line.length > 120) return undefined;
  const marks = MARKS.exec(line)?.[0].trim() ?? "";
  const inner = withoutEmphasis(line)
    .replace(OTHER_COSTS, "")
    .replace(/([([]\d[\d,]+)(?=[)\]]\W*$)/, "$1 pts")
    .replace(/^(?:[-*+>•] |\d{1,3}[.)] )/, "");
  const text = marks ? inner.replace(/^[#+=*_~—– -]+|[#+=*_~—– -]+$/g, "") : inner;
  const sum = SUM.exec(text);
  // A closing bracket is the sum's only if its opening one is.
  const written = text.slice(0, /^[^([]*[)\]]/.test(sum?.[0] ?? "") ? undefined : sum?.index).trim();
  const { name, key } = groupName(written, sheet);
  if (/[,:;|@=]|^\d+ ?[x×]|\bx ?\d+$|×|\d.*\p{L}.* \d|[([].*\d/iu.test(name) || name === "") return undefined;
  const hasWord = [SQUADRON_WORD, GROUP_WORD].some((word) => word.test(written)) && !/\b\w-wing$/i.test(written);
  const isPlain = marks !== "" || text.endsWith(":") || key === "element" || hasWord;
  const figure = numberOf(sum?.[1] ?? "");
  return { name, key, marks, isPlain, figures: figure === undefined ? [] : [figure] };
}

/** The headings that stand over a row. A new squadron ends the last one's element. */
export class Headings {
  readonly used = new Set<string>();
  private over = new Map<string, string>();

  enter({ key, name }: Pick<Heading, "key" | "name">): void {
    if (key === "squadron") this.over.clear();
    this.over.set(key, name);
  }

  /** A row's own cell wins. */
  fill(cells: Map<string, Cell>, row: number): void {
    for (const [column, value] of this.over) {
      if (value === "" || cells.get(column)?.value) continue;
      cells.set(column, { row, column, letter: null, value });
      this.used.add(value);
    }
  }
}

import { fold, MAX_NAME_LENGTH, nameFault } from "../../engine/names.ts";
import { numberReadings } from "./numbers.ts";
import { type Cell, refuse } from "./refusals.ts";
import { type Column, MAX_SHIPS, type Sheet } from "./sheet.ts";

const YES = /^(yes|y|x|true|t|1|on|ja|j|oui|s[ií]|wahr|vrai|verdadero|[✓✔☑✅☒√×]|\[x\])$/u;
const NO = /^(no|n|false|f|0|off|none|nein|non|nee|falsch|faux|falso|[✗✘❌☐]|\[ ?\])$/u;

export function truthOf(text: string): boolean | undefined {
  const word = fold(text).replace(/\ufe0f|\.$/g, "");
  if (YES.test(word)) return true;
  return NO.test(word) ? false : undefined;
}

export function optional<Value, const Empty>(
  column: Column<Value>,
  value: Empty,
  means?: string,
): Column<Value | Empty> {
  return { ...column, empty: { value, means } };
}

export function whole(least: number, most: number, aliases: readonly string[] = []): Column<number> {
  return {
    type: "number",
    aliases,
    read(at) {
      const [value = Number.NaN] = numberReadings(at.value);
      if (Number.isInteger(value) && value >= least && value <= most) return value;
      return refuse({ kind: "not-a-number", at, whole: true, least, most });
    },
  };
}

export function decimal(least: number, most: number, aliases: readonly string[] = []): Column<number> {
  return {
    type: "number",
    aliases,
    read(at) {
      const readings = numberReadings(at.value).filter((value) => value >= least && value <= most);
      if (readings.length > 1) refuse({ kind: "two-readings", at, readings: readings.map(String) });
      return readings[0] ?? refuse({ kind: "not-a-number", at, whole: false, least, most });
    },
  };
}

/** Its own header counts as a yes: people write `FTL` in the FTL column. */
export function flag(aliases: readonly string[] = []): Column<boolean> {
  const read = (at: Cell): boolean =>
    truthOf(at.value) ??
    (fold(at.value) === fold(at.column) || refuse({ kind: "not-a-choice", at, choices: ["yes", "no"] }));
  return { type: "flag", aliases, empty: { value: false }, read };
}

/** `spellings` gives each value the words for it, in lower case and the usual one first. */
export function choice<const Value>(
  spellings: readonly (readonly [Value, string, ...string[]])[],
  aliases: readonly string[] = [],
): Column<Value> {
  return {
    type: "choice",
    aliases,
    choices: spellings.flatMap(([, ...words]) => words),
    read(at) {
      const found = spellings.find(([, ...words]) => words.includes(fold(at.value)));
      return found ? found[0] : refuse({ kind: "not-a-choice", at, choices: spellings.map(([, word]) => word) });
    },
  };
}

export function text(most: number, aliases: readonly string[] = []): Column<string> {
  const read = (at: Cell): string => {
    if (/\p{Cc}/u.test(at.value)) refuse({ kind: "control-character", line: at.row });
    return [...at.value].length > most ? refuse({ kind: "too-long", at, most }) : at.value;
  };
  return { type: "text", aliases, read };
}

export function readName(at: Cell, sheet: Sheet<unknown>): string {
  const fault = nameFault(at.value, sheet.isGameWord);
  if (fault === "empty") refuse({ kind: "empty-cell", at });
  if (fault === "too-long") refuse({ kind: "too-long", at, most: MAX_NAME_LENGTH });
  return fault ? refuse({ kind: "bad-name", at, fault }) : at.value;
}

/** Something that orders can name. */
const named = (aliases: readonly string[] = []): Column<string> => ({ type: "name", aliases, read: readName });

/** A squadron or an element. One that has only a number takes `word` before it. */
export const group = (word: string, aliases: readonly string[]): Column<string> => ({
  ...named(aliases),
  read: (at, sheet) => readName(/^\d+$/.test(at.value) ? { ...at, value: `${word} ${at.value}` } : at, sheet),
});

export const NAME = named([
  ...["ship", "ships", "ship name", "names", "vessel", "vessel name", "unit", "unit name"],
  ...["callsign", "craft", "designation"],
]);
export const CLASS = text(MAX_NAME_LENGTH, [
  ...["ship class", "class name", "design", "model", "chassis", "type", "ship type", "hull type", "hull class"],
]);
export const SQUADRON = optional(
  group("Squadron", [
    ...["sqn", "sqdn", "sqd", "sqdrn", "squad", "squadrons", "squadron name", "squadron no", "sqn no"],
    ...["group", "flight", "force", "task force", "task group", "battlegroup", "battle group", "flotilla"],
  ]),
  null,
  "each such row is a squadron of its own",
);
/** Far above any budget, so that the rules can say by how much a fleet is over. */
export const POINTS: Column<number> = {
  ...whole(1, 100_000, [
    ...["pts", "pt", "point", "cost", "price", "value", "tpv", "npv", "cpv", "pv", "combat rating", "crat"],
    ...["point cost", "points cost", "pts cost", "point value", "points value", "total point value"],
    ...["unit cost", "unit price", "unit points", "unit pts", "ship cost", "ship points"],
  ]),
  isPrice: true,
};
export const DRIVE = whole(0, 100, [
  ...["speed", "spd", "drv", "thrust", "thr", "move", "movement", "engines"],
  ...["drive rating", "thrust rating", "engine rating", "main drive", "max speed", "top speed"],
]);
export const HULL = whole(1, 10_000, [
  ...["hp", "hits", "hull points", "hull pts", "hit points", "hull boxes", "hull hits", "hull integrity"],
  ...["damage points", "structure"],
]);
export const PILOTING = whole(1, 20, ["pilot skill", "piloting skill", "plt", "pil"]);
export const GUNNERY = whole(1, 20, ["gunnery skill", "gunner skill", "gun skill", "gnry", "gnr"]);

const SHIPS_IN_ROW = whole(0, MAX_SHIPS, [
  ...["qty", "qnty", "quantity", "amount", "amt", "copies", "how many", "ship count", "anzahl", "quantité", "cantidad"],
  ...["number of ships", "number of units", "number of models"],
]);
export const COUNT: Column<number> = {
  ...optional(SHIPS_IN_ROW, 1),
  read(at, sheet) {
    if ((numberReadings(at.value)[0] ?? 0) > MAX_SHIPS) refuse({ kind: "too-many-ships", at, most: MAX_SHIPS });
    return SHIPS_IN_ROW.read(at, sheet);
  },
};

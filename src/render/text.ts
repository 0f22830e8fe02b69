import { runsOf } from "../engine/lists.ts";

/** Users' text, made safe to stand anywhere in a message: no Markdown, mention, timestamp, link or new line. */
export function plain(text: string): string {
  return text
    .replace(/[\p{Cc}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]+/gu, " ")
    .replace(/[\\*_~`|<>[\]#]/g, "\\$&")
    .replace(/^(\s*)([-+])/, "$1\\$2")
    .replace(/^(\s*\d+)\.(?=\s)/, "$1\\.")
    .replace(/@/g, "@\u200b")
    .replace(/:(?=\/\/)|(?<=discord)\.(?=gg|com)/gi, "$&\u200b");
}

export const bold = (text: string): string => `**${plain(text)}**`;

export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  // Never end on half of a surrogate pair.
  return `${text.slice(0, length - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** Something that a user typed, shown back in a refusal. */
export const quoted = (text: string): string => `“${plain(clip(text, 80))}”`;

/** Something for the user to type. */
export const code = (text: string): string => `\`${text.replace(/`/g, "ˋ").replace(/\s+/g, " ")}\``;

export function listOf(items: readonly string[], last: "and" | "or" = "and"): string {
  if (items.length < 2) return items.join("");
  return `${items.slice(0, -1).join(", ")} ${last} ${items.at(-1)}`;
}

export const names = (items: readonly string[], last: "and" | "or" = "and"): string => listOf(items.map(plain), last);

export const figure = (value: number): string => value.toLocaleString("en-US");

export const count = (value: number, one: string, many = `${one}s`): string =>
  `${figure(value)} ${value === 1 ? one : many}`;

export const signed = (value: number): string => (value < 0 ? `−${-value}` : `+${value}`);

export const capital = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Stands in the records for the id of a user who has had it deleted. */
export const NOBODY = "0";

export const mention = (userId: string): string => (userId === NOBODY ? "a former member" : `<@${userId}>`);

/** Each reader sees it in local time. */
export const moment = (epochMs: number): string => `<t:${Math.floor(epochMs / 1000)}:f>`;

const NUMBERED = /^(.*\S) ([1-9]\d{0,5})$/;

/** `Dart 1, Dart 2, Dart 3, Lance 1` becomes `Dart 1–3, Lance 1`. The result is not yet escaped. */
export function shipRuns(ships: readonly string[]): string {
  const runs: { stem: string; from: number; to: number; first: string }[] = [];
  for (const ship of ships) {
    const [, stem = ship, digits] = NUMBERED.exec(ship) ?? [];
    const number = digits === undefined ? Number.NaN : Number(digits);
    const last = runs.at(-1);
    if (last?.stem === stem && last.to + 1 === number) last.to = number;
    else runs.push({ stem, from: number, to: number, first: ship });
  }
  return runs.map((run) => (run.to > run.from ? `${run.first}–${run.to}` : run.first)).join(", ");
}

/** `3, 4, 5, 9` becomes `3–5, 9`. */
export const numberRuns = (numbers: readonly number[]): string =>
  shipRuns(numbers.toSorted((a, b) => a - b).map((number) => `# ${number}`)).replaceAll("# ", "");

/** For a long list to read at the table: `Dart 1–2, Dart 5, Lance 1` becomes `Dart 1–2, 5, Lance 1`. Not yet escaped. */
export function shipRoll(ships: readonly string[]): string {
  const stemOf = (ship: string): string | undefined => NUMBERED.exec(ship)?.[1];
  return runsOf(ships, (a, b) => stemOf(a) !== undefined && stemOf(a) === stemOf(b))
    .map((alike) => shipRuns(alike).replaceAll(`, ${stemOf(alike[0])} `, ", "))
    .join(", ");
}

/** `Dart 3`, a Dart, needs no word on its class. */
export const isNamedByClass = (ship: { name: string; class: string }): boolean =>
  (NUMBERED.exec(ship.name)?.[1] ?? ship.name) === ship.class;

export const boldRuns = (ships: readonly string[]): string => bold(shipRuns(ships));

const MOST_ALLIES_NAMED = 4;

export function alliesName(team: readonly string[], named: (house: string) => string = bold): string {
  const [first = "", ...others] = team;
  return team.length > MOST_ALLIES_NAMED
    ? `${named(first)} & ${others.length} allies`
    : team.map((house) => named(house)).join(" & ");
}

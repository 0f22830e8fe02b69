import { stringify } from "yaml";
import type { Edition } from "../../rules/edition.ts";
import { ABOUT } from "./keys.ts";
import { type Fields, type Part, partsOf, type Written, withApostrophe } from "./rows.ts";

const quoted = (text: string): string =>
  stringify(withApostrophe(text), { defaultStringType: "QUOTE_DOUBLE", lineWidth: 0 }).trim();

const scalar = (value: string | number): string =>
  typeof value === "number" || (/^[\p{L}\d][\p{L}\p{M}\d '.+-]*$/u.test(value) && value !== "null")
    ? String(value)
    : quoted(value);

function inline(value: NonNullable<Written>): string {
  if (Array.isArray(value)) return `[${value.map(scalar).join(", ")}]`;
  return value instanceof Map ? braces([...value]) : scalar(value);
}

const given = (fields: Fields): [string, NonNullable<Written>][] =>
  Object.entries(fields).flatMap(([key, value]) => (value === null ? [] : [[key, value] as const]));

const braces = (pairs: [string, NonNullable<Written>][]): string =>
  pairs.length === 0 ? "{}" : `{ ${pairs.map(([key, value]) => `${scalar(key)}: ${inline(value)}`).join(", ")} }`;

function linesOf(part: Part): string[] {
  const { section, keys } = part;
  if ("settings" in part) {
    const { grid = null } = part.settings;
    if (section === "grid") return [`grid: ${grid === null ? "none" : inline(grid)}`];
    const line = ([key, value]: [string, Written]): string =>
      `${`  ${key}: ${value === null ? "" : inline(value)}`.padEnd(28)} # ${keys[key]?.help}`;
    return [`${section}:`, ...Object.entries(part.settings).map(line)];
  }
  if (section === "counters") return [`counters: ${inline(part.rows.map(({ name }) => name))}`];
  return [
    ...Object.entries(keys).flatMap(([key, { help }]) => (key === "x" || key === "y" ? [] : [`#   ${key}: ${help}`])),
    `${section}:`,
    ...part.rows.map(({ name, fields }) => `  ${scalar(name)}: ${braces(given(fields))}`),
  ];
}

export const writeYaml = (edition: Edition): string =>
  [
    "# A campaign for Sealed Orders. Open one with /campaign new, or replace a running one's file with /ref tables.",
    ...partsOf(edition).flatMap((part) => ["", `# ${ABOUT[part.section]}`, ...linesOf(part)]),
    "",
  ].join("\n");

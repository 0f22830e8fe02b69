import { Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod";
import { type Refuse, refuser } from "../engine/refusal.ts";
import type { GameTables } from "../engine/ruleset.ts";

const MOST_TABLE_CHARACTERS = 100_000;
const MOST_FAULTS = 5;

export interface TableFault {
  /** Such as `ships.warship.hull`. */
  path: string;
  line: number | null;
  problem: string;
}

export type TablesRefusal =
  | { kind: "no-tables" }
  | { kind: "no-enemy-sheet" }
  | { kind: "too-long"; most: number }
  | { kind: "too-heavy" }
  | { kind: "not-yaml"; line: number | null; problem: string }
  | { kind: "not-tables"; names: string[] }
  | { kind: "bad-tables"; faults: TableFault[]; more: number };

export const refuse: Refuse<TablesRefusal> = refuser("tables");

/** YAML with each table's note above it, and rows of plain figures on one line. */
export function writeTables({ notes }: GameTables, tables: object): string {
  const file = new Document(tables, { aliasDuplicateObjects: false });
  visit(file, {
    Collection(_key, node, path) {
      const isFlat = isSeq(node) ? node.items.every(isScalar) : node.items.every(({ value }) => isScalar(value));
      node.flow = isFlat && path.length > 1;
    },
  });
  for (const { key } of isMap(file.contents) ? file.contents.items : []) {
    if (!isScalar(key)) continue;
    key.commentBefore = (notes[String(key.value)] ?? "").replace(/^/gm, " ");
    key.spaceBefore = true;
  }
  file.commentBefore =
    " House defaults. Edit this file and send it back with /ref tables.\n A table that you leave out stays as it is.";
  return file.toString({ lineWidth: 120 });
}

/** As phones, web pages and chats leave it. Every line keeps its number. */
const tidied = (text: string): string =>
  text
    .replace(/\r\n?/g, "\n")
    .replace(/[\u00a0\u202f]/g, " ")
    .replace(/^```\w* *$/gm, "");

function problemOf(issue: z.core.$ZodIssue, node: unknown): string {
  if (!isScalar(node) || issue.code !== "invalid_type") return issue.message;
  if (node.value === null) return "It has no value";
  if (issue.expected === "int") return "Write a whole number";
  return issue.expected === "number" ? "Write a number, in digits alone and without quotes" : issue.message;
}

/** YAML takes 5,000 for text, or in brackets for two numbers, and 1.000 for one, where much of the world means a thousand. */
function readGroupedDigits(file: Document, lines: LineCounter, text: string): void {
  visit(file, {
    Scalar(key, node) {
      const { value, source = "", range, type } = node;
      const fail = (problem: string): never =>
        refuse({
          kind: "bad-tables",
          faults: [{ path: "", line: range ? lines.linePos(range[0]).line : null, problem }],
          more: 0,
        });
      if (type === "PLAIN" && key !== "key" && /^[1-9]\d{0,2}([, '’]\d{3})+$/.test(source))
        node.value = Number(source.replace(/\D/g, ""));
      if (typeof value !== "number") return;
      if (/^[1-9]\d{0,2}\.\d{3}$/.test(source))
        fail(
          `${source} can mean ${source.replace(".", "")} or about ${Math.round(value)}: write it without the dot, or with fewer decimals`,
        );
      const [split] = /^[1-9]\d{0,2},\d{3}(?![\d,])/.exec(text.slice(range?.[0], (range?.[0] ?? 0) + 8)) ?? [];
      if (split && (key === "value" || split.includes(",0")))
        fail(`${split} can be one number or two: write it without the comma, or with a space after it`);
    },
  });
}

function faultOf(file: Document, lines: LineCounter, issue: z.core.$ZodIssue): TableFault {
  const { path } = issue;
  const nodes = path.map((_, at) => file.getIn(path.slice(0, at + 1), true));
  const offset = nodes.findLast(isNode)?.range?.[0];
  return {
    path: path.map((step) => (typeof step === "number" ? `row ${step + 1}` : String(step))).join(" › "),
    line: offset === undefined ? null : lines.linePos(offset).line,
    problem: nodes.length > 0 && nodes.at(-1) === undefined ? "Missing" : problemOf(issue, nodes.at(-1)),
  };
}

function contentsOf(file: Document): unknown {
  try {
    return file.toJS({ maxAliasCount: 20 });
  } catch (error) {
    return refuse({ kind: "not-yaml", line: null, problem: error instanceof Error ? error.message : "" });
  }
}

/** The tables in the file, over `current` for those that it leaves out. Refuses unless all of it is right. */
export function readTables({ schema }: GameTables, current: object, text: string): object {
  if (text.length > MOST_TABLE_CHARACTERS) refuse({ kind: "too-long", most: MOST_TABLE_CHARACTERS });
  const lines = new LineCounter();
  const yaml = tidied(text);
  const file = parseDocument(yaml, { lineCounter: lines, prettyErrors: false, logLevel: "silent" });
  const [error] = file.errors;
  if (error) refuse({ kind: "not-yaml", line: lines.linePos(error.pos[0]).line, problem: error.message });
  if (!isMap(file.contents)) refuse({ kind: "not-tables", names: Object.keys(current) });
  readGroupedDigits(file, lines, yaml);
  const checked = schema.safeParse({ ...current, ...(contentsOf(file) as object) });
  if (checked.success) return checked.data;
  const { issues } = checked.error;
  const faults = issues.slice(0, MOST_FAULTS).map((issue) => faultOf(file, lines, issue));
  return refuse({ kind: "bad-tables", faults, more: issues.length - faults.length });
}

import { strFromU8, type Unzipped } from "fflate";
import { MAX_COLUMNS } from "./table.ts";

const attribute = (xml: Uint8Array | undefined, element: string, names: string[]): string[][] =>
  [...strFromU8(xml ?? new Uint8Array()).matchAll(new RegExp(`<(?:\\w+:)?${element} [^<>]*>`, "g"))].map(([tag]) =>
    names.map((name) => new RegExp(`[\\s:]${name}=["']([^"']*)`).exec(tag)?.[1] ?? ""),
  );

const columnOf = (letters: string): number => [...letters].reduce((sum, each) => sum * 26 + each.charCodeAt(0) - 64, 0);

/** Each worksheet's merged ranges, such as `A2:A4`, in the order of its tabs. The workbook library leaves them out. */
export function mergedRanges(files: Unzipped): string[][] {
  const links = attribute(files["xl/_rels/workbook.xml.rels"], "Relationship", ["Id", "Target"]);
  const paths = new Map(links.map(([id, target = ""]) => [id, `xl/${target.replace(/^\/?xl\//, "")}`]));
  return attribute(files["xl/workbook.xml"], "sheet", ["id"])
    .map(([id]) => paths.get(id) ?? "")
    .filter((path) => path.includes("worksheets/"))
    .map((path) => attribute(files[path], "mergeCell", ["ref"]).flat());
}

/** A cell that spans several rows belongs to each of them that has anything else in it. */
export function fillMerged(records: string[][], ranges: string[]): void {
  const filled = new Set(records.filter((record) => record.some(Boolean)));
  for (const range of ranges) {
    const [, letters = "", top, bottom] = /^([A-Z]+)(\d+):[A-Z]+(\d+)$/.exec(range) ?? [];
    const column = columnOf(letters) - 1;
    const [first, ...rest] = records.slice(Number(top) - 1, Number(bottom));
    if (column >= MAX_COLUMNS || !first?.[column]) continue;
    for (const record of rest) if (filled.has(record)) record[column] = first[column];
  }
}

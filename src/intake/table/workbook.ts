import { crc32 } from "node:zlib";
import { strFromU8, strToU8, Unzip, UnzipInflate, type Unzipped, unzipSync, zipSync } from "fflate";
import readXlsxFile from "read-excel-file/node";
import { Refused } from "../../engine/refusal.ts";
import { fillMerged, mergedRanges } from "./merged.ts";
import { refuse } from "./refusals.ts";
import { GRID_ROOM, type Grid, MAX_UNPACKED_BYTES, makeGrid } from "./table.ts";
import { fromFirstColumn } from "./text.ts";

const MAX_WORKSHEETS = 50;

function checkUnpacked(bytes: number): void {
  if (bytes > MAX_UNPACKED_BYTES) refuse({ kind: "unpacks-too-big", most: MAX_UNPACKED_BYTES });
}

/** A zip's directory can understate its sizes, so count what really comes out, a little at a time. */
function measure(bytes: Buffer): void {
  let unpacked = 0;
  const stream = new Unzip((file) => {
    file.ondata = (_error, chunk) => {
      unpacked += chunk?.length ?? 0;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let at = 0; at < bytes.length; at += 4096) {
    stream.push(bytes.subarray(at, at + 4096));
    checkUnpacked(unpacked);
  }
}

function unpack(bytes: Buffer): Unzipped {
  const paths: string[] = [];
  let declared = 0;
  unzipSync(bytes, {
    filter: (file) => {
      paths.push(file.name);
      declared += Math.max(file.originalSize, file.size);
      return false;
    },
  });
  if (!paths.includes("xl/workbook.xml")) refuse({ kind: "foreign-file", what: "archive" });
  checkUnpacked(declared);
  measure(bytes);
  const files = unzipSync(bytes, { filter: (file) => /^xl\/.*\.(xml|rels)$/.test(file.name) });
  // fflate neither checks nor tells a part's checksum, but a sound part's must stand in the archive.
  for (const content of Object.values(files)) {
    const checksum = Buffer.alloc(4);
    checksum.writeUInt32LE(crc32(content));
    if (!bytes.includes(checksum)) refuse({ kind: "damaged-workbook" });
  }
  return files;
}

/** The library reads a failed or never calculated formula as an empty cell, and an empty count means 1. */
function showBrokenFormulas(xml: string): string {
  return xml
    .replace(/(<c\b[^<>]*) t="e"/g, '$1 t="str"')
    .replace(/<c\b([^<>]*)><f\b[^<>]*(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g, (cell, attributes: string) => {
      if (attributes.includes('t="str"')) return cell;
      return `<c${attributes.replace(/ t="\w+"/, "")} t="str"><v>#FORMULA!</v></c>`;
    });
}

function cellText(value: unknown): string {
  if (value instanceof Date) return value.toJSON()?.slice(0, 10) ?? "#VALUE!";
  if (typeof value !== "number") return String(value ?? "");
  // Rounded as a spreadsheet shows it. A fourth decimal keeps the number 1.234 from passing for 1,234.
  return String(Number(value.toPrecision(14))).replace(/\.\d{3}$/, "$&0");
}

async function worksheets(bytes: Buffer): Promise<{ sheet: string; data: unknown[][]; merged: string[] }[]> {
  try {
    const files = unpack(bytes);
    for (const [path, content] of Object.entries(files)) {
      if (path.startsWith("xl/worksheets/")) files[path] = strToU8(showBrokenFormulas(strFromU8(content)));
    }
    const merged = mergedRanges(files);
    const sheets = await readXlsxFile(Buffer.from(zipSync(files, { level: 0 })));
    return sheets.map((sheet, at) => ({ ...sheet, merged: merged[at] ?? [] }));
  } catch (error) {
    if (error instanceof Refused) throw error;
    return refuse({ kind: "damaged-workbook" });
  }
}

/** Each worksheet that has anything in it, with its cells as text from A1 on. */
export async function worksheetCells(bytes: Buffer): Promise<{ name: string; records: string[][] }[]> {
  const filled = (await worksheets(bytes)).filter(({ data }) => data.length > 0);
  if (filled.length > MAX_WORKSHEETS) refuse({ kind: "too-heavy" });
  return filled.map(({ sheet, data, merged }) => {
    const records = data.map((row) => row.map(cellText));
    fillMerged(records, merged);
    return { name: sheet.slice(0, 100), records };
  });
}

export async function workbookGrids(bytes: Buffer): Promise<Grid[]> {
  const sheets = await worksheetCells(bytes);
  const room = GRID_ROOM / sheets.length;
  return sheets.flatMap(({ name, records }) => {
    const grid = { ...makeGrid("workbook", records, room), worksheet: name };
    return [grid, ...fromFirstColumn(grid, room / 2)];
  });
}

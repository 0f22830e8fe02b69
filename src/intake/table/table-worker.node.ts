import { Refused, type Result } from "../../engine/refusal.ts";
import { textTable } from "./parse.ts";
import type { Table } from "./table.ts";
import { workbookGrids } from "./workbook.ts";
import type { Job } from "./worker.ts";

export default async function read({ source, isWorkbook }: Job): Promise<Result<Table>> {
  try {
    if ("text" in source) return { ok: true, value: textTable(source) };
    // A Buffer reaches a thread as a plain array of bytes.
    const bytes = Buffer.from(source.bytes);
    const value = isWorkbook ? { encoding: null, grids: await workbookGrids(bytes) } : textTable({ ...source, bytes });
    return { ok: true, value };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

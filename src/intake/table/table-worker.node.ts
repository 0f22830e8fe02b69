import { Refused, type Result } from "../../engine/refusal.ts";
import { isZip } from "./decode.ts";
import { textTable } from "./parse.ts";
import type { Source, Table } from "./table.ts";
import { workbookGrids } from "./workbook.ts";

async function read(source: Source): Promise<Result<Table>> {
  try {
    const isWorkbook = "bytes" in source && isZip(source.bytes);
    const value = isWorkbook ? { encoding: null, grids: await workbookGrids(source.bytes) } : textTable(source);
    return { ok: true, value };
  } catch (error) {
    if (error instanceof Refused) return { ok: false, refusal: error.refusal };
    throw error;
  }
}

process.once("message", async (source: Source) => process.send?.(await read(source)));

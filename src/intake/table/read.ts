import { attempt, type Result } from "../../engine/refusal.ts";
import { checkNotForeign, checkSize, decode, isZip } from "./decode.ts";
import { textTable } from "./parse.ts";
import type { Source, Table } from "./table.ts";
import { readInWorker } from "./worker.ts";

export { MAX_FILE_BYTES, type Source, type Table } from "./table.ts";

/** Text up to this size is read faster than a worker starts. */
const SMALL_BYTES = 16 * 1024;

function needsWorker(source: Source): boolean {
  const size = "text" in source ? Buffer.byteLength(source.text) : source.bytes.length;
  checkSize(size);
  if ("bytes" in source) checkNotForeign(source.bytes);
  return size > SMALL_BYTES || ("bytes" in source && isZip(source.bytes));
}

export async function readTable(source: Source): Promise<Result<Table>> {
  const heavy = attempt(() => needsWorker(source));
  if (!heavy.ok) return heavy;
  return heavy.value ? readInWorker(source) : attempt(() => textTable(source));
}

export function decodeText(bytes: Buffer): Result<string> {
  return attempt(() => decode(bytes).text);
}

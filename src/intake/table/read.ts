import type { FileTypeResult } from "file-type";
import { attempt, type Result } from "../../engine/refusal.ts";
import { checkSize, decode } from "./decode.ts";
import { textTable } from "./parse.ts";
import { type ForeignFile, refuse } from "./refusals.ts";
import type { Source, Table } from "./table.ts";
import { readInWorker } from "./worker.ts";

export { MAX_FILE_BYTES, type Source, type Table } from "./table.ts";

/** Text up to this size is read faster than a worker starts. */
const SMALL_BYTES = 16 * 1024;

const WORKBOOKS = ["xlsx", "xlsm", "xltx", "xltm", "zip"];
const FOREIGN: Record<string, ForeignFile> = {
  pdf: "pdf",
  cfb: "xls",
  ods: "ods",
  ...Object.fromEntries(["docx", "pptx", "odt", "rtf", "xml"].map((ext) => [ext, "document"])),
  ...Object.fromEntries(["gz", "7z", "rar"].map((ext) => [ext, "archive"])),
};

/** Its library is loaded with the first file, as it takes megabytes. */
const typeOf = async (bytes: Uint8Array): Promise<FileTypeResult | undefined> =>
  (await import("file-type")).fileTypeFromBuffer(bytes);

/** What a file is called says little about what it is. */
export async function readTable(source: Source): Promise<Result<Table>> {
  const size = "text" in source ? Buffer.byteLength(source.text) : source.bytes.length;
  const fits = attempt(() => checkSize(size));
  if (!fits.ok) return fits;
  const { ext = "", mime = "" } = ("bytes" in source && (await typeOf(source.bytes).catch(() => {}))) || {};
  const what = FOREIGN[ext];
  if (what) return attempt(() => refuse({ kind: "foreign-file", what }));
  if (WORKBOOKS.includes(ext)) return readInWorker({ source, isWorkbook: true });
  const table = size > SMALL_BYTES ? await readInWorker({ source }) : attempt(() => textTable(source));
  // Asked only now, because a list that starts with `BM` or `GIF` has a picture's signature.
  return table.ok || !mime.startsWith("image/")
    ? table
    : attempt(() => refuse({ kind: "foreign-file", what: "picture" }));
}

/** The text of an attachment, unless it is too large or no text. */
export const decodeText = (bytes: Buffer): Result<string> => attempt(() => decode(bytes).text);

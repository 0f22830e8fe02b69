import { fileTypeFromBuffer } from "file-type";
import { Refused } from "../../../../engine/refusal.ts";
import { refuse } from "../../../../intake/campaign-file.ts";
import { decode } from "../../../../intake/table/decode.ts";
import type { Edition } from "../../rules/edition.ts";
import { checkFile } from "./check.ts";
import { Mistakes, type Raw } from "./raw.ts";
import { readWorkbook } from "./read-workbook.ts";
import { readYaml } from "./read-yaml.ts";

async function rawOf(bytes: Buffer, mistakes: Mistakes): Promise<Raw> {
  const { ext = "" } = (await fileTypeFromBuffer(bytes).catch(() => {})) ?? {};
  if (["xlsx", "xlsm", "xltx", "xltm", "zip"].includes(ext)) return readWorkbook(bytes, mistakes);
  if (["pdf", "rtf", "xml"].includes(ext)) refuse({ kind: "not-a-campaign-file" });
  return readYaml(decode(bytes).text, mistakes);
}

/** What a file is called says little about what it is. */
export async function readEdition(bytes: Buffer, current: Edition | null = null): Promise<Edition> {
  const mistakes = new Mistakes();
  const raw = await rawOf(bytes, mistakes).catch((error: unknown) => {
    // The words of these refusals are about a fleet sheet.
    const kind = error instanceof Refused ? error.refusal.kind : "";
    if (kind === "foreign-file") refuse({ kind: "not-a-campaign-file" });
    if (kind === "unpacks-too-big" || kind === "too-heavy") refuse({ kind: "file-too-heavy" });
    if (kind === "damaged-workbook")
      mistakes.stop(null, "The workbook is damaged. Open it, and save it again as .xlsx.");
    throw error;
  });
  return checkFile(raw, mistakes, current);
}

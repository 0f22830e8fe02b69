import { readFileSync } from "node:fs";
import { attempt } from "../engine/refusal.ts";
import { StartupError } from "../platform/startup-error.ts";
import { printable, verdictLines } from "../render/data/verify.ts";
import { verifyExport } from "../service/data/verify.ts";
import { wordRefusal } from "../service/wording.ts";

function readExport(path: string): Buffer {
  try {
    return readFileSync(path);
  } catch {
    throw new StartupError(`${path} cannot be read: give the path of the file that /campaign export gave.`);
  }
}

/** Gives the exit status: 0 if all holds, 1 if something differs, and 2 if there is nothing that could be checked. */
export function verify(path: string, postedHash: string | undefined): number {
  const result = attempt(() => verifyExport(readExport(path), postedHash));
  if (!result.ok) {
    console.error(printable(wordRefusal(result.refusal).replaceAll("`", "")));
    return result.refusal.kind === "bad-part" ? 1 : 2;
  }
  const { fault } = result.value;
  (fault ? console.error : console.log)(verdictLines(result.value).join("\n"));
  return !fault ? 0 : fault.kind === "running" ? 2 : 1;
}

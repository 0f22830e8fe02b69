import { decodeText, encodingOf } from "../../platform/text.ts";
import { refuse } from "./refusals.ts";
import { MAX_FILE_BYTES } from "./table.ts";

const CONTROL = /[^\P{Cc}\t-\r\x85]/u;

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse({ kind: "file-too-big", bytes, most: MAX_FILE_BYTES });
}

export function decode(bytes: Buffer): { text: string; encoding: string } {
  checkSize(bytes.length);
  const encoding = encodingOf(bytes);
  const padded = decodeText(bytes, encoding);
  // Old programs end a file with Ctrl-Z, or fill it up with zeros.
  let end = padded.length;
  while (end > 0 && "\0\x1a".includes(padded.charAt(end - 1))) end--;
  const text = padded.slice(0, end);
  const controls = text.slice(0, 1000).split(CONTROL).length - 1;
  if (controls * 20 > Math.min(text.length, 1000)) refuse({ kind: "foreign-file", what: "binary" });
  const first = text.search(CONTROL);
  if (first >= 0) refuse({ kind: "control-character", line: text.slice(0, first).split("\n").length });
  return { text, encoding };
}

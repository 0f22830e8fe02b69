import { isUtf8 } from "node:buffer";
import iconv from "iconv-lite";
import { type ForeignFile, refuse } from "./refusals.ts";
import { type Encoding, MAX_FILE_BYTES } from "./table.ts";

/** How files begin, read as Latin-1. What a file is called says little about what it is. */
const SIGNATURES: [RegExp, ForeignFile][] = [
  [/^(\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avif)|II\*\0|MM\0\*|BM.{4}\0{4})/s, "picture"],
  [/^%PDF-/, "pdf"],
  [/^\xd0\xcf.\xe0/s, "xls"],
  [/^(\xef\xbb\xbf)?\s*(\{\\rtf|<\?xml|<!doctype html|<html)/i, "document"],
];

const MARKS: [string, string, Encoding][] = [
  ["fffe0000", "utf32le", "UTF-32"],
  ["0000feff", "utf32be", "UTF-32"],
  ["fffe", "utf16le", "UTF-16"],
  ["feff", "utf16be", "UTF-16"],
];

const CONTROL = /[^\P{Cc}\t-\r\x85]/u;

export const isZip = (bytes: Buffer): boolean => bytes.toString("hex", 0, 4) === "504b0304";

export function checkSize(bytes: number): void {
  if (bytes > MAX_FILE_BYTES) refuse({ kind: "file-too-big", bytes, most: MAX_FILE_BYTES });
}

export function checkNotForeign(bytes: Buffer): void {
  const start = bytes.toString("latin1", 0, 64);
  const what = SIGNATURES.find(([signature]) => signature.test(start))?.[1];
  // A workbook with a password is wrapped in the same container as an old .xls.
  if (what === "xls" && bytes.includes("EncryptedPackage", 0, "utf16le"))
    refuse({ kind: "foreign-file", what: "locked" });
  if (what) refuse({ kind: "foreign-file", what });
}

function encodingOf(bytes: Buffer): [string, Encoding] {
  const mark = MARKS.find(([hex]) => bytes.toString("hex", 0, 4).startsWith(hex));
  if (mark) return [mark[1], mark[2]];
  // Without a mark, UTF-16 shows by the zero in every other byte.
  const start = bytes.subarray(0, 400);
  const zeros = (side: number): number => start.filter((byte, at) => byte === 0 && at % 2 === side).length;
  if (zeros(1) - zeros(0) > start.length / 4) return ["utf16le", "UTF-16"];
  if (zeros(0) - zeros(1) > start.length / 4) return ["utf16be", "UTF-16"];
  return isUtf8(bytes) ? ["utf8", "UTF-8"] : ["win1252", "Windows-1252"];
}

export function decode(bytes: Buffer): { text: string; encoding: Encoding } {
  checkSize(bytes.length);
  checkNotForeign(bytes);
  if (isZip(bytes)) refuse({ kind: "foreign-file", what: "archive" });
  const [codec, encoding] = encodingOf(bytes);
  const padded = iconv.decode(bytes, codec);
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

import { createRequire } from "node:module";

// Loaded on first use: their tables take megabytes, and files are rare.
const load = createRequire(import.meta.url);
const iconv = (): typeof import("iconv-lite") => load("iconv-lite");
const jschardet = (): typeof import("jschardet") => load("jschardet");

const includeEncodings = [
  "ascii",
  "utf-8",
  "utf-16",
  "utf-16le",
  "utf-16be",
  "utf-32",
  "cp1250",
  "cp1251",
  "cp1252",
  "cp932",
];

/** All of the file is looked at, since its only accent may be on the last line. */
export const encodingOf = (bytes: Buffer): string =>
  jschardet().chardet.detect(bytes, { includeEncodings, maxBytes: bytes.length + 1 }).encoding ?? "utf-8";

/** The text of a file, in whatever encoding it was saved, without its byte-order mark. */
export const decodeText = (bytes: Buffer, encoding = encodingOf(bytes)): string => iconv().decode(bytes, encoding);

import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeText } from "../../src/platform/text.ts";

test.each([
  ["Jastrząb", "cp1250"],
  ["Ястреб", "cp1251"],
  ["Cóndor’s Flèche", "cp1252"],
  ["はやぶさ", "cp932"],
  ...["utf8", "utf16le", "utf16be", "utf32le"].map((codec) => ["Łódź 🚀", codec, true]),
  ...["utf8", "utf16le", "utf16be"].map((codec) => ["Łódź 🚀", codec]),
])("%s saved as %s", (name, codec, addBOM = false) => {
  const text = `name,class,points,drive,hull\r\n${name},Scout,60,15,20\r\n`;
  expect(decodeText(iconv.encode(text, codec, { addBOM }))).toBe(text);
});

test.each(["", "BM 1: hold", `${"Dart: hold\n".repeat(30_000)}Cóndor`])("UTF-8 stays as it is (%#)", (text) => {
  expect(decodeText(Buffer.from(text)) === text).toBe(true);
});

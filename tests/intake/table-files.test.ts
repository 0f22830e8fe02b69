import { strToU8, zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { decodeText, MAX_FILE_BYTES, readTable } from "../../src/intake/table/read.ts";
import { tableWorkers } from "../../src/intake/table/worker.ts";
import { CSV, FLEET, fixture, joined, ROWS, read, withCell, workbook } from "./sheet-support.ts";

const latin1 = (text) => Buffer.from(text, "latin1");
const zip = (path, text = "x") => Buffer.from(zipSync({ [path]: strToU8(text) }));
const WORD = "application/vnd.openxmlformats-officedocument.wordprocessingml.document";

describe("saved by LibreOffice, with a title, formulas, grouped thousands and a total", () => {
  test.each(["libreoffice.xlsx", "libreoffice-1252.csv", "libreoffice-utf16.txt"])("%s", async (name) => {
    expect(await read(fixture(name))).toMatchObject({ ships: FLEET, said: expect.stringContaining("agrees") });
  });

  test.each([
    ["libreoffice.ods", /OpenDocument.*Save it as \.xlsx or \.csv/],
    ["libreoffice.xls", /\.xls .*Save it as \.xlsx or \.csv/],
  ])("%s is refused with the fix", async (name, words) => {
    expect((await read(fixture(name))).said).toMatch(words);
  });
});

describe("a workbook", () => {
  test("gives the worksheet that holds a fleet, and names the others", async () => {
    const { ships, said } = await read(workbook({ Notes: [["paint them"]], Ours: withCell("ftl", true), Blank: [] }));
    expect(ships).toEqual(FLEET);
    expect(said).toBe(
      "Read 3 ships, 1,320 points, from the worksheet “Ours” of an Excel workbook.\nIgnored worksheets: “Notes”.",
    );
  });

  test("with two fleets is refused, unless one is called Fleet", async () => {
    const old = withCell("hull", 1);
    expect((await read(workbook({ Old: old, New: ROWS }))).said).toContain("“Old” and “New” each hold a fleet");
    expect((await read(workbook({ Old: old, FLEET: ROWS }))).ships).toEqual(FLEET);
  });

  test("may have whole lines in its first column", async () => {
    expect((await read(workbook({ S: ROWS.map((row) => [row.join(",")]) }))).ships).toEqual(FLEET);
  });

  test("gives a formula's result as it is shown", async () => {
    const rows = withCell("points", { xml: "><f>1.2*1000</f><v>1200.0000000000002</v>" });
    expect((await read(workbook({ S: rows }))).ships).toEqual(FLEET);
  });

  test.each([
    ["count", { xml: ' t="e"><f>Z9</f><v>#REF!</v>' }, "broken-formula"],
    ["count", { xml: "><f>2*3</f><v></v>" }, "broken-formula"],
    ["points", 1.234, "not-a-number"],
    ["drive", { xml: ' t="d"><v>2020-08-06</v>' }, "not-a-number"],
  ])("never passes over %s %j", async (column, value, kind) => {
    expect((await read(workbook({ S: withCell(column, value) }))).refusal).toMatchObject({
      kind,
      at: { row: 3, column },
    });
  });

  test("that was cut short is called damaged", async () => {
    expect((await read(workbook({ S: ROWS }).subarray(0, 400))).said).toContain("damaged");
  });
});

test.each([
  ["picture", latin1(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR${"\0".repeat(21)}IDAT`)],
  ["picture", latin1("\xff\xd8\xff\xe0\0\x10JFIF")],
  ["picture", latin1("\0\0\0\x18ftypheic")],
  ["picture", latin1("RIFF\x10\0\0\0WEBP")],
  ["PDF", latin1("%PDF-1.7\n")],
  ["password", latin1("\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0")],
  ["document", latin1('<?xml version="1.0"?><roster/>')],
  ["document", zip("[Content_Types].xml", `<Override ContentType="${WORD}.main+xml"/>`)],
  ["Numbers", zip("Index/Document.iwa")],
  ["zip archive", zip("fleet.csv")],
  ["neither text nor a workbook", latin1("\x7fELF\x02\x01\x01\0")],
])("names what it cannot read: %s", async (words, bytes) => {
  expect((await read(bytes)).said).toContain(words);
});

test("a list that starts like a picture is a list, and a picture is no text", async () => {
  expect((await read(Buffer.from("BM Falcon (60 pts, drive 15, hull 20)"))).ships[0].name).toBe("BM Falcon");
  expect(decodeText(latin1("\xff\xd8\xff\xe0\0\x10JFIF\0\x01")).refusal.kind).toBe("foreign-file");
});

test("names the line of a stray control character", async () => {
  expect((await read(Buffer.from(CSV.replace("Dart", "Da\0rt")))).said).toContain("Line 2 has a hidden");
});

test("decodes a long message's file", () => {
  expect(decodeText(Buffer.from("\ufeffCóndor: hold", "utf16le"))).toEqual({ ok: true, value: "Cóndor: hold" });
  expect(decodeText(latin1("Colos\x92s base"))).toEqual({ ok: true, value: "Colos’s base" });
});

describe("limits", () => {
  test("2 MB is read, and a byte more is not", async () => {
    const full = Buffer.alloc(MAX_FILE_BYTES, `${" ".repeat(99)}\n`);
    full.write(`${CSV}\n`);
    expect((await read(full)).ships).toEqual(FLEET);
    const over = Buffer.concat([full, latin1(" ")]);
    expect((await read(over)).said).toContain("That file is 2.1 MB, and the limit is 2 MB");
    expect((await read(over.toString())).refusal.kind).toBe("file-too-big");
    expect(decodeText(over).refusal.kind).toBe("file-too-big");
  });

  test("a workbook that unpacks past 50 MB, whatever its directory says", async () => {
    const bytes = workbook({ S: ROWS }, { "xl/padding.xml": new Uint8Array(51 * 2 ** 20) });
    expect((await read(bytes)).said).toContain("more than 50 MB");
    // In a directory entry, the unpacked size stands 22 bytes before the name.
    bytes.writeUInt32LE(10, bytes.lastIndexOf("xl/padding.xml") - 22);
    expect((await read(bytes)).said).toContain("more than 50 MB");
  });

  test("1,000 rows are read, and more are refused", async () => {
    const rows = (ships) =>
      joined(",", [ROWS[0], ...Array.from({ length: ships }, (_, at) => ROWS[2].with(0, `Ship ${at}`))]);
    expect((await read(rows(1000))).ships).toHaveLength(1000);
    expect((await read(rows(1001))).refusal).toMatchObject({ kind: "too-many-ships", at: { row: 1002 } });
    expect((await read(rows(6000))).said).toContain("at most 1,000 ships");
  });

  test("a small workbook that needs more memory than the cap ends only its worker", async () => {
    const bytes = workbook({ S: '<row r="900000000"><c r="A900000000"><v>1</v></c></row>' });
    const result = await tableWorkers({ heapMegabytes: 32, milliseconds: 600_000 })({
      source: { name: "far.xlsx", bytes },
      isWorkbook: true,
    });
    expect(result.refusal.kind).toBe("too-heavy");
  });

  test("a worker that runs out of time is ended", async () => {
    const result = await tableWorkers({ milliseconds: 1 })({ source: { text: CSV } });
    expect(result.refusal.kind).toBe("too-heavy");
  });

  test("2 files are read at once and 30 wait, and small text waits for none of them", async () => {
    const order = [];
    const readInWorker = tableWorkers({ milliseconds: 1 });
    const files = Array.from({ length: 33 }, async () => {
      const { refusal } = await readInWorker({ source: { text: CSV } });
      order.push(refusal.kind);
    });
    await readTable({ text: CSV }).then(() => order.push("small"));
    await Promise.all(files);
    expect(order.slice(0, 2).sort()).toEqual(["busy", "small"]);
    expect(order.slice(2)).toEqual(Array(32).fill("too-heavy"));
  });
});

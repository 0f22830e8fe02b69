import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, nameFault } from "../../src/engine/names.ts";
import { ASTEROID_SHEET } from "../../src/games/asteroid/intake/sheet.ts";
import { isGameWord } from "../../src/games/asteroid/rules/order.ts";
import { sheetShipSchema } from "../../src/games/asteroid/rules/state.ts";
import { looksLikeSheet } from "../../src/intake/sheet/detect.ts";
import { writeFleet } from "../../src/intake/sheet/write.ts";
import { CSV, FLEET, joined, ROWS, read, workbook } from "../intake/sheet-support.ts";
import { runs } from "../support/runs.ts";

const RUNS = runs(150, 500);
const SEED = Number(process.env.FUZZ_SEED ?? 5);
const TIMEOUT = 120_000 + RUNS * 50;

const LIST = "Alpha:\n- 2x Dart (60 pts, drive 15, hull 20)\nHeavy: Condor 400 pts drive 8 hull 60 FTL\nTotal: 520";
const SHEETS = [`${CSV}\nTotal,,1320`, ...[";", "\t", " | ", "    "].map((separator) => joined(separator)), LIST];
const MARKS = [...",;:\t\n\r\"'|()[]x×-=@#.\\ \0\ufeff\u202e\ud800", "```", "**", "||", "    ", "sep=;\n"];
const WORDS = [...ROWS[0], "Total", "__proto__", "@everyone", "1,200", "1e9", "0", "999", "pts", "n".repeat(300)];
const piece = fc.oneof(fc.constantFrom(...MARKS, ...WORDS), fc.string({ unit: "binary", maxLength: 3 }));
const edits = fc.array(fc.tuple(fc.nat(), fc.nat(6), piece), { maxLength: 5 });

function edited(text, [where, length, insert]) {
  const at = where % (text.length + 1);
  return text.slice(0, at) + insert + text.slice(at + length);
}

/** Whatever comes in is a legal fleet or a worded refusal, and either fits in a message. */
async function check(input) {
  const { ships, account, refusal, said } = await read(input);
  expect(said.length).toBeLessThan(2000);
  expect(said).not.toMatch(/@everyone|undefined|NaN/);
  if (refusal) return expect(refusal.scope).toBe("sheet");
  for (const ship of ships) {
    sheetShipSchema.parse(ship);
    expect(nameFault(ship.name, isGameWord) ?? nameFault(ship.squadron, isGameWord)).toBeUndefined();
  }
  expect(new Set(ships.map((ship) => fold(ship.name))).size).toBe(account.ships);
  expect(account.points).toBe(ships.reduce((sum, ship) => sum + ship.points, 0));
  if (ships.length < 50) expect((await read(Buffer.from(writeFleet(ships, ASTEROID_SHEET)))).ships).toEqual(ships);
}

test("damaged sheets and lists", { timeout: TIMEOUT }, async () => {
  const damaged = fc.tuple(fc.constantFrom(...SHEETS), edits).map(([text, changes]) => changes.reduce(edited, text));
  const texts = fc.oneof(
    { arbitrary: damaged, weight: 4 },
    fc.array(piece, { maxLength: 40 }).map((all) => all.join("")),
  );
  const property = fc.asyncProperty(texts, async (text) => {
    looksLikeSheet(text, ASTEROID_SHEET);
    await check(text);
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test("any bytes", { timeout: TIMEOUT }, async () => {
  const start = fc.constantFrom("", "fffe", "feff", "efbbbf", "fffe0000", Buffer.from(CSV).toString("hex"));
  const property = fc.asyncProperty(start, fc.uint8Array({ maxLength: 60 }), async (hex, bytes) => {
    await check(Buffer.concat([Buffer.from(hex, "hex"), bytes]));
  });
  await fc.assert(property, { seed: SEED, numRuns: RUNS });
});

test("a damaged workbook gives its fleet or a refusal, never another fleet", { timeout: TIMEOUT }, async () => {
  const whole = workbook({ Fleet: ROWS });
  const property = fc.asyncProperty(fc.integer({ min: 4, max: whole.length - 1 }), fc.nat(255), async (at, byte) => {
    const { ships = FLEET } = await read(Buffer.from(whole.with(at, byte)));
    expect(ships).toEqual(FLEET);
  });
  await fc.assert(property, { seed: SEED, numRuns: Math.ceil(RUNS / 100) });
});

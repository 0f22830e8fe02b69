import { describe, expect, test } from "vitest";
import { seat, viewOf } from "../../src/engine/view.ts";
import { missionsVocabulary } from "../../src/games/missions/intake/vocabulary.ts";
import { formatOrder } from "../../src/games/missions/rules/order.ts";
import { wingVocabulary } from "../../src/games/wing/intake/vocabulary.ts";
import { spell } from "../../src/games/wing/render/spell.ts";
import { wing } from "../../src/games/wing/rules/ruleset.ts";
import { readLosses } from "../../src/intake/losses/read.ts";
import { readOrders } from "../../src/intake/orders/read.ts";
import { opening } from "../games/missions/table.ts";
import { duel } from "../games/wing/table.ts";
import { answer, said, sheetShip, viewIn, worldWith } from "./orders-table.ts";

const saidIn = (vocabulary, format) => (text) => {
  const { value, refusal } = readOrders(text, vocabulary);
  return refusal ? `refused: ${refusal.kind}` : (value.orders?.map(format).join("; ") ?? value.kind);
};

describe("in the asteroid campaign, with every ship in E3", () => {
  test.each([
    "Heavy: move from E3 to E4",
    "move Heavy from E3 to E4",
    "Heavy: move to E4 from E3",
    "Heavy moves from base to E4",
    "Heavy: move E3 to E4",
    "Heavy: move E3–E4",
    "Heavy: move E3 → E4",
    "Heavy: go E3 -> E4",
    "Heavy: move E3 ➡️ E4",
    "Heavy in E3: move E4",
    "Heavy (E3): move E4",
    "Heavy: move (E3 → E4)",
    "**Heavy**: move E4 (E3 → E4)",
    "Heavy: move E4 (E3 → A1) // changed my mind",
    "<@999> Heavy: move E4",
    "<@&999>, Heavy: move E4",
    "@bot Heavy: move E4",
    "@Sealed Orders Heavy: move E4",
    "/orders text:Heavy: move E4",
    '/orders text: "Heavy: move E4"',
    "</orders:123> Heavy: move E4",
    "<@999> /orders Heavy: move E4",
    "1️⃣ Heavy: move E４",
    "➡️ Heavy: move E4",
    "✅ Heavy: move E4",
    "⚠️ Heavy: move E4",
  ])("%s moves it to E4", (text) => expect(said(text)).toBe("Condor: move E4"));

  test.each([
    ["Heavy: patrol E4 from E3", "Condor: patrol E4"],
    ["Heavy: patrol (in E4)", "Condor: patrol E4"],
    ["Heavy: repair (in E3)", "Condor: repair"],
    ["Heavy: move from E5 to E4", "refused: starts-elsewhere"],
    ["Heavy: move E4 to E5", "refused: starts-elsewhere"],
    ["Heavy: repair (in A5)", "refused: starts-elsewhere"],
    ["Heavy: move from E3 to E4 to E5", "refused: one-only"],
    ["Heavy: patrol E3 to E5", "refused: one-only"],
    ["Heavy: patrol E3 and patrol E5", "refused: one-only"],
    ["Bravo protect Lance 1", "Lance 2, Lance 3: protect Lance 1"],
    ["all but Alpha and Bravo guard the miners", "Condor, Transport: protect Miners"],
    ["everyone move the base to E9", "Transport: change base E9"],
    ["Belt · Espan · Turn 2 orders\n**Heavy**: move E4 (E3 → E4)", "refused: wrong-turn"],
    ["Done\nYour base is to be hidden in E3.\nOrders\nHeavy: move E4 (E3 → E4)", "Condor: move E4"],
    ["Heavy: move E4 (E3 → E4)\nWarnings\n⚠️ Heavy will take damage.\nDone", "Condor: move E4; submit"],
    ["➡️ Give your orders, then submit them. They stay secret until every house has. Heavy: hold", "Condor: hold"],
    ["Heavy: move E4 (E3 → E4); submit", "Condor: move E4; submit"],
    ["replace Dart 1 with Hawk points 1,200 drive 14 hull 22", "replace Dart 1 with Hawk points 1200 drive 14 hull 22"],
    ["replace Dart 1 with Hawk points - 55 drive 14 hull 22", "replace Dart 1 with Hawk points 55 drive 14 hull 22"],
    ["replace Dart 1 with Hawk points 55 drive −14 hull 22", "refused: below-zero"],
  ])("%s", (text, reading) => expect(said(text)).toBe(reading));

  test("a wrong start is told where the ship is", () => {
    expect(answer("Heavy: move from E5 to E4")).toContain("Condor is in E3, so it cannot start from E5");
  });

  const view = viewIn(worldWith([sheetShip("Tam'ru", "⚔️ Blades")], ["Espan", "🦊 Foxes", "O’Rell"]));
  test.each([
    ["Tam’ru: attack Foxes at A4", "🦊 Foxes"],
    ["Tam`ru: attack 🦊Foxes at A4", "🦊 Foxes"],
    ["Tamru: attack O'Rell at A4", "O’Rell"],
    ["Blades attack orell at A4", "O’Rell"],
    ["⚔ Blades: attack “O´Rell” at A4", "O’Rell"],
  ])("%s finds its names", (text, house) => expect(said(text, view)).toBe(`Tam'ru: attack ${house} at A4`));
});

describe("in the missions, with the force in 2-2", () => {
  const read = saidIn(missionsVocabulary(opening({ at: "2-2" }).view("Home"), []), formatOrder);
  test.each([
    ["Alpha: move from 2-2 to 3-3", "Alpha: move 3-3"],
    ["move 2–2 → 3–3", "Alpha: move 3-3"],
    ["Alpha: head for 6-6 from 2-2", "Alpha: head for 6-6"],
    ["**Alpha**: head for 6-6, as before (2-2 → 3-3; not activated)", "Alpha: head for 6-6"],
    ["Alpha: move from 1-1 to 2-1", "refused: starts-elsewhere"],
  ])("%s", (text, reading) => expect(read(text)).toBe(reading));
});

describe("in the hex campaign", () => {
  const view = viewOf(wing, duel().world, seat("Espan"));
  const read = saidIn(wingVocabulary(view, []), spell);
  const home = view.game.wings[0].capital;
  test.each([
    [`Red: move from ${home} to A14-2.3`, "Dart 1–4: move A14-2.3"],
    ["Red: scout from home to A14–2.3", "Dart 1–4: scout A14-2.3"],
    ["Red: move from D1-2.3 to A14-2.3", "refused: starts-elsewhere"],
    ...["1,000", "1.000", "1 000", "１０００"].map((count) => [`First: buy ${count} rp`, "First: buy 1000 rp"]),
    ["First: buy 5️⃣ rp", "First: buy 5 rp"],
    ["First: buy 🔟 rp", "First: buy 10 rp"],
    ["First: buy +20 rp", "First: buy 20 rp"],
    ["First: buy 2 × Dart", "First: buy 2 Dart"],
    ["First: buy $50 of ammunition", "First: buy 50 ammo"],
    ["First: buy 2 Dart; First: buy 1 Condor", "First: buy 2 Dart; First: buy 1 Condor"],
    ...["-20 rp", "−20 rp", "– 20 rp", "➖20 rp", "rp -20", "(-20) rp"].map((lot) => [
      `First: buy ${lot}`,
      "refused: below-zero",
    ]),
    ["sell -20 rp", "refused: below-zero"],
    ...["50%", "~20", ".5", "20k", "minus 20"].map((count) => [`First: buy ${count} rp`, "refused: unknown-word"]),
    ["First: buy 2.5 rp", "refused: left-over"],
    ["First: buy 1,00 rp", "refused: left-over"],
    ["First: buy $100 rp", "refused: left-over"],
    ["buy $1,000 ammo", "buy 1000 ammo"],
    ["buy -$50 ammo", "refused: below-zero"],
    ["Dart 1: form O’Rell; Dart 2: form O'Rell", "Dart 1: form O’Rell; Dart 2: form O’Rell"],
  ])("%s", (text, reading) => expect(read(text)).toBe(reading));
});

describe("in a battle report", () => {
  const ship = { name: "Tam'ru", class: "Kite", points: 60, hull: 2000, damage: 3, drive: 15, printedDrive: 15 };
  const read = (text) => readLosses(text, [{ house: "🦊 Foxes", ships: [ship] }], null, []);
  test.each([
    ["Foxes/Tam’ru damage 1,200", 1200],
    ["Tam’ru damage ＋７", 10],
    ["Tam’ru took 7️⃣", 10],
  ])("%s", (text, damage) => expect(read(text).value?.losses).toMatchObject([{ ship: "Tam'ru", damage }]));

  test.each([
    ["Tam’ru took 50%", "unknown-word"],
    ["Tam’ru took ~7", "unknown-word"],
    ["Tam’ru took −7", "left-over"],
    ["Tam’ru took 7.5", "left-over"],
  ])("%s is refused as %s", (text, kind) => expect(read(text).refusal?.kind).toBe(kind));
});

import { expect, test } from "vitest";
import { attempt } from "../../src/engine/refusal.ts";
import { wholeIn } from "../../src/engine/values.ts";
import { valueMeant } from "../../src/intake/numbers/change.ts";
import { parseDice } from "../../src/intake/numbers/dice.ts";
import { openRollPost } from "../../src/render/open-roll.ts";

test.each(["5,000", "5.000", "5 000", "5\u202f000", "5’000", "５０００", "$5,000", " 5000\u200b", "5️⃣000"])(
  "%s is five thousand",
  (text) => expect(wholeIn(text)).toBe(5000),
);

test.each(["5,00", "5.5", "5 0", "1,000.000", "5²", "5½", "5k", "50%", "--5", "5-", ""])(
  "%s is no whole number",
  (text) => expect(wholeIn(text)).toBeUndefined(),
);

test.each([
  [7, "+5", "12"],
  [7, "+ 1,000", "1007"],
  [7, "＋５", "12"],
  [7, "➕5", "12"],
  [7, "-5", "2"],
  [7, "−5", "2"],
  [7, "–5", "2"],
  [7, "-=9", "-2"],
  [7, "=-5", "-5"],
  [7, "= 5", "5"],
  [7, "5", "5"],
  [6.8, "+0,4", "7.2"],
  ["Alpha", "-Wing-", "-Wing-"],
  ["Alpha", "=Wing", "=Wing"],
])("a fact of %s that is set to %s becomes %s", (value, text, meant) => {
  expect(valueMeant({ key: "Espan.ore", value }, text)).toBe(meant);
});

test.each([null, "E3"])("nothing is added to a fact of %s", (value) => {
  expect(attempt(() => valueMeant({ key: "Espan.base", value }, "+5")).refusal.kind).toBe("nothing-to-add-to");
});

test.each([
  ["2d8+1d6", [2, 8, 1, 6], 0],
  ["1D6−1", [1, 6], -1],
  ["1d6 + -1", [1, 6], -1],
  ["1d6 – –1", [1, 6], 1],
  ["3 + d20 - 2 d 4", [1, 20, -2, 4], 3],
  ["２ｄ６＋１", [2, 6], 1],
  ["🎲 roll 2 D6 plus 2.", [2, 6], 2],
  ["d%", [1, 100], 0],
  ["1d1,000+1,000", [1, 1000], 1000],
])("%s is dice", (text, dice, bonus) => {
  const read = parseDice(text);
  expect([read.dice.flatMap(({ count, sides }) => [count, sides]), read.bonus]).toEqual([dice, bonus]);
});

test.each([
  ...["3 2d6", "1d6 2", "2d6 1d8", "1d6 d8", "1d6+1 2", "1d6 100"].map((text) => [text, "dice-not-joined"]),
  ...["5", "0d6", "1d1", "60d6+60d6", "2d6*2", "2d6+", "1.5d6", "2d6²", "4d6kh3", "2d6d6"].map((text) => [
    text,
    "bad-dice",
  ]),
])("%s is refused as %s", (text, kind) => {
  expect(attempt(() => parseDice(text)).refusal?.kind).toBe(kind);
});

test("a roll shows every die, and subtracts those that are taken away", () => {
  const dice = [
    { count: 2, sides: 8, faces: [3, 7] },
    { count: -1, sides: 6, faces: [4] },
  ];
  expect(openRollPost(dice, -1).text).toBe("🎲 2D8−1D6−1: **5** (3, 7; −4; −1)");
});

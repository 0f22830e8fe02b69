import { createCanvas, loadImage } from "@napi-rs/canvas";
import { expect, test } from "vitest";
import { parseStats } from "../../src/combat/intake/stats.ts";
import { targetPost } from "../../src/combat/render/doctrine.ts";
import { oddsPost } from "../../src/combat/render/odds.ts";
import { decisionPost, showPost, undoPost } from "../../src/combat/render/posts.ts";
import { sheetPicture } from "../../src/combat/render/sheet.ts";
import { COMBAT_TEXT_REFUSALS } from "../../src/combat/render/text-refusals.ts";
import { EXAMPLE_STATS, percent } from "../../src/combat/render/words.ts";
import { doctrineFor } from "../../src/combat/rules/navy/doctrine.ts";
import { oddsOf } from "../../src/combat/rules/views.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { word } from "../../src/render/wording.ts";
import { table } from "./table.ts";

const textOf = ({ cards }) =>
  cards
    .flatMap((card) => [card, ...(card.sections ?? [])])
    .flatMap(({ title, lines = [], closing = "" }) => [title, ...lines, closing])
    .join("\n");
const duel = (rules, a = "A", b = "B") =>
  table(rules, [
    [a, a, EXAMPLE_STATS[rules]],
    [b, b, EXAMPLE_STATS[rules]],
  ]);

test("fire shows each die and what it did", () => {
  const t = duel("knights");
  t.fire("A", "B", { weapon: "torpedoes", range: 3, dice: [7, 3, 2, 1, 5, 6] });
  expect(decisionPost(t).cards[0].lines.slice(0, 9)).toEqual([
    "Hits on **6** or less (profile 5, +1 for shields).",
    "Torpedo 1 🎲 **7** (entered) misses.",
    "Torpedo 2 🎲 **3** (entered) hits for 4: shields take 2, armor takes 2, nothing gets through.",
    "Torpedo 3 🎲 **2** (entered) hits for 4, ignoring shields: armor takes 2.",
    "↳ 2 through, column 🎲 **1** (entered): shield and shield lost.",
    "Hits on **5** or less (profile 5).",
    "Torpedo 4 🎲 **5** (entered) hits for 4: armor takes 2.",
    "↳ 2 through, column 🎲 **6** (entered): torpedoes and beam 4/3/2 lost; **the torpedoes explode for 5 criticals**.",
    "1 more shot not rolled: the target is gone.",
  ]);
});

test.each(["navy", "knights"])("every step of a %s combat ends with what to do next", (rules) => {
  const t = duel(rules);
  const posts = [decisionPost(t), showPost(t.combat), undoPost(t.combat, t.events)];
  t.fire("A", "B", { range: 1, dice: rules === "navy" ? [6, 6] : [10] });
  posts.push(decisionPost(t));
  t.next(...(rules === "navy" ? [] : [1, 2]));
  for (const { cards } of [...posts, decisionPost(t)]) expect(cards[0].closing).toMatch(/^➡️ .*fire/);
});

test("odds are percentages, never rounded to a certainty", () => {
  const text = textOf(oddsPost(unwrap(oddsOf(duel("navy").combat, { ships: ["A"], target: "B" }))));
  expect(text).toMatch(/Two passes.*2\.8%.*\nOne pass.*27\.8%.*\nNo pass.*69\.4%/);
  expect([0, 0.0001, 0.25, 0.9999, 1].map(percent)).toEqual(["0%", "under 0.1%", "25%", "over 99.9%", "100%"]);
});

test.each(["navy", "knights"])("bad %s stats are refused with the wrong part and an example that works", (rules) => {
  const text = word(COMBAT_TEXT_REFUSALS, parseStats("warp 9", rules).refusal);
  expect(text).toContain("“warp 9”");
  expect(parseStats(/example: `(.*)`/.exec(text)[1], rules).ok).toBe(true);
});

test.each(["navy", "knights"])("names stay text in every %s post", (rules) => {
  const [a, b] = ["@everyone", "__proto__"];
  const t = duel(rules, a, b);
  const order = { ships: [a], target: b, range: 1 };
  const posts = [decisionPost(t), showPost(t.combat), oddsPost(unwrap(oddsOf(t.combat, order)))];
  if (rules === "navy") posts.push(targetPost(unwrap(doctrineFor(t.combat, a))));
  const dice = rules === "navy" ? [[6, 6], []] : [[10], [1, 2]];
  for (const action of [{ kind: "fire", ...order, dice: dice[0] }, { kind: "next", dice: dice[1] }, { kind: "end" }]) {
    const before = t.combat;
    t.act(action);
    posts.push(decisionPost(t), undoPost(before, t.events));
  }
  const text = posts.map(textOf).join("\n");
  expect(text).toContain("\\_\\_proto\\_\\_");
  expect(text).not.toMatch(/@everyone|__proto__|undefined/);
});

test("the pages of show hold every ship's sheet", () => {
  const { combat } = table("navy", [["Red", "Dart 1-12", EXAMPLE_STATS.navy]]);
  const pictures = [1, 2].flatMap((page) => showPost(combat, page).cards.flatMap(({ picture }) => picture?.name ?? []));
  expect(new Set(pictures).size).toBe(12);
});

test.each([
  ["navy", [1, 1], "hull 3/4"],
  ["knights", [1, 1], "Systems lost: shield, shield"],
])("a %s sheet gains red crosses, and its alt text says the same", async (rules, dice, alt) => {
  const t = duel(rules);
  const picture = () => sheetPicture(t.combat, t.combat.ships[1]);
  async function redPixels() {
    const image = await loadImage(await picture().draw());
    const pen = createCanvas(image.width, image.height).getContext("2d");
    pen.drawImage(image, 0, 0);
    const { data } = pen.getImageData(0, 0, image.width, image.height);
    return data.filter((red, at) => at % 4 === 0 && red > 180 && data[at + 1] < 60).length;
  }
  expect(await redPixels()).toBe(0);
  t.fire("A", "B", { range: 1, dice });
  expect(await redPixels()).toBeGreaterThan(100);
  expect(picture().alt).toContain(alt);
});

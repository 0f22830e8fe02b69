import { expect, test } from "vitest";
import { bookHtml } from "../../src/render/book/book.ts";
import { inline } from "../../src/render/book/html.ts";
import { thinned } from "../../src/render/book/plates.ts";
import { bold, code, plain } from "../../src/render/text.ts";
import { noise } from "../pictures/support.ts";
import { chance } from "../support/chance.ts";
import { startBot } from "../support/table.ts";
import { bookIn, turnsOf, wordsOf } from "./support.ts";

test("whatever a user typed comes out as that text, and makes no tag", () => {
  const pieces = [
    "<img src=x>",
    "**",
    "`",
    "\\",
    "&amp;",
    '"',
    "<t:1:f>",
    "-# x",
    "> x",
    "@all",
    "😀",
    "a",
    "https://x",
  ];
  for (let seed = 0; seed < 300; seed++) {
    const { pick } = chance(seed, "book");
    const typed = pick(pieces) + pick(pieces) + pick(pieces);
    expect(wordsOf(inline(plain(typed)))).toBe(typed);
    expect(inline(`${bold(typed)} ${code(typed)}`).match(/<[^>]*>/g)).toEqual(["<b>", "</b>", "<code>", "</code>"]);
  }
});

test("with too little room, maps and photos are thinned evenly, and the last of each stays", () => {
  const ten = (letter) => Array.from({ length: 10 }, (_, at) => `${letter}${at + 1}`);
  expect(thinned(ten("m"), ten("p"), 4 * 36_000)).toEqual(["m5", "m10", "p5", "p10"]);
  expect(thinned(ten("m"), ["p1"], 6 * 36_000)).toEqual(["m2", "m4", "m6", "m8", "m10", "p1"]);
  expect(thinned(ten("m"), ten("p"), 20 * 36_000)).toHaveLength(20);
});

test("a book stays within its size, and says what it left out", async () => {
  const bytes = await noise(360);
  const plate = () => ({ alt: "Noise", bytes: async () => bytes });
  const log = [{ label: null, sections: [{ title: "", lines: ["x".repeat(30_000)] }] }];
  const turns = [1, 2, 3, 4, 5, 6].map((turn) => ({ turn, map: plate(), stories: [], log }));
  const html = await bookHtml({ end: { name: "Long", houses: [], winners: [] }, digest: [], turns }, 250_000);
  expect(Buffer.byteLength(html)).toBeLessThanOrEqual(250_000);
  // Half of the file holds four logs, and what is left holds three pictures.
  expect(wordsOf(html)).toContain("2 early turns' steps, 3 maps.");
  expect(html.match(/<img /g)).toHaveLength(3);
});

test("in missions the book has joins and splits, and each round in its order", async () => {
  const { play } = await startBot();
  const said = await play(`ref: /campaign new name:Rim rules:missions
ana: /join house:Home
ana dm: name,class,points,quality\\nAsh,Cutter,10,veteran\\nBirch,Cutter,10,veteran\\nCedar,Cutter,10,veteran\\nElm,Cutter,10,veteran\\nFir,Cutter,10,veteran\\nDogwood,Cutter,10,veteran
ana dm: Ash, Birch, Cedar, Dogwood, Elm, Fir: form Main
ref: /ref set key:campaign.mission value:patrol
${[1, 2, 3].map((pef) => `ref: /ref dice roll:"place PEF ${pef}" faces:"6 ${pef + 3}"\nref: /ref dice roll:"quality PEF ${pef}" faces:"1 1"`).join("\n")}
ref: /ref dice roll:activation faces:"${"1 6 ".repeat(10)}"
ref: /campaign start
ana dm: Cedar, Dogwood, Elm: form Wing
ana dm: Wing: join Main
ana dm: Main: hold; submit
ref: /campaign end
ref presses: Confirm`);
  expect(turnsOf(bookIn(said.messages))[1]).toMatch(
    /Mission 1.*PEF 1 appears.*Round 1.*Cedar, Dogwood, Elm: form Wing\nWing: join Main\n.*Main: hold.*Round 2/s,
  );
});

test("the cover gives a fogged campaign's true standings once", async () => {
  const { play, runner } = await startBot();
  await play(`ref: /campaign new name:Frontier rules:custom file:custom/frontier.yaml
    ana: /join house:Espan
    bo: /join house:Colos
    ref: /campaign start
    ref: /campaign end
    ref presses: Confirm`);
  const words = wordsOf(bookIn(runner.standIn.messagesSeenBy(runner.standIn.user("ana"))));
  expect(words.match(/Espan: score \d+ · \d+ systems?/g)).toHaveLength(1);
});

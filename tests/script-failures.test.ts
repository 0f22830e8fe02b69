// A script that cannot fail shows nothing, so each way of failing is tried here.
import { expect, test, vi } from "vitest";
import { commandNamed } from "../src/discord/commands/index.ts";
import { parseScript } from "../src/practice/script/parse.ts";
import { gameOf } from "../src/service/games.ts";
import { START, startBot, TWO_HOUSES } from "./support/table.ts";

async function underWay(setup = TWO_HOUSES + START, options = {}) {
  const table = await startBot(options);
  await table.play(setup);
  return { ...table, failureOf: async (line) => (await table.runner.play(parseScript(line)[0])).failure };
}

function crash() {
  throw new TypeError("planted");
}

test("a named refusal takes no other, and a bare ! takes any", async () => {
  const { failureOf } = await underWay();
  expect(await failureOf("!(not-referee) ana: /ref reveal")).toBeUndefined();
  expect(await failureOf("! ana: /ref reveal")).toBeUndefined();
  expect(await failureOf("!ana: /ref reveal")).toBeUndefined();
  expect(await failureOf("!(too-far) ana: /ref reveal")).toMatch(/^it was refused \(not-referee\): ⛔/);
  expect(await failureOf("ana: /ref reveal")).toMatch(/^it was refused \(not-referee\): ⛔/);
  expect(await failureOf("!(not-referee) ana: /status")).toBe("it was accepted");
});

test("a missing button and a value that Discord stops are refusals with names of their own", async () => {
  const { failureOf } = await underWay();
  expect(await failureOf("! ana presses: Nothing")).toBeUndefined();
  expect(await failureOf("!(no-button) ana presses: Nothing")).toBeUndefined();
  expect(await failureOf("!(not-referee) ana presses: Nothing")).toContain("(no-button)");
  expect(await failureOf("!(stopped-by-discord) ana: /report turn:soon")).toBeUndefined();
});

test("a command or an option that does not exist is no refusal", async () => {
  const { failureOf } = await underWay("");
  expect(await failureOf("! ana: /no such")).toBe("There is no command /no such here.");
  expect(await failureOf("! ana dm: /no such")).toBe("There is no command /no such here.");
  expect(await failureOf("! ana: /join hosue:Espan")).toContain('has no option "hosue"');
});

test("a crash is no refusal: in a command, in a DM or in the wording of a refusal", async () => {
  const { failureOf, runner } = await underWay();
  vi.spyOn(gameOf("asteroid").presenter.refusals, "nothing-to-mine").mockImplementation(crash);
  expect(await failureOf('! ana: /orders text:"Miners: mine E4"')).toMatch(/^the bot crashed/);
  expect(await failureOf("! ana dm: Miners: mine E4")).toMatch(/^the bot crashed/);
  expect(runner.standIn.messagesSeenBy(runner.standIn.user("ana")).at(-1).content).toContain("Something went wrong");
  vi.spyOn(commandNamed("status"), "run").mockImplementation(crash);
  expect(await failureOf("! ana: /status")).toBe("the bot crashed: a request failed");
});

test("a picture that cannot be drawn fails its line, in an answer and in the mail", async () => {
  const { failureOf } = await underWay(TWO_HOUSES + START, { pictures: true });
  vi.spyOn(gameOf("asteroid").presenter, "map").mockReturnValue({ name: "map.png", alt: "A map", draw: crash });
  expect(await failureOf("ana: /map")).toContain("a picture could not be drawn");
  expect(await failureOf("ref: /ref reveal")).toContain("a picture could not be drawn");
});

test("a field that the game lacks fails, and a hidden or absent one is not seen", async () => {
  const { failureOf } = await underWay();
  for (const key of ["Espan.bsae", "Espan.cash", "Espan/Dart 1.hex", "battle 1.stauts", "combat.base", "Espan"]) {
    expect(await failureOf(`bo sees no ${key}`)).toBe(`the game has no such field as in ${key}`);
    expect(await failureOf(`! bo sees ${key} = 1`)).toBe(`the game has no such field as in ${key}`);
  }
  const hidden = ["Espan.base", "espan/dart 1.AREA", "Espan.found_base_of Colos"];
  const absent = ["Espan/Dart 9.area", "Vega.found_base_of Colos", "battle 1.area", "combat/Dart 1.armor"];
  for (const key of [...hidden, ...absent]) expect(await failureOf(`bo sees no ${key}`), key).toBeUndefined();
  expect(await failureOf("ana sees no Espan.base")).toBe("ana sees Espan.base = E3");
});

test("with no campaign, the fields are those of every game", async () => {
  const { failureOf } = await underWay("");
  expect(await failureOf("ana sees no Espan.cash")).toBeUndefined();
  expect(await failureOf("ana sees no campaign.tunr")).toContain("no such field");
});

test.for([
  ["wait 30s", 30_000],
  ["wait 1d 1.5h", 91_800_000],
  ["wait 60w", 36_288_000_000],
])("%s", ([line, ms]) => expect(parseScript(line)).toMatchObject([{ kind: "wait", ms }]));

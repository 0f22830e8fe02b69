import { expect, test } from "vitest";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { handOn, open } from "./hands.ts";

const answerTo = (table, said) => handOn(table, "ana", said.of("ana")[0]);

test("ships are added in a form and removed by a menu", async () => {
  const table = await startBot();
  await table.play("ref: /campaign new name:Belt rules:asteroid");
  const joined = await open(table, "ana", "/join house:Espan");
  const panel = answerTo(table, await joined.press("Build a fleet"));
  await panel.press("Add ships");
  const form = { name: "3x Dart", points: "60", drive: "15", hull: "20", others: "ftl\nsquadron Alpha" };
  await table.act("ana", (standIn, ana) => standIn.submitModal(ana, form));
  await panel.tick("Dart 1", "Dart 3");
  expect(panel.labels()).toEqual(["Dart 2"]);
  expect(table.facts("ana")).toMatchObject({
    "Espan/Dart 2.points": 60,
    "Espan/Dart 2.squadron": "Alpha",
    "Espan/Dart 2.ftl": "yes",
  });
});

test("each sample fleet says what is in it", async () => {
  const table = await startBot();
  await table.play(TWO_HOUSES);
  const menu = await open(table, "ana", "/fleet sample");
  expect(menu.about("Corsairs")).toMatch(/^\d+ ships, [\d,]+ points: 5 Raider, 8 Interceptor/);
});

test("an earlier turn's report, and leaving, are behind More", async () => {
  const table = await startBot();
  await table.play(`${TWO_HOUSES}${START}ana dm: Miners: mine A5; submit\nbo dm: submit
ana dm: Miners: mine A6; submit\nbo dm: submit`);
  const more = answerTo(table, await (await open(table, "ana", "/status")).press("More…"));
  expect(more.labels()).toEqual(["Turn 2", "Turn 1"]);
  const report = (await more.tick("Turn 1")).to("ana");
  expect([report.includes("mine A5"), report.includes("mine A6")]).toEqual([true, false]);
  const question = answerTo(table, await more.press("Leave…"));
  expect(table.facts("ana")["Espan.base"]).toBe("E3");
  await question.press("Leave");
  expect(table.facts("ana")["Espan.base"]).toBeUndefined();
});

test("a replacement can be picked from more than 25 classes", async () => {
  const table = await startBot();
  const list = Array.from({ length: 30 }, (_, i) => `Type${i} (50 pts, drive 15, hull 9)`).join("; ");
  await table.play(`${TWO_HOUSES.replace("E17", "E4")}ana dm: /fleet import text:"${list}"\n${START}
ana dm: Type0: attack Colos at E4; submit
bo dm: submit
ref: /ref dice roll:"replacement Espan/Type0" faces:3
ref: /battle report winner:Colos losses:"Type0 destroyed"`);
  const more = answerTo(table, await (await open(table, "ana", "/status")).press("Open choices"));
  await more.pick(/^Page 2/);
  expect(more.labels()).toHaveLength(5);
  const last = more.labels()[4];
  expect((await more.tick(last)).to("ana")).toContain(`You chose **${last}**`);
});

test.each(["asteroid", "missions", "wing"])("the form of %s takes the ship that its hints describe", async (rules) => {
  const table = await startBot();
  await table.play(`ref: /campaign new name:Belt rules:${rules}`);
  const panel = answerTo(table, await (await open(table, "ana", "/join house:Espan")).press("Build a fleet"));
  await panel.press("Add ships");
  const { fields } = table.standIn.modalFor(table.user("ana"));
  const hinted = Object.fromEntries(fields.map(({ customId, input }) => [customId, input.placeholder ?? ""]));
  const said = await table.act("ana", (standIn, ana) => standIn.submitModal(ana, hinted));
  expect(panel.labels(), `${JSON.stringify(hinted)} ${said.to("ana")}`).toHaveLength(3);
});

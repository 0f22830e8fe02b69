import { expect, test } from "vitest";
import { START, sitDown, TWO_HOUSES } from "../support/table.ts";
import { handOn, open } from "./hands.ts";

const answerTo = (table, said) => handOn(table, "ana", said.of("ana")[0]);

test("ships are added in a form and removed by a menu", async () => {
  const table = await sitDown();
  await table.play("ref: /campaign new name:Belt rules:asteroid");
  const joined = await open(table, "ana", "/join house:Espan");
  const panel = answerTo(table, await joined.press("Build a fleet"));
  await panel.press("Add ships");
  const form = { name: "3x Dart", points: "60", drive: "15", hull: "20", others: "ftl, squadron Alpha" };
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
  const table = await sitDown();
  await table.play(TWO_HOUSES);
  const menu = await open(table, "ana", "/fleet sample");
  expect(menu.about("Corsairs")).toMatch(/^\d+ ships, [\d,]+ points: 5 Raider, 8 Interceptor/);
});

test("an earlier turn's report, and leaving, are behind More", async () => {
  const table = await sitDown();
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

import { expect, test } from "vitest";
import { START, startBot, THREE_HOUSES, TWO_HOUSES } from "../support/table.ts";
import { handOn, open } from "./hands.ts";

/** Espan's Darts attack Colos's base, where all its ships are. */
async function atTheBase(fleets = "") {
  const table = await startBot();
  await table.play(`${TWO_HOUSES.replace("E17", "E4")}${fleets}\n${START}
ana dm: Dart 1, Dart 2: attack Colos base at E4; submit
bo dm: submit`);
  const briefing = handOn(table, "ana", (await table.play("ana presses: My battle")).of("ana")[0]);
  return { table, panel: handOn(table, "ana", (await briefing.press("Report result")).of("ana")[0]) };
}

test("a whole result is given by menus, and shown before it is sent", async () => {
  const { table, panel } = await atTheBase();
  expect(panel.buttons()).not.toContain("Send report");
  await panel.pick("Espan wins");
  expect(panel.text()).toContain("Colos's base: **destroyed**");
  await panel.press("Base stands");
  await panel.tick("Colos/Wasp 1", "Colos/Wasp 2");
  await panel.tick("Colos/Wasp 1");
  await panel.inMenu(2, "Colos/Wasp 3");
  await panel.press("Destroyed, pilot killed");
  await panel.inMenu(2, "Espan/Dart 2");
  await panel.pick("Damage 7", "Drive 11");
  await panel.press("Done");
  expect(panel.text()).toContain("Espan/Dart 2: damage 0 → 7 of 20, drive 15 → 11");
  expect(panel.text()).toContain("Colos/Wasp 3: **destroyed**, pilot killed");
  expect(table.facts("public")["battle 1.status"]).toBe("open");

  await panel.press("Send report");
  await table.play(`bo presses: Confirm
bo sees Colos/Wasp 1.status = destroyed
bo sees Colos/Wasp 2.status = active
bo sees Colos/Wasp 3.status = destroyed
bo sees Colos.base = E4
ana sees Espan/Dart 2.damage = 7
ana sees Espan/Dart 2.drive = 11
ana sees Espan.bases_destroyed = 0`);
});

test("Send sends nothing but what its panel showed", async () => {
  const { table, panel } = await atTheBase();
  await panel.pick("A draw");
  const briefing = await open(table, "ana", "/battle show");
  await handOn(table, "ana", (await briefing.press("Report result")).of("ana")[0]).pick("Colos wins");
  await panel.press("Send report");
  expect(panel.text()).toMatch(/out of date.*\*\*Colos\*\* wins/s);
  expect(table.facts("public")["battle 1.status"]).toBe("open");
});

test("a 26th ship and a large damage are within reach, and typing starts from the menus", async () => {
  const { table, panel } = await atTheBase(`bo dm: /fleet import text:"40x Hulk (50 pts, drive 9, hull 90)"`);
  await panel.pick("Espan wins", /^Page 2/);
  await panel.tick("Colos/Hulk 39");
  await panel.inMenu(2, "Colos/Hulk 40");
  await panel.pick(/^Page 4/, "Damage 89");
  await panel.press("Done");
  await panel.press("Base stands");
  await panel.press("Type it");
  const typed = table.standIn.modalFor(table.user("ana")).fields.map(({ customId, input }) => [customId, input.value]);
  await table.act("ana", (standIn, ana) => standIn.submitModal(ana, Object.fromEntries(typed)));
  await table.play(`bo presses: Confirm
bo sees Colos/Hulk 39.status = destroyed
bo sees Colos/Hulk 40.damage = 89
bo sees Colos.base = E4`);
});

test("“which battle” is answered by a button, which keeps what was typed", async () => {
  const table = await startBot();
  await table.play(`${THREE_HOUSES}${START}
ana dm: Miner 1: attack Colos at E17; Miner 2: attack Sigurd at E10; submit
bo dm: submit
cy dm: submit
!(which-battle) ana: /battle report winner:Espan
ana presses: Battle 2
public sees battle 1.status = open
public sees battle 2.status = reported`);
  expect(table.facts("public")["battle 2.houses"]).toContain("Espan");
});

test("a report that was typed since takes the place of the menus' draft", async () => {
  const { table, panel } = await atTheBase();
  await panel.pick("A draw");
  await table.play(`ana: /battle report winner:Espan losses:"Wasp 1 destroyed"`);
  expect((await table.play("ana presses: Report again")).to("ana")).toMatch(/Espan\*\* wins.*Wasp 1: \*\*destroyed/s);
});

test("a referee who plays another house is shown neither ships nor bases", async () => {
  const table = await startBot();
  await table.play(`${THREE_HOUSES.replaceAll("cy", "ref").replace("rules:asteroid", "rules:asteroid deadline:7d")}${START}
ana dm: Transport: attack Colos base at E17; submit
bo dm: submit
ref dm: submit`);
  // The overdue battle is put to the referee, with a button for its result.
  await table.play("wait 30d");
  const panel = handOn(table, "ref", (await table.play("ref presses: Enter result")).of("ref")[0]);
  await panel.pick("Espan wins");
  expect(panel.text()).toContain("only the winner");
  expect(JSON.stringify([panel.text(), panel.now().components])).not.toMatch(/Wasp|Transport|base/i);
});

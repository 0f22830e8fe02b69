import { expect, test } from "vitest";
import { calculate } from "../../src/engine/calculate.ts";
import { withFate } from "../../src/render/panels/report-draft.ts";
import { START, startBot, THREE_HOUSES, TWO_HOUSES } from "../support/table.ts";
import { ASSAULT, RAID, refused } from "./support.ts";

const LOST = 'bo: /battle report winner:Colos losses:"Espan/Miner 1 destroyed"';

test("Concede asks first, and so do the referee's Calculate and Cancel where there is a report", async () => {
  const { play } = await startBot();
  const asked = await play(`${ASSAULT}ana presses: Concede\npublic sees battle 1.status = open`);
  expect(asked.to("ana")).toContain("with any base at stake");
  await play("ana presses: Confirm\npublic sees battle 1.status = reported\nbo: /battle dispute");
  await play("bo: /battle report winner:Colos\nref: /ref desk");
  for (const label of ["Cancel battle", "Calculate"])
    expect((await play(`ref presses: ${label}`)).to("ref")).toContain("that report would not count");
  await play("public sees battle 1.status = reported\nref presses: Confirm\npublic sees battle 1.status = done");
});

test("a second tap on the Confirm of Reveal now, or on 3 more days, does nothing", async () => {
  const table = await startBot();
  await table.play(`${TWO_HOUSES}${START}ana dm: Miners: mine A5\nbo dm: Fang: attack Espan miners at A5
    ref: /ref desk\nref presses: Reveal now\nref presses: Confirm`);
  await refused(table, "pressed-already", "ref presses: Confirm", "has counted already");
  await table.play("wait 8d\nref presses: 3 more days");
  await refused(table, "pressed-already", "ref presses: 3 more days", "has counted already");
  expect((await table.play("wait 73h")).to("public")).toContain("is overdue");
  await table.play("ref presses: 3 more days");
});

test.each([
  ["replaced", "", "ana"],
  ["replaced", "", "ref"],
  ["withdrawn by its author", "bo: /battle dispute\n", "ana"],
])("after a report is %s, a bare confirm is refused once and shows the new one %#", async (_, between, who) => {
  const table = await startBot();
  await table.play(`${RAID}bo: /battle report winner:Espan\n${between}${LOST}`);
  const said = await refused(table, "report-replaced", `${who}: /battle confirm`, "has been replaced");
  expect(said.to(who)).toContain("Espan/Miner 1: **destroyed**");
  await table.play(`${who}: /battle confirm\npublic sees battle 1.winner = Colos`);
});

test("the desk's button belongs to the report that the desk was opened on", async () => {
  const table = await startBot();
  await table.play(`${RAID}bo: /battle report winner:Espan\nref: /ref desk\nana: /battle dispute\n${LOST}`);
  await refused(table, "report-replaced", "ref presses: Let the report stand", "has been replaced");
});

test("the same report sent twice is one report", async () => {
  const { play } = await startBot();
  await play(RAID + LOST);
  expect((await play(LOST)).of("ana")).toEqual([]);
  await play("ana: /battle confirm\npublic sees battle 1.status = done");
});

test("a dispute is sent to both sides and nobody else, and its report is kept for correction", async () => {
  const { play } = await startBot();
  await play(`${RAID.replace(TWO_HOUSES, THREE_HOUSES)}cy dm: submit
    bo: /battle report winner:Colos losses:"Raider 1 damage 3"`);
  const said = await play("ana: /battle dispute");
  for (const side of ["ana", "bo"]) expect(said.to(side)).toMatch(/disputed by Espan[\s\S]*will not stand/);
  expect(said.to("cy") + said.to("public")).not.toContain("Raider");
  expect((await play("bo presses: Report result")).to("bo")).toContain("Colos/Raider 1: damage 0 → 3");
});

test.each([
  ["damage", 10, "damage 10 → 2"],
  ["drive", 1, "drive 1 → 2"],
])("a report that mends %s is questioned, and a button insists", async (field, before, shown) => {
  const table = await startBot();
  await table.play(`${TWO_HOUSES}${START}ana dm: Heavy: move A5; submit\nbo dm: Fang: attack Espan at A5; submit
    ref: /ref set key:Espan/Condor.${field} value:${before}`);
  await refused(table, "report-repairs", `ana: /battle report winner:Espan losses:"Condor ${field} 2"`, shown);
  await table.play(`ana presses: Send it as it is\nbo: /battle confirm\nana sees Espan/Condor.${field} = 2`);
});

test("a winner with no ship left is pointed out to both sides, and to a referee", async () => {
  const { play } = await startBot();
  const warning = "**Espan** wins with no ship left";
  expect(
    (await play(`${RAID}bo: /battle report winner:Espan losses:"Espan/Miner 1 destroyed"`)).to("ana"),
  ).not.toContain(warning);
  const report = '/battle report winner:Espan losses:"Espan/Miner 1 destroyed; Espan/Miner 2 destroyed"';
  const said = await play(`bo: ${report}`);
  for (const side of ["ana", "bo"]) expect(said.to(side)).toContain(warning);
  expect((await play(`ref: ${report}`)).to("ref")).toContain(warning);
});

const ship = { house: "A", name: "Kite", class: "x", points: 10, hull: 6, damage: 5, drive: 8, printedDrive: 8 };

test.each([
  [[{ drive: 4 }, "killed"], 4],
  [["destroyed", { drive: 8 }, "killed"], 8],
  [["killed", { drive: 4 }, "destroyed"], 4],
  [[{ damage: 2 }, "destroyed"], undefined],
])("a wreck keeps the drive that was picked, and gains none: %j", (fates, drive) => {
  const { losses } = fates.reduce((draft, fate) => withFate(draft, ship, fate, true), { losses: [], stakes: [] });
  expect(losses.map((loss) => [loss.destroyed, loss.drive])).toEqual([[true, drive]]);
});

test("a calculated hit takes at least 1, which destroys a ship with 1 hull left", () => {
  const dice = { roll: (name, sides) => ({ sides, face: name.startsWith("wound") ? 6 : 1, entered: true }) };
  const forces = [
    { house: "A", ships: [ship] },
    { house: "B", ships: [{ ...ship, damage: 3 }] },
  ];
  expect(calculate(1, forces, dice, 3).outcome.losses).toEqual([
    { house: "A", ship: "Kite", destroyed: true },
    { house: "B", ship: "Kite", destroyed: false, damage: 4 },
  ]);
});

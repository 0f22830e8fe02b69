import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { verifyExport } from "../../../src/service/data/verify.ts";
import { dataTable } from "../../data/support.ts";
import { CASES, START, startBot, TWO_HOUSES } from "../../support/table.ts";
import { labelsOf, RAID, refused } from "../support.ts";

const POSTPONED = `${RAID}ref: /battle postpone\n`;
const LINE = "postponed; due by the end of turn 3";

test("it is postponed by presses, shows everywhere, and its buttons outlive the turn", async () => {
  const table = await startBot();
  const { play, act } = table;
  const briefing = (await play(RAID)).of("bo").at(-1);
  expect((await play("ana presses: Postpone")).to("bo")).toContain("**Espan** asks to postpone it");
  const said = await play("bo presses: Postpone\npublic sees campaign.turn = 2");
  expect(said.to("public")).toContain(LINE);
  expect(said.to("bo")).toContain("**Fang**: waiting in A5 for battle 1");
  const panels = await play("bo: /orders\nbo: /status\nref: /ref desk");
  for (const message of [...panels.of("bo"), ...panels.of("ref")]) expect(labelsOf(message)).toContain("Battle 1");
  expect(panels.to("ref")).toContain(LINE);
  await refused(table, "ship-held", "bo dm: Fang: move A6", "waits for battle 1");
  const pasted = (await play("bo dm: Sting: move E18")).to("bo");
  expect(pasted).toContain("waiting in A5");
  expect((await act("bo", (standIn, bo) => standIn.say(bo, pasted))).to("bo")).toContain("E17 → E18");

  const calculate = briefing.components[0].components.find(({ label }) => label === "Calculate");
  await act("bo", (standIn, bo) => standIn.press(bo, briefing, calculate.custom_id));
  await play("ref: /ref reveal\nana presses: Calculate\npublic sees battle 1.status = done");
});

test("a referee who plays is one side, and a computer house agrees and plays on", async () => {
  const { play } = await startBot();
  await play(`${RAID}ref: /ref add player:@ana\nana: /battle postpone\npublic sees battle 1.status = open`);
  const against = await startBot();
  await against.play(`${TWO_HOUSES}${START}ref: /ref computer house:Espan
    ref presses: Confirm
    ref: /ref set key:"Colos/Raider 1.area" value:E3
    ref: /battle create houses:"Espan, Colos" at:E3`);
  await against.play(`bo presses: Postpone
    public sees battle 1.status = open
    bo presses: Confirm
    public sees battle 1.status = postponed
    bo dm: submit
    bo dm: submit
    public sees campaign.turn = 3`);
});

test("late_battle postpones once, with no deadline until the turn waits, and then asks the referee", async () => {
  const { play } = await startBot();
  const late = await play(`${RAID}ref: /ref rule name:late_battle value:postpone\nwait 8d`);
  expect(late.to("public")).toContain("by house rule I postpone it");
  expect((await play("wait 30d\npublic sees battle 1.status = postponed")).messages).toEqual([]);
  expect((await play("ref: /ref reveal\nref: /ref reveal")).to("public")).toContain("waited as long as it may");
  expect((await play("wait 6d")).to("public")).not.toContain("overdue");
  expect((await play("wait 2d\npublic sees campaign.turn = 3")).to("public")).toContain("is overdue");
});

test("a report of it stands by silence, and the turn's deadline passes it by", async () => {
  const { play } = await startBot();
  await play(`${POSTPONED}ref: /ref deadline when:2h
    bo: /battle report winner:Colos
    wait 3h
    public sees campaign.turn = 3
    ref: /ref deadline when:off
    wait 22h
    public sees battle 1.winner = Colos`);
});

test("in missions it is refused with the cause", async () => {
  const table = await startBot();
  const [untilContact] = readFileSync(join(CASES, "missions-first-contact.txt"), "utf8").split("public sees battle 1");
  await table.play(untilContact);
  await refused(table, "cannot-postpone", "ana: /battle postpone", "nothing can go on beside a battle");
  await refused(table, "cannot-postpone", "ref: /ref rule name:late_battle value:postpone", "nothing can go on beside");
});

test("a result given while orders are open is corrected until the reveal", async () => {
  const table = await startBot();
  await table.play(`${POSTPONED}ref: /battle report winner:Espan
    ref: /ref set key:"battle 1.status" value:open
    public sees battle 1.status = postponed
    ref: /battle report winner:Colos losses:"Miner 1 destroyed"
    ref: /battle report battle:1 winner:Espan losses:"Raider 1 destroyed"
    ana sees Espan/Miner 1.status = active
    ref: /ref reveal
    public sees Colos.ap = 4`);
  await refused(table, "battle-built-on", "ref: /battle report battle:1 winner:Colos", "/ref rewind turn:1");
});

test("a result that closed a later turn is corrected in that turn's books", async () => {
  const { play } = await startBot();
  await play(`${POSTPONED}ref: /ref reveal
    ref: /ref reveal
    ref: /battle report winner:Espan
    public sees Colos.ap = 4
    ref: /battle report battle:1 winner:Colos
    public sees campaign.turn = 4
    public sees Colos.ap = 2`);
});

const REWIND = "ref: /ref rewind turn:2\nref presses: Confirm";

test.each([
  ["a forced reveal", "ana dm: submit\nref: /ref reveal\nref: /battle auto"],
  ["the last seal", "bo dm: submit\nbo: /unsubmit\nbo dm: submit\nana dm: Alpha: patrol E4; submit\nref: /ref reveal"],
  ["an open turn", "bo dm: submit"],
  ["the end, twice", `ref: /campaign end\nref presses: Confirm\n${REWIND}\nref: /ref reveal`],
])("a result is corrected after a rewind of %s", async (_, undone) => {
  await (await startBot()).play(`${POSTPONED}bo dm: Sting: move E18\n${undone}\n${REWIND}
    ref: /battle report winner:Colos losses:"Miner 1 destroyed"
    ref: /battle report battle:1 winner:Espan losses:"Raider 1 destroyed"
    ana sees Espan/Miner 1.status = active
    public sees campaign.turn = 2
    public sees Colos.submitted = no
    ref: /ref reveal
    public sees Colos.ap = 4`);
});

test("so is one that was never postponed", async () => {
  await (await startBot()).play(`${RAID}ref: /battle report winner:Colos\nref: /ref reveal\n${REWIND}
    ref: /battle report battle:1 winner:Espan
    public sees battle 1.winner = Espan`);
});

test("it is undone and rewound", async () => {
  const { play } = await startBot();
  await play(`${POSTPONED}ref: /ref undo
    ref presses: Confirm
    public sees battle 1.status = open
    public sees campaign.turn = 1
    ref: /battle postpone
    ref: /ref reveal
    ref: /battle auto
    ref: /ref rewind turn:2
    ref presses: Confirm
    public sees battle 1.status = postponed
    !(ship-held) bo dm: Fang: move A6`);
});

test("it moves with the export, and its dice are verified", async () => {
  const { play, exported } = await dataTable();
  await play(POSTPONED);
  const { name } = await exported("ref");
  const there = await play(`ref in other/hall: /campaign import file:${name}
    ref in other/hall: /battle auto
    ref in other/hall: /ref reveal
    ref in other/hall: /campaign end
    ref presses: Confirm
    ref in other/hall: /campaign export`);
  const { fault, checked } = verifyExport(
    there
      .of("ref")
      .flatMap(({ files }) => files)
      .at(-1).bytes,
  );
  expect([fault, checked > 0]).toEqual([undefined, true]);
});

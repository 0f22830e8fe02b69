import { expect, test } from "vitest";
import { dataTable } from "../data/support.ts";
import { START, TWO_HOUSES } from "../support/table.ts";
import { DAY, RAID, stamp, started } from "./support.ts";

const REWIND = "ref: /ref rewind turn:1\nref presses: Confirm\n";
const UNDO = "ref: /ref undo\nref presses: Confirm\n";
const turnIs = (turn) => `public sees campaign.turn = ${turn}\n`;

test.each([
  ["a rewind that is undone", `ref: /ref reveal\nref: /ref extend by:10d\n${REWIND}${UNDO}`, 2],
  ["a forced reveal that is undone", `ref: /ref extend by:10d\nref: /ref reveal\n${UNDO}`, 1],
  ["a rewind to the open turn", `ref: /ref extend by:10d\n${REWIND}`, 1],
])("two days and ten more are twelve after %s", async (_, lines, turn) => {
  const { play } = await started("2d");
  await play(`${lines}wait 287h\n${turnIs(turn)}wait 2h\n${turnIs(turn + 1)}`);
});

test("a one-off deadline comes back with an undone rewind, where there is no schedule", async () => {
  const { play } = await started("off");
  await play(`ref: /ref reveal\nref: /ref deadline when:"9 January 2026 20:00 UTC"\n${REWIND}`);
  expect((await play(UNDO)).to("public")).toContain(stamp(Date.UTC(2026, 0, 9, 20)));
  await play(`wait 5d\n${turnIs(3)}`);
});

test("a battle that was cancelled by mistake has its extension back", async () => {
  const { play } = await started("off");
  await play(
    `ref: /ref rule name:late_battle value:calculate\n${RAID}ref: /ref extend by:10d battle:1\nref: /battle cancel battle:1\n${UNDO}`,
  );
  await play("wait 16d\npublic sees battle 1.status = open\nwait 2d\npublic sees battle 1.status = done");
});

test("an extended weekly deadline that is paused falls on the first set day that gives its time back", async () => {
  // Monday 5 January. Sunday the 11th and four days are the 15th, ten days away.
  const { play, runner } = await started("Sundays 20:00 UTC");
  await play("ref: /ref extend by:4d\nref: /ref pause");
  runner.clock.now = Date.UTC(2026, 0, 15, 18);
  // Ten days and eight hours from then is the 26th, a Monday.
  expect((await play("ref: /ref resume")).to("ref")).toContain(stamp(Date.UTC(2026, 1, 1, 20)));
});

test("a usual weekly deadline does not fall two hours after a long pause", async () => {
  const { play, runner } = await started("Sundays 20:00 UTC");
  await play("ref: /ref pause");
  runner.clock.now = Date.UTC(2026, 0, 11, 18);
  expect((await play("ref: /ref resume")).to("ref")).toContain(stamp(Date.UTC(2026, 0, 11, 20) + 7 * DAY));
});

test("an import keeps an extension's date, or the time that it had left once that date is gone", async () => {
  const { play, exported, runner } = await dataTable();
  await play(`${TWO_HOUSES}ref: /ref deadline when:2d\n${START}`);
  const opened = runner.clock.now;
  await play("ref: /ref extend by:10d");
  const { name } = await exported("ref");
  const left = opened + 12 * DAY - runner.clock.now;
  const soon = await play(`wait 1d\nref in other/hall: /campaign import file:${name}`);
  expect(JSON.stringify(soon.messages)).toContain(stamp(opened + 12 * DAY));
  const late = await play(`wait 20d\nref in third/hall: /campaign import file:${name}`);
  expect(JSON.stringify(late.messages)).toContain(stamp(runner.clock.now + left));
});

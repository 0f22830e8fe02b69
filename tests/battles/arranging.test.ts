import { expect, test } from "vitest";
import { dataTable } from "../data/support.ts";
import { START, TWO_HOUSES } from "../support/table.ts";
import { RAID, stamp, started } from "../time/support.ts";

// The clock starts on Monday 5 January 2026 at noon, and a battle is due a week after it opens.
const SATURDAY_17 = Date.UTC(2026, 0, 17, 19);
const when = (user, time) => `${user}: /battle when time:"${time}"\n`;

async function inBattle() {
  const table = await started("off");
  await table.play(`ref: /ref rule name:late_battle value:calculate\n${RAID}`);
  return table;
}

test("an agreed date shows, brings one reminder, and keeps the battle from falling overdue before it", async () => {
  const { play } = await inBattle();
  const proposed = await play(when("ana", "17 January 19:00 UTC"));
  expect(proposed.to("bo")).toContain(stamp(SATURDAY_17));
  expect(proposed.of("public")).toEqual([]);
  expect((await play("bo presses: Agree\ncy: /status")).to("cy")).toContain(`to be played on ${stamp(SATURDAY_17)}`);
  expect((await play("ref: /ref extend by:1h\nwait 11d")).to("ana")).not.toContain("Reminder");
  const eve = await play("wait 12h\nwait 36h\npublic sees battle 1.status = open");
  for (const name of ["ana", "bo"]) expect(eve.to(name).match(/Reminder/g)).toHaveLength(1);
  await play("wait 12h\npublic sees battle 1.status = done");
});

test("a date that only one side wants holds nothing back, and Agree belongs to one proposal", async () => {
  const { play } = await inBattle();
  await play(`${when("ana", "17 January 19:00 UTC")}${when("bo", "24 January 19:00 UTC")}`);
  const late = await play(
    `!(date-replaced) bo presses: Agree\n!(date-named) ${when("bo", "24 January 19:00 UTC")}!(not-in-battle) ${when("cy", "in 2 days")}`,
  );
  expect(late.to("bo")).toMatch(/Another date has been proposed.*already agreed/s);
  expect(late.to("cy")).toContain("battle 1");
  await play("wait 8d\npublic sees battle 1.status = done");
});

test("the referee sets a date outright, and a weekday means the next one", async () => {
  const { play } = await inBattle();
  expect((await play(when("ref", "Saturdays 19:00 UTC"))).to("public")).toContain(stamp(Date.UTC(2026, 0, 10, 19)));
});

test("a stand-in sees one battle, is pinged for its report, and can confirm but not concede it", async () => {
  const { play } = await inBattle();
  expect((await play("di: /battle show")).to("di")).not.toContain("Miner 1");
  const named = await play("ana: /battle stand-in player:@di\ndi presses: Battle 1\ndi sees no Espan.base");
  expect(named.to("di")).toMatch(/Miner.*You stand in for \*\*Espan\*\*/s);
  const refused = await play("!(only-standing-in) di: /battle concede\n!(only-standing-in) di: /battle auto");
  expect(refused.to("di").match(/A stand-in may report/g)).toHaveLength(2);
  expect((await play("bo: /battle report winner:Colos")).to("public")).toContain("Battle 1 waits for your word");
  await play("di: /battle confirm\npublic sees battle 1.winner = Colos\ndi sees no Espan/Miner 1.damage");
});

test.each([
  ["the house takes the battle back", "ana: /battle stand-in player:@ana"],
  ["another is named", "ana: /battle stand-in player:@cy"],
  ["the house changes hands", "ref: /ref seat house:Espan player:@cy"],
])("a stand-in is out when %s", async (_, line) => {
  const { play } = await inBattle();
  const said = await play(
    `ana: /battle stand-in player:@di\n${line}\ndi: /battle show\n!(not-in-battle) di: /battle report winner:Espan`,
  );
  expect(said.to("di")).not.toContain("Miner");
  await play("public sees battle 1.status = open");
});

test("nobody plays both sides", async () => {
  const { play } = await inBattle();
  const said = await play(
    "!(already-in-battle) ana: /battle stand-in player:@bo\nana: /battle stand-in player:@di\n!(already-in-battle) bo: /battle stand-in player:@di",
  );
  expect(said.to("ana")).toContain("already plays for **Colos**");
  expect(said.to("bo")).toContain("already plays for **Espan**");
});

test("a date and a stand-in move with the export", async () => {
  const { play, exported } = await dataTable();
  await play(`${TWO_HOUSES}${START}${RAID}${when("ref", "17 January 19:00 UTC")}ana: /battle stand-in player:@di`);
  const { name } = await exported("ref");
  const there = (await play(`ref in other/hall: /campaign import file:${name}\ndi in other/hall: /battle show`)).to(
    "di",
  );
  expect(there).toContain("You stand in for **Espan**");
  expect(there).toContain(stamp(SATURDAY_17));
});

test("a stand-in is named with presses alone", async () => {
  const { play, act, user } = await inBattle();
  const [panel] = (await play("ana: /battle show\nana presses: Stand-in…")).of("ana").slice(-1);
  const menu = panel.components[0].components[0];
  const said = await act("ana", (standIn, ana) => standIn.press(ana, panel, menu.custom_id, [user("di").id]));
  expect(said.to("public")).toContain("stands in for **Espan** in battle 1");
});

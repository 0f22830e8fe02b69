import { expect, test } from "vitest";
import { dataTable } from "../data/support.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const TEAM = "ana: /team add player:@di\ndi presses: Accept\n";

async function team(open = startBot) {
  const table = await open();
  await table.play(`${TWO_HOUSES}${TEAM}${START}`);
  return table;
}

test("an invitation shows nothing and sends no DM until the one invited accepts it", async () => {
  const { play } = await startBot();
  const invited = await play(`${TWO_HOUSES}ana: /team add player:@di\ndi sees no Espan.base`);
  expect(invited.of("di")).toEqual([]);
  expect((await play("!(not-invited) cy presses: Accept\ncy sees no Espan.base")).to("cy")).toContain("not yours");
  expect((await play("di presses: Accept\ndi sees Espan.base = E3")).to("di")).toContain("You command **Espan**");
  expect((await play("!(not-invited) di presses: Accept")).to("di")).toContain("no longer open");
});

test("team-mates share the draft and the mail, and each hears of the other's changes", async () => {
  const { play } = await team();
  const ordered = await play("di dm: Miners: mine A5\nana sees Espan/Miner 1.order = mine A5");
  expect(ordered.to("ana")).toMatch(/\*\*di\*\* changed your orders.*A5/s);
  expect(ordered.to("di")).not.toContain("changed your orders");
  expect(ordered.of("bo")).toEqual([]);
  expect((await play("ana dm: submit")).to("di")).toContain("**ana** submitted your orders");
  const revealed = await play("bo dm: submit");
  for (const name of ["ana", "di"]) expect(revealed.to(name)).toContain("Turn 2");
  expect((await play("eve presses: Status")).to("eve")).toContain("(ana, di)");
});

test("each of a team is reminded once", async () => {
  const { play } = await team();
  const said = await play("ref: /ref deadline when:2d\nwait 25h");
  for (const name of ["ana", "di"]) expect(said.to(name).match(/Reminder/g)).toHaveLength(1);
});

test("somebody who sits in another house is not invited, nor let in if they sit down meanwhile", async () => {
  const { play } = await startBot();
  expect((await play(`${TWO_HOUSES}!(plays-another) ana: /team add player:@bo`)).to("ana")).toContain(
    "plays **Colos**",
  );
  const late = await play(
    "ana: /team add player:@di\ndi: /join house:Dorn\n!(plays-another) di presses: Accept\ndi sees no Espan.base",
  );
  expect(late.to("di")).toContain("plays **Dorn**");
});

test.each([
  ["is removed", "ana: /team remove player:@di"],
  ["is removed by the referee", "ref: /team remove player:@di"],
  ["leaves", "di: /team remove player:@di"],
  ["sees the house go to a substitute", "ref: /ref seat house:Espan player:@cy"],
  ["sees the seat emptied", "ref: /ref seat house:Espan"],
  ["sees the house go to the computer", "ref: /ref computer house:Espan\nref presses: Confirm"],
])("a team-mate who %s loses its secrets and its mail", async (_, line) => {
  const { play } = await team();
  expect((await play(`${line}\ndi sees no Espan.base`)).to("public")).toContain("di no longer plays **Espan**");
  expect((await play("ref: /ref reveal")).of("di")).toEqual([]);
});

test.each([
  ["leaves", "ana: /team remove player:@ana"],
  ["is forgotten", "ana: /forget\nana presses: Confirm"],
])("when the first player %s, the house plays on under the next", async (_, lines) => {
  const { play } = await team();
  await play(`${lines}\nana sees no Espan.base\ndi dm: Miners: mine A5; submit\nbo dm: submit
    di sees Espan/Miner 1.area = A5\ndi: /team add player:@cy\ncy presses: Accept\ndi: /team remove player:@cy`);
});

test("neither a rival nor a later team-mate removes anybody else, and an invitation can be withdrawn", async () => {
  const { play } = await team();
  const said = await play(
    "!(not-first-player) bo: /team remove player:@di\n!(not-first-player) di: /team remove player:@ana\nana sees Espan.base = E3",
  );
  for (const name of ["bo", "di"]) expect(said.to(name)).toContain("Only the first player");
  const withdrawn = await play(
    "ana: /team add player:@cy\nana: /team remove player:@cy\n!(not-invited) cy presses: Accept",
  );
  expect(withdrawn.to("cy")).toContain("no longer open");
});

test("a friend is invited with presses alone", async () => {
  const { play, act, user } = await startBot();
  const [panel] = (await play(`${TWO_HOUSES}ana presses: More…\nana presses: Team…`)).of("ana").slice(-1);
  const menu = panel.components[0].components[0];
  await act("ana", (standIn, ana) => standIn.press(ana, panel, menu.custom_id, [user("di").id]));
  await play("di presses: Accept\ndi sees Espan.base = E3");
});

test("a team moves with its export", async () => {
  const { play, exported } = await team(dataTable);
  const { name } = await exported("ref");
  const there = await play(`ref in other/hall: /campaign import file:${name}\ndi in other/hall: /status`);
  expect(there.to("di")).toContain("The Belt · Espan");
});

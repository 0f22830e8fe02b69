import { expect, test } from "vitest";
import { act } from "../../src/service/act.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { eventsOfTurn } from "../../src/store/history.ts";
import { startBot } from "../support/table.ts";
import { RAID, rewindTo, STARTED, UNDO } from "./table.ts";

test("a chain of overrides comes apart step by step, through reveals, battles, an end and a rewind", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ana dm: Miners: mine A5\nbo dm: Fang: attack Espan miners at A5`);
  const overrides = [
    "ref: /ref set key:Espan.ore value:7",
    'ref: /ref set key:"Espan/Dart 1.status" value:destroyed',
    "ref: /ref reveal",
    'ref: /battle report winner:Espan losses:"Raider 1 destroyed"',
    "ref: /ref set key:Colos.ap value:11",
    "ref: /campaign end\nref presses: Confirm",
    rewindTo(1),
    "ref: /ref reveal",
    "ref: /battle auto",
  ];
  // A deadline starts afresh.
  const report = async () => (await table.play("ana: /report turn:1")).to("ana").replace(/<t:\d+/g, "");
  const seen = async () => [table.facts("ref"), await report()];
  const states = [];
  for (const override of overrides) {
    states.push(await seen());
    await table.play(override);
  }
  for (const state of states.reverse()) {
    await table.play(UNDO);
    expect(await seen()).toEqual(state);
  }
  await table.play("!(no-override) ref: /ref undo");
}, 30_000);

test.for(["ore", "ap"])("%s that a turn's end has carried forward is not taken back", async (account) => {
  const table = await startBot();
  await table.play(`${STARTED}ref: /ref set key:Espan.${account} value:9\nana dm: submit\nbo dm: submit`);
  const said = await table.play("!(built-on) ref: /ref undo");
  expect(said.to("ref")).toContain("`/ref rewind turn:1`");
  expect(table.facts("ref")[`Espan.${account}`]).toBe(account === "ore" ? 9 : 10);
});

test("ore that is taken back leaves no line in the books", async () => {
  const table = await startBot();
  const said = await table.play(`${STARTED}ref: /ref set key:Espan.ore value:9\n${UNDO}`);
  expect(said.to("public")).toContain("Espan.ore: 9 → **0**");
  expect((await table.play("ana dm: submit\nbo dm: submit")).to("public")).not.toMatch(/\+9/);
});

test("a reveal is not taken back from under the next turn's orders", async () => {
  const table = await startBot();
  const said = await table.play(`${STARTED}ref: /ref reveal\nana dm: Miners: mine A5\n!(built-on) ref: /ref undo`);
  expect(said.to("ref")).toContain("`/ref rewind turn:1` goes back to before it");
});

test("a ship is not taken back from under its orders", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ref: /ref ships house:Espan add:"Pike (60 pts, drive 15, hull 20)"
    ana dm: Pike: move A1
    !(built-on) ref: /ref undo
    ana sees Espan/Pike.order = move A1`);
});

test("a report made since an override stays when it does not rest on it, and blocks the undo when it does", async () => {
  const table = await startBot();
  await table.play(`${STARTED}${RAID}ref: /ref set key:Colos.ore value:3
    ana: /battle report winner:Espan
    ${UNDO}
    public sees Colos.ore = 0
    public sees battle 1.status = reported
    ref: /ref set key:"Colos/Raider 1.hull" value:50
    ana: /battle report winner:Espan losses:"Raider 1 damage 40"
    !(built-on) ref: /ref undo`);
});

test("taking 10 ore from a house with 4 is refused, and the total never rises", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ref: /ref set key:Espan.ore value:4
    !(not-a-number) ref: /ref set key:Espan.ore value:-10
    !(not-a-number) ref: /ref set key:Espan.ore value:-6
    public sees Espan.ore = 4`);
});

test("a preview names whole ships, and ships that change alike, once", async () => {
  const table = await startBot();
  const said = await table.play(`${STARTED}ref: /ref orders house:Espan text:"Alpha: move A1"
    ref: /ref ships house:Colos remove:Hammer
    ${UNDO}${UNDO}`);
  expect(said.to("ref")).toContain("Colos/Maul 1–2: **added**");
  expect(said.to("ref")).toContain("Espan/Dart 1–6 order: move A1 → **hold**");
});

test("a rewind's undone events stay out of the reports, and leave the disk when it can no longer be undone", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ana dm: Miners: mine A5; submit\nbo dm: submit\n${rewindTo(1)}`);
  const { service } = table.testBot;
  const reveals = () =>
    service.db.$client.prepare(`SELECT count(*) FROM events WHERE instr(events, '"revealed"')`).pluck().get();
  const told = () => eventsOfTurn(service.db, 1, 1).filter(({ event }) => event.kind === "revealed");
  const override = (ore) =>
    act(
      loadCampaign(service, 1),
      { userId: null, override: true },
      { kind: "set", key: "Espan.ore", value: `${ore}`, reason: null },
    );
  // 50 overrides are kept, and the rewind is the first.
  for (let ore = 1; ore <= 49; ore++) override(ore);
  expect([reveals(), told()]).toEqual([1, []]);
  override(50);
  expect([reveals(), told()]).toEqual([0, []]);
});

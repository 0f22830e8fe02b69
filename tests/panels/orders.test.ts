import { expect, test } from "vitest";
import { START, startBot, THREE_HOUSES, TWO_HOUSES } from "../support/table.ts";
import { open } from "./hands.ts";

const ring = (letter, size) => Array.from({ length: size }, (_, i) => `${letter}${i + 1}`);

async function started(script = TWO_HOUSES, pictures = false) {
  const table = await startBot({ pictures });
  await table.play(script + START);
  return { table, panel: await open(table, "ana", "/orders") };
}

test("a base is chosen from the Exterior areas alone", async () => {
  const table = await startBot();
  await table.play(TWO_HOUSES.replace("ana dm: base E3", ""));
  const panel = await open(table, "ana", "/orders");
  expect(panel.labels()).toEqual(ring("E", 24));
  await panel.pick("E24");
  expect(table.facts("ana")["Espan.base"]).toBe("E24");
  expect(panel.text()).toContain("You are ready");
});

test("squadron, order and area are picked in one message, then undone or submitted", async () => {
  const { table, panel } = await started();
  await panel.pick("Miners", "Mine");
  expect(panel.labels()).toEqual(ring("A", 12));
  expect(panel.about("A5")).toBe("Not yet mined · 4 areas away");
  await panel.press("Back");
  await panel.pick("Mine", "A5");
  expect(panel.text()).toContain("mine A5 (E3 → A5)");
  expect(panel.now().files.map(({ name }) => name)).toEqual(["map.png"]);
  await panel.pick("Miners", "Mine", "A4");
  await panel.press("Undo");
  expect(table.facts("ana")["Espan/Miner 2.order"]).toBe("mine A5");
  await panel.press("Submit");
  expect(table.facts("public")["Espan.submitted"]).toBe("yes");
});

test("only what the rules allow is offered", async () => {
  const { table, panel } = await started(THREE_HOUSES);
  await panel.pick("Single ships…", "Dart 1");
  // No miner to join, no damage, no FTL, not away and not the transport.
  expect(panel.labels()).toEqual(["Protect", "Patrol", "Attack", "Move", "Hold"]);
  await table.play(`ref: /ref set key:"Espan/Dart 1.drive" value:2`);
  await panel.pick("Attack");
  expect(panel.labels()).toEqual(["A1", "A2", "E2", "E3", "E4"]);
  await panel.pick("E4", "Sigurd", "Its base");
  expect(table.facts("ana")["Espan/Dart 1.order"]).toBe("attack Sigurd base at E4");
});

test("the panel is the same wherever a rival's base is hidden", async () => {
  const seen = async (base) => {
    const { panel } = await started(TWO_HOUSES.replace("E17", base), true);
    await panel.pick("Miners", "Attack");
    return [panel.text(), panel.now().components, panel.now().files.map(({ bytes }) => bytes.toString("base64"))];
  };
  expect(await seen("E4")).toEqual(await seen("E17"));
});

test("any of the 40 areas can be picked", async () => {
  const { table, panel } = await started();
  await panel.pick("Transport", "Move");
  const first = panel.labels();
  await panel.pick(/^Page 2/);
  expect([...first, ...panel.labels()]).toEqual([...ring("A", 12), ...ring("E", 24), ...ring("I", 4)]);
  await panel.pick("I4");
  expect(table.facts("ana")["Espan/Transport.order"]).toBe("move I4");
  expect(panel.text()).toContain("1D4 damage");
});

test("the last of 1,000 ships with the longest names can be ordered", async () => {
  const name = "W".repeat(35);
  const table = await startBot();
  await table.play(`${TWO_HOUSES}ana dm: /fleet import text:"1000x ${name} (4 pts, drive 15, hull 9)"\n${START}`);
  const panel = await open(table, "ana", "/orders");
  await panel.pick("Single ships…", /^Page 41/, /^Page 40/);
  const [first, last] = [panel.labels()[0], panel.labels()[24]];
  await panel.tick(last, first);
  await panel.pick("Attack", "E4", "Its miners");
  const ordered = Object.entries(table.facts("ana")).filter(([, value]) => value === "attack Colos miners at E4");
  expect(ordered.map(([key]) => key).sort()).toEqual([`Espan/${first}.order`, `Espan/${last}.order`].sort());
}, 30_000);

test("a stale panel gives no order but the one that it showed", async () => {
  const { table, panel } = await started();
  await panel.pick("Single ships…", "Dart 1");
  await table.play(`ref: /ref set key:"Espan/Dart 1.status" value:destroyed`);
  await panel.pick("Hold");
  expect(panel.text()).toContain("out of date");
  expect(panel.buttons()).not.toContain("Undo");

  await table.play("ana dm: Miners: mine A9");
  await panel.press("Submit");
  expect(table.facts("public")["Espan.submitted"]).toBe("no");
  expect(panel.text()).toContain("mine A9");
});

test("a panel of an earlier turn says so and does nothing", async () => {
  const { table, panel } = await started();
  await panel.pick("Miners", "Mine");
  await table.play("ana dm: submit\nbo dm: submit");
  expect((await panel.tick("A5")).to("ana")).toMatch(/⛔.*turn 1/);
  expect(table.facts("ana")["Espan/Miner 1.order"]).toBe("hold");
});

test("a lost base's new site is picked in the panel", async () => {
  const { table } = await started(THREE_HOUSES);
  await table.play(`
bo dm: Transport: attack Espan base at E3; submit
ana dm: submit
cy dm: submit
ref: /battle report winner:Colos`);
  const panel = await open(table, "ana", "/orders");
  await panel.pick("New base site", "E9");
  expect(panel.about("New base site")).toBe("It is to stand in E9");
});

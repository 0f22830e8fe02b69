import { expect, test } from "vitest";
import { formatTarget } from "../../../src/discord/links.ts";
import { follow, formatTrail, menuValue } from "../../../src/render/panels/trail.ts";
import { road, UNITS } from "./editions.ts";
import { game, Table } from "./table.ts";

function picking(table, ...labels) {
  const root = game.choices(table.view("Espan"));
  return labels.reduce(
    (trail, label) => {
      const index = trail.step.entries.findIndex((entry) => entry.label === label);
      return follow(root, formatTrail(trail), menuValue(trail.step.entries[index], index));
    },
    follow(root, ""),
  );
}

test("on a large map, a move to any place by four far stops is picked with controls that fit", () => {
  const table = new Table(
    { rules: { forces: "banners" }, grid: { columns: 40, rows: 40 } },
    { Espan: ["A1"], Colos: ["B1"] },
  );
  const via = ["Z40", "Y1", "X40", "Z1"];
  const stops = via.flatMap((stop) => ["Via…", stop]);
  const trail = picking(table, "Banner 1", "Move", ...stops);
  expect(trail.step.entries).toHaveLength(1599);
  const link = { command: "panel", stamp: { campaign: 99_999, epoch: 99, turn: 9999 }, inPlace: true };
  const options = { at: formatTrail(trail), pick: menuValue(trail.step.entries[0], 0) };
  expect(() => formatTarget({ ...link, options }, 35)).not.toThrow();
  const { orders } = picking(table, "Banner 1", "Move", ...stops, "AN40").taken.at(-1);
  expect(orders).toEqual([
    { kind: "assign", forces: ["Banner 1"], task: { kind: "move", to: "AN40", via, evade: false } },
  ]);
});

test("units are built into a force that is on its way there, or into a new one", () => {
  const table = new Table(
    { rules: { money: 100 }, units: UNITS, places: road("Ash Bay Cove") },
    { Espan: ["Ash", "Alpha: 1 Foot"], Colos: ["Cove", "Omega: 1 Foot"] },
  );
  table.set({ "Espan/Alpha.place": "Bay" });
  const into = () => picking(table, "Build", "Foot", "Ash", "1 Foot").step.entries.map(({ label }) => label);
  expect(into()).toEqual(["Reserve", "New: Bravo"]);
  table.say("Espan", "Alpha: move Ash");
  expect(into()).toEqual(["Reserve", "Alpha", "New: Bravo"]);
});

import { expect, test } from "vitest";
import { stacked, tokensOf } from "../../../src/games/missions/render/map/tokens.ts";
import { missionsPresenter } from "../../../src/games/missions/render/presenter.ts";
import { readPress } from "../../../src/games/missions/rules/pad.ts";
import { opening, squadron, steer } from "./table.ts";

const fleets = { Home: [...squadron("Alpha", 3), ...squadron("Beta", 3), ...squadron("Gamma", 3, 2)] };

/** What the middle of the pad does. */
function hold(table) {
  const view = table.view("Home");
  const { orders, submit } = readPress(view, missionsPresenter.live.pad(view, "Home").keys[1][1].key);
  return [orders.map(({ force }) => force), submit];
}

test("after a contact, one press steers those who met it, and a straggler keeps its order", () => {
  // The raw Gamma misses the second round, in which the others reach the PEF.
  const table = opening({ fleets, at: "2-2", pefs: ["4-4", "6-1", "1-6"], activation: [1, 6, 3, 6] });
  table.dice("resolve PEF 1", 6, 6);
  table.seal(["Alpha", "Beta", "Gamma"].map((force) => steer(force, "head-for", { box: "6-6" })));
  expect(table.fact("Home/Gamma.box")).toBe("3-3");
  expect(hold(table)).toEqual([["Alpha", "Beta"], true]);
});

test("forces that share a box are steered together, though another waits elsewhere", () => {
  const table = opening({ fleets }).set("Home/Alpha.box", "3-3");
  expect(hold(table)).toEqual([["Beta", "Gamma"], false]);
  expect(hold(table.give([steer("Beta", "hold"), steer("Gamma", "hold")]))).toEqual([["Alpha"], true]);
});

test("a crowded box shows each house's forces as one", () => {
  const table = opening({ mission: "convoy", fleets: { ...fleets, Kin: squadron("Delta", 3) } });
  const crowd = tokensOf(table.view()).filter(({ box }) => box === "1-1");
  expect(stacked(crowd).map(({ name }) => name)).toEqual(["Convoy", "3 forces", "Delta"]);
});

test("gunfire is offered for the ships in the battle, whatever stats the reserve has", () => {
  const Home = [
    ...squadron("Alpha", 3, 4, { stats: "class 3; guns 2; shields 1; hull 4" }),
    ...squadron("Beta", 3, 4, { stats: "profile 4; criticals 2; 1-10: beam 4/3/2" }),
  ];
  const before = (table) => table.give([{ kind: "reserve", force: "Beta" }]).dice("resolve PEF 1", 1, 1);
  const table = opening({ fleets: { Home }, at: "3-3", pefs: ["4-4", "6-1", "1-6"], before });
  table.seal([steer("Alpha", "move", { box: "4-4" })]);
  expect(missionsPresenter.live.gunfire(table.view()).map(({ rules }) => rules)).toEqual(["navy"]);
});

test("a pursuit names its quarry as the map does, once that has been resolved", () => {
  const table = opening({ fleets }).give([steer("Alpha", "pursue", { number: 1 })]);
  const lines = () =>
    missionsPresenter
      .orders(table.view("Home"))
      .flatMap((section) => section.lines)
      .join();
  expect(lines()).toContain("pursue PEF 1");
  table.world.campaign.game.mission.markers[0].resolved = true;
  expect(lines()).toContain("pursue Hostiles 1");
});

import { newCampaign } from "../../../../src/engine/campaign.ts";
import { decide } from "../../../../src/engine/decide.ts";
import { unwrap } from "../../../../src/engine/refusal.ts";
import { viewOf } from "../../../../src/engine/view.ts";
import { asteroid } from "../../../../src/games/asteroid/rules/ruleset.ts";

const DARTS = Array.from({ length: 12 }, (_, i) => ({
  name: `Dart ${i + 1}`,
  squadron: "Alpha",
  class: "Dart",
  points: 60,
  drive: 22,
  hull: 20,
  ftl: false,
  piloting: 6,
  gunnery: 6,
}));

export const darts = (order, from = 0, to = 12) => ({
  kind: "assign",
  ships: DARTS.slice(from, to).map(({ name }) => name),
  order,
});
export const mine = (area) => ({ kind: "assign", ships: ["Miner 1", "Miner 2"], order: { kind: "mine", area } });
export const patrol = (area) => ({ kind: "patrol", area, engage: false, quarry: null });

/** A campaign under the real rules, in which each house has twelve fast fighters. */
export function campaignOf(bases: [house: string, area: string][]) {
  let world = { campaign: newCampaign(asteroid, "The Dwarf Star Rush"), drafts: [] };
  const act = (action) => {
    world = unwrap(decide(asteroid, world, action, { secret: "maps", entered: [] })).world;
  };
  const order = (house, ...orders) => act({ kind: "orders", house, orders, submit: false });
  for (const [house, area] of bases) {
    act({ kind: "add-house", house });
    act({ kind: "fleet", house, ships: DARTS });
    order(house, { kind: "base", area });
  }
  return { act, order, view: (viewer) => viewOf(asteroid, world, viewer) };
}

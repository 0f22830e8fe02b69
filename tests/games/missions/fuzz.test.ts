import fc from "fast-check";
import { expect, test } from "vitest";
import { factsOf } from "../../../src/engine/facts.ts";
import { PUBLIC, seat, viewOf } from "../../../src/engine/view.ts";
import { missionsPresenter } from "../../../src/games/missions/render/presenter.ts";
import { BOXES } from "../../../src/games/missions/rules/map.ts";
import { readPress } from "../../../src/games/missions/rules/pad.ts";
import { missions } from "../../../src/games/missions/rules/ruleset.ts";
import { MISSIONS } from "../../../src/games/missions/rules/tables.ts";
import { livePost } from "../../../src/render/live/post.ts";
import { visibleTo } from "../../../src/service/mail/visible-events.ts";
import { runs } from "../../support/runs.ts";
import { squadron, Table } from "./table.ts";

const VALUES = [
  ...BOXES.filter((_, at) => at % 5 === 0),
  "none",
  "1",
  "2",
  "5",
  "yes",
  "destroyed",
  "active",
  "home",
  "Alpha",
  "convoy",
];
const pick = (list, at) => list[at % list.length];

/** Anything that a player or the referee might try next. */
function actionFor(table, [kind, a, b]) {
  const { houses, battles, phase } = table.world.campaign;
  const house = pick(houses, a);
  const view = table.view(house);
  if (kind < 2)
    return { kind: "set", key: pick(factsOf(missions, view).slice(8), b).key, value: pick(VALUES, a), reason: null };
  if (phase === "battles") {
    const battle = battles.length;
    if (kind < 6) return { kind: "auto", battle, by: null };
    const winner = pick([null, ...battles.at(-1).sides.map((side) => side.house)], b);
    return { kind: "report", battle, by: null, outcome: { winner, losses: [], stakes: [] } };
  }
  const { forces } = view.game.plans[0];
  const force = pick(forces, b);
  if (kind === 2 && force) {
    const orders = [
      { kind: "form", force: `New ${a}`, ships: force.ships.slice(0, 3) },
      { kind: "join", force: force.name, into: forces[0].name },
      { kind: "escort", force: force.name },
      { kind: "leave-convoy", force: force.name },
    ];
    return { kind: "orders", house, orders: [pick(orders, a >> 2)], submit: false };
  }
  const pad = missionsPresenter.live.pad(view, house);
  if (!pad || kind === 3) return { kind: "reveal" };
  const keys = [...pad.keys.flat(), ...pad.more].flatMap(({ key }) => key ?? []);
  return { kind: "orders", house, ...readPress(view, pick(keys, b)), isPress: true };
}

test("whatever is pressed or overridden, the state can be stored and shown, and the pad's keys are all taken", () => {
  const moves = fc.array(fc.tuple(fc.nat(9), fc.nat(999), fc.nat(999)), { minLength: 40, maxLength: 60 });
  const property = fc.property(fc.constantFrom(...MISSIONS), fc.nat(), moves, (mission, seed, steps) => {
    const fleets = { Home: [...squadron("Alpha", 6), ...squadron("Beta", 3, 2)], Kin: squadron("Alpha", 3, 5) };
    const table = new Table(fleets, `${seed}`).set("campaign.mission", mission).act({ kind: "start" });
    for (const step of steps) {
      if (table.world.campaign.phase === "over") break;
      const action = actionFor(table, step);
      const { ok, refusal } = table.try(action);
      if (action.isPress) expect(refusal).toBeUndefined();
      if (ok) table.act(action);
      expect(table.stored()).toEqual(table.world.campaign);
      for (const viewer of [PUBLIC, seat("Home")]) {
        const scene = {
          view: viewOf(missions, table.world, viewer),
          stamp: { campaign: 1, epoch: 1 },
          seats: [],
          referees: [],
        };
        const post = livePost(scene, visibleTo(viewer, table.told), missionsPresenter, missionsPresenter.live);
        expect(JSON.stringify(post)).not.toMatch(/undefined|NaN|\[object/);
        expect(post.controls.length).toBeLessThanOrEqual(5);
      }
    }
  });
  fc.assert(property, { seed: 7, numRuns: runs(3, 40), endOnFailure: true });
});

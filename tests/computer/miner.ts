import { asteroidComputer } from "../../src/rules/asteroid/computer/computer.ts";
import { mine } from "../../src/rules/asteroid/computer/mining.ts";
import { outlookOf, pointsOf } from "../../src/rules/asteroid/computer/outlook.ts";
import { Roster, upTo } from "../../src/rules/asteroid/computer/roster.ts";
import { ownFleet } from "../../src/rules/asteroid/knowledge.ts";

/**
 * A house that only mines. It prospects exactly as the computer does, and never attacks or rests, so that it loses no
 * turn of ore. `guard` is the share of its warships' points that protects the base; all the rest escort the miners.
 */
export const miner = (guard) => ({
  answer: (_view, question) => question.fallback,
  orders(view, whim) {
    if (view.phase !== "orders") return asteroidComputer.orders(view, whim);
    const outlook = outlookOf(view, whim);
    const roster = new Roster(outlook.knowledge);
    const [first] = roster.free("miner");
    const lode = mine(outlook, roster);
    const { base } = ownFleet(view);
    const slowestFirst = roster.free("warship").sort((a, b) => Number(a.ftl) - Number(b.ftl) || a.drive - b.drive);
    const guards = upTo(slowestFirst, pointsOf(slowestFirst) * (first ? guard : 1));
    if (base.state === "standing")
      roster.send(guards, base.area, { kind: "protect", charge: "base", intercept: false });
    if (first) roster.send(roster.free("warship"), lode, { kind: "protect", charge: first.name, intercept: false });
    return roster.assignments();
  },
});

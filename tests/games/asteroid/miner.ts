import { asteroidComputer } from "../../../src/games/asteroid/rules/computer/computer.ts";
import { mine } from "../../../src/games/asteroid/rules/computer/mining.ts";
import { outlookOf, pointsOf } from "../../../src/games/asteroid/rules/computer/outlook.ts";
import { Roster, upTo } from "../../../src/games/asteroid/rules/computer/roster.ts";
import { ownFleet } from "../../../src/games/asteroid/rules/knowledge.ts";

/**
 * A house that only mines. It prospects exactly as the computer does, and never attacks or rests, so that it loses no
 * turn of ore. `guard` is the share of its warships' points that protects the base; all the rest escort the miners.
 */
export const miner = (guard) => ({
  answer: (_view, question) => question.fallback,
  orders(view, privateDice) {
    if (view.phase !== "orders") return asteroidComputer.orders(view, privateDice);
    const outlook = outlookOf(view, privateDice);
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

import { type Area, ringOf } from "../map.ts";
import type { Target } from "../order.ts";
import type { Ship } from "../state.ts";
import { ORE_DIE, SCOUTING } from "../tables.ts";
import type { Standing } from "../types.ts";
import { canReach, draw, lastMovesOf, ORE_A_TURN, type Outlook, pointsOf, turnsToWin } from "./outlook.ts";
import { type Roster, upTo } from "./roster.ts";
import { SURE, type Suspect, suspectsOf } from "./suspects.ts";

/** Bases are left alone before this turn: the loss of one can end a campaign that has hardly begun. */
const HUNT_FROM = 4;
/** The share of its free ships that goes on a raid until then: a newcomer's escort can beat that. */
const FIRST_RAIDS = 1 / 3;
/** A rival this few turns from the ore goal is raided, whatever else offers. */
const ALARM = 4;
const HUNTING_PARTIES = 2;
/** A patrol of fewer seldom sees anything. */
const FEWEST_SCOUTS = 3;

interface Prey {
  house: string;
  area: Area;
  target: Target;
  worth: number;
}

/** Where a rival is likely to be again: miners leave a poor area, and stay at a rich one. */
function preyOf(outlook: Outlook, rival: Standing): Prey[] {
  const { view, own, rivals } = outlook;
  const { richness, reveal } = view.game;
  const lead = rival.ore - Math.max(...rivals.map(({ ore }) => ore));
  const hasMet = view.battles.some(({ houses }) => houses.includes(own.name) && houses.includes(rival.name));
  // The leader above all; but early on it calls on everybody, so that no house waits long for a battle.
  const worth = !hasMet && view.turn <= HUNT_FROM ? 30 : 10 * 4 ** (lead / ORE_A_TURN);
  const stays = (area: Area): number => {
    const known = richness.find((each) => each.area === area);
    return known ? (ORE_DIE[known.richness] / ORE_DIE.rich) ** 2 : 0;
  };
  const house = rival.name;
  if (reveal?.fog) return richness.map(({ area }) => ({ house, area, target: "any", worth: worth * stays(area) ** 2 }));
  return lastMovesOf(outlook, house).flatMap(({ verb, area }): Prey[] => {
    if (area === null || ringOf(area) === "I" || verb === "attack") return [];
    const isMining = verb === "mine";
    return [{ house, area, target: isMining ? "miners" : "any", worth: worth * (isMining ? stays(area) : 0.05) }];
  });
}

const shareThatReaches = (ships: readonly Ship[], area: Area): number =>
  pointsOf(ships.filter((ship) => canReach(ship, area))) / (pointsOf(ships) || 1);

function raid(outlook: Outlook, roster: Roster): boolean {
  const ships = roster.free("warship");
  const all = outlook.enemies.flatMap((rival) => preyOf(outlook, rival));
  const prey = draw(outlook.privateDice, "raid", all, ({ area, worth }) => worth * shareThatReaches(ships, area));
  if (!prey) return false;
  const { house, area, target } = prey;
  const near = ships.filter((ship) => canReach(ship, area));
  const party = outlook.view.turn < HUNT_FROM ? upTo(near, pointsOf(ships) * FIRST_RAIDS) : [];
  roster.send(party.length > 0 ? party : ships, area, { kind: "attack", house, area, target });
  return true;
}

function strike(roster: Roster, ships: readonly Ship[], { house, area }: Suspect): void {
  roster.send(ships, area, { kind: "attack", house, area, target: "base" });
}

/** Ships with FTL go for the likeliest areas, in parties. The others patrol one that they can reach. */
function hunt({ privateDice }: Outlook, roster: Roster, suspects: readonly Suspect[]): void {
  let left = suspects;
  const next = (weigh: (suspect: Suspect) => number): Suspect | undefined => {
    const suspect = draw(privateDice, "hunt", left, weigh);
    left = left.filter(({ area }) => area !== suspect?.area);
    return suspect;
  };
  for (let parties = HUNTING_PARTIES; parties > 0; parties--) {
    const jumpers = roster.free("warship").filter((ship) => ship.ftl);
    const suspect = next(({ odds }) => odds);
    if (suspect) strike(roster, upTo(jumpers, pointsOf(jumpers) / parties), suspect);
  }
  const scouts = roster.free("warship");
  const { area } = next((suspect) => suspect.odds * shareThatReaches(scouts, suspect.area) ** 3) ?? {};
  if (!area) return;
  const patrol = scouts.filter((ship) => canReach(ship, area)).slice(0, SCOUTING.die);
  if (patrol.length >= FEWEST_SCOUTS) roster.give(patrol, { kind: "patrol", area, engage: true, quarry: null });
}

/** Gives the warships that are still free a base to strike, miners to raid or a base to look for. */
export function takeTheOffensive(outlook: Outlook, roster: Roster): void {
  const { view, enemies, privateDice } = outlook;
  const ships = roster.free("warship");
  const suspects = view.turn >= HUNT_FROM ? suspectsOf(outlook) : [];
  const sure = suspects.filter(({ odds }) => odds >= SURE);
  const found = draw(privateDice, "strike", sure, ({ area }) => 0.01 + shareThatReaches(ships, area));
  const isAlarmed = enemies.some((rival) => turnsToWin(outlook, rival) <= ALARM);
  if (found) strike(roster, ships, found);
  else {
    const prefersRaid = suspects.length === 0 || isAlarmed || privateDice.roll("mood", 2).face === 1;
    if (!prefersRaid || !raid(outlook, roster)) hunt(outlook, roster, suspects);
  }
}

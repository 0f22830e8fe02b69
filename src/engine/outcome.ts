import { joinAllies } from "./alliances.ts";
import {
  allianceOf,
  alliancesIn,
  type Battle,
  type Combatant,
  type Force,
  housesLeft,
  housesOf,
  isArmed,
  type Loss,
  type Outcome,
  seatsLeft,
} from "./battle.ts";
import { calculate } from "./calculate.ts";
import { type Calculation, type Casualty, type Ending, only } from "./events.ts";
import { fightOut, type Telling } from "./fought/result.ts";
import { gradeOf } from "./grades.ts";
import { AUTO_KILL, isFought, ruleValue } from "./house-rules.ts";
import { checkKiller } from "./kills.ts";
import { groupBy } from "./lists.ts";
import { byName, findName, findNamed } from "./names.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import type { GameTypes } from "./ruleset.ts";
import { battleView, forcesOf, REFEREE } from "./view.ts";

const seated = (play: Play, houses: readonly string[]): string[] =>
  houses.filter((house) => play.campaign.houses.includes(house));

const combatantOf = (forces: readonly Force[], loss: Loss): Combatant | undefined =>
  findNamed(forces.find((force) => force.house === loss.house)?.ships ?? [], loss.ship);

export const casualtiesOf = (forces: readonly Force[], losses: readonly Loss[]): Casualty[] =>
  losses.flatMap((loss) => {
    const before = combatantOf(forces, loss);
    return before ? [{ before, loss }] : [];
  });

function checkLoss(loss: Loss, before: Combatant, wrecksKeepDrive: boolean): Loss {
  const { house, damage = before.damage, drive = before.drive } = loss;
  const ship = before.name;
  if (!Number.isInteger(damage) || damage < 0)
    refuse({ kind: "impossible-loss", ship, what: "damage", most: before.hull });
  if (!Number.isInteger(drive) || drive < 0 || drive > before.printedDrive) {
    refuse({ kind: "impossible-loss", ship, what: "drive", most: before.printedDrive });
  }
  const marks = Object.entries(loss.marks ?? {}).sort(([a], [b]) => byName(a, b));
  const marked = marks.length > 0 && { marks: Object.fromEntries(marks) };
  if (loss.destroyed || damage >= before.hull) {
    const wreck = wrecksKeepDrive && loss.drive !== undefined && { drive };
    return { house, ship, destroyed: true, pilotKilled: !!loss.pilotKilled, ...wreck, ...marked };
  }
  if (loss.pilotKilled) refuse({ kind: "pilot-without-ship", ship });
  return { house, ship, destroyed: false, damage, drive, ...marked };
}

/** Gives the outcome in one spelling, so that two reports of the same thing compare equal. */
export function checkOutcome(play: Play, battle: Battle, outcome: Outcome): Outcome {
  const forces = forcesOf(play.ruleset, play.campaign, battle);
  const houses = housesLeft(battle);
  const name = outcome.winner;
  const winner =
    name === null ? null : (findName(houses, name) ?? refuse({ kind: "winner-not-in-battle", name, houses }));
  const losses = outcome.losses.map((loss) => {
    const checked = checkLoss(
      loss,
      combatantOf(forces, loss) ?? refuse({ kind: "ship-not-in-battle", ship: loss.ship, number: battle.number }),
      play.ruleset.battles.fields.includes("wreck-drive"),
    );
    return loss.by ? { ...checked, by: checkKiller(forces, checked, loss.by) } : checked;
  });
  const twice = groupBy(losses, (loss) => JSON.stringify([loss.house, loss.ship])).find((group) => group.length > 1);
  if (twice) refuse({ kind: "ship-reported-twice", ship: twice[0].ship });

  const complete = play.ruleset.battles.complete(play.campaign, battle, { winner, losses, stakes: outcome.stakes });
  complete.losses.sort((a, b) => byName(a.house, b.house) || byName(a.ship, b.ship));
  return { ...complete, ...gradeOf(play.ruleset.battles.grades?.(play.campaign) ?? [], outcome) };
}

/** How the dice settled a battle: by a `quick` calculation, or in rounds. */
interface Rolled {
  calculation?: Calculation;
  telling?: Telling;
}

/** The one way in which a battle ends, whoever gave the outcome. */
export function settle(
  play: Play,
  battle: Battle,
  outcome: Outcome,
  ending: Ending,
  { byPact, ...how }: Rolled & { byPact?: true } = {},
): void {
  const { number } = battle;
  const houses = housesOf(battle);
  const casualties = casualtiesOf(forcesOf(play.ruleset, play.campaign, battle), outcome.losses);
  const destroyed = groupBy(
    outcome.losses.filter((loss) => loss.destroyed && play.ruleset.secrecy.losses !== "secret"),
    (loss) => loss.house,
  ).map((group) => ({ house: group[0].house, ships: group.map((loss) => loss.ship) }));

  battle.status = "done";
  if (battle.postponed) battle.postponed = { on: battle.postponed.on, settledOn: play.campaign.turn };
  battle.winner = outcome.winner;
  if (outcome.grade) battle.grade = outcome.grade;
  battle.proposal = null;
  delete battle.disputed;
  delete battle.shownEarlier;
  play.announce("public", {
    kind: "battle-done",
    number,
    houses,
    ...alliancesIn(battle),
    winner: outcome.winner,
    ...(outcome.grade && { grade: outcome.grade }),
    ending,
    ...(byPact && { byPact }),
    destroyed,
  });
  play.announce(play.ruleset.secrecy.losses === "open" ? "public" : only(...seated(play, houses)), {
    kind: "battle-account",
    number,
    casualties,
    stakes: outcome.stakes,
    calculation: null,
    ...how,
  });
  play.ruleset.battles.apply(play, battle, outcome, ending);
}

export function settleByDice(play: Play, battle: Battle): void {
  const { ruleset, campaign, dice } = play;
  const { battles } = ruleset;
  const forces = forcesOf(ruleset, campaign, battle);
  const { outcome, ...how } = isFought(campaign)
    ? fightOut(battle.number, forces, battles.conditions?.(battles.briefing(campaign, battle)), dice)
    : calculate(battle.number, forces, dice, ruleValue(campaign, AUTO_KILL));
  settle(play, battle, checkOutcome(play, battle, outcome), "calculated", how);
}

/** Ends a battle in which at most one side has anything left to fight with. */
export function settleIfUnopposed(play: Play, battle: Battle): boolean {
  const armed = forcesOf(play.ruleset, play.campaign, battle).filter(isArmed);
  if (groupBy(armed, allianceOf).length > 1) return false;
  const outcome = checkOutcome(play, battle, { winner: armed[0]?.house ?? null, losses: [], stakes: [] });
  settle(play, battle, outcome, "unopposed");
  return true;
}

export interface Meeting<T extends GameTypes> {
  place: string;
  placeIsPublic: boolean;
  witnesses?: string[];
  /** A house that is not among the campaign's is the game's own. */
  sides: { house: string; ships: string[]; points?: number; team?: string }[];
  detail: T["battle"];
  /** Houses whose orders already ask for a calculated battle. If all do, it is settled at once. */
  autoAskedBy?: string[];
}

export function openBattle<T extends GameTypes>(play: Play<T>, meeting: Meeting<T>): void {
  const { campaign, ruleset } = play;
  const battle: Battle<T> = {
    ...meeting,
    sides: meeting.sides
      .map((side) => ({ ...side, conceded: false, ...(!campaign.houses.includes(side.house) && { unseated: true }) }))
      .sort((a, b) => byName(a.house, b.house)),
    number: campaign.battles.length + 1,
    turn: campaign.turn,
    status: "open",
    winner: null,
    proposal: null,
    revision: 0,
    autoAskedBy: meeting.autoAskedBy ?? [],
  };
  joinAllies(campaign, battle);
  campaign.battles.push(battle);
  const houses = housesOf(battle);
  const place = battle.placeIsPublic ? battle.place : null;
  play.announce("public", { kind: "battle-opened", number: battle.number, houses, ...alliancesIn(battle), place });
  if (settleIfUnopposed(play, battle)) return;
  if (meeting.autoAskedBy && seatsLeft(battle).every((house) => battle.autoAskedBy.includes(house))) {
    settleByDice(play, battle);
    return;
  }
  play.announce(only(...seated(play, houses)), {
    kind: "briefing",
    battle: battleView(ruleset, campaign, battle, REFEREE),
  });
}

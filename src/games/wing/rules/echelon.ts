import { only } from "../../../engine/events.ts";
import { ruleValue } from "../../../engine/house-rules.ts";
import { enter } from "../../../engine/ledger.ts";
import { ECHELON_ROLLS } from "./figures.ts";
import { distance, type Hex, indexOf, within } from "./hex.ts";
import { ECHELON_PERCENT } from "./house-rules.ts";
import { pickBy, rollOn } from "./rolls.ts";
import type { EchelonMission, Wing } from "./state.ts";
import { tablesOf } from "./tables.ts";
import type { WingPlay } from "./types.ts";
import { isFlying, speedOf } from "./wing.ts";

/** How far from the chosen ship a survey lies. A patrol lies within what its element can fly in time. */
const SURVEY = { least: 5, most: 9 };

function missionFor({ campaign, dice }: WingPlay, wing: Wing): EchelonMission {
  const roll = `mission ${wing.house}`;
  const around = (from: Hex, least: number, most: number): Hex =>
    pickBy(
      dice,
      roll,
      within(from, most).filter((hex) => distance(hex, from) >= least),
    );
  const { goal, turns, cash, vp } = rollOn(dice, roll, tablesOf(campaign).echelon);
  const mission = { goal, hex: null, element: null, dueOn: campaign.turn + turns - 1, cash, vp };
  if (goal !== "survey" && goal !== "patrol") return mission;
  const ship = pickBy(dice, roll, wing.ships.filter(isFlying));
  if (goal === "survey") return { ...mission, hex: around(ship.hex, SURVEY.least, SURVEY.most) };
  const reach = Math.min(speedOf(ship) * turns, SURVEY.most);
  return { ...mission, element: ship.element, hex: around(ship.hex, Math.ceil(reach / 2), reach) };
}

export function rollEchelon(play: WingPlay, wing: Wing): void {
  const percent = ruleValue(play.campaign, ECHELON_PERCENT);
  if (percent === 0 || !wing.ships.some(isFlying)) return;
  for (let rolled = 0; rolled < ECHELON_ROLLS; rolled++) {
    if (play.dice.roll(`echelon ${wing.house}`, 100).face > percent) continue;
    const mission = missionFor(play, wing);
    wing.missions.push(mission);
    play.tell(only(wing.house), { kind: "echelon", mission, stage: "given" });
  }
}

/** One deed meets one mission. */
function isMet(wing: Wing, { goal, hex, element }: EchelonMission, turn: number): boolean {
  if (goal === "survey") return hex !== null && wing.scanned[indexOf(hex)] === turn;
  if (goal === "patrol")
    return wing.ships.some((ship) => isFlying(ship) && ship.element === element && ship.hex === hex);
  const deed = wing.deeds.indexOf(goal);
  if (deed >= 0) wing.deeds.splice(deed, 1);
  return deed >= 0;
}

export function reviewEchelon(play: WingPlay, wing: Wing): void {
  const { turn } = play.campaign;
  wing.missions = wing.missions.filter((mission) => {
    const isDone = isMet(wing, mission, turn);
    if (!isDone && mission.dueOn > turn) return true;
    if (isDone) enter(wing.cash, "echelon", mission.cash);
    if (isDone) enter(wing.vp, "echelon", mission.vp);
    play.tell(only(wing.house), { kind: "echelon", mission, stage: isDone ? "done" : "failed" });
    return false;
  });
}

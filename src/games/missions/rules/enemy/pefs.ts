import { type Die, rollMany } from "../../../../engine/dice.ts";
import { required } from "../../../../engine/lists.ts";
import { type Box, boxAt, isGrey } from "../map.ts";
import { shipsUnder } from "../ships.ts";
import type { Marker, Mission, State } from "../state.ts";
import { type Passes, QUALITIES } from "../tables.ts";
import type { MissionsPlay, Test } from "../types.ts";

export const enemyMorale = ({ campaign }: MissionsPlay): number => required(campaign.game.morale.enemy, "morale");

export function rollTest(play: MissionsPlay, name: string, against: number): Test {
  const dice = rollMany(play.dice, name, 2, 6);
  return { dice, against, passes: dice.filter((die) => die.face <= against).length as Passes };
}

/** The higher of two dice. Raiders are a grade worse, but nobody is below raw, or they could never move. */
export function rollQuality(play: MissionsPlay, number: number): { quality: number; qualityDice: Die[] } {
  const qualityDice = rollMany(play.dice, `quality PEF ${number}`, 2, 6);
  const rolled = Math.min(QUALITIES.elite, Math.max(...qualityDice.map((die) => die.face)));
  return { quality: Math.max(QUALITIES.raw, rolled - (play.campaign.game.kind === "hunt" ? 1 : 0)), qualityDice };
}

export function placePef(play: MissionsPlay, mission: Mission, where: "anywhere" | "outside-grey"): void {
  const number = ++mission.pefsPlaced;
  const roll = (): Die => play.dice.roll(`place PEF ${number}`, 6);
  let dice: [Die, Die];
  let box: Box;
  do {
    dice = [roll(), roll()];
    box = required(boxAt(dice[0].face, dice[1].face), "box");
  } while (where === "outside-grey" && isGrey(box));
  const crew = rollQuality(play, number);
  mission.markers.push({ number, box, start: box, quality: crew.quality, resolved: false });
  mission.contacts.push({ box, entered: "enemy" });
  play.tell("public", { kind: "pef-placed", number, box, dice, ...crew });
}

/** Whatever ships it stands for are driven off. */
export function removeMarker(game: State, mission: Mission, marker: Marker): void {
  for (const ship of shipsUnder(game, marker)) ship.status = "driven off";
  mission.markers = mission.markers.filter((other) => other !== marker);
}

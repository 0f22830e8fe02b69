import { holdsUpTurn } from "../../../engine/battle.ts";
import type { Question } from "../../../engine/campaign.ts";
import { carriedForward } from "../../../engine/ledger.ts";
import { netAttrition, noteAbsence } from "./attrition.ts";
import { keepPacts } from "./battles/allies.ts";
import { engagementsOf, pressEngagements, pressOnOrWithdraw } from "./battles/engagement.ts";
import { releaseShips } from "./battles/held.ts";
import { resumePatrols } from "./battles/interception.ts";
import { irradiate } from "./damage.ts";
import { apLimitOf, houseNamed, oreWithoutGifts } from "./house.ts";
import { launchAttacks } from "./orders/attack.ts";
import { FINISHES } from "./orders/index.ts";
import { flyPatrols } from "./orders/patrol.ts";
import { chooseReplacement, receiveReplacements, rollBudgets } from "./replacements.ts";
import type { Asteroid, AsteroidCampaign, AsteroidPlay } from "./types.ts";
import { checkConquest, checkVictory } from "./victory.ts";

/** Each step is done for all houses before the next. */
const FINAL_ROLLS = [...FINISHES, receiveReplacements, irradiate, rollBudgets];

export function closeTurn(play: AsteroidPlay): void {
  const { campaign } = play;
  const { houses } = campaign.game;
  releaseShips(play);
  // Ore that the referee granted was not sent home, and so earns no AP.
  for (const house of houses) house.orePeak = Math.max(house.orePeak, oreWithoutGifts(house));
  for (const step of FINAL_ROLLS) for (const house of houses) step(play, house);
  for (const house of houses) netAttrition(campaign, house);

  const books = houses.map((house) => ({ house: house.name, ore: house.ore, ap: house.ap, apLimit: apLimitOf(house) }));
  play.tell("public", { kind: "books", houses: books });
  for (const house of houses) {
    house.ore = carriedForward(house.ore);
    house.ap = carriedForward(house.ap);
  }
  checkVictory(play);
}

const isFighting = ({ battles }: AsteroidCampaign): boolean => battles.some(holdsUpTurn);

export function advance(play: AsteroidPlay): "waiting" | "turn-over" {
  const { campaign } = play;
  const { game } = campaign;
  if (game.step === "interceptions") {
    if (isFighting(campaign)) return "waiting";
    const strikes = game.houses.flatMap((house) => [...flyPatrols(play, house), ...launchAttacks(play, house)]);
    game.engagements.push(...engagementsOf(campaign, keepPacts(play, strikes)));
    game.step = "battles";
  }
  resumePatrols(play);
  pressEngagements(play);
  return isFighting(campaign) || campaign.questions.some(({ blocking }) => blocking) ? "waiting" : "turn-over";
}

export function openTurn(play: AsteroidPlay): void {
  for (const house of play.campaign.game.houses) noteAbsence(house);
  checkConquest(play);
}

export function answer(play: AsteroidPlay, { house, topic }: Question<Asteroid>, option: string): void {
  if (topic.kind === "press-on") pressOnOrWithdraw(play, house, topic, option);
  else chooseReplacement(play, houseNamed(play.campaign, house), topic.ship, option);
}

import type { Force } from "../engine/battle.ts";
import { alliancesByPoints, pointsOf } from "../engine/calculate.ts";
import type { Odds } from "../engine/fought/odds.ts";
import { isFought } from "../engine/house-rules.ts";
import { required, sum } from "../engine/lists.ts";
import type { BattleInside, BattleView } from "../engine/view.ts";
import type { Worded } from "../engine/words.ts";
import { inClubWords } from "./club-words.ts";
import type { Card, Post, Section } from "./post.ts";
import { heading, type Scene, thisTurn } from "./scene.ts";
import { alliesName, count, figure } from "./text.ts";

const TITLE = "If it is calculated";

export const NO_ODDS: Section = { title: TITLE, lines: ["I could not count the chances. `/battle odds` tries again."] };

const sideName = (forces: readonly Force[]): string => alliesName(forces.map(({ house }) => house));

/** No count of trials shows that a battle is certain. */
function chance(share: number): string {
  // A half goes towards 50, so that two sides' chances never add up to 101.
  const exact = Number((100 * share).toFixed(6));
  const percent = exact > 50 ? Math.ceil(exact - 0.5) : Math.round(exact);
  return percent < 1 ? "under 1%" : percent > 99 ? "over 99%" : `${percent}%`;
}

const chanceLine = (forces: readonly Force[], share: number): string => `${sideName(forces)}: ${chance(share)} to win`;

export function foughtOddsSection(
  sides: readonly { forces: Force[] }[],
  odds: Odds,
  asked: Worded & { isFull: boolean },
): Section {
  const { isFull } = asked;
  const lines = sides.map(({ forces }, at) => {
    const { wins, lost } = required(odds.sides[at], "side");
    const ships = sum(forces.map((force) => force.ships.length));
    const cost = lost < 0.05 ? "seldom loses a ship" : `loses ${lost.toFixed(1)} of ${count(ships, "ship")} on average`;
    return `${chanceLine(forces, wins)}${isFull && ships > 0 ? `, and ${inClubWords(asked, cost)}` : ""}`;
  });
  const source = `-# From ${figure(odds.trials)} trial battles, with all that the briefing says. They use none of the campaign's dice.`;
  return { title: TITLE, lines: isFull ? [...lines, source] : lines };
}

function quickOddsSection(forces: readonly Force[], isFull: boolean): Section {
  const all = sum(forces.map(pointsOf));
  const lines = alliancesByPoints(forces).map((allies) => chanceLine(allies, sum(allies.map(pointsOf)) / all));
  const source = "-# The house rule `calculation` is `quick`, so the chances go by points alone.";
  return { title: TITLE, lines: isFull ? [...lines, source] : lines };
}

/** A card with a battle's chances at its end. They come from what its sides are told, and from nothing else. */
export function withChances(card: Card, { view }: Scene, { forces, briefing }: BattleInside, isFull = false): Card {
  return isFought(view)
    ? { ...card, odds: { rules: view.rules, forces, briefing, isFull, ...(view.words && { words: view.words }) } }
    : { ...card, sections: [...(card.sections ?? []), quickOddsSection(forces, isFull)] };
}

export function oddsPost(scene: Scene, { number }: BattleView, inside: BattleInside): Post {
  const card: Card = {
    title: heading(scene.view.name, `Battle ${number}`, "Odds"),
    closing: "➡️ Nothing has been rolled. The briefing has the buttons that settle the battle.",
    tone: "battle",
  };
  const briefing = { label: "Briefing", command: "battle show", options: { battle: number }, stamp: thisTurn(scene) };
  return { cards: [withChances(card, scene, inside, true)], controls: [[briefing]] };
}

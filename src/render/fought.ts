import type { Stake } from "../engine/battle.ts";
import type { Casualty } from "../engine/events.ts";
import type { Telling } from "../engine/fought/result.ts";
import { killersIn } from "../engine/kills.ts";
import { groupBy } from "../engine/lists.ts";
import type { Worded } from "../engine/words.ts";
import { casualtyLines } from "./battle.ts";
import { clubWords, inClubWords } from "./club-words.ts";
import { rolled } from "./rolled.ts";
import { count, plain, shipRuns } from "./text.ts";

/** A longer list gives no figure for each ship. */
const MOST_LINES = 24;

const together = (houses: readonly string[]): string => houses.map((house) => plain(house)).join(" & ");

function endLine(
  { houses, end, round, percentLost }: Telling["sides"][number],
  all: readonly Casualty[],
  view: Worded,
): string {
  const own = all.filter(({ loss }) => houses.includes(loss.house));
  const lost = own.filter(({ loss }) => loss.destroyed).length;
  const costs = [
    lost > 0 && `${inClubWords(view, count(lost, "ship"))} lost`,
    own.length > lost && `${lost > 0 ? own.length - lost : inClubWords(view, count(own.length, "ship"))} damaged`,
    percentLost && `${percentLost}% of the force lost`,
  ].filter(Boolean);
  const cost = costs.length > 0 ? `, with ${costs.join(" and ")}` : ", unharmed";
  const side = together(houses);
  if (end === "holds") return `${side} held the field${cost}.`;
  if (end === "withdrew") return `Round ${round}: ${side} withdrew${cost}.`;
  return `Round ${round}: ${side} ${houses.length > 1 ? "were" : "was"} wiped out.`;
}

function shortList(casualties: readonly Casualty[], stakes: readonly Stake[], view: Worded): string[] {
  const alike = groupBy(casualties, ({ loss }) => `${loss.destroyed} ${loss.house}`).map((group) => {
    const { house, destroyed } = group[0].loss;
    const ships = plain(shipRuns(group.map(({ loss }) => loss.ship)));
    return `${plain(house)}/${ships}: ${destroyed ? "**destroyed**" : "damaged"}`;
  });
  const note = inClubWords(view, "-# `/fleet show` has the damage and the kills of each of your ships.");
  return [...alike, ...(stakes.length > 0 ? casualtyLines([], stakes) : []), note];
}

/** The battle in a few lines, and then what it cost. */
export function foughtLines(
  telling: Telling,
  casualties: readonly Casualty[],
  stakes: readonly Stake[],
  view: Worded,
): string[] {
  const { die, edge, firstLoss, sides } = telling;
  const [ace] = killersIn(casualties.map(({ loss }) => loss)).sort((a, b) => b.kills - a.kills);
  const story = [
    ...(edge.length > 0 ? [{ round: 1, line: `Round 1: ${together(edge)} had the edge, and fired unanswered.` }] : []),
    ...(firstLoss ? [firstLoss] : []).map(({ round, house, ship }) => ({
      round,
      line: clubWords(view)`Round ${round}: ${plain(house)}/${plain(ship)} was the first ship lost.`,
    })),
    ...sides.map((side) => ({ round: side.round, line: endLine(side, casualties, view) })),
  ].sort((a, b) => a.round - b.round);
  const list = casualties.length + stakes.length > 0 ? casualtyLines(casualties, stakes) : [];
  return [
    ...(die ? [`The battle's die was ${rolled(die)}.`] : []),
    ...story.map(({ line }) => line),
    ...(ace && ace.kills > 1 ? [`${plain(ace.house)}/${plain(ace.ship)} made ${ace.kills} kills.`] : []),
    ...(list.length > MOST_LINES ? shortList(casualties, stakes, view) : list),
  ];
}

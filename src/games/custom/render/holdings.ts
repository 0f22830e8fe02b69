import { balanceOf } from "../../../engine/ledger.ts";
import { sum } from "../../../engine/lists.ts";
import type { Section } from "../../../render/post.ts";
import { bold, capital, count, figure, plain, shipRuns } from "../../../render/text.ts";
import { boardOf } from "../rules/board.ts";
import { isAlive, pointsOf, speedOf, unitsIn } from "../rules/house.ts";
import { ownHoldings } from "../rules/knowledge.ts";
import { groundIn } from "../rules/known-places.ts";
import { averageIncome, incomesOf, upkeepOf } from "../rules/turn/payday.ts";
import type { CustomView, KnownForce, OwnForce } from "../rules/types.ts";
import { unitLines } from "./units.ts";
import { cash, counted, minus, some, titled, wordsIn } from "./words.ts";

/** A campaign that never pays or charges has no need to speak of money. */
export function hasMoney({ game }: CustomView): boolean {
  const { places, features, finds = [], results, events } = boardOf(game).edition;
  return (
    game.standings.some(({ money }) => money) ||
    [...places, ...features, ...finds].some(({ income }) => income.count > 0 || income.plus !== 0) ||
    [...results, ...events].some(({ money }) => money)
  );
}

/** A house's public figures besides its score. */
export function standingNotes(view: CustomView, house: string): string[] {
  const words = wordsIn(view);
  const {
    places = null,
    money = null,
    counters = [],
    isOut,
  } = view.game.standings.find(({ name }) => name === house) ?? {};
  return [
    ...(isOut ? ["out"] : []),
    ...(places === null ? [] : [counted(places, words.place)]),
    ...(money !== null && hasMoney(view) ? [cash(money, words)] : []),
    ...counters.map(({ name, value }) => `${plain(name)} ${minus(value)}`),
  ];
}

export function standingLine(view: CustomView, house: string): string {
  const { home = null, score = 0 } = view.game.standings.find(({ name }) => name === house) ?? {};
  if (view.turn === 0) return home === null ? "no home picked" : `home ${plain(home)}`;
  const goal = view.game.rules.victory_score;
  return [`score ${minus(score)}${goal > 0 ? ` of ${figure(goal)}` : ""}`, ...standingNotes(view, house)].join(" · ");
}

const whereIs = ({ place, isFortified, heldBy }: OwnForce): string =>
  `${place === null ? "" : ` in ${plain(place)}`}${isFortified ? ", fortified" : ""}${heldBy === null ? "" : `, held by battle ${heldBy}`}`;

const sighting = ({ house, name, place, points, isFortified, seenOn }: KnownForce): string =>
  `${plain(house)}/${bold(name)} in ${plain(place)}${points === null ? "" : `, ${count(points, "point")}`}${isFortified ? ", fortified" : ""}${seenOn === null ? "" : ` (last seen in turn ${seenOn})`}`;

function estateLines(view: CustomView): string[] {
  const { rules } = view.game;
  const { house, money, units, purchases } = ownHoldings(view);
  const [words, ground] = [wordsIn(view), groundIn(view.game)];
  const places = ground.placesOf(house);
  const isRolled = places.some((place) => incomesOf(ground, place).some((income) => income.count > 0));
  const income = Math.round(sum(places.map((place) => averageIncome(ground, place))));
  const upkeep = upkeepOf(units, rules);
  const payday = `Each payday brings ${isRolled ? "about " : ""}${minus(income)}${upkeep > 0 ? `, less ${figure(upkeep)} upkeep` : ""}.`;
  return [
    ...(places.length > 0 ? [`You hold ${some(places)}.`] : []),
    ...(hasMoney(view) ? [`You have ${cash(balanceOf(money), words)}.${view.turn > 0 ? ` ${payday}` : ""}`] : []),
    ...purchases.map(
      ({ name, count: many, place, dueOn }) =>
        `Being built in ${plain(place)}: ${many} ${plain(name)}, ready as turn ${dueOn} ends.`,
    ),
  ];
}

export function holdingsSections(view: CustomView): Section[] {
  const { rules, forces: known } = view.game;
  const { edition } = boardOf(view.game);
  const { words } = edition;
  const own = ownHoldings(view);
  const lost = own.units.filter((unit) => !isAlive(unit)).map(({ name }) => name);
  const rosters = own.forces.map((force) => {
    const units = unitsIn(own, force.name);
    return {
      title: `${plain(force.name)}${whereIs(force)}: ${count(pointsOf(units), "point")}, speed ${speedOf(units, rules)}`,
      lines: unitLines(units, edition),
    };
  });
  const budget = `${count(pointsOf(own.units), "point")} of ${figure(rules.fleet_points)} spent.`;
  return [
    ...(rules.forces === "units" ? rosters : []),
    {
      title: titled(words.force),
      lines: rules.forces === "banners" ? own.forces.map((force) => bold(force.name) + whereIs(force)) : [],
    },
    { title: "Budget", lines: view.turn === 0 && rules.forces === "units" && rules.fleet_points > 0 ? [budget] : [] },
    { title: "Destroyed", lines: lost.length > 0 ? [plain(shipRuns(lost))] : [] },
    { title: "What you have", lines: estateLines(view) },
    {
      title: capital(`other ${plain(words.force.many)}`),
      lines: known.filter(({ house }) => house !== own.house).map(sighting),
    },
  ].filter(({ lines }) => lines.length > 0);
}

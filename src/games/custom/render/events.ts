import { type Account, balanceOf } from "../../../engine/ledger.ts";
import { type Passage, under } from "../../../render/presenter.ts";
import { face, rolled } from "../../../render/rolled.ts";
import { badge } from "../../../render/scene.ts";
import { bold, capital, figure, listOf, names, plain, shipRuns, signed } from "../../../render/text.ts";
import { type Wording, word } from "../../../render/wording.ts";
import type { CustomEvent, EditionChange } from "../rules/events.ts";
import type { Cause } from "../rules/state.ts";
import type { CustomView, Words } from "../rules/types.ts";
import { spoilsOf } from "./briefing.ts";
import { findText } from "./finds.ts";
import { lapsedLine } from "./plan.ts";
import { cash, many, minus, some, titled, wordsIn } from "./words.ts";

const MOVES = "Moves";
const BATTLES = "Battles";
const WORK = "Work";
const EVENT = "Event";

const forceOf = ({ house, force }: { house: string; force: string }): string => `${plain(house)}/${bold(force)}`;

const booksLine = (money: Account<Cause>, words: Words): string =>
  `${[minus(money.opening), ...money.lines.map(({ cause, amount }) => `${signed(amount)} ${cause}`)].join(", ")} → **${cash(balanceOf(money), words)}**`;

export function changeLine(change: EditionChange): string {
  if (change.kind === "rule") return `Rule ${bold(change.name)}: ${plain(change.from)} → ${bold(change.to)}.`;
  const parts = (["added", "changed", "dropped"] as const).flatMap((how) =>
    change[how].length > 0 ? [`${how} ${some(change[how])}`] : [],
  );
  return `${capital(change.section)}: ${parts.join("; ")}.`;
}

const STOPS = { blocked: "which is blocked", full: "which holds too many of its own" };
const EVASIONS = { away: "gets away", caught: "is caught", cornered: "is quicker, but has nowhere to go" };

function wording(view: CustomView): Wording<CustomEvent, Passage[]> {
  const words = wordsIn(view);
  const [places, money] = [titled(words.place), plain(capital(words.money))];
  return {
    homes: ({ homes }) =>
      under(
        "Homes",
        ...homes.map(
          ({ house, place, isDealt }) => `${badge(view, house)} starts in ${plain(place)}${isDealt ? " (dealt)" : ""}`,
        ),
      ),
    handicaps: ({ houses }) =>
      under(
        "Homes",
        `Score to start with, for having less room: ${houses.map(({ house, score }) => `${bold(house)} ${signed(score)}`).join(", ")}.`,
      ),
    edition: ({ changes }) => under("The campaign's file has changed", ...changes.map(changeLine)),
    note: ({ house, text }) => under("Notes for the referee", `${bold(house)} notes: ${plain(text)}`),
    lapsed: (event) => under(MOVES, lapsedLine(event)),
    moved: (event) =>
      under(
        MOVES,
        `${forceOf(event)}: ${event.path.map((place) => (place === null ? "out of sight" : plain(place))).join(" → ")}`,
      ),
    stopped: (event) =>
      under(
        MOVES,
        `${forceOf(event)} stops in ${plain(event.place)}, short of ${plain(event.before)}, ${STOPS[event.why]}.`,
      ),
    halted: (event) =>
      under(
        MOVES,
        `${forceOf(event)} fails to enter ${plain(event.before)} (${rolled(event.die)}), and stays in ${plain(event.place)}.`,
      ),
    crossing: ({ houses, place, die }) =>
      under(MOVES, `${names(houses)} march on each other, and meet in ${plain(place)} (${rolled(die)}).`),
    evasion: (event) =>
      under(
        MOVES,
        `${forceOf(event)} tries to evade in ${plain(event.place)}, and ${EVASIONS[event.result]}: ${face(event.own)} + ${event.speed} against ${face(event.enemy)} + ${event.enemySpeed}.`,
      ),
    found: ({ place, find }) => under("Explored", `🧭 ${plain(place)}: ${findText(find, words)}.`),
    attacked: ({ house, place }) => under("Attacks", `${bold(house)} attacks ${plain(place)}.`),
    "no-target": ({ place }) =>
      under("Attacks", `A battle for ${plain(place)} is still to be settled, so your attack finds no target.`),
    battle: ({ number, place, sides }) =>
      under(
        BATTLES,
        `Points in battle ${number}, in ${plain(place)}: ${sides.map(({ house, points }) => `${plain(house)} ${figure(points)}`).join(", ")}.`,
      ),
    losses: ({ number, sides }) =>
      under(
        `Battle ${number}`,
        ...sides
          .filter(({ lost }) => lost.length > 0)
          .map(({ house, lost }) => `💥 ${plain(house)} lost ${plain(shipRuns(lost))}.`),
      ),
    spoils: ({ house, number, grade }) => under(`Battle ${number}`, `${bold(house)} gets ${spoilsOf(grade, words)}.`),
    promoted: ({ house, unit, rank }) => under("Promotions", `${plain(house)}/${bold(unit)} is now ${plain(rank)}.`),
    retreated: (event) =>
      under(
        MOVES,
        `${forceOf(event)} retreats from ${plain(event.place)}${event.to === null ? "" : ` to ${plain(event.to)}`}.`,
      ),
    destroyed: (event) =>
      under(
        MOVES,
        `💥 ${forceOf(event)} is destroyed in ${plain(event.place)}${event.why === "cut-off" ? ", with nowhere to retreat to" : ""}.`,
      ),
    taken: ({ house, place, from }) =>
      under(places, `${badge(view, house)} takes ${plain(place)}${from === null ? "" : ` from ${plain(from)}`}.`),
    fortified: (event) => under(WORK, `${forceOf(event)} fortifies in ${plain(event.place)}.`),
    razed: (event) => under(WORK, `🔥 ${forceOf(event)} razes ${plain(event.place)}.`),
    recovered: (event) => under(WORK, `${forceOf(event)} recovers ${plain(event.place)}.`),
    repaired: (event) =>
      under(
        WORK,
        `${forceOf(event)} is repaired in ${plain(event.place)}${event.cost > 0 ? `, for ${cash(event.cost, words)}` : ""}.`,
      ),
    undone: (event) =>
      under(
        WORK,
        `⚠️ ${forceOf(event)} could not ${event.task}: it met an enemy, or the ${plain(words.place.one)} changed hands.`,
      ),
    built: ({ house, place, feature }) => under(WORK, `${bold(house)} builds in ${plain(place)}: ${plain(feature)}.`),
    arrived: (event) =>
      under(WORK, `New in ${forceOf(event)}, in ${plain(event.place)}: ${plain(shipRuns(event.units))}.`),
    refunded: ({ purchase: { name, count, place, paid } }) =>
      under(WORK, `${plain(place)} is lost, so the ${cash(paid, words)} paid for ${count} ${plain(name)} comes back.`),
    raised: (event) => under(titled(words.force), `${forceOf(event)} is raised in ${plain(event.place)}.`),
    disbanded: (event) =>
      under(
        titled(words.force),
        `${forceOf(event)} is disbanded in ${plain(event.place)}: its house has too few ${many(words.place)}.`,
      ),
    "income-rolled": ({ house, rolls }) =>
      under(
        money,
        `${plain(house)} rolls: ${rolls.map(({ place, dice, amount }) => `${plain(place)} ${minus(amount)} (${dice.map(face).join(", ")})`).join(", ")}.`,
      ),
    books: ({ house, money: account }) => under(money, `${bold(house)}: ${booksLine(account, words)}`),
    event: ({ name, text, paid }) =>
      under(
        EVENT,
        `🎲 ${bold(name)}${text ? `: ${plain(text)}` : ""}`,
        ...(paid?.houses.length
          ? [
              `${names(paid.houses)}: ${paid.amount > 0 ? "+" : ""}${cash(paid.amount, words)}${paid.houses.length > 1 ? " each" : ""}.`,
            ]
          : []),
      ),
    feature: ({ name, place, until }) =>
      under(EVENT, `${plain(place)} gains ${bold(name)}${until === null ? "" : ` until turn ${until} ends`}.`),
    "feature-gone": ({ name, place }) => under(places, `${plain(place)} loses its ${plain(name)}.`),
    out: ({ house }) => under("Score", `☠️ ${bold(house)} has nothing left, and is out.`),
    scores: ({ houses }) =>
      under(
        "Score",
        houses
          .toSorted((a, b) => b.score - a.score)
          .map(({ house, score }) => `${badge(view, house)} ${minus(score)}`)
          .join(" · "),
      ),
    victory: ({ how, houses, score }) => {
      const who = listOf(houses.map(bold));
      const lines = {
        score: `The highest score, ${minus(score)}, ends the campaign: ${who}.`,
        "last-turn": `The last turn is over, and the highest score is ${minus(score)}: ${who}.`,
        "last-standing": `No enemy is left to oppose ${who}.`,
      };
      return under("The campaign is over", lines[how]);
    },
  };
}

/** Whether a house's own report needs it. Under a fog of links the channel shows nothing, so the report shows all. */
export function concerns(event: CustomEvent, view: CustomView, house: string): boolean {
  if (event.kind === "battle" || event.kind === "losses")
    return !event.sides.some((side) => side.house === house) && typeof view.game.rules.fog === "number";
  if (typeof view.game.rules.fog === "number" || !("house" in event)) return true;
  // Its own force's whole path is told to it apart.
  if (event.kind === "moved" && event.path.includes(null)) return false;
  if (event.kind === "retreated" && event.to === null) return false;
  return event.house === house || event.kind === "out" || (event.kind === "taken" && event.from === house);
}

export const eventPassages = (event: CustomEvent, view: CustomView, focus: string | null): Passage[] =>
  focus === null || concerns(event, view, focus) ? word(wording(view), event) : [];

import { totalOf } from "../../../engine/dice.ts";
import { type Passage, under } from "../../../render/presenter.ts";
import { face, rolled } from "../../../render/rolled.ts";
import { badge } from "../../../render/scene.ts";
import { bold, boldRuns, code, count, figure, names, plain, shipRuns } from "../../../render/text.ts";
import { type Wording, word } from "../../../render/wording.ts";
import type { Move } from "../rules/state.ts";
import { NEW_PILOT, ORE_DIE } from "../rules/tables.ts";
import type { AsteroidEvent, AsteroidView, Victory } from "../rules/types.ts";
import { booksLine } from "./books.ts";
import { sightingLines } from "./fleet.ts";
import { sortieLine, warningLines } from "./plan.ts";

const moveText = ({ verb, area }: Move): string => (area ? `${verb} ${area}` : verb);

const VICTORIES: Record<Victory, string> = {
  economic: "An economic victory: enough ore has been sent home.",
  military: "A military victory: enough bases have fallen to scare the other houses away.",
  conquest: "A victory by conquest: no other house has a ship in the system.",
};

export function eventPassages(event: AsteroidEvent, view: AsteroidView, focus: string | null): Passage[] {
  const inChannel = (passages: Passage[]): Passage[] => (focus === null ? passages : []);
  const about = (houses: (string | null)[], passages: Passage[]): Passage[] =>
    focus === null || houses.includes(focus) ? passages : [];

  const table: Wording<AsteroidEvent, Passage[]> = {
    moves: ({ houses }) =>
      inChannel(
        under(
          "Moves",
          ...houses.map(
            ({ house, moves }) =>
              `${badge(view, house)}: ${moves.map(moveText).join(" · ") || "no ship in the system"}`,
          ),
        ),
      ),
    fog: () => inChannel(under("Moves", "Fog hides them: each house has its own report.")),
    "carried-out": ({ plan }) => {
      const setbacks = {
        ...plan,
        warnings: plan.warnings.filter(({ kind }) => kind === "holds-instead" || kind === "idle-miners"),
      };
      return under("Your moves", ...plan.sorties.map(sortieLine), ...warningLines(setbacks));
    },
    richness: ({ area, richness, die }) =>
      inChannel(
        under(
          "Prospecting",
          `⛏️ ${area} is **${richness}** (${rolled(die)}): 1D${ORE_DIE[richness]} ore a mining ship.`,
        ),
      ),
    scouted: ({ by, area, die, needed, sighting }) => {
      const lead =
        by === "search" ? `Your attack found no target in **${area}** and searched` : `Patrol of **${area}**`;
      const roll = `${rolled(die)}, ${needed > 0 ? `needing ${needed} or less` : "with too few ships to succeed"}`;
      if (!sighting) return under("Patrols", `${lead} (${roll}): it learned nothing.`);
      const buttons =
        sighting.found.length > 0
          ? [{ label: `Pass on ${area} report`, command: "share", options: { place: area } }]
          : [];
      return [{ title: "Patrols", lines: [`${lead} (${roll}):`, ...sightingLines(sighting)], buttons }];
    },
    "patrol-stopped": ({ area }) =>
      under("Patrols", `Your patrol of **${area}** was intercepted, did not win, and so did not roll.`),
    shared: ({ sighting }) =>
      under(
        "A report passed on",
        `${bold(sighting.source ?? "")} sends you this, from **${sighting.area}** on turn ${sighting.turn}:`,
        ...sightingLines(sighting),
      ),
    withdrew: ({ house, area }) => under("Battles", `${bold(house)} withdraws from ${area} without pressing on.`),
    "nothing-behind": ({ area }) => under("Battles", `Nothing was left to attack in ${area}.`),
    "base-fell": ({ house, scorer, scores }) => {
      const credit = scorer
        ? scores
          ? ` ${bold(scorer)} scores it.`
          : ` ${bold(scorer)} has scored that house's base before, so it does not count again.`
        : "";
      return about([house, scorer], under("Bases", `💥 ${bold(house)}'s base is destroyed.${credit}`));
    },
    "base-site": ({ area, standsOn }) =>
      under(
        "Bases",
        `Your new base stands at the end of turn ${standsOn}. It goes to **${area}**, drawn in secret, unless you pick another Exterior area, as in ${code(area === "E5" ? "base E9" : "base E5")}.`,
      ),
    "base-stands": ({ area }) => under("Bases", `Your base now stands in **${area}**.`),
    mined: ({ area, richness, hauls }) =>
      under(
        "Mining",
        `⛏️ **${totalOf(hauls.map(({ die }) => die))} ore** from ${area} (${richness}, D${ORE_DIE[richness]}): ${hauls.map(({ ship, die }) => `${plain(ship)} rolled ${face(die)}`).join(", ")}.`,
      ),
    repaired: ({ repairs }) =>
      under(
        "Repairs",
        ...repairs.map(({ ship, die, from, to }) => `${bold(ship)}: damage ${from} → ${to} (${rolled(die)})`),
      ),
    "repairs-bought": ({ merchant, ships, price, unpaid }) =>
      under(
        "Repairs",
        ...(ships.length > 0 ? [`${bold(merchant)} made ${boldRuns(ships)} whole for ${price} ore.`] : []),
        ...(unpaid.length > 0 ? [`There was no ore left for ${boldRuns(unpaid)}.`] : []),
      ),
    "work-lost": ({ work, ships, why }) =>
      under(
        work === "mining" ? "Mining" : "Repairs",
        `${boldRuns(ships)}: no ${work}, ${why === "attacked" ? "after a battle that was not won" : "with no base or transport left to do it"}.`,
      ),
    irradiated: ({ hits }) =>
      under(
        "Inner zone",
        ...hits.map(({ ship, die, damage, hull }) => `☢️ ${bold(ship)}: damage ${damage} of ${hull} (${rolled(die)})`),
      ),
    "burnt-up": ({ house, ships }) =>
      about([house], under("Inner zone", `💥 ${plain(house)} lost ${plain(shipRuns(ships))} to the star.`)),
    returned: ({ ships, area }) => under("Arrivals", `${boldRuns(ships)} came back to ${area}, fully repaired.`),
    "replacement-rolled": ({ ship, die, percent, budget, design, dueOn }) =>
      under(
        "Replacements",
        `${bold(ship)}: budget ${count(budget, "point")} (${rolled(die)}, ${percent}%). A new ${plain(design.class)} (${figure(design.points)}) comes at the end of turn ${dueOn}${design.points > budget ? ": nothing on your sheet fits, and it is the cheapest" : ""}.`,
      ),
    replaced: ({ ship, class: kind, area, pilot }) => {
      const [piloting, gunnery] = pilot.map(
        (die) => `${die.face + NEW_PILOT.bonus} (${rolled(die)}, +${NEW_PILOT.bonus})`,
      );
      return under(
        "Arrivals",
        `A new ${bold(ship)} (${plain(kind)}) is in ${area}.${piloting ? ` Its new pilot has piloting ${piloting} and gunnery ${gunnery}.` : ""}`,
      );
    },
    books: ({ houses }) =>
      under(
        "The books",
        ...houses.filter(({ house }) => focus === null || house === focus).map((books) => booksLine(view, books)),
      ),
    "time-up": ({ needed, standings }) =>
      under(
        "The campaign is over",
        "That was the last turn. The house nearest to a victory wins; then most ore decides, then lowest AP.",
        ...standings.map(
          ({ house, ore, bases, ap }) =>
            `${bold(house)}: ${ore} of ${needed.ore} ore, ${bases} of ${count(needed.bases, "base")}, ${ap} AP`,
        ),
      ),
    "bases-to-win": ({ was, now }) =>
      under("", `🏆 With one house more, a military victory takes ${count(now, "base")}, not ${was}.`),
    victory: ({ how, contenders }) =>
      under(
        "The campaign is over",
        VICTORIES[how],
        ...(contenders.length > 1
          ? [`${names(contenders)} got there in the same turn: most ore decides, then lowest AP.`]
          : []),
      ),
  };
  return word(table, event);
}

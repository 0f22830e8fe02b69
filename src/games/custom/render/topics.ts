import { calculationTopic } from "../../../render/calculation-topic.ts";
import { inClubWords } from "../../../render/club-words.ts";
import { PACT_RULES } from "../../../render/diplomacy/topics.ts";
import { POSTPONING_RULE } from "../../../render/postponing.ts";
import { ruling, type Topic } from "../../../render/presenter.ts";
import type { Rules } from "../rules/edition.ts";
import type { Words } from "../rules/types.ts";

// Written with ships, fleets and areas, as shared pages are, for `topicsIn` to put in the club's words.
const PAGES: readonly Topic[] = [
  {
    name: "setting up",
    lines: [
      "The referee describes this campaign in a file: its map, its price list and its rules. `/rules this campaign` lists them.",
      "Pick a home with `home` and its name, first come first served. If you pick none, the one farthest from the others is dealt to you at the start.",
      "Where fleets are made of ships, also send a sheet with the columns `name, class, points, speed, hull, count, force`. Only `name` is needed: the price list fills in what a class leaves out.",
      ruling("Homes are public, whatever the fog. A ship with no `force` joins Reserve."),
    ],
  },
  {
    name: "orders",
    lines: [
      "`Alpha: move Crux`, also with `via Murk` or `evade`. An unfinished move goes on next turn unless the fleet fought.",
      "`Alpha: hold`, `claim`, `fortify`, `raze` or `repair`. A fleet with no order holds.",
      "`Dart 1, Dart 2: form Bravo` splits or joins fleets that stand in one area.",
      "`build 2 Frigate at Sol into Bravo` and `build yard at Crux` are paid at the reveal. Purchases add up, and `build 0 Frigate at Sol` takes them back.",
      "`attack Crux`, where nothing stands on the map, attacks an area linked to one of yours. `call off Crux` takes it back.",
      "`note We bribe the harbour master` goes to the referee with the reveal.",
    ],
  },
  {
    name: "movement",
    lines: [
      "All fleets move at once, a link a step. A fleet has the speed of its slowest ship, and may always take its first step. It takes the cheapest route that your house knows of.",
      "It stops for the turn where an enemy fleet or a guard stands with it after a step. Where enemies would swap areas, a D6 lets one through: on 1–3 the house first in the alphabet.",
      "An unexplored area is rolled for when a fleet first enters it or a house attacks it. It may hold income, score, features or a guard.",
      "A fleet with `evade` that meets an enemy rolls a D6 plus its speed against a D6 plus the fastest enemy's. If higher, it retreats with no battle.",
      ruling(
        "A guard has speed 0. A fleet that evades but has nowhere to go must fight. An area with several features costs what its dearest one does.",
      ),
    ],
  },
  {
    name: "battles",
    lines: [
      "There is one battle in each area that holds hostile sides. A guard fights as Neutrals, needs no confirmation, and is gone once beaten.",
      "A side fights with the ships present. Without ships it gets points: a fixed amount, and more for support from linked areas, for having fortified, for the defences of its own area, and for trailing in areas. The briefing adds them up.",
      "Report with the button, or with `/battle report winner result losses`. `result` is the grade of victory, where the campaign has several.",
      POSTPONING_RULE,
      "A ship gains 1 experience for each battle that it survives, and 1 for each kill: `Wasp 1 destroyed by Dart 2`.",
      ruling(
        "Allies with no ships are one side, and share its points. A side that concedes retreats, whatever the grade.",
      ),
    ],
  },
  {
    name: "retreats and control",
    lines: [
      "Once every battle is in or postponed, a loser goes back where it came from this turn, if no enemy is there. Otherwise it goes to a linked area with no enemy or guard: its own first, then an ally's, then any. With nowhere to go it is destroyed. After a draw, the fleets that entered retreat.",
      "A fleet takes the area where it ends the turn, unless it retreated there or an ally owns it. Under `control: claim` it needs the order `claim`, or a victory there. Passing through takes nothing, and an area stays yours when you leave.",
      ruling(
        "An area with a postponed battle can be entered, but not fought over or taken until that battle is settled.",
      ),
    ],
  },
  {
    name: "the end of a turn",
    lines: [
      "Fleets that did not fight fortify, raze and repair. Razing takes an area's features, income and score for good, unless `razing` is `recoverable`: then `Alpha: recover` there brings back all that was not built. Purchases arrive, or are refunded if their area was lost.",
      "On a payday, each area and feature pays its owner, less upkeep. Money may fall below 0. `/ledger` gives every line.",
      "Banners are then raised or removed, and the event is rolled.",
      "The highest score wins after the last turn, or when a house reaches the victory score. The last house left also wins, and so do the last few if all are allied. A house with no area and no fleet is out.",
      ruling("A house that is out cannot win on score."),
    ],
  },
  {
    name: "fog",
    lines: [
      "With `fog: off`, everything but this turn's orders is public. With `contents`, all see where each fleet is, but not what is in it.",
      "With a number, you see owners, fleets and their points only within that many links of your own and your allies' areas and fleets. You remember what you last saw, passed through, or found in your way.",
      "A number also hides how many areas a house holds. A battle's area, points and losses then go only to its sides, and to those who see the area.",
      "Under any fog, ships show only in a battle, and money is private. Scores are always public.",
      ruling(
        "A feature that hides fleets works under any fog. Only a house that owns the area or stands in it, and its allies, see them.",
      ),
    ],
  },
  {
    name: "pacts and gifts",
    lines: [
      ...PACT_RULES,
      "A pact is public from the reveal at which it begins. Allies share their sight, and cannot take or raze each other's areas.",
      "`give 50 money to Sigurd` and `give Dart 1 to Sigurd` are sealed orders too, and are carried out before any move or purchase. Any other house may receive a gift.",
      "You can give only money that you hold. That gift is public with `fog: off`, and otherwise only the two houses know of it.",
      "A given ship stays where it is, in a fleet of its new house, and is renamed if its name is taken. You cannot give a banner, or a ship that is waiting for a battle.",
    ],
  },
  calculationTopic(),
];

export const topicsIn = (words: Words): Topic[] =>
  PAGES.map(({ name, lines }) => ({ name, lines: lines.map((line) => inClubWords({ words }, line)) }));

export const HOUSE_RULE_NOTES: Record<Exclude<keyof Rules, "last_turn">, string> = {
  forces:
    "units: named forces of lasting units. banners: armies with no roster. none: houses attack places. Only before the start.",
  speed: "The movement points of a banner, or of a unit that has none of its own.",
  fog: "off: all is public. contents: what is in a force is hidden. A number: a house sees that many links.",
  control: "enter: a force takes the place where it ends. claim: it needs the order claim, or a victory.",
  fleet_points: "The most that a starting sheet may cost; 0 for no limit.",
  money: "What each house starts with.",
  income_every: "A payday ends each turn whose number this divides.",
  upkeep: "The per cent of its units' points that a house pays on a payday, rounded up.",
  build_at: "The feature that a place needs to build units, or anywhere.",
  repair_at: "The feature that a place needs to repair units, or anywhere.",
  repair_cost: "What each point of damage costs to repair.",
  battle_points: "The points of a side that has no units.",
  support_points: "More points for each own or allied banner in a linked place that is not in a battle.",
  fortify_points: "More points for a side that had fortified.",
  underdog_points: "More points for each place by which a side trailed its opponent.",
  places_per_banner: "A house has one banner, and one more for each this many places.",
  banners_for: "all: every place counts towards banners. unrazed: a razed one does not.",
  razing: "permanent: a razed place stays so. recoverable: a force in it can restore it with the order recover.",
  attacks: "The attacks that a house may make in a turn, where there are no forces.",
  stack: "The most forces that a house may move into one place; 0 for any number.",
  handicap: "A house with less score nearest to its home than another starts with this per cent of the gap.",
  victory_score: "The campaign ends when a house has this score; 0 for never.",
};

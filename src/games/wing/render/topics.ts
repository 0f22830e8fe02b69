import { calculationTopic } from "../../../render/calculation-topic.ts";
import { PACT_RULES } from "../../../render/diplomacy/topics.ts";
import { POSTPONING_RULE } from "../../../render/postponing.ts";
import { fallback, ruling, type Topic } from "../../../render/presenter.ts";

export const TOPICS: readonly Topic[] = [
  {
    name: "overview",
    lines: [
      "Each house commands a wing on a secret map of 70 × 50 hexes, and hands in a duty roster each turn. Battles are played at the table with Silent Death, or calculated.",
      "A turn goes: echelon missions, rosters, movement, battles, salvage, captures and other missions, maintenance and repairs, the books.",
      fallback("the first to 300 victory points wins, or whoever has most after turn 60, or the last wing flying."),
      "⚖️ marks a ruling on something that the campaign's text leaves open. 🏠 marks a table that our copy lacks, as it ships: `/ref tables` replaces it.",
    ],
  },
  {
    name: "map",
    lines: [
      "`A14-2.3` is quadrant A, zone 14, column 2, row 3. The quadrants lie A B over C D, and each is 7 zones wide and 5 high.",
      "You know a hex only as of when a sensor of yours covered it. Terrain is charted further off than ships are seen. `/map at:A14` zooms in.",
      "Satellites and minefields show only from their own hex, and a Whisper outpost only from there or to an escort.",
      fallback(
        "sensor ranges for hostiles/terrain are SPAC 1/1, TPAC and MPAC 1/2, escort and carrier 2/3, satellite 2/2, outpost 3/4, Whisper 4/4. `scout` adds 1.",
      ),
      "`share A14-2.3 with Colos` passes on a sighting. Add `as system, 12 Espan ships` to invent one: they cannot tell.",
      ruling(
        "a capital replaces whatever is in its hex. If two houses choose the same one, both start there, and a roll picks who holds it.",
      ),
    ],
  },
  {
    name: "wings",
    lines: [
      "Sheet: `name, class, type, bpv, piloting, gunnery, drive, hull`, and optionally `lyd, count, squadron, element, luck, custom, control`.",
      "Ships and crews cost BPV + Piloting + Gunnery, $10,000 at most, and you keep up to $1,000 of the rest. Skills of 0 make a reserve ship; type `crew` a spare crew. Up to three custom designs, one ship each.",
      "Another $4,000 buys supplies and Luck before the start (`First: buy 40 rp`, `buy 2 satellites`), and you keep all of the rest.",
      "`crew Dart 3 with Spare 1` changes a crew at the carrier. `Dart 1, Dart 2: form Gold` and `Gold: join Second` regroup.",
      fallback("each squadron's free carrier has 5 LY/D and a TPV of 50. Luck costs $1."),
    ],
  },
  {
    name: "orders",
    lines: [
      "`Red: move A14-2.3`, with `via` for waypoints. Likewise `scout`, `sneak`, `attack`, `capture`, `purge`, `fetch` and `jump`.",
      "`hold`, `repair`, `rejoin` (make for the carrier), `deploy satellite`, `buy 20 rp`, `peace with Colos`, `war on Colos`.",
      "End an order with a stance: `fight` at the table (the default), `auto` to have battles calculated, or `retreat`.",
      "A far hex is approached, and the order is offered again. A wing that hands in no roster holds.",
    ],
  },
  {
    name: "movement",
    lines: [
      "A ship moves its LY/D, rounded down. Without translight it moves one hex and does nothing else that turn.",
      "Craft in their carrier's hex ride with it when they have the same order: `First: move A14-2.3` takes the whole squadron.",
      "Each hex entered has a 5% chance of 3D4 Night Brood.",
      ruling(
        "all move at once, a step at a time. Hostiles that meet stop, and a force without translight stops short. An element keeps to its slowest ship, and ships that fly together take their boldest stance.",
      ),
      ruling(
        "houses are hostile unless they have a pact. Outposts and minefields stop hostiles and fight, and any ship can deploy one from the wing's stores.",
      ),
      ruling("hostiles that would swap hexes meet in one of the two, by a roll."),
      ruling(
        "a force without translight stops short of the Brood too. It does its work in a hex, even scouting, in the turn after its move.",
      ),
    ],
  },
  {
    name: "wormholes",
    lines: [
      "`Blue: jump A14-2.4` goes through a charted wormhole, and so does a route `via` one. Entering its hex costs 1, and the far end 1 more.",
      "Ships stop at the far end of an unexplored or shifting wormhole. A shifting one lets out at random.",
      "An unstable one is closed 10% of the time, and each ship or carrier rolls a D6. `carefully` spends 3 LY/D for a D12, on which 7–12 are safe.",
      fallback("type 1 is stable and type 2 one-way. On the D6, 1, 2 and 3 cost 50%, 25% and 10% of the hull."),
    ],
  },
  {
    name: "encounters",
    lines: [
      "A sneaking force passes if 2D10 exceeds its total: 2 a TPAC, 3 an MPAC, 5 an escort, 10 a carrier.",
      fallback("1 a SPAC and 2 a shuttle."),
      "A retreat is decided by translight, then speed, drive, best Piloting, and last a roll. A pursuer may let it go.",
      "Allies fight as one side, so the channel learns of their pact.",
      ruling(
        "the ally that is named the winner has the salvage, or in a calculated battle the stronger one. A side's enemies share the credit for its losses.",
      ),
      ruling(
        "a sneak is rolled once a turn, and also hides from sensors. A force that gets away falls back to the nearest hex that is free of hostiles, with no roll for the Brood there.",
      ),
      ruling(
        "survivors of a battle stay where it was, and fight again next turn unless one side leaves. Only the winner goes on with its mission.",
      ),
      ruling("battles are numbered by their sides' names, so that a number tells nothing of where one is."),
      POSTPONING_RULE,
      ruling("other forces pass through held ones, and nobody else can capture or purge that hex meanwhile."),
    ],
  },
  calculationTopic(
    "This campaign's own rule is `quick`, by TPV, so that is its default. A calculated battle gives no experience and leaves no usable wreck.",
    fallback(
      "in a fought battle, each point of Piloting or Gunnery above 5 adds 2.5% to a ship's strength, and each below takes as much. Each crit, short ammunition and missed maintenance takes 10%, up to half. Those who catch a side in retreat fire alone in round 1. Asteroids and other terrain stop a quarter of all fire.",
    ),
  ),
  {
    name: "reports",
    lines: [
      "`Dart 1 destroyed drive 4` leaves a wreck to salvage; add `pilot killed` unless the pod survived.",
      "For repairs: `damage 7`, `drive 11`, `armor 2`, `crits 1`, `weapons 12` (book value lost), `systems 8` (cost of lost DR and point defence), `ammo 6` (cash value fired).",
      "`Wasp 1 destroyed by Dart 2` credits the kill, and counts towards that crew's `kills`.",
      "For crews: `injured`, `luck +2` or `luck -1` (net), `kills 2`, or by your own books `piloting +1` and `gunnery +1`.",
      fallback(
        "a surviving crew gains 1 Gunnery for a kill, and 1 Piloting for two, up to 10. A SPAC's pilot gains only one of them.",
      ),
      "Luck is spent at the table, at the prices in the briefing. It touches an attack or a critical hit only once, and before its damage is worked out; the new roll stands.",
      "`waive salvage`, sent before the result, leaves the wrecks to the other side.",
    ],
  },
  {
    name: "recovery",
    lines: [
      "The victor's tugs work two battlefields a squadron, within 10 hexes of its carrier. They bring back wrecks with drive 3 or more, and scrap that pays $1 for every 10 BPV wrecked, Brood ships aside.",
      "Damage control is a D10 after each battle. An injured crew misses one turn.",
      "Maintenance after a battle is $1, $2 or $3 for a SPAC, TPAC or MPAC. Repairs are $1 a box or armor, $5 a crit, and two thirds of a weapon. Both come out of the squadron's RP, worth $5 each.",
      ruling(
        "both need the carrier's hex. Maintenance is automatic; repairs need `repair`. Missed maintenance makes a ship unreliable, but being a prototype does not.",
      ),
      ruling(
        "a carrier takes its RP and reserve ships down with it. Those earn the enemy nothing, as that would tell their number.",
      ),
      ruling(
        "a wreck comes back with no crew and one damage box. An injured crew still fights if its side has no other.",
      ),
      ruling(
        "the text makes every life pod findable and unrecovered ones lost, so a ship in the hex or a carrier within 10 picks one up.",
      ),
      fallback("an escort's maintenance is $3, a shuttle's $1, and a point of drive $2."),
    ],
  },
  {
    name: "economy",
    lines: [
      "Each turn pays $20 a system or belt, $20 more for the capital, and $5 for other terrain but wormholes. The award is half of TPV destroyed less TPV lost, never below 0.",
      "`capture` takes an unclaimed hex from within hostiles range, and a rival's only from inside it.",
      "Purchases are paid at the reveal, and wait at their depot for the carrier, or for a shuttle's `fetch`.",
      ruling(
        "ships that leave one hex on the same `fetch` fly as one force. Escorts wait at the depot for the shuttle and see it to its carrier. Then they return to their own, unless given a new order.",
      ),
      ruling("a planetary effect is part of its system, and pays nothing more."),
      fallback(
        "every capital and 8% of systems have a depot, which sells to anyone. Ships cost 125% of book value, crews 150%, installations 120% to 150%.",
      ),
      "Four D100 a turn each give an echelon mission on 10 or less.",
    ],
  },
  {
    name: "pacts",
    lines: [
      ...PACT_RULES,
      "Only the two know of a pact, until they fight together. `peace with Colos` offers or accepts one as a sealed order, and `war on Colos` ends a pact or an offer.",
    ],
  },
  {
    name: "gifts",
    lines: [
      "`give 200 cash to Colos` and `give Dart 1 to Colos` are sealed orders, carried out at the reveal before any move or purchase. Any other house may receive, and only the two know.",
      "A given ship stays where it is, with its crew, and is renamed if its name is taken. Unless you are allies, it is hostile to your own ships there at once.",
      ruling(
        "carriers, installations, ships in reserve and those with goods aboard or in a battle cannot be given. A later gift of cash to the same house replaces the earlier one.",
      ),
    ],
  },
  {
    name: "clutchworlds",
    lines: [
      "Destroy all its defenders, then `purge`: 3,000 BPV take two further turns, 6,000 one, and 9,000 none. The Brood notice one purge in ten.",
      ruling("those turns must follow each other under a `purge` order, so a missed roster starts the count again."),
      fallback(
        "2% of systems are clutchworlds, each with three groups of 3D4 defenders, and worth 30 VP. Brood that notice attack your strongest force next turn.",
      ),
      fallback(
        "a kill is worth 1 VP for a SPAC or Brood ship, 2 a TPAC, 3 an MPAC, 8 an escort and 10 a carrier; a rival's capital 20.",
      ),
    ],
  },
];

export const HOUSE_RULE_NOTES: Record<string, string> = {
  galaxy: "`generated` rolls the map at the start; `empty` has only capitals and what the referee draws.",
  brood: "The percentage chance of the Night Brood in a hex that a force enters.",
  brood_roll: "`each` rolls for the Night Brood in every hex entered; `stop` only where a force stops.",
  echelon: "The percentage chance of an echelon mission, rolled four times a turn.",
  victory_points: "The victory points that end the campaign; 0 for no target.",
  last_turn: "The turn after which the most victory points win; 0 for no limit.",
};

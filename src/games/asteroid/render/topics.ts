import { calculationTopic } from "../../../render/calculation-topic.ts";
import { PACT_RULES } from "../../../render/diplomacy/topics.ts";
import { POSTPONING_RULE } from "../../../render/postponing.ts";
import { fallback, ruling, type Topic } from "../../../render/presenter.ts";

export const FREE_SHIP_ARMS =
  "Play a mining ship or transport as an Ushas warhound whose only weapons are its twin pulse lasers, fore and aft.";

export const TOPICS: readonly Topic[] = [
  {
    name: "overview",
    lines: [
      "Rival houses mine an asteroid field round a white star. Each turn all give secret orders, which are revealed together. Battles are played at the table with Silent Death, or calculated.",
      "Win with 150 ore, by destroying enough bases, or as the last house in the system.",
      "A turn goes: move, interceptions, patrols and searches, battles, mining and repairs, attrition, victory.",
      "⚖️ marks a ruling on something that the campaign's text leaves open. 🏠 marks a figure that it lacks.",
    ],
  },
  {
    name: "movement",
    lines: [
      "There are three rings: the inner zone I1–I4, the asteroid field A1–A12 and the exterior E1–E24. Areas that touch on the map are one step apart.",
      "An FTL ship goes anywhere. Any other moves its current drive ÷ 4, rounded: drive 13 moves 3 areas, and drive 15 moves 4.",
      "A ship that ends a turn in the inner zone takes 1D4 damage.",
      ruling(
        "the rings are staggered, halves round up, a squadron keeps to its slowest ship, and only the destination counts.",
      ),
      ruling("`move A5` and `hold` are added, so that ships can just go or stay."),
    ],
  },
  {
    name: "fleets",
    lines: [
      "Each house buys up to 4,000 points of ships and crews, and hides a base in an exterior area with `base E3`. Two mining ships and a transport are free.",
      FREE_SHIP_ARMS,
      ruling("all ships start at the base. Two houses may pick one area, and are not told."),
      fallback("the free ships have FTL, and the figures under `house rules`."),
    ],
  },
  {
    name: "mine",
    lines: [
      "`Miners: mine A5`. Each mining ship rolls for ore as the turn ends: 1D4 in a poor area, 1D6 average, 1D8 good, 1D10 rich.",
      "A D6 fixes an area's richness at the first try: 1 poor, 2–3 average, 4–5 good, 6 rich.",
      "Fighters given the same order fight beside the miners, who are dead in space for two turns.",
      ruling(
        "attacked miners mine only if their side wins, or the attacker never reaches them. Richness is rolled even if they lose.",
      ),
    ],
  },
  {
    name: "protect",
    lines: [
      "`Alpha: protect Miners`, or any squadron, ship or `base`. The screen goes where its charge goes, and an attacker must beat it first, without Attack's edge.",
      "Add `intercept` to fight rival patrols there before they roll.",
      ruling(
        "where its charge has split, a screen stays with the ships that it was with, and among those with the larger part. Of equal parts it takes one that does not just hold.",
      ),
      ruling(
        "an attacker that beats the screen chooses to press on, with its edge, or withdraw. A screen's win is a win for its charge.",
      ),
      ruling(
        "all of a house's protectors in one area are one screen. A patrol that won an interception does not meet those ships again; an Attack beside it does.",
      ),
    ],
  },
  {
    name: "patrol",
    lines: [
      "`Bravo: patrol E9`. On a D12 no higher than its number of ships, you alone learn the squadrons and bases there. `/share` passes the report to another house.",
      "Add `engage`, or `engage Colos`, to attack what it finds, without Attack's edge.",
      ruling(
        "the stance is given with the order, as a pause to ask would tell everyone of a find. Your patrols in one area roll as one.",
      ),
    ],
  },
  {
    name: "attack",
    lines: [
      "`Heavy: attack Colos at A5`, or aim at its `base`, `miners`, `transport` or `repair`. You set up last, anywhere, and the enemy cannot withdraw until turn 10 is over.",
      "If the target is not there, the squadron searches instead: a patrol roll with 2 ships fewer.",
      ruling(
        "all the enemy's ships in the area fight. Houses that attack each other lose the edge. Sharing an area starts no battle.",
      ),
    ],
  },
  {
    name: "repair",
    lines: [
      "`Bravo: repair at base`, `repair A5` where your transport will be, or `repair` on the spot. Each ship mends 1D10 damage.",
      "If attacked, the ships and a transport that tends them are dead in space for six turns.",
      ruling(
        "a ship at no damage has its printed drive again. Attacked ships repair only if their side wins, or the attacker never reaches them.",
      ),
    ],
  },
  {
    name: "change base",
    lines: [
      "`Transport: change base E9`, from the base's area. It takes three turns, and runs by itself.",
      ruling(
        "the transport is in the old area on the first turn and the new one after. Meanwhile neither it nor the base repairs, an attack on the base is an attack on the transport, and its loss is the base's.",
      ),
    ],
  },
  {
    name: "move out and in",
    lines: [
      "`Heavy: move out` goes home. It is back, fully repaired, at the end of the second turn after: at the base, or where `move in A5` says. `hold` in that turn keeps it away.",
      ruling("a ship without FTL needs the transport, in its area, to move out too. That trip takes two turns more."),
    ],
  },
  {
    name: "standing orders",
    lines: [
      ruling(
        "a ship with no new order repeats Mine, Protect, Patrol or Repair (until whole), comes back as soon as it may if it is away, and otherwise holds.",
      ),
      ruling(
        "Attack and Move Out are never repeated. An order that has become impossible turns into Hold, with a warning.",
      ),
    ],
  },
  {
    name: "secrets",
    lines: [
      ruling(
        "the reveal shows each house's kinds of order with their areas. It shows no ships, starting points, targets, stances, patrol results or bases.",
      ),
      ruling(
        "in the area of your base, every order but Patrol and Attack shows only as “at base”. A battle there gives the area away.",
      ),
      "Richness, battles, losses, ore, attrition and destroyed bases are public. The house rule `fog` hides moves and battles' areas too.",
    ],
  },
  {
    name: "battles",
    lines: [
      "Each side gets a briefing. One reports the winner and the losses, and every other confirms or disputes. A ship is destroyed when its damage reaches its hull; report lost drive yourself.",
      "Inner zone: 1D6 damage to every ship first, missiles do 1 less a die, and a torpedo salvo is dodged as if one smaller. Asteroid field: 4D6+2 asteroids.",
      "After turn 6 ships may withdraw, by the edge where their side began.",
      ruling(
        "houses linked by attacks in an area fight one battle, and all but the winner have lost. A draw counts for nobody. A concession loses the battle and no ship, if every opponent accepts.",
      ),
      "`Wasp 1 destroyed by Dart 2` in a report credits the kill.",
      POSTPONING_RULE,
      ruling(
        "ships behind a screen wait with it, and so does a base that they guard. Held ships mine, repair and suffer radiation once, in the turn of the result. An attack on them only searches.",
      ),
    ],
  },
  calculationTopic(
    fallback(
      "each point of piloting or gunnery above 5 adds 2.5% to a ship's strength, and each below takes as much, so exhaustion counts. An attacker that sets up last fires alone in round 1. A ship that is dead in space takes double damage. Asteroids stop a quarter of all fire, and the inner zone a tenth. A round is a turn at the table, so a side withdraws no sooner than it could there, and one that guards its base fights to the last ship.",
    ),
  ),
  {
    name: "bases",
    lines: [
      ruling(
        "a base is at stake only under `attack … base`, or an `engage` that found it. It falls if that attacker wins, or at once if no ship is left to defend it. Each rival's base scores once.",
      ),
      ruling(
        "a new base stands at the end of the second turn after. Place it with `base E5`, or it goes to a secret random area. Ships arrive there meanwhile.",
      ),
      "Ships that defend a base may withdraw only once it is destroyed.",
    ],
  },
  {
    name: "attrition",
    lines: [
      "AP are attrition points. Each turn: +1, +1 a ship lost, +1 a battle lost, −1 a battle won, −1 for every 10 ore. At 15 AP crews are exhausted, and piloting and gunnery drop by 2. A painted fleet, and one of house ships only, each raise that limit by 1: the referee sets `painted` and `house_ships`.",
      "Rest: with the whole fleet moved out, −4 a turn, in your first two such absences.",
      ruling(
        "AP is netted once, as the turn ends, and never falls below 0. Each ten of ore counts once. Rest counts for turns that open with the fleet away.",
      ),
    ],
  },
  {
    name: "replacements",
    lines: [
      "A destroyed ship is replaced at the base at the end of the second turn after. A D6 sets the budget: 1 gives 75% of its points, 2–5 give 100%, and 6 gives 150%. A killed pilot's successor has 1D4+2 in each skill.",
      "Pick one with `replace Dart 1 with Lance`, or name any ship: `replace Dart 1 with Hawk points 55 drive 14 hull 22`.",
      ruling(
        "silence takes the dearest class of your sheet that fits, or else its cheapest. It keeps the name and squadron. The free ships come back as they were.",
      ),
    ],
  },
  {
    name: "victory",
    lines: [
      "**Economic:** 150 ore. **Conquest:** yours are the only ships in the system as a turn opens.",
      "**Military:** destroy 2 bases with 4–6 houses, 3 with 7–10, and 4 with more. A house whose whole fleet has moved out wins nothing until it is back.",
      fallback("1 base with two houses, and 2 with three."),
      ruling("among houses that win in one turn, most ore wins, then lowest AP; otherwise they share it."),
    ],
  },
  {
    name: "pacts",
    lines: [
      ...PACT_RULES,
      "A pact is public from the reveal at which it begins. An order to attack an ally is refused. A base is scored by its attacker with the most points.",
      "`Alpha: protect Sigurd miners` (or `transport`, or `base`) screens an ally. The ships hold, unless that reveal names the charge's area and it is within their reach, so the order never finds a base.",
      ruling(
        "a screen stays out of a battle in which it would meet its own ally, or fight beside a house that is not its ally.",
      ),
    ],
  },
  {
    name: "gifts",
    lines: [
      "`give 5 ore to Sigurd` and `give Dart 1 to Sigurd` are sealed orders, carried out at the reveal before any move. Any other house may receive.",
      "You can give only ore that you hold, and at most `gift_ore` (10) a turn. The gift is public, and does not count for attrition's tens of ore.",
      "Free ships, and those away or in a battle, cannot be given. A given ship stays where it is, so one at your base shows where that is. It is renamed if its name is taken.",
      ruling(
        "a later gift of ore to the same house replaces the earlier one. A given ship holds for that turn, as a squadron of its own.",
      ),
    ],
  },
  {
    name: "merchant",
    lines: [
      "With the house rule `merchant`, that house's base is public. A rival's `repair at <that house>` makes each damaged ship whole for 2 ore, paid to the merchant.",
      ruling("ships are repaired in the order named while the ore lasts, after the turn's mining."),
    ],
  },
];

export const HOUSE_RULE_NOTES: Record<string, string> = {
  fog: "When on, moves and battles' areas go only to those involved.",
  merchant: "A merchant's base is public, and it sells repairs for 2 ore a ship.",
  fleet_points: "The most that a fleet sheet may cost.",
  victory_ore: "The ore that wins.",
  victory_bases: "The bases that win; 0 goes by the number of houses.",
  gift_ore: "The most ore that a house may give away in a turn.",
  miner_points: "What a mining ship counts for in a calculated battle.",
  miner_drive: "A mining ship's drive.",
  miner_hull: "The damage that destroys a mining ship.",
  transport_points: "What the transport counts for in a calculated battle.",
  transport_drive: "The transport's drive.",
  transport_hull: "The damage that destroys the transport.",
  free_crew_skill: "The free ships' piloting and gunnery.",
};

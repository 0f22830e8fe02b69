import { ruling, type Topic } from "../../render/presenter.ts";
import { code } from "../../render/text.ts";
import type { Rules } from "../rules/game.ts";
import { BYPASS } from "../rules/knights/defence.ts";
import { KNIGHTS_LIMITS, ORDNANCE } from "../rules/knights/sheet.ts";
import { hangarCost, NAVY_LIMITS } from "../rules/navy/sheet.ts";
import { EXAMPLE_STATS } from "./words.ts";

const { torpedoes, missiles } = ORDNANCE;

const overview = (rules: Rules): Topic => ({
  name: "overview",
  lines: [
    "You move the miniatures and measure. I roll the gunfire and keep each ship's record sheet. A combat needs no campaign, and all of it is public.",
    `Begin with ${code(`/combat start rules:${rules}`)}, and add ships with \`/combat add\`. Then use **Fire with…** or \`/combat fire\`.`,
    "`/combat odds` gives the chances without firing, `/combat next` begins the next turn, and `/combat undo` takes back a step.",
    "A ship cannot fire at its own side. If it fires twice in a turn, I point that out but allow it.",
    "⚖️ marks a ruling on something that the game's text leaves open.",
  ],
});

const enteredDice = (order: string): Topic => ({
  name: "your own dice",
  lines: [
    `To use dice that you rolled at the table, add their faces to \`/combat fire\`, as in \`dice:2 5\`. ${order}`,
    "I mark them as entered, and roll the rest if they run out. I refuse a face that the die lacks, or one that is left over.",
    "If you undo a step and take it again, it meets the same dice of mine.",
  ],
});

const KNIGHTS: Topic[] = [
  overview("knights"),
  {
    name: "record sheets",
    lines: [
      `A ship's \`stats\` look like this: ${code(EXAMPLE_STATS.knights)}`,
      `\`profile\` is the number that hits the ship, from ${KNIGHTS_LIMITS.profile.least} to ${KNIGHTS_LIMITS.profile.most}.`,
      `\`armor\` gives the boxes in each layer, and may be left out. A ship can have ${KNIGHTS_LIMITS["armor layers"].most} layers of ${KNIGHTS_LIMITS["boxes in a layer"].most}.`,
      `\`criticals\` can be up to ${KNIGHTS_LIMITS.criticals.most}. The ship is destroyed when none is left.`,
      `\`1-5: shield, engine\` is the column of system boxes for those D10 faces, from the top down. The columns must cover 1 to 10, and each holds up to ${KNIGHTS_LIMITS["boxes in a column"].most} boxes.`,
      "Write the boxes as your sheet has them. I understand `deflector shield` and `missile rack`, and pass over an arc, as in `beam 4/3/2 (front arc)`.",
      "`5 torpedoes` and `10 missiles` are one box each, while `2x torpedoes` and `2 missile racks` are two. I refuse a box that could mean two things, such as `3 torpedoes`, `double shield` or a `laser` with no damage.",
    ],
  },
  {
    name: "systems",
    lines: [
      "A `shield` takes 1 point from every shot, and `ecm` makes the ship harder to hit.",
      `\`beam 4/3/2\` does that damage at up to 4, 12 and 24 hexes, and a 0 means out of range. A ship can have ${KNIGHTS_LIMITS.beams.most} beams, of up to ${KNIGHTS_LIMITS["beam damage"].most} damage.`,
      `A box of \`torpedoes\` is one salvo of ${torpedoes.rounds} shots, with ${torpedoes.damage} damage each and a range of ${torpedoes.reach}. If the box is hit, each unfired torpedo costs the ship a critical.`,
      `A box of \`missiles\` holds ${missiles.rounds} shots, with ${missiles.damage} damage each and a range of ${missiles.reach}. It does not explode.`,
      "An `engine`, or a box of any other name, takes a point of damage and has no effect on gunfire.",
      ruling("a lost box stops working at once, even within a salvo. Several ECM boxes count as one."),
    ],
  },
  {
    name: "initiative",
    lines: [
      "Use `/combat next` before the first shot to roll the initiative for turn 1.",
      ruling(
        "each side rolls a D10, and a tie for the lead is rolled again. The sides then take turns to fire one ship. I say whose go it is, but do not refuse another's.",
      ),
    ],
  },
  {
    name: "weapons",
    lines: [
      "If you name no `weapon`, every working beam in range fires. With no such beam, the torpedoes or the missiles fire, if only one of them reaches.",
      "`weapon:beam 2` fires the beam of that number on the record sheet, and `weapon:beam 4/3/2` fires those with that damage.",
      "`weapon:torpedoes` or `weapon:missiles` fires one box, and needs no `range`. Add `guns:3` to fire only three shots and keep the other missiles.",
      "`weapon:beam 1, torpedoes` fires each in that order, up to 30 shots. `weapon:all` fires the beams and one box each of torpedoes and missiles, as far as they reach.",
      "A weapon that is lost, spent or out of range cannot fire. Arcs are yours to judge.",
    ],
  },
  {
    name: "gunfire",
    lines: [
      "1. A shot hits on a D10 at or under the target's profile. That number is 1 higher while it has a shield, and 1 lower while it has ECM.",
      `2. Each shield takes 1 point of the damage, unless that same die showed ${BYPASS} or less.`,
      "3. Each armor layer that has a box left takes 1 point, and loses a box.",
      "4. If damage is left, a D10 picks a column. Each point takes its top box, or a critical once the column is empty.",
      ruling("damage that is too small for every armor layer takes the first layers listed."),
      ruling(
        "missiles hit in the turn in which they are fired. Shots that are left when the target is destroyed are spent, but not rolled.",
      ),
    ],
  },
  enteredDice(
    "Give them shot by shot: the die to hit, and then the column's die if that shot gets through. Write 10 for a D10's 0.",
  ),
];

const NAVY: Topic[] = [
  overview("navy"),
  {
    name: "record sheets",
    lines: [
      `A ship's \`stats\` look like this: ${code(EXAMPLE_STATS.navy)}`,
      "Add `hangars 2` for a carrier, or `fighters` for a squadron of them.",
      `The limits are class ${NAVY_LIMITS.class.most}, ${NAVY_LIMITS.guns.most} guns, ${NAVY_LIMITS.shields.most} shields, ${NAVY_LIMITS.hull.most} hull and ${NAVY_LIMITS.hangars.most} hangars.`,
      `A hangar costs ${hangarCost(false)} hull. The option \`double_hull\` of \`/combat start\` doubles every hull, and a hangar then costs ${hangarCost(true)}.`,
      ruling(
        "`hull` is the figure before hangars are paid for, so `hull 12; hangars 2` starts with 8, or with 16 under `double_hull`.",
      ),
    ],
  },
  {
    name: "gunfire",
    lines: [
      "I do not have the Gunfire Table. Roll on it yourself and give the effective guns as `guns`, or leave that out to count them all. `range` has no effect.",
      "The Penetration Value (PV) is the guns less the target's shields, and at least 1. I roll 2D6, or 1D6 if there are fewer guns than shields. A die passes at or under the PV, but a 6 never does.",
      "With two passes, the target loses as much hull as the PV. With one it loses a shield, if it has any. With none, nothing happens.",
      "Two dice both pass 1 time in 36 at PV 1, 9 times at PV 3, and 25 times from PV 5 up. Just one passes 10, 18 and 10 times.",
      ruling("with `guns:0` nothing is rolled, but the target counts as fired on."),
    ],
  },
  {
    name: "concentrated fire",
    lines: [
      "Name several ships to add their guns together, as in `ship:Frigate 1, 2 and 3`.",
      "On the Gunfire Table they count as the lowest class among them.",
    ],
  },
  {
    name: "non-player doctrine",
    lines: [
      "`/combat target` says whom a non-player ship fires at. I ask what is closest or in range only when the answer depends on it.",
      "If a ship of a higher or equal class fired on it last turn, it fires back.",
      "If a lower class fired on it, it takes the closest ship of its own class in range, or else fires back.",
      "If nothing fired on it, it takes the closest ship of its own class in range, or else the closest enemy. But if its side outnumbers the enemy and already targets every enemy ship, it takes the highest class.",
      "You move these ships, starting from the right, and bring each within range of its target. A carrier keeps its distance, and sends out fighters whenever it can. Fighters count as never fired on, and pick a target once any is within 24″.",
      ruling(
        "a ship that was fired on by several answers the highest class, and of those the closest. Each counts by its own class, even after concentrated fire. Destroyed ships do not count.",
      ),
      ruling(
        "an enemy is targeted once the side has fired on it this turn, or if another of its ships is bound to fire back at it. So ask for each ship's target just before it fires.",
      ),
    ],
  },
  enteredDice("These are the dice against the PV."),
];

export const COMBAT_TOPICS: Record<Rules, readonly Topic[]> = { knights: KNIGHTS, navy: NAVY };

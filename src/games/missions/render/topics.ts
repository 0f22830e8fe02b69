import { calculationTopic } from "../../../render/calculation-topic.ts";
import { fallback, ruling, type Topic } from "../../../render/presenter.ts";
import { MISSIONS, type MissionKind, type Resolution, TABLES } from "../rules/tables.ts";
import { UNATTENDED_MOVES } from "../rules/turn.ts";
import { MOVEMENT_WORDS, OBJECTIVES, passes, rowWords, strengthWords } from "./words.ts";

const RESOLUTIONS: Record<Resolution, string> = {
  nothing: "a false alarm",
  "half-d6": "half a D6, rounded up, plus enemy morale",
  "1d6": "1D6 plus enemy morale",
  "2d6": "2D6 plus enemy morale",
};

const NOTES: Record<MissionKind, string[]> = {
  patrol: [
    "One squadron, deployed in a grey box.",
    ruling(
      "ships that survive a contact still count as their PEF: they must be destroyed, and kept out of 1-1. The text names no winner while they remain.",
    ),
    ruling("a PEF that doubles place in 1-1 has reached the planet."),
  ],
  attack: [
    "A task force or more, starting in 6-6.",
    ruling("if you win in 1-1 and the station stands, hold there to assault it again."),
    ruling("you judge when too few ships are left to destroy it: `abort` gives up."),
  ],
  defend: [
    "A task force or more, deployed in a grey box.",
    ruling("a PEF that enters 1-1 is resolved against the ships there, and against 1 if the station is alone."),
  ],
  hunt: [
    "A task force, deployed in a grey box. Enemy crews are one grade worse, but never below raw.",
    "A raider that must move away leaves the map if it is on the edge with a player force next to it.",
  ],
  convoy: [
    "A task force, deployed in a grey box. The convoy starts in 1-1 and moves with its escort.",
    ruling(
      "the first force in its box escorts it, until another is told to `escort convoy` or it is told to `leave convoy`.",
    ),
  ],
};

function missionTopic(name: MissionKind): Topic {
  const { movement, resolution, contact } = TABLES[name];
  const byPasses = (rows: readonly string[]): string[] => rows.map((row, at) => `- ${passes(at)}: ${row}`).reverse();
  return {
    name,
    lines: [
      OBJECTIVES[name],
      ...NOTES[name],
      "**Movement**",
      ...byPasses(movement.map((row) => MOVEMENT_WORDS[row])),
      "**Resolution**",
      ...byPasses(resolution.map((row) => RESOLUTIONS[row])),
      "**Contact**",
      ...contact.map((strength, row) => `- ${rowWords(row)}: ${strengthWords(strength)} your warships`),
    ],
  };
}

export const TOPICS: readonly Topic[] = [
  {
    name: "overview",
    lines: [
      "I play the enemy. One player commands the other side, or several do together, through missions on a 6 × 6 map.",
      "A PEF is a Possible Enemy Force. What it really is gets rolled only when it meets your ships.",
      "Each mission can cost a side morale. Bring the enemy's to 0 before your own gets there, or your last warship goes.",
      "The players are one side already, so there are no pacts or gifts between their houses.",
      "⚖️ marks a ruling on something that the campaign's text leaves open. 🏠 marks a figure that it lacks; `/ref tables` changes those.",
    ],
  },
  {
    name: "activation",
    lines: [
      "Each round both sides roll a D6, and the higher goes first. A force or PEF moves only if its quality is above its side's die: raw 2, green 3, veteran 4, elite 5.",
      "Doubles are rolled again. If they are at or under enemy morale, a new PEF first appears anywhere.",
      "A PEF rolls 2D6 against enemy morale on the mission's movement table. Resolved ships roll against their flagship's quality.",
      ruling(
        "distance is a king's moves. In a tie the planet, convoy or player force goes before a PEF, then the lowest number.",
      ),
      ruling("I play on through rounds in which none of your forces can move."),
    ],
  },
  {
    name: "orders",
    lines: [
      "`Alpha: move 3-3` goes to a neighbouring box, and `Alpha: hold` stays for one round.",
      `\`Alpha: head for 6-6\`, \`Alpha: pursue PEF 2\` and \`Alpha: wait\` are standing orders. I play them until a contact, and ask again after ${UNATTENDED_MOVES} moves.`,
      "Before a mission: `Alpha: deploy 2-2`, or `Beta: reserve` to leave a force behind.",
      "`Jaguar, Wombat, Lynx: form Beta` and `Beta: join Alpha` take effect at once. A force has its flagship's quality.",
      "`Alpha: escort convoy` makes the convoy move with that force. An escort that is elsewhere fetches it first, unless told to `move` or `pursue`.",
      "A mission fails by `abort`, or when no warship is left on the map.",
      ruling("forces may start in different grey boxes, with a warning."),
      ruling("splitting or joining never gives a ship a move that the activation die denied it."),
      ruling("no force under 3 ships may be formed, and a house with fewer than 3 moves as one."),
      ruling(
        "a force that losses cut below 3 may still move, or it could be stranded. It joins another of yours as soon as they share a box, or the mission ends.",
      ),
      ruling(
        "a house with fewer than 3 ships in all gathers them in its first force, at the convoy if one was escorting it.",
      ),
    ],
  },
  {
    name: "battles",
    lines: [
      "A contact stops all movement. Fight it at the table and report it, fight it with `/combat`, or have it calculated. One player's word stands. As nothing can go on beside a battle, none can be postponed.",
      ruling("your total is the warships in the box. Percentages round halves up, and a contact is at least 1 ship."),
      ruling(
        "the loser's survivors fall back one box towards where they started; in a draw, the side that entered does. Ships that lose where they started fall back towards their side's corner, or else out of it.",
      ),
      ruling("a station never falls back. It is fought again when the ships in its box next activate and stay there."),
      fallback("enemy ships mirror yours, unless the referee gives an enemy sheet."),
      fallback("a warship is 100 points and 4 hull, a merchant 10 and 2, a station 400 and 12."),
    ],
  },
  calculationTopic(
    fallback(
      "a veteran crew adds 10% to its ship's strength, an elite one adds 20%, and a raw one takes 10%. A side may withdraw after any round.",
    ),
  ),
  {
    name: "morale",
    lines: [
      "Terrans, Avarians and Entomalians start with morale 4; Carnivorans, Aquarians and Rebels with 3.",
      ruling("Rebels have no row on the enemy table, so they fight Terrans unless the house rule `enemy` is set."),
      fallback(
        "after a mission each side rolls 2D6 against its own morale, the winner 3D6. A 6 fails, and at most 2 passes count.",
      ),
      fallback("the side with fewer passes loses 1 morale. A side that is 2 ahead also gains 1."),
      fallback(
        "the next mission, on a D6. After a success: 1 Patrol, 2–3 Hunt, 4 Convoy, 5–6 Attack. After a failure: 1–2 Patrol, 3 Convoy, 4–6 Defend.",
      ),
      "Damage and losses carry over. The referee can repair and reinforce with `/ref set`.",
    ],
  },
  ...MISSIONS.map(missionTopic),
];

export const HOUSE_RULE_NOTES = {
  faction: "The players' faction, which gives their starting morale.",
  enemy: "The enemy's faction, which gives its starting morale. With `random`, a D10 picks it at the start.",
};

import { groupBy } from "../../../engine/lists.ts";
import type { BattleInside } from "../../../engine/view.ts";
import type { Section } from "../../../render/post.ts";
import { face } from "../../../render/rolled.ts";
import { bold, listOf, names, plain, shipRuns } from "../../../render/text.ts";
import { isFreeShip } from "../rules/fleet.ts";
import { ATTRITION } from "../rules/tables.ts";
import type { Asteroid, Briefing, SideBriefing } from "../rules/types.ts";
import { FREE_SHIP_ARMS } from "./topics.ts";

const STAGES: Record<Briefing["stage"], string[]> = {
  interception: [
    "An interception: a screen meets a patrol before it can look around. The patrol rolls only if it wins.",
  ],
  screen: [
    "A screen meets the attack first, so the attacker has no edge. If the attacker wins, it may press on to what the screen protects.",
  ],
  main: [],
};

const stageLines = ({ stage, screens }: Briefing): string[] =>
  STAGES[stage].map((line) => `${line} Screening here: ${names(screens)}.`);

function zoneLines({ ring, asteroids, flares }: Briefing): string[] {
  if (asteroids)
    return [
      `Asteroid field: scatter **${asteroids.total} asteroids** (4D6+2: ${asteroids.dice.map(face).join(", ")}).`,
    ];
  if (ring !== "I") return ["Exterior: open space, with nothing on the table but the ships."];
  return [
    "Inner zone: missiles take 1 off each damage die, and torpedo salvos count as one torpedo fewer for dodging.",
    "Every ship has taken 1D6 damage, which the figures below include:",
    ...flares.map(({ house, ship, die }) => `- ${plain(house)}/${plain(ship)}: ${face(die)}`),
  ];
}

function leaving({ staysUntil, guardsBase }: SideBriefing, stage: Briefing["stage"]): string {
  if (!guardsBase) return `may withdraw after turn ${staysUntil}`;
  // The base is not on the table yet, so it cannot be destroyed in this battle.
  if (stage === "screen") return "protects its base, and so may not withdraw from this battle";
  return `may withdraw only once its base is destroyed, and not before turn ${staysUntil} is over`;
}

function handicapLines(sides: readonly SideBriefing[]): string[] {
  const tired = sides.filter(({ exhausted }) => exhausted).map(({ house }) => bold(house));
  const who = `${listOf(tired)} ${tired.length > 1 ? "are" : "is"}`;
  return [
    ...sides.flatMap(({ house, deadInSpace }) =>
      deadInSpace.map(
        ({ ships, turns, doing }) =>
          `${bold(house)}'s ${plain(shipRuns(ships))}: ${doing}, dead in space until turn ${turns} is over.`,
      ),
    ),
    ...(tired.length > 0
      ? [`${who} exhausted: piloting and gunnery are ${ATTRITION.skillLoss} lower, never below 1, as listed below.`]
      : []),
  ];
}

/** Sides that guard no base and may leave on the same turn share a line. */
const sideLines = ({ sides, stage }: Briefing): string[] => [
  ...sides
    .filter(({ setsUpAfter }) => setsUpAfter.length > 0)
    .map(
      ({ house, setsUpAfter }) => `${bold(house)} sets up last, after ${names(setsUpAfter)}, anywhere on the table.`,
    ),
  ...groupBy(sides, (side) => (side.guardsBase ? `\n${side.house}` : leaving(side, stage))).map(
    (alike) => `${listOf(alike.map(({ house }) => bold(house)))} ${leaving(alike[0], stage)}.`,
  ),
  ...handicapLines(sides),
];

function stakeLines({ basesAtStake, basesAboard }: Briefing): string[] {
  return [
    ...basesAtStake.map(
      (house) =>
        `🎯 ${bold(house)}'s base is at stake. It falls if its attacker wins, also by concession, unless the report says \`base stands\`.`,
    ),
    ...basesAboard.map(
      (house) => `🎯 ${bold(house)}'s transport has the base aboard: if it is destroyed, so is the base.`,
    ),
  ];
}

function crewNote({ crews }: SideBriefing, ship: string): string {
  const crew = crews.find((each) => each.ship === ship);
  return [crew?.piloting && `piloting ${crew.piloting}`, crew?.gunnery && `gunnery ${crew.gunnery}`]
    .filter(Boolean)
    .join(", ");
}

export function briefingSections(
  { briefing, forces }: BattleInside<Asteroid>,
  shipLines: (house: string, note: (ship: string) => string) => Section,
): Section[] {
  const hasFreeShip = forces.some(({ ships }) => ships.some(({ name }) => isFreeShip(name)));
  const ending = "Ships withdraw by their starting edge. The battle ends when one side is left.";
  return [
    {
      title: "The table",
      lines: [
        ...stageLines(briefing),
        ...zoneLines(briefing),
        ...(hasFreeShip ? [FREE_SHIP_ARMS] : []),
        ...stakeLines(briefing),
      ],
    },
    { title: "Setting up and leaving", lines: [...sideLines(briefing), ending] },
    ...briefing.sides.map((side) => shipLines(side.house, (ship) => crewNote(side, ship))),
  ];
}

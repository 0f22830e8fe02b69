import { winnersIn } from "../engine/alliances.ts";
import {
  type Alliances,
  allianceOf,
  alliancesIn,
  type Combatant,
  type Force,
  isSettled,
  type Loss,
  type Outcome,
  type Stake,
} from "../engine/battle.ts";
import { pointsOf } from "../engine/calculate.ts";
import type { Calculation, Casualty } from "../engine/events.ts";
import { groupBy } from "../engine/lists.ts";
import { sameName } from "../engine/names.ts";
import { casualtiesOf } from "../engine/outcome.ts";
import type { BattleInside, BattleView } from "../engine/view.ts";
import type { Worded } from "../engine/words.ts";
import { arrangingButtons, arrangingLines } from "./battle-arranging.ts";
import { clubWords, inClubWords } from "./club-words.ts";
import type { NextStep } from "./next-step.ts";
import { withChances } from "./odds.ts";
import type { Button, Card, Post, Section } from "./post.ts";
import { postponedNote } from "./postponing.ts";
import type { Presenter } from "./presenter.ts";
import { rolled } from "./rolled.ts";
import { heading, ownHouse, type Scene, thisTurn } from "./scene.ts";
import { isComputer } from "./seats/computers.ts";
import { alliesName, bold, count, figure, isNamedByClass, names, plain, shipRoll, shipRuns, signed } from "./text.ts";
import { battleDueLines } from "./time/timetable.ts";

/** Allies stand together. A menu, which shows no Markdown, passes `String` as `named`. */
export const versus = (
  { houses, teams }: Alliances & { houses: readonly string[] },
  named: (house: string) => string = bold,
): string => (teams ?? houses.map((house) => [house])).map((team) => alliesName(team, named)).join(" v ");

/** One house's win is its allies' too. */
export function verdict(winner: string | null, { teams = [], grade }: Alliances & Pick<Outcome, "grade"> = {}): string {
  if (winner === null) return "a draw";
  const winners = winnersIn({ teams, winner });
  const graded = grade === undefined || sameName(grade, "victory") ? "" : ` (${plain(grade)})`;
  return `${alliesName(winners)} ${winners.length > 1 ? "win" : "wins"}${graded}`;
}

function lineOf(battle: BattleView, open: string, reported: string): string {
  const { number, place, status, winner } = battle;
  const state = { open, postponed: "postponed", reported, disputed: "disputed", done: verdict(winner, battle) };
  const notes = [state[status], ...postponedNote(battle)].filter(Boolean).join("; ");
  return `⚔️ Battle ${number}${place ? ` in ${plain(place)}` : ""}: ${versus(battle)}${notes && ` · ${notes}`}`;
}

export const battleLine = (battle: BattleView): string => lineOf(battle, "to be played", "reported, to be confirmed");

/** For the status message, which is read again after every edit. */
export const shortBattleLine = (battle: BattleView): string => lineOf(battle, "", "to confirm");

function changeOf(before: Combatant, loss: Loss): string {
  const { damage = before.damage, drive = before.drive } = loss;
  const marks = Object.entries(loss.marks ?? {}).map(([mark, value]) =>
    mark.endsWith("ed") ? mark : `${mark} ${signed(value)}`,
  );
  const changes = loss.destroyed
    ? [
        `**destroyed**${loss.by ? ` by ${plain(loss.by.house)}/${plain(loss.by.ship)}` : ""}`,
        loss.pilotKilled && "pilot killed",
        loss.drive !== undefined && `drive ${drive} left`,
      ]
    : [
        damage !== before.damage && `damage ${before.damage} → ${damage} of ${before.hull}`,
        drive !== before.drive && `drive ${before.drive} → ${drive}`,
      ];
  return [...changes, ...marks].filter(Boolean).join(", ") || "no new damage";
}

/** Each ship before and after. Those of a house that fared alike share a line. */
export function casualtyLines(casualties: readonly Casualty[], stakes: readonly Stake[]): string[] {
  const fates = casualties.map(({ before, loss }) => ({ ...loss, change: changeOf(before, loss) }));
  const lines = [
    ...groupBy(fates, ({ house, change }) => `${house}\n${change}`).map(
      (alike) => `${plain(alike[0].house)}/${plain(shipRuns(alike.map(({ ship }) => ship)))}: ${alike[0].change}`,
    ),
    ...stakes.map(
      ({ house, what, destroyed }) => `${plain(house ?? "")}'s ${what}: ${destroyed ? "**destroyed**" : "stands"}`,
    ),
  ];
  return lines.length > 0 ? lines : ["No losses."];
}

export function calculationLine({ die, shares }: Calculation): string {
  const odds = shares.map(
    ({ house, points, from, to }) =>
      `${plain(house)} (${figure(points)} points) wins on ${from === to ? from : `${from}–${to}`}`,
  );
  return `${odds.join("; ")}. Rolled ${rolled(die)}.`;
}

/** Possible, as when the last ships destroy each other, but more often the wrong winner or the wrong side's losses. */
export function shiplessWinnerLines(
  view: Worded,
  forces: readonly Force[],
  { winner, losses }: { winner?: string | null | undefined; losses: readonly Loss[] },
): string[] {
  const won = forces.find(({ house }) => house === winner);
  const team = forces.filter((force) => won && allianceOf(force) === allianceOf(won));
  const lost = casualtiesOf(team, losses).filter(({ loss }) => loss.destroyed).length;
  if (!won || lost === 0 || lost < team.flatMap(({ ships }) => ships).length) return [];
  return [clubWords(view)`⚠️ ${bold(won.house)} wins with no ship left. Check the winner, and whose ships were lost.`];
}

const outcomeLines = (view: Worded, inside: BattleInside, { winner, losses, stakes, grade }: Outcome): string[] => [
  `Result: ${verdict(winner, { grade, ...alliancesIn({ sides: inside.forces }) })}.`,
  ...casualtyLines(casualtiesOf(inside.forces, losses), stakes),
  ...shiplessWinnerLines(view, inside.forces, { winner, losses }),
];

function proposalSection(view: Worded, inside: BattleInside): Section[] {
  const { proposal, disputed } = inside;
  if (!proposal) {
    if (!disputed) return [];
    const title = `Reported by ${plain(disputed.reporter)}, disputed by ${plain(disputed.by)}`;
    return [{ title, lines: outcomeLines(view, inside, disputed.outcome) }];
  }
  if (proposal.kind === "report")
    return [{ title: `Reported by ${plain(proposal.by)}`, lines: outcomeLines(view, inside, proposal.outcome) }];
  return [
    {
      title: `${plain(proposal.by)} offers to concede`,
      lines: [
        inClubWords(view, "It would lose the battle and whatever is at stake in it, but nobody would lose a ship."),
      ],
    },
  ];
}

/** Ships that are alike share a line. */
function forceSection(inside: BattleInside, house: string, note: (ship: string) => string): Section {
  const force = inside.forces.find((each) => each.house === house) ?? { house, ships: [] };
  const figures = (ship: Combatant): string =>
    [
      !isNamedByClass(ship) && plain(ship.class),
      `${figure(ship.points)} pts`,
      ship.printedDrive > 0 && `drive ${ship.drive}${ship.drive < ship.printedDrive ? ` of ${ship.printedDrive}` : ""}`,
      ship.damage > 0 ? `damage ${ship.damage} of ${ship.hull}` : `hull ${ship.hull}`,
      note(ship.name),
    ]
      .filter(Boolean)
      .join(", ");
  return {
    title: `${plain(house)}: ${count(force.ships.length, "ship")}, ${count(pointsOf(force), "point")}`,
    lines: groupBy(force.ships, figures).map(
      (alike) => `${bold(shipRoll(alike.map(({ name }) => name)))}: ${figures(alike[0])}`,
    ),
  };
}

function battleStep(scene: Scene, { number }: BattleView, inside: BattleInside): NextStep {
  const house = scene.standsIn ?? ownHouse(scene.view);
  const button = (label: string, command: string, style?: Button["style"]): Button => ({
    label,
    command,
    options: { battle: number, ...(inside.proposal && { revision: inside.revision }) },
    stamp: thisTurn(scene),
    ...(style && { style }),
  });
  const isSide = inside.forces.some((force) => force.house === house);
  if (inside.proposal) {
    if (isSide && !inside.waitingFor.includes(house ?? "")) {
      return {
        line: `➡️ Waiting for ${names(inside.waitingFor)} to confirm.`,
        buttons: [button("Report again", "battle form")],
      };
    }
    const buttons = [
      button("Confirm", "battle confirm", "success"),
      ...(isSide ? [button("Dispute", "battle dispute", "danger")] : []),
    ];
    const advice =
      inside.proposal.kind === "report"
        ? "Confirm this if it is right, or dispute it."
        : "Confirm to accept this, or dispute it to have the battle fought.";
    return { line: `➡️ ${advice}`, buttons };
  }
  if (scene.standsIn)
    return {
      line: `➡️ You stand in for ${bold(scene.standsIn)}. Play it at the table, then report the result.`,
      buttons: [button("Report result", "battle form", "primary")],
    };
  const own = inside.forces.find((force) => force.house === house);
  const rivals = inside.forces.filter((force) => own && allianceOf(force) !== allianceOf(own));
  const isBot = (name: string): boolean => isComputer(scene, name) || !scene.seats.some((seat) => seat.house === name);
  if (isSide && rivals.every((force) => isBot(force.house))) {
    return {
      line: "➡️ Calculate settles this at once. Or play it and report the result: the computer takes your word.",
      buttons: [
        button("Calculate", "battle auto", "primary"),
        button("Odds", "battle odds"),
        button("Report result", "battle form"),
        button("Concede", "battle concede", "danger"),
      ],
    };
  }
  const asked = inside.autoAskedBy.length > 0 ? ` ${names(inside.autoAskedBy)} asked to have it calculated.` : "";
  return {
    line: inside.disputed
      ? `➡️ This report will not stand. Report result opens it to be corrected, or the referee can settle the battle.${asked}`
      : `➡️ Play it and report the result. If every side presses Calculate, I roll it.${asked}`,
    buttons: [
      button("Report result", "battle form", "primary"),
      button("Calculate", "battle auto"),
      button("Odds", "battle odds"),
      ...(isSide ? [button("Concede", "battle concede", "danger")] : []),
    ],
  };
}

/** `briefing` sets up the table, `call` is that without its reference sections, and `result` shows only the report. */
export function battlePost(
  scene: Scene,
  battle: BattleView,
  presenter: Presenter,
  part: "briefing" | "call" | "result",
): Post {
  const { inside, number, place } = battle;
  const title = heading(scene.view.name, `Battle ${number}${place ? ` in ${plain(place)}` : ""}`);
  if (!inside) return { cards: [{ title, lines: [battleLine(battle)], tone: "battle" }] };
  const step = battleStep(scene, battle, inside);
  const whole =
    part === "result" ? [] : presenter.briefing(inside, (house, note) => forceSection(inside, house, note), scene.view);
  const briefing = whole.filter(({ isReference }) => part !== "call" || !isReference);
  const more: Button[] =
    briefing.length < whole.length
      ? [{ label: "Full briefing", command: "battle show", options: { battle: number }, stamp: scene.stamp }]
      : [];
  const card: Card = {
    title,
    lines: [versus(battle), ...battleDueLines(scene.timetable, number), ...arrangingLines(battle)],
    sections: [...briefing, ...proposalSection(scene.view, inside)],
    closing: step.line,
    tone: "battle",
  };
  return {
    cards: [part !== "result" && !inside.proposal ? withChances(card, scene, inside) : card],
    controls: [step.buttons, [...arrangingButtons(scene, battle), ...more]],
  };
}

/** For a battle with no report to show. */
export function battleStandingLine(battle: BattleView): string {
  const { number, winner, inside } = battle;
  if (isSettled(battle)) return `Battle ${number} is settled: ${verdict(winner, battle)}.`;
  const { forces = [], autoAskedBy = [] } = inside ?? {};
  if (autoAskedBy.length === 0) return `Battle ${number} is still to be settled.`;
  const others = forces.map(({ house }) => house).filter((house) => !autoAskedBy.includes(house));
  return `Battle ${number} will be calculated once ${names(others)} asks too.`;
}

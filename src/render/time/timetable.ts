import { groupBy } from "../../engine/lists.ts";
import type { Worded } from "../../engine/words.ts";
import type { Schedule } from "../../intake/time/schedule.ts";
import { clubWords } from "../club-words.ts";
import { bold, count, listOf, moment, numberRuns, plain } from "../text.ts";

/** What a deadline is for. A `vacancy` is a turn with no deadline that waits for empty seats alone. */
export type Subject =
  | { kind: "orders" | "vacancy"; turn: number }
  | { kind: "report"; battle: number; takesBase?: boolean }
  | { kind: "battle"; battle: number; calculated: boolean; instead?: "postpone" | "draw" }
  | { kind: "end"; at: number }
  | { kind: "date"; at: number; of: number }
  | { kind: "choice"; house: string; question: number | null };

/** A date in people's diaries, which no extension or pause moves. */
export const isFixed = (subject: Subject): subject is Extract<Subject, { at: number }> =>
  subject.kind === "end" || subject.kind === "date";

/** What the bot does by house rule when a battle is overdue. Without one, it asks the referee. */
export const lateRuleOf = ({
  calculated,
  instead,
}: Subject & { kind: "battle" }): keyof typeof LATE_WORDS | undefined => (calculated ? "auto" : instead);

export const LATE_WORDS = { auto: "calculate it", postpone: "postpone it", draw: "call it a draw" };

export type Due = Subject & { at: number; passed: boolean };

/** A campaign's deadlines, as far as one viewer may know them. */
export interface Timetable extends Worded {
  schedule: Schedule | null;
  paused: boolean;
  dues: Due[];
}

const DAYS = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

const PAUSED = "⏸️ The campaign is paused: no deadline runs until the referee resumes it.";

/** The moment itself, and a countdown that Discord keeps true. */
export const byWhen = (at: number): string => `${moment(at)} (<t:${Math.floor(at / 1000)}:R>)`;

export function spanWords(ms: number): string {
  const minutes = Math.round(ms / 60_000);
  const parts = { day: Math.floor(minutes / 1440), hour: Math.floor(minutes / 60) % 24, minute: minutes % 60 };
  return listOf(Object.entries(parts).flatMap(([unit, n]) => (n > 0 ? [count(n, unit)] : [])));
}

export function scheduleWords(schedule: Schedule): string {
  if (schedule.kind === "span") return `${spanWords(schedule.ms)} after each turn opens`;
  const { days, hour, minute, zone } = schedule;
  const when = days.length === 7 ? "day" : listOf(days.map((day) => DAYS[day - 1] ?? ""));
  const time = [hour, minute].map((part) => `${part}`.padStart(2, "0")).join(":");
  const place = zone.includes("/") ? `${zone.split("/").at(-1)?.replaceAll("_", " ")} time` : zone;
  return `every ${when} at ${time} ${plain(place)}`;
}

function battlesDueLine(numbers: readonly number[], due: Due & { kind: "battle" }, isShort: boolean): string {
  const isOne = numbers.length === 1;
  const rule = lateRuleOf(due);
  const then = rule ? LATE_WORDS[rule].replace(/\bit\b/, isOne ? "it" : "each") : "ask the referee";
  const which = `${isOne ? "Battle" : "Battles"} ${numberRuns(numbers)} ${isOne ? "is" : "are"}`;
  return `⏰ ${which} due ${(isShort ? moment : byWhen)(due.at)}${isShort && !rule ? "" : `; then I ${then}`}.`;
}

export function dueLine(due: Due, holder: Worded = {}): string {
  const at = byWhen(due.at);
  if (due.passed)
    return `⏰ ${"battle" in due ? `Battle ${due.battle}` : "This"} was due ${at}, and waits for the referee.`;
  switch (due.kind) {
    case "orders":
      return `⏰ Orders are due ${at}.`;
    case "date":
      return `📅 Battle ${due.of} is to be played on ${at}.`;
    case "end":
      return `🏁 The turn that is open on ${at} is the last.`;
    case "vacancy":
      return `⏰ Every player has submitted. Unless the empty seats are filled, I reveal the turn on ${at}.`;
    case "report":
      return due.takesBase
        ? clubWords(
            holder,
          )`⏰ The report of battle ${due.battle} costs a base or carrier, so silence does not confirm it. With no answer by ${at}, I ask the referee.`
        : `⏰ The report of battle ${due.battle} stands on ${at}, unless it is disputed.`;
    case "battle":
      return battlesDueLine([due.battle], due, false);
    case "choice":
      return `⏰ The choice of ${bold(due.house)} takes its default on ${at}.`;
  }
}

/** Battles that fall due together share a line. `isShort` is for the status message, whose title says what is due. */
function linesOf(dues: readonly Due[], holder: Worded | undefined, isShort: boolean): string[] {
  const alike = groupBy(dues, (due) =>
    due.kind === "battle" && !due.passed ? `${due.at} ${lateRuleOf(due)}` : dueLine(due, holder),
  );
  return alike.map((group) => {
    const [due] = group;
    if (due.kind === "orders" && isShort && !due.passed) return `⏰ Due ${moment(due.at)}.`;
    if (due.kind !== "battle" || due.passed) return dueLine(due, holder);
    const numbers = group.flatMap((each) => (each.kind === "battle" ? each.battle : []));
    return battlesDueLine(numbers, due, isShort);
  });
}

/** In a pause no moment is shown, since each will move. */
export function dueLines(
  timetable: Timetable | undefined,
  isWanted: (due: Due) => boolean = () => true,
  isShort = false,
): string[] {
  const dues = timetable?.dues.filter((due) => isWanted(due) && !(isFixed(due) && due.passed)) ?? [];
  return timetable?.paused && dues.length > 0 ? [PAUSED] : linesOf(dues, timetable, isShort);
}

/** The moment that a turn's orders are due, if that is running. */
export const ordersDueAt = (timetable: Timetable | undefined, turn: number): number | undefined =>
  timetable?.paused
    ? undefined
    : timetable?.dues.find((due) => due.kind === "orders" && due.turn === turn && !due.passed)?.at;

export const ordersDueLines = (timetable: Timetable | undefined, turn: number): string[] =>
  dueLines(timetable, (due) => due.kind === "orders" && due.turn === turn);

/** A report's deadline replaces its battle's. */
export function battleDueLines(timetable: Timetable | undefined, battle: number): string[] {
  const report = dueLines(timetable, (due) => due.kind === "report" && due.battle === battle);
  if (report.length > 0) return report;
  return dueLines(
    timetable,
    (due) => (due.kind === "battle" && due.battle === battle) || (due.kind === "date" && due.of === battle),
  );
}

/** For a status: all that is running, or else the schedule that will. */
export function timetableLines(timetable: Timetable | undefined, isShort = false): string[] {
  if (timetable?.paused) return [PAUSED];
  const isIdle = timetable?.dues.every(isFixed);
  const schedule = isIdle && timetable?.schedule ? [`⏰ Orders are due ${scheduleWords(timetable.schedule)}.`] : [];
  return [...schedule, ...dueLines(timetable, () => true, isShort)];
}

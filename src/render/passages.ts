import type { EngineEvent, FactChange } from "../engine/events.ts";
import type { View } from "../engine/view.ts";
import { calculationLine, casualtyLines, verdict, versus } from "./battle.ts";
import { clubWords } from "./club-words.ts";
import { diplomacyPassages } from "./diplomacy/passages.ts";
import { foughtLines } from "./fought.ts";
import { postponedDueLine, postponedLine } from "./postponing.ts";
import { aboutHouseRule, type Passage, type Presenter, under } from "./presenter.ts";
import { bold, names, plain, quoted, shipRuns } from "./text.ts";
import { byWhen } from "./time/timetable.ts";
import { type Wording, word } from "./wording.ts";

const BATTLES = "Battles";
const REFEREE = "Referee";

const ENDINGS = {
  agreed: "",
  referee: " (entered by the referee)",
  conceded: " by concession",
  calculated: " (calculated)",
  unopposed: " unopposed",
  overdue: ", as it was not played in time",
};

const shown = (value: FactChange["to"]): string => (value === null ? "none" : plain(String(value)));

export const changeLine = ({ key, from, to }: FactChange): string => `${plain(key)}: ${shown(from)} → **${shown(to)}**`;

/** With a `focus`, it is for that house's own report, which leaves out other houses' affairs. */
export function passagesOf(event: EngineEvent, view: View, presenter: Presenter, focus: string | null): Passage[] {
  const unlessOthers = (houses: readonly string[], passages: Passage[]): Passage[] =>
    focus === null || houses.includes(focus) ? passages : [];
  const none = (): Passage[] => [];
  const table: Wording<EngineEvent, Passage[]> = {
    started: none,
    "house-arrived": ({ house }) =>
      under("", `🛬 ${bold(house)} enters the campaign, and gives orders from this turn on.`),
    "turn-opened": none,
    "last-turn": () => under("", "🏁 **This is the last turn.** The campaign is decided when it closes."),
    briefing: none,
    proposed: none,
    "sent-back": none,
    asked: none,
    "auto-asked": none,
    "date-proposed": none,
    "postpone-asked": none,
    postponed: (postponed) => unlessOthers(postponed.houses, under(BATTLES, postponedLine(postponed, view))),
    "postponed-due": (due) => unlessOthers(due.houses, under(BATTLES, postponedDueLine(due))),
    "date-agreed": ({ number, houses, at }) =>
      under("", `📅 Battle ${number} (${names(houses)}) is to be played on ${byWhen(at)}.`),
    "face-dropped": none,
    revealed: ({ unsubmitted }) =>
      unsubmitted.length === 0
        ? []
        : unlessOthers(
            unsubmitted,
            under(
              "",
              `${names(unsubmitted)} had not submitted, so saved and standing orders were played.`,
              ...(presenter.absence ? [presenter.absence] : []),
            ),
          ),
    // A house in the battle gets the briefing instead.
    "battle-opened": ({ number, houses, teams, place }) =>
      focus === null
        ? under(BATTLES, `⚔️ Battle ${number}${place ? ` in ${plain(place)}` : ""}: ${versus({ houses, teams })}`)
        : [],
    disputed: ({ number, by, concession }) =>
      under(
        BATTLES,
        concession
          ? `${bold(by)} refuses the concession in battle ${number}, so it is still to be played.`
          : `${bold(by)} disputes the report of battle ${number}. Either side may report again, or the referee settles it with \`/battle report\`.`,
      ),
    "side-conceded": ({ number, house }) =>
      under(BATTLES, `${bold(house)} concedes battle ${number}. The other sides fight on.`),
    "battle-done": ({ number, houses, teams, winner, grade, ending, byPact, destroyed }) =>
      unlessOthers(
        houses,
        under(
          `Battle ${number}`,
          `${versus({ houses, teams })}: ${ending === "cancelled" ? `cancelled by ${byPact ? "their pact" : "the referee"}` : verdict(winner, { teams, grade }) + ENDINGS[ending]}.`,
          ...(focus === null ? destroyed : []).map(
            ({ house, ships }) => `💥 ${plain(house)} lost ${plain(shipRuns(ships))}.`,
          ),
        ),
      ),
    "battle-account": ({ number, casualties, stakes, calculation, telling }) =>
      under(
        `Battle ${number}`,
        ...(calculation ? [calculationLine(calculation)] : []),
        ...(telling ? foughtLines(telling, casualties, stakes, view) : casualtyLines(casualties, stakes)),
      ),
    "house-rule-set": ({ name, value }) =>
      under(REFEREE, `House rule ${bold(name)} is now ${bold(String(value))}. ${aboutHouseRule(presenter, name)}`),
    "tables-set": ({ names: tables }) =>
      tables.length > 0 ? under(REFEREE, `The referee has replaced these house defaults: ${names(tables)}.`) : [],
    "backdrop-set": ({ isRemoved }) =>
      under(
        REFEREE,
        isRemoved ? "The map no longer has a picture under it." : "The map has a new picture: see `/map`.",
      ),
    "facts-set": ({ changes, reason }) =>
      under(
        REFEREE,
        ...(changes.length > 0 ? changes.map(changeLine) : ["A fact was set to the value that it had."]),
        ...(reason ? [`Reason: ${quoted(reason)}`] : []),
      ),
    "hidden-fact-set": () =>
      focus === null
        ? under(REFEREE, "The referee changed a hidden fact. Any house that it concerns has been told.")
        : [],
    "fleet-changed": ({ house }) =>
      focus === null
        ? under(REFEREE, clubWords(view)`The referee changed the fleet of ${bold(house)}, which has been told how.`)
        : [],
    "ships-changed": ({ how, ships }) =>
      under(
        REFEREE,
        clubWords(view)`The referee ${how} ${plain(shipRuns(ships))} ${how === "added" ? "to" : "from"} your fleet.`,
      ),
    "battle-arranged": ({ houses }) =>
      unlessOthers(houses, under(REFEREE, `The referee calls ${names(houses)} to a battle. The turn waits for it.`)),
    whispered: ({ text }) => under("From the referee, to you alone", plain(text)),
    ended: ({ winners, byReferee }) =>
      under(
        "The campaign is over",
        ...(byReferee ? ["The referee has ended it."] : []),
        ...(winners.length > 0
          ? [`🏆 **${names(winners)}** ${winners.length > 1 ? "share the victory" : "wins"}!`]
          : []),
      ),
    diplomacy: ({ event: own }) => diplomacyPassages(own, view),
    game: ({ event: own }) => presenter.event(own, view, focus),
  };
  return word(table, event);
}

import { groupBy } from "../../../engine/lists.ts";
import { type Brief, said, wordAlike } from "../../../render/brief.ts";
import { bold, boldRuns, listOf, plain } from "../../../render/text.ts";
import type { CustomEvent } from "../rules/events.ts";
import { ownHoldings } from "../rules/knowledge.ts";
import type { Custom, CustomView } from "../rules/types.ts";
import { changeLine, concerns, eventPassages } from "./events.ts";
import { planSections } from "./plan.ts";
import { counted, wordsIn } from "./words.ts";

/** More moves than this are read better on the map. */
const MOST_MOVES = 10;

export const conquestLines = (taken: readonly (CustomEvent & { kind: "taken" })[]): string[] =>
  groupBy(taken, ({ house }) => house).map(
    (own) =>
      `🚩 ${bold(own[0].house)} takes ${listOf(own.map(({ place, from }) => `${plain(place)}${from === null ? "" : ` from ${plain(from)}`}`))}.`,
  );

/** Those that simply hold share a line. */
function orders(view: CustomView): string[] {
  const { plan } = ownHoldings(view);
  const holding = plan.tasks.filter(({ isDefault, task }) => isDefault && task.kind === "hold");
  const rest = planSections({ ...plan, tasks: plan.tasks.filter((task) => !holding.includes(task)) });
  const where = holding.map(({ force, place }) => `${bold(force)} in ${plain(place)}`);
  return [...rest.flatMap(({ lines }) => lines), ...(where.length > 0 ? [`Holding: ${where.join(", ")}.`] : [])];
}

export const customBrief: Brief<Custom> = {
  orders,
  events(all, view, focus) {
    const [first, ...rest] = all.filter((event) => focus === null || concerns(event, view, focus));
    if (!first) return [];
    const alike: [CustomEvent, ...CustomEvent[]] = [first, ...rest];
    if (first.kind === "moved" && alike.length > MOST_MOVES)
      return said(`${counted(alike.length, wordsIn(view).force)} moved: the map shows where.`);
    return wordAlike<CustomEvent>(
      {
        taken: (taken) => said(...conquestLines(taken)),
        // The standings show what the others have won.
        spoils: (won) =>
          said(
            ...won
              .flatMap((spoils) => (spoils.house === focus ? eventPassages(spoils, view, focus) : []))
              .flatMap(({ lines }) => lines),
          ),
        promoted: (promotions) =>
          said(
            ...groupBy(promotions, ({ house, rank }) => `${house}\n${rank}`).map(
              (alike) =>
                `${plain(alike[0].house)}/${boldRuns(alike.map(({ unit }) => unit))}: now ${plain(alike[0].rank)}.`,
            ),
          ),
        edition: (editions) =>
          said(
            "📜 **The campaign's file has changed.**",
            ...editions.flatMap(({ changes }) => changes.map(changeLine)),
          ),
        // The gazette has the scores, and the full report has the dice.
        scores: () => [],
        "income-rolled": () => [],
      },
      alike,
    );
  },
};

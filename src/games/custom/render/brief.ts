import { balanceOf } from "../../../engine/ledger.ts";
import { groupBy, sum } from "../../../engine/lists.ts";
import { type Brief, type Briefs, said, wordAlike } from "../../../render/brief.ts";
import { bold, boldRuns, listOf, names, plain, shipRuns, signed } from "../../../render/text.ts";
import type { CustomEvent } from "../rules/events.ts";
import { ownHoldings } from "../rules/knowledge.ts";
import type { Custom, CustomView, PlannedTask } from "../rules/types.ts";
import { spoilsOf } from "./briefing.ts";
import { changeLine, concerns, eventPassages } from "./events.ts";
import { planSections } from "./plan.ts";
import { cash, counted, many, wordsIn } from "./words.ts";

type Taken = CustomEvent & { kind: "taken" };

/** More than this of one thing go by their number, and are read better on the map. */
const FEW = 3;

const placesOf = (events: readonly { place: string }[]): string => names(events.map(({ place }) => place));

export const conquestLines = (taken: readonly Taken[]): string[] =>
  groupBy(taken, ({ house }) => house).map((own) => {
    const parts = groupBy(own, ({ from }) => from ?? "").map(
      (alike) => `${placesOf(alike)}${alike[0].from === null ? "" : ` from ${plain(alike[0].from)}`}`,
    );
    return `🚩 ${bold(own[0].house)} takes ${parts.join("; ")}.`;
  });

function ownConquestLines(taken: readonly Taken[], view: CustomView, focus: string): string[] {
  const won = taken.filter(({ house }) => house === focus);
  const lost = taken.filter(({ from }) => from === focus);
  const others = taken.filter((each) => !won.includes(each) && !lost.includes(each));
  const losses = groupBy(lost, ({ house }) => house).map((alike) => `${placesOf(alike)} to ${bold(alike[0].house)}`);
  return [
    ...(won.length > 0 ? [`🚩 You take ${placesOf(won)}.`] : []),
    ...(losses.length > 0 ? [`🚨 You lose ${losses.join("; ")}.`] : []),
    ...(others.length > 1
      ? [`${others.length} other ${many(wordsIn(view).place)} changed hands.`]
      : conquestLines(others)),
  ];
}

const shared = (view: CustomView): Briefs<CustomEvent> => ({
  moved: (moves) =>
    moves.length > FEW
      ? said(`${counted(moves.length, wordsIn(view).force)} moved: see the map.`)
      : moves.flatMap((move) => eventPassages(move, view, null)),
  // One that gets away is told of by its retreat, and the full report has the dice.
  evasion: (tries) =>
    said(
      ...tries
        .filter(({ result }) => result !== "away")
        .map(({ house, force, place }) => `${plain(house)}/${bold(force)} fails to evade in ${plain(place)}.`),
    ),
  promoted: (promotions) =>
    said(
      ...groupBy(promotions, ({ house, rank }) => `${house}\n${rank}`).map(
        (alike) =>
          `⭐ ${plain(alike[0].house)}/${boldRuns(alike.map(({ unit }) => unit))}: now ${plain(alike[0].rank)}.`,
      ),
    ),
  refunded: (refunds) =>
    said(
      ...groupBy(
        refunds.map(({ purchase }) => purchase),
        ({ place }) => place,
      ).map((lost) => `Refund for ${plain(lost[0].place)}: ${cash(sum(lost.map(({ paid }) => paid)), wordsIn(view))}.`),
    ),
  edition: (editions) =>
    said("📜 **The campaign's file has changed.**", ...editions.flatMap(({ changes }) => changes.map(changeLine))),
  // The gazette has the scores, and the full report has the dice.
  scores: () => [],
  "income-rolled": () => [],
});

const worksOf = (works: readonly { feature: string; place: string }[]): string =>
  groupBy(works, ({ place }) => place)
    .map((there) => `${names(there.map(({ feature }) => feature))} in ${plain(there[0].place)}`)
    .join("; ");

const forChannel: Briefs<CustomEvent> = {
  taken: (taken) => said(...conquestLines(taken)),
  built: (works) =>
    said(...groupBy(works, ({ house }) => house).map((own) => `🏗️ ${bold(own[0].house)} builds: ${worksOf(own)}.`)),
  // The standings show them.
  spoils: () => [],
};

/** What rivals have built, spent and lost in battles of their own is left to the full report. */
function forHouse(view: CustomView, focus: string): Briefs<CustomEvent> {
  const words = wordsIn(view);
  const own = <Event extends { house: string }>(events: readonly Event[]): Event[] =>
    events.filter(({ house }) => house === focus);
  return {
    battle: () => [],
    losses: () => [],
    retreated(retreats) {
      const rivals = retreats.filter(({ house }) => house !== focus);
      const isCounted = rivals.length > 1;
      return [
        ...(isCounted ? own(retreats) : retreats).flatMap((retreat) => eventPassages(retreat, view, focus)),
        ...said(isCounted && `${rivals.length} other ${many(words.force)} retreat.`),
      ];
    },
    taken: (taken) => said(...ownConquestLines(taken, view, focus)),
    spoils: (won) => said(...own(won).map(({ number, grade }) => `🏅 Battle ${number}: ${spoilsOf(grade, words)}.`)),
    built: (works) => said(own(works).length > 0 && `🏗️ Built: ${worksOf(own(works))}.`),
    arrived: (arrivals) =>
      said(
        ...groupBy(own(arrivals), ({ force }) => force).map(
          (alike) => `🛬 New in ${bold(alike[0].force)}: ${plain(shipRuns(alike.flatMap(({ units }) => units)))}.`,
        ),
      ),
    // The gazette tells of the others.
    out: (fallen) => own(fallen).flatMap((event) => eventPassages(event, view, focus)),
    // The gazette tells the event itself.
    event: (events) =>
      said(
        ...events.map(
          ({ name, paid }) =>
            !!paid?.houses.includes(focus) &&
            `🎲 ${bold(name)}: ${paid.amount > 0 ? "+" : ""}${cash(paid.amount, words)}.`,
        ),
      ),
    books: (books) =>
      said(
        ...own(books).map(({ money }) => {
          const change = balanceOf(money) - money.opening;
          return `💰 **${cash(balanceOf(money), words)}**${change === 0 ? "" : ` (${signed(change)})`}`;
        }),
      ),
  };
}

const isIdle = ({ isDefault, task }: PlannedTask): boolean => isDefault && task.kind === "hold";

/** Those that simply hold share a line. */
function orders(view: CustomView): string[] {
  const { plan } = ownHoldings(view);
  const idle = plan.tasks.filter(isIdle).map(({ force }) => bold(force));
  const rest = planSections({ ...plan, tasks: plan.tasks.filter((task) => !isIdle(task)) });
  const who = idle.length > FEW ? counted(idle.length, wordsIn(view).force) : listOf(idle);
  return [...rest.flatMap(({ lines }) => lines), ...(idle.length > 0 ? [`💤 No order: ${who}.`] : [])];
}

export const customBrief: Brief<Custom> = {
  orders,
  events(all, view, focus) {
    const [first, ...rest] = all.filter((event) => focus === null || concerns(event, view, focus));
    if (!first) return [];
    return wordAlike({ ...shared(view), ...(focus === null ? forChannel : forHouse(view, focus)) }, [first, ...rest]);
  },
};

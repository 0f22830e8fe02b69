import { balanceOf } from "../../../engine/ledger.ts";
import { groupBy, sum } from "../../../engine/lists.ts";
import { type Brief, type Briefs, said, wordAlike } from "../../../render/brief.ts";
import { HELD } from "../../../render/postponing.ts";
import { bold, boldRuns, count, figure, listOf, plain } from "../../../render/text.ts";
import type { WingEvent } from "../rules/events.ts";
import { ownWing } from "../rules/known.ts";
import { describe, incomeOf } from "../rules/sites.ts";
import type { Site } from "../rules/state.ts";
import type { Roster, Sortie, WingGame, WingView } from "../rules/types.ts";
import { eventPassages, HALTS, unservicedLines } from "./events.ts";
import { purchaseLine, rosterSections } from "./roster.ts";
import { cash, missionLine, sightingLine, siteLine } from "./words.ts";

/** More than this of one thing go by their number. */
const FEW = 3;

const hexesOf = (items: readonly { hex: string }[]): string =>
  items.length > FEW ? count(items.length, "hex", "hexes") : listOf(items.map(({ hex }) => `**${hex}**`));

function chartLines(sites: readonly Site[]): string[] {
  const isNotable = (site: Site): boolean => site.depot || !!site.wormhole || site.kind === "clutchworld";
  const held = groupBy(
    sites.filter((site) => site.owner && !isNotable(site)),
    ({ owner }) => owner ?? "",
  );
  const plainly = sites.filter((site) => !site.owner && !isNotable(site));
  return [
    ...sites.filter(isNotable).map((site) => `🔭 ${siteLine(site)}`),
    ...held.map((own) => `🔭 Charted ${hexesOf(own)}, held by ${bold(own[0].owner ?? "")}.`),
    ...(plainly.length > 0 ? [`🔭 Charted ${hexesOf(plainly)}.`] : []),
  ];
}

const briefs = (view: WingView): Briefs<WingEvent> => ({
  standings: () => [],
  victory: () => [],
  moved: (moves) =>
    said(
      ...groupBy(
        moves.flatMap(({ passages }) => passages.flatMap(({ halt, name, to }) => (halt ? [{ halt, name, to }] : []))),
        ({ halt }) => halt,
      ).map((alike) => `⛔ ${listOf(alike.map(({ name, to }) => `${bold(name)} in ${to}`))}: ${HALTS[alike[0].halt]}.`),
    ),
  jumped: (jumps) =>
    said(
      ...jumps.map(({ force, from, to, hits }) => {
        const lost = hits.filter((hit) => hit.lost).map(({ ship }) => ship);
        const hurt = hits.filter((hit) => !hit.lost && hit.damage > 0).map(({ ship }) => ship);
        return [
          `🌀 ${bold(force)} entered the wormhole in ${from}${to ? ` and came out in **${to}**` : ""}.`,
          ...(lost.length > 0 ? [`Destroyed: ${boldRuns(lost)}.`] : []),
          ...(hurt.length > 0 ? [`Damaged: ${boldRuns(hurt)}.`] : []),
        ].join(" ");
      }),
    ),
  sneaked: (tries) =>
    said(
      ...tries.map(
        ({ force, hex, unseen }) => `${bold(force)} ${unseen ? "slipped by unseen" : "was detected"} in **${hex}**.`,
      ),
    ),
  "brood-met": (meetings) => said(`🪲 The Night Brood fell on ${listOf(meetings.map(({ force }) => bold(force)))}.`),
  retreated: (retreats) =>
    said(
      `↩️ ${retreats.map(({ force, hex, to }) => `${bold(force)} ${to ? `retreated to ${to}` : `was caught in ${hex}`}`).join("; ")}.`,
    ),
  sighted: (scans) =>
    said(
      ...new Set(scans.flatMap(({ forces }) => forces.map((force) => sightingLine(force, null)))),
      ...chartLines(scans.flatMap(({ sites }) => sites)),
    ),
  captured: (captures) =>
    said(
      ...groupBy(captures, ({ from }) => from ?? "").map((alike) => {
        const [{ from, site }] = alike;
        const sites = alike.map((each) => each.site);
        const what = alike.length > 1 ? "" : ` ${plain(describe(site))},`;
        return `✅ Captured ${hexesOf(sites)}${from ? ` from ${bold(from)}` : ""}:${what} ${cash(sum(sites.map(incomeOf)))} a turn.`;
      }),
    ),
  "holding-lost": (losses) =>
    said(
      ...groupBy(losses, ({ site }) => site.owner ?? "").map(
        (alike) =>
          `🚨 ${bold(alike[0].site.owner ?? "")} has taken ${listOf(alike.map(({ site }) => `**${site.hex}**`))} from you.`,
      ),
    ),
  bought(bills) {
    const paid = bills.flatMap(({ purchases }) => purchases);
    return said(
      paid.length > 0 && `🛒 Paid ${cash(sum(paid.map(({ cost }) => cost)))} for ${count(paid.length, "purchase")}.`,
      ...bills.flatMap(({ unpaid }) => unpaid.map((each) => `❌ Your cash did not cover ${purchaseLine(each)}.`)),
    );
  },
  experience(battles) {
    const gains = battles.flatMap((battle) => battle.gains);
    if (gains.length > 1) return said(`⭐ The crews of ${boldRuns(gains.map(({ ship }) => ship))} have new figures.`);
    return said(...eventPassages({ kind: "experience", gains }, view, null).flatMap(({ lines }) => lines));
  },
  "damage-control"(battles) {
    const mended = sum(
      battles.flatMap(({ rolls }) => rolls.map((roll) => (roll.die.face > roll.spread ? 0 : roll.mended))),
    );
    return said(mended > 0 && `🔧 Damage control: ${cash(mended)} of free repairs.`);
  },
  upkeep(docks) {
    const repairs = docks.flatMap((dock) => dock.repairs);
    const ships = (isWhole: boolean): string[] =>
      repairs.filter(({ left }) => left <= 0 === isWhole).map(({ ship }) => ship);
    return said(
      ships(true).length > 0 && `🔧 Now whole: ${boldRuns(ships(true))}.`,
      ships(false).length > 0 && `🔧 Partly repaired: ${boldRuns(ships(false))}.`,
      ...unservicedLines(docks.flatMap(({ unserviced }) => unserviced)),
    );
  },
  echelon: (missions) =>
    said(...missions.flatMap((event) => eventPassages(event, view, null).flatMap(({ lines }) => lines))),
  books([{ books }]) {
    const change = balanceOf(books.cash) - books.cash.opening;
    const since = change === 0 ? "" : ` (${change < 0 ? "−" : "+"}${figure(Math.abs(change))})`;
    return said(`Cash **${cash(balanceOf(books.cash))}**${since}.`);
  },
});

const sortiesFrom = ({ sorties }: Roster, source: Sortie["source"]): Sortie[] =>
  sorties.filter((sortie) => sortie.source === source);

const forcesIn = (sorties: readonly Sortie[]): string =>
  sorties.length > FEW ? count(sorties.length, "force") : boldRuns(sorties.flatMap(({ who }) => who));

export const wingBrief: Brief<WingGame> = {
  events: (alike, view) => wordAlike(briefs(view), alike),
  orders(view) {
    const { roster, missions } = ownWing(view);
    const [standing, idle] = [sortiesFrom(roster, "standing"), sortiesFrom(roster, "idle")];
    const pressing = rosterSections(roster).filter(({ title }) => title === HELD || title === "Warnings");
    return [
      // A mission is told when it is given, and again in its last turn.
      ...missions.filter(({ dueOn }) => dueOn === view.turn).map(missionLine),
      ...(standing.length > 0 ? [`🔁 ${forcesIn(standing)} will go on only if you submit.`] : []),
      ...(idle.length > 0 ? [`💤 No order: ${forcesIn(idle)}.`] : []),
      ...pressing.flatMap(({ lines }) => lines),
    ];
  },
  changes: (roster) =>
    sortiesFrom(roster, "standing").length > 0
      ? { ...roster, sorties: roster.sorties.filter(({ source }) => source !== "standing") }
      : undefined,
};

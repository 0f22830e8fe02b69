import { balanceOf } from "../../../engine/ledger.ts";
import { groupBy, sum } from "../../../engine/lists.ts";
import { type Brief, type Briefs, said, wordAlike } from "../../../render/brief.ts";
import { eventsOf } from "../../../render/gazette/story.ts";
import { HELD } from "../../../render/postponing.ts";
import { bold, boldRuns, code, count, figure, listOf, shipRuns } from "../../../render/text.ts";
import type { Sighted, WingEvent } from "../rules/events.ts";
import { ownWing } from "../rules/known.ts";
import type { Site } from "../rules/state.ts";
import type { Roster, Sortie, WingGame, WingView } from "../rules/types.ts";
import { eventPassages, HALTS } from "./events.ts";
import { forcesIn, purchaseLine, rosterSections } from "./roster.ts";
import { cash, FEW, missionLine } from "./words.ts";

const ENCOUNTER: readonly WingEvent["kind"][] = ["moved", "brood-met", "retreated", "gave-chase"];

const hexesOf = (items: readonly { hex: string }[]): string => {
  const hexes = [...new Set(items.map(({ hex }) => hex))];
  return hexes.length > FEW ? count(hexes.length, "hex", "hexes") : listOf(hexes.map((hex) => `**${hex}**`));
};

/** The warning comes back every turn, so a long list is left to the full report. */
const fewOrCount = (ships: readonly string[]): string =>
  shipRuns(ships).split(", ").length > FEW ? bold(count(ships.length, "ship")) : boldRuns(ships);

const namesOf = (items: readonly string[]): string => listOf([...new Set(items)].map(bold));

/** Each force is named once, by how its meeting ended. The map shows where it is now. */
function encounterLines(events: readonly WingEvent[]): string[] {
  const moves = eventsOf(events, "moved").flatMap(({ passages }) => passages);
  const retreats = eventsOf(events, "retreated");
  const hunted = eventsOf(events, "brood-met").map(({ force }) => force);
  const fled = retreats.filter(({ to }) => to).map(({ force }) => force);
  const chases = eventsOf(events, "gave-chase");
  const isTold = (name: string, at: string): boolean =>
    hunted.includes(name) || retreats.some(({ force }) => force === name) || chases.some(({ hex }) => hex === at);
  const halts = moves.flatMap(({ halt, name, to }) =>
    halt && !(halt === "met" && isTold(name, to)) ? [{ halt, name }] : [],
  );
  const line = (mark: string, names: readonly string[], what: string): string[] =>
    names.length > 0 ? [`${mark} ${namesOf(names)} ${what}.`] : [];
  const chaseLine = (mark: string, isCaught: boolean, verb: string): string[] => {
    const alike = chases.filter(({ caught }) => caught === isCaught);
    const chasers = moves.filter(({ name, to }) => !fled.includes(name) && alike.some(({ hex }) => hex === to));
    const whom = namesOf(chasers.map(({ name }) => name)) || `you in ${hexesOf(alike)}`;
    return line(
      mark,
      alike.map(({ house }) => house),
      `${verb} ${whom}`,
    );
  };
  return [
    ...line(
      "🪲",
      hunted.filter((force) => fled.includes(force)),
      "fled the Night Brood",
    ),
    ...line(
      "🪲",
      hunted.filter((force) => !fled.includes(force)),
      "met the Night Brood",
    ),
    ...line(
      "↩️",
      fled.filter((force) => !hunted.includes(force)),
      "retreated",
    ),
    ...retreats.filter(({ to }) => !to).map(({ force, hex }) => `⛔ ${bold(force)} was caught in ${hex}.`),
    ...groupBy(halts, ({ halt }) => halt).map((alike) => {
      const who = namesOf(alike.map(({ name }) => name));
      return alike[0].halt === "met" ? `⛔ ${who} met hostiles.` : `⛔ ${who}: ${HALTS[alike[0].halt]}.`;
    }),
    ...chaseLine("💨", false, "fled from"),
    ...chaseLine("🎯", true, "could not escape"),
  ];
}

/** A later scan of the same hex replaces an earlier one. */
function sightingLines(forces: readonly Sighted[]): string[] {
  const latest = groupBy(forces, ({ house, hex }) => `${house}\n${hex}`).flatMap((scans) => scans.slice(-1));
  return groupBy(latest, ({ house }) => house).map((seen) => {
    const units = sum(seen.flatMap(({ types }) => types.map((type) => type.count)));
    return `👁️ ${bold(seen[0].house)}: ${count(units, "unit")} in ${hexesOf(seen)}.`;
  });
}

/** Only what is out of the ordinary. The rest is on the map. */
function chartLines(sites: readonly Site[]): string[] {
  const sortOf = ({ kind, wormhole, depot }: Site): string =>
    kind === "clutchworld" ? kind : wormhole ? "wormhole" : depot ? "depot" : "";
  const finds = groupBy(sites.filter(sortOf), sortOf).map((alike) =>
    alike.length > 1 ? count(alike.length, sortOf(alike[0])) : `${sortOf(alike[0])} **${alike[0].hex}**`,
  );
  return finds.length > 0 ? [`🔭 Found ${finds.join(", ")}.`] : [];
}

const briefs = (view: WingView): Briefs<WingEvent> => ({
  standings: () => [],
  victory: () => [],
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
  sighted: (scans) =>
    said(...sightingLines(scans.flatMap(({ forces }) => forces)), ...chartLines(scans.flatMap(({ sites }) => sites))),
  captured(captures) {
    const rivals = groupBy(
      captures.flatMap(({ from }) => from ?? []),
      String,
    );
    const [only] = rivals.filter(({ length }) => length === captures.length);
    const from = only
      ? ` from ${bold(only[0])}`
      : rivals.map((same) => `, ${same.length} from ${bold(same[0])}`).join("");
    return said(`✅ Captured ${hexesOf(captures.map(({ site }) => site))}${from}.`);
  },
  "holding-lost": (losses) =>
    said(
      ...groupBy(losses, ({ site }) => site.owner ?? "").map(
        (alike) =>
          `🚨 Lost ${listOf(alike.map(({ site }) => `**${site.hex}**`))} to ${bold(alike[0].site.owner ?? "")}.`,
      ),
    ),
  // The receipt gave the price, and the cash shows it.
  bought: (bills) =>
    said(...bills.flatMap(({ unpaid }) => unpaid.map((each) => `❌ Your cash did not cover ${purchaseLine(each)}.`))),
  delivered: (deliveries) =>
    said(`📦 Goods reached ${namesOf(deliveries.flatMap(({ crates }) => crates.map(({ squadron }) => squadron)))}.`),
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
    const neglected = docks.flatMap(({ unserviced }) => unserviced);
    const ships = (isWhole: boolean): string[] =>
      repairs.filter(({ left }) => left <= 0 === isWhole).map(({ ship }) => ship);
    return said(
      ships(true).length > 0 && `🔧 Now whole: ${boldRuns(ships(true))}.`,
      ships(false).length > 0 && `🔧 Partly repaired: ${boldRuns(ships(false))}.`,
      neglected.length > 0 &&
        `⚠️ Not maintained, so unreliable: ${fewOrCount(neglected)}. Fix: ${code("rejoin")}, with RP.`,
    );
  },
  echelon: (missions) =>
    said(
      ...missions.map(({ mission, stage }) => {
        if (stage === "given") return missionLine(mission);
        return stage === "done" ? `🏅 Mission done: +${mission.vp} VP.` : "❌ A mission ran out of time.";
      }),
    ),
  books([{ books }]) {
    const change = balanceOf(books.cash) - books.cash.opening;
    const since = change === 0 ? "" : ` (${change < 0 ? "−" : "+"}${figure(Math.abs(change))})`;
    return said(`Cash **${cash(balanceOf(books.cash))}**${since}.`);
  },
});

const sortiesFrom = ({ sorties }: Roster, source: Sortie["source"]): Sortie[] =>
  sorties.filter((sortie) => sortie.source === source);

export const wingBrief: Brief<WingGame> = {
  subjectOf: ({ kind }) => (ENCOUNTER.includes(kind) ? "encounter" : undefined),
  events: (alike, view) =>
    ENCOUNTER.includes(alike[0].kind) ? said(...encounterLines(alike)) : wordAlike(briefs(view), alike),
  orders(view) {
    const { roster, missions } = ownWing(view);
    const [standing, idle] = [sortiesFrom(roster, "standing"), sortiesFrom(roster, "idle")];
    const pressing = rosterSections(roster).filter(({ title }) => title === HELD || title === "Warnings");
    return [
      // A mission is told when it is given, and again in its last turn.
      ...missions.filter(({ dueOn }) => dueOn === view.turn).map(missionLine),
      ...(standing.length > 0 ? [`🔁 Submit to keep ${forcesIn(standing)} going.`] : []),
      ...(idle.length > 0 ? [`💤 No order: ${forcesIn(idle)}.`] : []),
      ...pressing.flatMap(({ lines }) => lines),
    ];
  },
  changes: (roster) =>
    sortiesFrom(roster, "standing").length > 0
      ? { ...roster, sorties: roster.sorties.filter(({ source }) => source !== "standing") }
      : undefined,
};

import { totalOf } from "../../../engine/dice.ts";
import { balanceOf } from "../../../engine/ledger.ts";
import { groupBy, sum } from "../../../engine/lists.ts";
import { type Brief, type Briefs, said, wordAlike } from "../../../render/brief.ts";
import { bold, boldRuns, count, listOf, plain } from "../../../render/text.ts";
import { ownFleet } from "../rules/knowledge.ts";
import type { Asteroid, AsteroidEvent, Outline } from "../rules/types.ts";
import { sightingLines } from "./fleet.ts";
import { sortieLine, warningLines } from "./plan.ts";

/** More ships than this share a line, without their figures. */
const FEW = 3;

const shipsIn = (items: readonly { ship: string }[]): string => boldRuns(items.map(({ ship }) => ship));

const briefs = (focus: string | null): Briefs<AsteroidEvent> => ({
  // The map shows these, and the gazette tells what matters in them.
  moves: () => [],
  fog: () => [],
  richness: () => [],
  "time-up": () => [],
  victory: () => [],
  "carried-out": ([{ plan }]) =>
    said(...warningLines({ ...plan, warnings: plan.warnings.filter(({ kind }) => kind === "holds-instead") })),
  scouted(looks) {
    const failed = looks.filter(({ sighting }) => !sighting);
    const where = (by: string): string[] => failed.filter((look) => look.by === by).map(({ area }) => `**${area}**`);
    const [patrols, searches] = [where("patrol"), where("search")];
    return [
      ...looks.flatMap(({ by, area, sighting }) => {
        if (!sighting) return [];
        const lead =
          by === "search" ? `Your attack found no target in **${area}** and searched` : `Patrol of **${area}**`;
        const share = { label: `Pass on ${area} report`, command: "share", options: { place: area } };
        const buttons = sighting.found.length > 0 ? [share] : [];
        return [{ title: "", lines: [`🔭 ${lead}:`, ...sightingLines(sighting)], buttons }];
      }),
      ...said(
        patrols.length > 0 && `🔭 Your patrol of ${listOf(patrols)} learned nothing.`,
        searches.length > 0 && `🔭 Your attack found no target in ${listOf(searches)}, and learned nothing.`,
      ),
    ];
  },
  mined(digs) {
    const hauls = digs.map(({ area, hauls }) => ({ area, ore: totalOf(hauls.map(({ die }) => die)) }));
    const from = listOf(hauls.map(({ area }) => area));
    return said(`⛏️ **${sum(hauls.map(({ ore }) => ore))} ore** from ${from}.`);
  },
  repaired(yards) {
    const repairs = yards.flatMap((yard) => yard.repairs);
    const [whole, left] = [repairs.filter(({ to }) => to === 0), repairs.filter(({ to }) => to > 0)];
    const rest =
      left.length > FEW
        ? `${shipsIn(left)}: partly repaired`
        : left.map(({ ship, from, to }) => `${bold(ship)}: damage ${from} → ${to}`).join("; ");
    return said(whole.length > 0 && `🔧 ${shipsIn(whole)}: fully repaired.`, left.length > 0 && `🔧 ${rest}.`);
  },
  irradiated(flares) {
    const hits = flares.flatMap((flare) => flare.hits).sort((a, b) => b.damage / b.hull - a.damage / a.hull);
    const worst = hits.slice(0, FEW).map(({ ship, damage, hull }) => `${bold(ship)}: damage ${damage} of ${hull}`);
    const others = hits.length > FEW ? `; ${count(hits.length - FEW, "other ship")} took damage too` : "";
    return said(`☢️ ${worst.join("; ")}${others}.`);
  },
  "replacement-rolled": (rolls) =>
    said(
      ...groupBy(rolls, ({ dueOn }) => `${dueOn}`).map(
        (due) => `🛠️ ${shipsIn(due)} will be replaced at the end of turn ${due[0].dueOn}.`,
      ),
    ),
  replaced: (arrivals) =>
    said(
      ...groupBy(arrivals, ({ area }) => area).map((there) => {
        const classes = [...new Set(there.map((each) => plain(each.class)))].join(", ");
        return `🛬 New in ${there[0].area}: ${shipsIn(there)} (${classes}).`;
      }),
    ),
  books: ([{ houses }]) =>
    said(
      ...houses
        .filter(({ house }) => house === focus)
        .map(({ ap, apLimit }) =>
          balanceOf(ap) >= apLimit
            ? `😵 AP **${balanceOf(ap)}**: you are **exhausted** at ${apLimit} or more.`
            : `AP **${balanceOf(ap)}** of ${apLimit}.`,
        ),
    ),
});

const sortiesFrom = ({ sorties }: Outline, source: string): Outline["sorties"] =>
  sorties.filter((sortie) => sortie.source === source);

export const asteroidBrief: Brief<Asteroid> = {
  events: (alike, _view, focus) => wordAlike(briefs(focus), alike),
  orders(view) {
    const { plan } = ownFleet(view);
    const standing = sortiesFrom(plan, "standing").length;
    const idle = sortiesFrom(plan, "idle").flatMap(({ who, to }) => (to ? who : []));
    return [
      ...(standing > 0 ? [`🔁 ${count(standing, "standing order")}.`] : []),
      ...(idle.length > 0 ? [`💤 No order: ${boldRuns(idle)}.`] : []),
      ...sortiesFrom(plan, "held").map((sortie) => `⏸️ ${sortieLine(sortie)}.`),
      ...warningLines(plan),
    ];
  },
  changes: (plan) =>
    sortiesFrom(plan, "standing").length > 0
      ? { ...plan, sorties: plan.sorties.filter(({ source }) => source !== "standing") }
      : undefined,
};

import { groupBy } from "../../../engine/lists.ts";
import type { Receipt } from "../../../engine/orders.ts";
import type { BattleInside } from "../../../engine/view.ts";
import type { Section } from "../../../render/post.ts";
import { bold, boldRuns, capital, count, figure, names, plain, shipRuns } from "../../../render/text.ts";
import { type Wording, word } from "../../../render/wording.ts";
import type { Immediate } from "../rules/order.ts";
import { ownPlan } from "../rules/orders/steer.ts";
import { ENEMY, fleetOf, STATION } from "../rules/ships.ts";
import { qualityName } from "../rules/tables.ts";
import type { Fitted, ForceView, Missions, MissionsView, Plan } from "../rules/types.ts";
import { courseWords, crew, forceWords, OBJECTIVES, warningLines } from "./words.ts";

function forceLine(force: Plan["forces"][number], die: number | null): string {
  const { name, box, to, course, active, given, escorts, fetches } = force;
  const escort = fetches ? `, yet to fetch the convoy from ${fetches}` : escorts ? ", with the convoy" : "";
  if (die === null) return `${bold(name)}: deploys in ${box}${escort} · ${forceWords(force)}`;
  const order = course
    ? `${courseWords({ ...force, course })}${given ? "" : ", as before"}`
    : active
      ? "no order yet, so it holds"
      : "no order";
  return `${bold(name)}: ${order} (${to === box ? `in ${box}` : `${box} → ${to}`}${escort}${active ? "" : "; not activated"})`;
}

function reserveLines(forces: readonly ForceView[]): string[] {
  const kept = forces.filter(({ reserve }) => reserve).map(({ name }) => name);
  return kept.length > 0 ? [`${names(kept)} in reserve`] : [];
}

export function planSections({ mission, die, forces, aborts, warnings }: Plan): Section[] {
  const abort = aborts
    ? ["⚠️ **Abort:** at the reveal the mission fails, for every player. `clear` takes it back."]
    : [];
  const isTooMany =
    die === null && forces.length > 1 && warnings.some((each) => each.kind === "size" && each.ships > each.wanted);
  const hint = isTooMany ? ["You may sail anyway, or leave a force behind: pick it alone and press Reserve."] : [];
  return [
    {
      title: die === null ? `${capital(mission)} deployment` : "Orders",
      lines: [
        ...forces.filter(({ reserve }) => !reserve).map((force) => forceLine(force, die)),
        ...reserveLines(forces),
      ],
    },
    { title: "Warnings", lines: [...abort, ...warningLines(warnings), ...hint] },
  ];
}

const DONE: Wording<Immediate, string[]> = {
  form: ({ force, ships }) => [`${bold(force)} is formed of ${plain(shipRuns(ships))}.`],
  join: ({ force, into }) => [`${bold(force)} has joined ${bold(into)}.`],
  escort: ({ force }) => [`${bold(force)} is the convoy's escort.`],
  "leave-convoy": ({ force }) => [`${bold(force)} has left the convoy.`],
  // The deployment that follows shows these.
  deploy: () => [],
  reserve: () => [],
};

export const receiptSections = ({ done, review }: Receipt<Missions>): Section[] => [
  { title: "Done", lines: done.flatMap((order) => word(DONE, order)) },
  ...planSections(review),
];

function shipLines(ships: readonly Fitted[], flagship?: string): string[] {
  const figures = ({ name, quality, points, hull, damage, ...ship }: Fitted): string =>
    [
      plain(ship.class),
      qualityName(quality),
      `${figure(points)} pts`,
      damage > 0 ? `damage ${damage} of ${hull}` : `hull ${hull}`,
      ...(ship.kills ? [count(ship.kills, "kill")] : []),
      ...(name === flagship ? ["flagship"] : []),
    ].join(", ");
  return groupBy(ships, figures).map((alike) => `${boldRuns(alike.map(({ name }) => name))}: ${figures(alike[0])}`);
}

export function fleetSections(view: MissionsView): Section[] {
  const { house, forces } = ownPlan(view);
  const own = fleetOf(view.game, house);
  const lost = own.filter((ship) => ship.status === "destroyed").map(({ name }) => name);
  return [
    ...forces.map((force) => ({
      title: `${plain(force.name)}, ${force.reserve ? "in reserve" : `in ${force.box}`}`,
      lines: shipLines(
        own.filter((ship) => force.ships.includes(ship.name)),
        force.flagship,
      ),
    })),
    { title: "Lost", lines: lost.length > 0 ? [plain(shipRuns(lost))] : [] },
  ];
}

export function standingLine({ game }: MissionsView, house: string): string {
  const forces = game.forces.filter((force) => force.house === house);
  const lines = [
    ...forces
      .filter(({ reserve }) => !reserve)
      .map((force) => `${plain(force.name)} in ${force.box}: ${forceWords(force)}`),
    ...reserveLines(forces),
  ];
  return lines.join(" · ") || "No warship left";
}

export function briefingSections(
  { forces, briefing }: BattleInside<Missions>,
  shipsOf: (house: string, note: (ship: string) => string) => Section,
): Section[] {
  const { mission, faction, entered, crews } = briefing;
  const isCompany = forces.filter(({ house }) => house !== ENEMY).length > 1;
  const flagships = groupBy(crews, ({ house, quality }) => `${house === ENEMY} ${quality}`).map((alike) => {
    const isEnemy = alike[0].house === ENEMY;
    const who = alike.map(({ house, force }) => bold(isCompany && !isEnemy ? `${house}/${force}` : force));
    return `${who.join(", ")}${isEnemy ? ` (${faction})` : ""}: ${crew(alike[0].quality)}`;
  });
  const hasStation = forces.some(({ ships }) => ships.some(({ name }) => name === STATION));
  const noteOn =
    (house: string) =>
    (ship: string): string => {
      const quality = briefing.qualities.find((each) => each.house === house && each.ship === ship)?.quality;
      return quality === undefined ? "" : qualityName(quality);
    };
  return [
    ...forces
      .toSorted((a, b) => Number(b.house === ENEMY) - Number(a.house === ENEMY))
      .map(({ house }) => shipsOf(house, noteOn(house))),
    { title: "Flagships", lines: flagships },
    {
      title: capital(mission),
      lines: [
        `The loser's survivors fall back one box. In a draw ${entered === "players" ? "you do, as you" : "the enemy does, as it"} entered the box.`,
        ...(hasStation
          ? ["The station never falls back, and beating it is not enough: only its loss ends the mission."]
          : []),
      ],
    },
    {
      title: "Goal and gunfire",
      lines: [
        OBJECTIVES[mission],
        "To have me roll its gunfire, press a gunfire button under the channel's map, or use `/combat start`.",
      ],
      isReference: true,
    },
  ];
}

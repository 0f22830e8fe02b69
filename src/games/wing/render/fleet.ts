import { balanceOf } from "../../../engine/ledger.ts";
import { groupBy } from "../../../engine/lists.ts";
import type { Section } from "../../../render/post.ts";
import { under } from "../../../render/presenter.ts";
import { bold, boldRuns, count, figure, plain } from "../../../render/text.ts";
import { holdingsOf } from "../rules/books.ts";
import { isInstallation } from "../rules/figures.ts";
import { ownWing } from "../rules/known.ts";
import type { Crew, Ship, Squadron, Wing } from "../rules/state.ts";
import { tablesOf } from "../rules/tables.ts";
import type { WingView } from "../rules/types.ts";
import { isWhole, repairBill } from "../rules/upkeep.ts";
import { isInjured, namesOf, strengthOf, tpvOf } from "../rules/wing.ts";
import { holdingsText, styleText, sumOf } from "./books.ts";
import { outfitSections, storesText } from "./roster.ts";
import { cash, cratesText, missionLine, unitWord } from "./words.ts";

const crewText = (crew: Crew, turn: number): string =>
  `crew ${crew.piloting}/${crew.gunnery}${crew.luck > 0 ? `, Luck ${crew.luck}` : ""}${isInjured(crew, turn) ? `, 🩹 out until turn ${crew.fitOn}` : ""}`;

function shipText(ship: Ship, view: WingView): string {
  const kind = ship.free ? "carrier, two tugs, medbay" : `${plain(ship.class)} ${unitWord(ship.type)}`;
  return [
    `${kind}${ship.custom ? " (prototype)" : ""}`,
    `TPV ${figure(tpvOf(ship))}`,
    ship.crew ? crewText(ship.crew, view.turn) : "**no crew**",
    ship.lyd && `${ship.lyd} LY/D`,
    ship.damage > 0 && `damage ${ship.damage} of ${ship.hull}`,
    ship.kills && count(ship.kills, "kill"),
    ship.drive < ship.printedDrive && `drive ${ship.drive} of ${ship.printedDrive}`,
    ship.crits > 0 && count(ship.crits, "crit"),
    !isWhole(ship) && `🔧 ${cash(repairBill(ship, tablesOf(view)))} to repair`,
    ship.fired > 0 && `${cash(ship.fired)} of ammunition short`,
    ship.unserviced && "⚠️ not maintained",
    ship.cargo.length > 0 && `📦 ${cratesText(ship.cargo)}`,
  ]
    .filter(Boolean)
    .join(", ");
}

/** One squadron's Carrier Roster, element by element. */
function squadronSection(view: WingView, wing: Wing, { name, rp }: Squadron): Section {
  const all = wing.ships.filter((ship) => ship.squadron === name && !isInstallation(ship.type));
  const [ships, lost] = [all.filter((ship) => !ship.destroyed), all.filter((ship) => ship.destroyed)];
  // Those in no element go first, or they would seem to be in the one above.
  const rank = (ship: Ship): number => Number(!ship.free && ship.element !== name);
  const lines = groupBy(
    ships.toSorted((a, b) => rank(a) - rank(b)),
    ({ element, hex }) => `${element} ${hex}`,
  ).flatMap((members) => {
    const { element, hex, free } = members[0];
    const where = hex ? ` in ${hex}` : "";
    const alike = groupBy(members, (ship) => shipText(ship, view));
    const rows = alike.map(
      (group) => `${boldRuns(namesOf(group))}${free || element === name ? where : ""}: ${shipText(group[0], view)}`,
    );
    return free || element === name ? rows : [`__${plain(element)}__${where}`, ...rows];
  });
  return {
    title: `${plain(name)}: ${count(ships.length, "ship")}, TPV ${figure(strengthOf(ships))}, ${balanceOf(rp)} RP`,
    lines: [...lines, ...(lost.length > 0 ? [`💥 Lost: ${boldRuns(namesOf(lost))}`] : [])],
  };
}

function treasuryLines(wing: Wing): string[] {
  const { income, ...holdings } = holdingsOf(wing.chart, wing);
  const stores = storesText(wing.stores);
  return [
    `Cash ${sumOf(wing.cash, cash)}`,
    `Capital **${wing.capital}**. You hold ${holdingsText(holdings)}, for ${cash(income)} a turn.`,
    ...(stores.length > 0 ? [`In store: ${stores.join(", ")}.`] : []),
    ...groupBy(wing.crates, ({ hex }) => hex).map(
      (crates) => `📦 Waiting in **${crates[0].hex}**: ${cratesText(crates)}.`,
    ),
  ];
}

export const missionSections = (wing: Wing): Section[] => under("Echelon missions", ...wing.missions.map(missionLine));

export function fleetSections(view: WingView): Section[] {
  const wing = ownWing(view);
  const posts = wing.ships.filter((ship) => isInstallation(ship.type) && !ship.destroyed);
  const spares = groupBy(wing.spares, (crew) => crewText(crew, view.turn));
  const style = styleText(wing.style).join(" · ");
  const invitation = "Name your wing with `name …`, `faction …`, `motto …` and `colour …`.";
  return [
    ...under("Wing", ...(style ? [style] : view.turn === 0 ? [invitation] : [])),
    ...wing.squadrons.map((squadron) => squadronSection(view, wing, squadron)),
    ...under("Spare crews", ...spares.map((alike) => `${boldRuns(namesOf(alike))}: ${crewText(alike[0], view.turn)}`)),
    ...under(
      "Installations",
      ...posts.map(
        ({ name, hex, damage, hull }) => `${bold(name)} in ${hex}${damage > 0 ? `, damage ${damage} of ${hull}` : ""}`,
      ),
    ),
    ...(wing.roster.outfit ? outfitSections(wing.roster.outfit) : under("Treasury", ...treasuryLines(wing))),
    ...missionSections(wing),
  ];
}

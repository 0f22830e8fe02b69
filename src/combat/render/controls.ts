import { groupBy } from "../../engine/lists.ts";
import { MENU_SIZE } from "../../render/panels/paging.ts";
import { type Button, buttonRows, type Link, type Menu, type Options, type Post } from "../../render/post.ts";
import { count, plain, shipRuns } from "../../render/text.ts";
import type { KnightsChoice } from "../rules/knights/weapons.ts";
import type { Doctrine } from "../rules/navy/doctrine.ts";
import { canFire, enemiesOf, findShip, hasFired, shipTag, sidesLeft } from "../rules/ships.ts";
import type { Combat, CombatShip, FireChoice } from "../rules/state.ts";
import { isOpening, whoseGo, yetToFire } from "../rules/turn.ts";
import { answerLabel } from "./doctrine.ts";
import { shipFigures, shipLine } from "./summary.ts";
import { salvoText } from "./words.ts";

/** A combat, and the mark that ties a control to this moment of it. */
export interface Marked {
  combat: Combat;
  mark: string;
}

type Controls = NonNullable<Post["controls"]>;

export const link = ({ mark }: Marked, command: string, options: Options = {}, inPlace = false): Link => ({
  command: `combat ${command}`,
  options: { at: mark, ...options },
  inPlace,
});

/** Any set of a hundred ships in 25 characters, so that it fits in a control. */
export const packShips = (combat: Combat, ships: readonly CombatShip[]): string =>
  ships.reduce((bits, ship) => bits | (1n << BigInt(combat.ships.indexOf(ship))), 0n).toString(16);

export function unpackShips(combat: Combat, packed: string): CombatShip[] {
  const bits = /^[\da-f]{1,25}$/.test(packed) ? BigInt(`0x${packed}`) : 0n;
  return combat.ships.filter((_, place) => (bits >> BigInt(place)) & 1n);
}

/** Menus that turn their pages together. `turn` is the link that shows another page. */
function paged(menus: Menu[], page: number, turn: Link): { menus: Menu[]; more: Button[] } {
  const pagesOf = ({ choices }: Menu): number => Math.max(1, Math.ceil(choices.length / MENU_SIZE));
  const pages = Math.max(1, ...menus.map(pagesOf));
  const at = Math.min(Math.max(page, 1), pages);
  const next = (at % pages) + 1;
  return {
    menus: menus.map((menu) => {
      const start = (Math.min(at, pagesOf(menu)) - 1) * MENU_SIZE;
      return { ...menu, choices: menu.choices.slice(start, start + MENU_SIZE) };
    }),
    more: pages > 1 ? [{ ...turn, options: { ...turn.options, page: next }, label: `More (${next} of ${pages})` }] : [],
  };
}

const shipChoices = (combat: Combat, ships: readonly CombatShip[], showFired = true): Menu["choices"] =>
  ships.map((ship) => ({
    label: ship.name,
    value: shipTag(combat, ship),
    description: `${ship.side}${showFired && hasFired(combat, ship) ? ", has fired" : ""}: ${shipFigures(ship)}`,
  }));

/** The side whose go it is, then the others yet to fire, then those that have. */
export function firingOrder(combat: Combat): CombatShip[] {
  const side = whoseGo(combat);
  const rank = (ship: CombatShip): number => (hasFired(combat, ship) ? 2 : ship.side === side ? 0 : 1);
  return combat.ships.filter(canFire).toSorted((a, b) => rank(a) - rank(b));
}

/** Under every answer. Its menu is the first of the three presses. */
export function tableControls(fight: Marked, page = 1, extra: Button[] = []): Controls {
  const { combat } = fight;
  const button = (label: string, command: string, isNext = false): Button => ({
    ...link(fight, command),
    label,
    ...(isNext && { style: "primary" }),
  });
  const add = button("Add a ship", "form");
  const looks = [button("Record sheets", "show"), button("Undo", "undo")];
  if (combat.over) return [[...looks, ...extra]];
  if (combat.ships.length === 0) return [[button("Use sample ships", "samples", true), add]];
  const isOpposed = sidesLeft(combat).length > 1;
  const isDecided = !isOpposed && combat.ships.some((ship) => ship.side !== combat.ships[0]?.side);
  if (!isOpposed) return [[isDecided ? button("End combat", "end", true) : add, ...looks, ...extra]];

  const choices = shipChoices(combat, firingOrder(combat));
  const fire: Menu = { ...link(fight, "aim"), placeholder: "Fire with…", fills: "ship", choices };
  const { menus, more } = paged([fire], page, link(fight, "ships", {}, page > 1));
  const rollsFirst = isOpening(combat) && combat.rules === "knights";
  const next = button(
    rollsFirst ? "Roll initiative" : "Next turn",
    "next",
    rollsFirst || yetToFire(combat).length === 0,
  );
  return [...menus, [...more, next, ...looks, ...(isOpening(combat) ? [add] : [])], extra];
}

const volleyName = (ships: readonly CombatShip[]): string => plain(shipRuns(ships.map(({ name }) => name)));

/** The second press. */
export function targetPanel(fight: Marked, ships: readonly [CombatShip, ...CombatShip[]], page: number): Post {
  const { combat } = fight;
  const [lead] = ships;
  const aim = link(fight, "aim", { by: packShips(combat, ships) }, true);
  const isNavy = combat.rules === "navy";
  const friends = isNavy ? firingOrder(combat).filter((ship) => ship.side === lead.side && !ships.includes(ship)) : [];
  const { menus, more } = paged(
    [
      { ...aim, placeholder: "Target…", fills: "target", choices: shipChoices(combat, enemiesOf(combat, lead), false) },
      {
        ...aim,
        placeholder: "Concentrate fire with…",
        fills: "ship",
        choices: shipChoices(combat, friends),
        mostPicks: MENU_SIZE,
      },
    ],
    page,
    aim,
  );
  const doctrine = { ...link(fight, "target", { ship: shipTag(combat, lead) }, true), label: "Non-player target" };
  return {
    cards: [{ title: `Fire with ${volleyName(ships)}`, lines: ships.map(shipLine), closing: "➡️ Pick the target." }],
    controls: [...menus, [...more, ...(isNavy && ships.length === 1 ? [doctrine] : [])]],
  };
}

const bandLabel = ({ band, aim }: KnightsChoice): string => `${band.from}–${band.reach} hexes: ${aim.weapon}`;

/** The third press: the range, or in Star Navy the effective guns. With `forOdds` it fires nothing. */
export function rangePanel(
  fight: Marked,
  ships: readonly CombatShip[],
  target: CombatShip,
  choices: readonly FireChoice[],
  { page, forOdds }: { page: number; forOdds: boolean },
): Post {
  const { combat } = fight;
  const by = packShips(combat, ships);
  const order = { by, target: shipTag(combat, target) };
  const shoot = (aim: Options): Link => link(fight, forOdds ? "odds" : "fire", { ...order, ...aim }, true);
  const style = forOdds ? "primary" : "danger";
  const bands = choices.filter((choice) => choice.rules === "knights");
  const [all, ...fewer] = choices.flatMap((choice) => (choice.rules === "navy" ? choice.aim.guns : []));
  const rows: Button[][] = groupBy(bands, ({ band }) => band.band).map((row) =>
    row.map((choice) => ({ ...shoot(choice.aim), label: bandLabel(choice), style })),
  );
  if (all !== undefined) rows.push([{ ...shoot({}), label: all === 1 ? "1 gun" : `All ${all} guns`, style }]);
  const counts = fewer.map((guns) => ({ label: count(guns, "gun"), value: String(guns) }));
  const { menus, more } = paged(
    [{ ...shoot({}), placeholder: "Fewer effective guns…", fills: "guns", choices: counts }],
    page,
    link(fight, forOdds ? "weigh" : "aim", order, true),
  );
  const salvoes = bands
    .filter(({ aim }) => aim.weapon !== "all")
    .map((choice) => `${bandLabel(choice)}, ${salvoText(choice.shots)}`);
  const pick = all === undefined ? "Press the range" : "Pick the number of effective guns, from your Gunfire Table,";
  const other = { ...link(fight, forOdds ? "aim" : "weigh", order, true), label: forOdds ? "Fire" : "Odds first" };
  return {
    cards: [
      {
        title: `${forOdds ? "Odds of" : "Fire with"} ${volleyName(ships)} at ${plain(target.name)}`,
        lines: [shipLine(target), ...salvoes],
        closing: `➡️ ${pick} to ${forOdds ? "see the odds" : "fire"}.`,
      },
    ],
    controls: [...rows, ...menus, [...more, other, { ...link(fight, "aim", { by }, true), label: "Other target" }]],
  };
}

/** The answers to the doctrine's question. More than fit as buttons go in a menu. */
export function questionControls(fight: Marked, { ship, outcome }: Doctrine, given: string, page: number): Controls {
  if (outcome.kind !== "question") return [];
  const { combat } = fight;
  const ask = (options: Options): Link =>
    link(fight, "target", { ship: shipTag(combat, findShip(combat, ship)), ...options }, true);
  if (outcome.choices.length <= MENU_SIZE) {
    const buttons = outcome.choices.map((choice) => ({
      ...ask({ answers: choice.answers }),
      label: answerLabel(choice),
    }));
    return buttonRows(buttons);
  }
  const choices = outcome.choices.map((choice) => ({ label: answerLabel(choice), value: choice.answers }));
  const menu: Menu = { ...ask({}), placeholder: "The closest…", fills: "answers", choices };
  const { menus, more } = paged([menu], page, ask({ answers: given }));
  return [...menus, more];
}

import { assign, type FactTable } from "../../../engine/fact-table.ts";
import { setKills } from "../../../engine/kills.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { parseChoice, parseName, parseWhole, parseYesNo } from "../../../engine/values.ts";
import { requireNoBaseAboard } from "./base.ts";
import { destroy } from "./damage.ts";
import { checkNames, setPrintedDrive } from "./fleet.ts";
import { homeOf, isActive } from "./house.ts";
import { parseArea } from "./map.ts";
import { isGameWord } from "./order.ts";
import { makeWhole } from "./orders/repair.ts";
import { sendAway } from "./orders/trip-home.ts";
import { refuse } from "./refusals.ts";
import { chooseReplacement, dropReplacementQuestion } from "./replacements.ts";
import { type House, SHIP_STATUSES, type Ship } from "./state.ts";
import { DELAY, FIGURES } from "./tables.ts";
import type { AsteroidPlay } from "./types.ts";

function setStatus(play: AsteroidPlay, house: House, ship: Ship, status: Ship["status"]): void {
  if (status === ship.status) return;
  play.require("orders", "battles", "over");
  if (status === "destroyed") {
    destroy(play, house, ship, null);
    return;
  }
  requireNoBaseAboard(house, ship);
  if (ship.status === "destroyed") makeWhole(ship);
  dropReplacementQuestion(play, house, ship);
  Object.assign(ship, {
    status,
    area: homeOf(house),
    dueOn: null,
    lostOn: null,
    pilotKilled: false,
    replacement: null,
  });
  if (status === "away") sendAway(ship, play.campaign.turn + DELAY.trip);
}

const afloat = (ship: Ship): Ship =>
  ship.status === "destroyed" ? refuse({ kind: "not-on-the-map", ship: ship.name }) : ship;
const replacementOf = ({ replacement, name }: Ship) =>
  replacement ?? refuse({ kind: "nothing-to-replace", ship: name });

export const SHIP_FACTS = {
  area: (text, { ship }) =>
    isActive(ship) ? assign(ship, { area: parseArea(text) }) : refuse({ kind: "not-on-the-map", ship: ship.name }),
  damage: (text, { play, house, ship }) => {
    const damage = parseWhole(text, 0, afloat(ship).hull);
    if (damage === ship.hull) setStatus(play, house, ship, "destroyed");
    else if (damage === 0 && ship.damage > 0) makeWhole(ship);
    else assign(ship, { damage });
  },
  drive: (text, { ship }) => assign(ship, { drive: parseWhole(text, 0, ship.printedDrive) }),
  status: (text, { play, house, ship }) => setStatus(play, house, ship, parseChoice(text, SHIP_STATUSES)),
  order: (_, { house, ship }) =>
    refuseOverride({ kind: "use-command", key: `${house.name}/${ship.name}.order`, command: "ref orders" }),
  class: (text, { ship }) => assign(ship, { class: parseName(text, () => false) }),
  points: (text, { ship }) => assign(ship, { points: parseWhole(text, ...FIGURES.points) }),
  hull: (text, { ship }) => assign(afloat(ship), { hull: parseWhole(text, ship.damage + 1, FIGURES.hull[1]) }),
  squadron: (text, { house, ship }) => {
    assign(ship, { squadron: parseName(text, isGameWord) });
    checkNames([...house.ships.filter((other) => other !== ship), ship]);
  },
  ftl: (text, { ship }) => assign(ship, { ftl: parseYesNo(text) }),
  printed_drive: (text, { ship }) => setPrintedDrive(ship, parseWhole(text, ...FIGURES.drive)),
  piloting: (text, { ship }) => assign(ship, { piloting: parseWhole(text, 1, 99) }),
  gunnery: (text, { ship }) => assign(ship, { gunnery: parseWhole(text, 1, 99) }),
  kills: setKills,
  due_turn: (text, { play, ship }) =>
    isActive(ship)
      ? refuse({ kind: "set-on-the-map", ship: ship.name })
      : assign(ship, { dueOn: parseWhole(text, play.campaign.turn, 9999) }),
  pilot_killed: (text, { ship }) =>
    ship.status === "destroyed"
      ? assign(ship, { pilotKilled: parseYesNo(text) })
      : refuseOverride({ kind: "pilot-without-ship", ship: ship.name }),
  budget: (text, { ship }) => assign(replacementOf(ship), { budget: parseWhole(text, 0, 100_000) }),
  replacement: (text, { play, house, ship }) => chooseReplacement(play, house, ship.name, text),
} satisfies FactTable<{ play: AsteroidPlay; house: House; ship: Ship }>;

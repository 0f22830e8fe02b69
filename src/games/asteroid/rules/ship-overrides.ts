import { type Setter, settersUnder } from "../../../engine/facts.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { parseChoice, parseName, parseWhole, parseYesNo } from "../../../engine/values.ts";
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
  if (ship.role === "transport" && house.base?.state === "lifted")
    refuse({ kind: "transport-busy", standsOn: house.base.standsOn });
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

export function shipSetters(play: AsteroidPlay, house: House, ship: Ship): Setter[] {
  const prefix = `${house.name}/${ship.name}`;
  const assign = (change: Partial<Ship>): void => void Object.assign(ship, change);
  const requireAfloat = (): void => {
    if (ship.status === "destroyed") refuse({ kind: "not-on-the-map", ship: ship.name });
  };
  const replacement = (): NonNullable<Ship["replacement"]> =>
    ship.replacement ?? refuse({ kind: "nothing-to-replace", ship: ship.name });

  return settersUnder(prefix, {
    area: (text) =>
      isActive(ship) ? assign({ area: parseArea(text) }) : refuse({ kind: "not-on-the-map", ship: ship.name }),
    damage: (text) => {
      requireAfloat();
      const damage = parseWhole(text, 0, ship.hull);
      if (damage === ship.hull) setStatus(play, house, ship, "destroyed");
      else if (damage === 0 && ship.damage > 0) makeWhole(ship);
      else assign({ damage });
    },
    drive: (text) => assign({ drive: parseWhole(text, 0, ship.printedDrive) }),
    status: (text) => setStatus(play, house, ship, parseChoice(text, SHIP_STATUSES)),
    order: () => refuseOverride({ kind: "use-command", key: `${prefix}.order`, command: "ref orders" }),
    class: (text) => assign({ class: parseName(text, () => false) }),
    points: (text) => assign({ points: parseWhole(text, ...FIGURES.points) }),
    hull: (text) => {
      requireAfloat();
      assign({ hull: parseWhole(text, ship.damage + 1, FIGURES.hull[1]) });
    },
    squadron: (text) => {
      assign({ squadron: parseName(text, isGameWord) });
      checkNames([...house.ships.filter((other) => other !== ship), ship]);
    },
    ftl: (text) => assign({ ftl: parseYesNo(text) }),
    printed_drive: (text) => setPrintedDrive(ship, parseWhole(text, ...FIGURES.drive)),
    piloting: (text) => assign({ piloting: parseWhole(text, 1, 99) }),
    gunnery: (text) => assign({ gunnery: parseWhole(text, 1, 99) }),
    due_turn: (text) =>
      isActive(ship)
        ? refuse({ kind: "set-on-the-map", ship: ship.name })
        : assign({ dueOn: parseWhole(text, play.campaign.turn, 9999) }),
    pilot_killed: (text) =>
      ship.status === "destroyed"
        ? assign({ pilotKilled: parseYesNo(text) })
        : refuseOverride({ kind: "pilot-without-ship", ship: ship.name }),
    budget: (text) => {
      replacement().budget = parseWhole(text, 0, 100_000);
    },
    replacement: (text) => chooseReplacement(play, house, ship.name, text),
  });
}

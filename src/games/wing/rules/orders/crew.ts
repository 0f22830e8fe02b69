import { findNamed, sameName } from "../../../../engine/names.ts";
import { parseName } from "../../../../engine/values.ts";
import { isInstallation } from "../figures.ts";
import { checkNames } from "../names.ts";
import { IDLE, isGameWord, type OrderOf } from "../order.ts";
import { refuse } from "../refusals.ts";
import type { Ship, Wing } from "../state.ts";
import type { WingPlay } from "../types.ts";
import { carrierOf, isAtCarrier, isInjured, namesOf, shipNamed } from "../wing.ts";

function craftNamed(wing: Wing, name: string): Ship {
  const ship = shipNamed(wing, name);
  if (ship.destroyed) refuse({ kind: "ship-destroyed", ship: ship.name });
  if (ship.held) refuse({ kind: "ship-held", ship: ship.name, battle: ship.held });
  if (isInstallation(ship.type)) refuse({ kind: "immobile", ship: ship.name });
  return ship.free ? refuse({ kind: "carrier-stays", ship: ship.name }) : ship;
}

function docked(wing: Wing, name: string): Ship {
  const ship = craftNamed(wing, name);
  return isAtCarrier(wing, ship) ? ship : refuse({ kind: "not-at-carrier", ship: ship.name, squadron: ship.squadron });
}

/** Crews change ships only aboard a carrier. One that is relieved joins the spares, or takes the other ship. */
export function changeCrew(play: WingPlay, wing: Wing, order: OrderOf<"crew">): void {
  play.require("setup", "orders");
  const ship = docked(wing, order.ship);
  const spare = findNamed(wing.spares, order.from);
  if (!spare && !findNamed(wing.ships, order.from)) {
    refuse({ kind: "no-such-crew", name: order.from, spares: namesOf(wing.spares) });
  }
  const donor = spare ? undefined : docked(wing, order.from);
  const crew = spare ?? donor?.crew ?? refuse({ kind: "no-crew", ship: order.from });
  if (isInjured(crew, play.campaign.turn)) refuse({ kind: "crew-injured", name: crew.name, fitOn: crew.fitOn });
  // The carrier that a squadron depends on cannot be left without a crew.
  if (donor && !ship.crew && carrierOf(wing, donor.squadron) === donor)
    refuse({ kind: "carrier-stays", ship: donor.name });
  if (donor) Object.assign(donor, { crew: ship.crew, duty: ship.crew ? donor.duty : IDLE });
  else wing.spares = [...wing.spares.filter((other) => other !== spare), ...(ship.crew ? [ship.crew] : [])];
  ship.crew = crew;
}

export function formElement(play: WingPlay, wing: Wing, order: OrderOf<"form">): void {
  play.require("setup", "orders");
  const name = parseName(order.element, isGameWord);
  const element = wing.ships.find((ship) => sameName(ship.element, name))?.element ?? name;
  for (const ship of order.ships) craftNamed(wing, ship).element = element;
  checkNames(wing.ships, wing.spares);
}

/** Joins an element, or a squadron. An element that goes whole to another squadron keeps its name. */
export function join(play: WingPlay, wing: Wing, order: OrderOf<"join">): void {
  play.require("setup", "orders");
  const ships = order.ships.map((name) => craftNamed(wing, name));
  const squadron = findNamed(wing.squadrons, order.unit)?.name;
  const member = wing.ships.find(
    (ship) => !ship.free && !isInstallation(ship.type) && sameName(ship.element, order.unit),
  );
  const home = squadron ?? member?.squadron ?? refuse({ kind: "no-such-unit", name: order.unit });
  const stays = new Set(wing.ships.filter((s) => !ships.includes(s) && !s.destroyed).map((s) => s.element));
  for (const ship of ships) {
    // A ship in reserve cannot fly across, so the two carriers must be side by side.
    if (!ship.crew && carrierOf(wing, home)?.hex !== ship.hex)
      refuse({ kind: "not-at-carrier", ship: ship.name, squadron: home });
    const isWhole = ship.element !== ship.squadron && !stays.has(ship.element);
    ship.element = squadron ? (isWhole ? ship.element : home) : (member?.element ?? home);
    ship.squadron = home;
  }
  for (const wreck of wing.ships.filter((ship) => ship.destroyed && !ship.free)) wreck.element = wreck.squadron;
  checkNames(wing.ships, wing.spares);
}

import { only } from "../../../engine/events.ts";
import { balanceOf, enter } from "../../../engine/ledger.ts";
import { isInstallation } from "./figures.ts";
import { IDLE } from "./order.ts";
import type { Ship, Wing } from "./state.ts";
import type { WingPlay } from "./types.ts";
import { carrierOf, namesOf, squadronOf } from "./wing.ts";

function strike(ship: Ship): void {
  Object.assign(ship, { destroyed: true, damage: ship.hull, hex: null, cargo: [], duty: IDLE, unserviced: false });
}

const reservesOf = (wing: Wing): Ship[] =>
  wing.ships.filter((ship) => !ship.destroyed && !ship.crew && !isInstallation(ship.type));

/** Ships in reserve go wherever their carrier does. */
export function stow(wing: Wing): void {
  for (const ship of reservesOf(wing)) ship.hex = carrierOf(wing, ship.squadron)?.hex ?? ship.hex;
}

/** A squadron's carrier takes with it the Replenishment Points and the ships in reserve. */
export function destroy(play: WingPlay, wing: Wing, ship: Ship): void {
  const wasHome = carrierOf(wing, ship.squadron) === ship;
  strike(ship);
  if (!wasHome) return;
  const squadron = squadronOf(wing, ship.squadron);
  enter(squadron.rp, "lost", -balanceOf(squadron.rp));
  squadron.change = 0;
  const aboard = reservesOf(wing).filter((other) => other.squadron === ship.squadron);
  aboard.forEach(strike);
  if (aboard.length > 0)
    play.tell(only(wing.house), { kind: "lost-aboard", carrier: ship.name, ships: namesOf(aboard) });
}

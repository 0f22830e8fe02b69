import { balanceOf } from "../../../engine/ledger.ts";
import { required, sum } from "../../../engine/lists.ts";
import { findNamed } from "../../../engine/names.ts";
import { BROOD, isInstallation, RP_PRICE } from "./figures.ts";
import type { Hex } from "./hex.ts";
import { IDLE, type Mission } from "./order.ts";
import { refuse } from "./refusals.ts";
import type { Crew, Design, Ship, Squadron, Wing } from "./state.ts";
import type { WingCampaign } from "./types.ts";

/** A ship that is on the map. */
export type Placed = Ship & { hex: Hex };

export const wingOf = (campaign: WingCampaign, house: string): Wing =>
  required(
    campaign.game.wings.find((wing) => wing.house === house),
    "wing",
  );

export const shipNamed = (wing: Wing, name: string): Ship =>
  findNamed(wing.ships, name) ?? refuse({ kind: "no-such-ship", ship: name });

export const newSquadron = (name: string): Squadron => ({ name, rp: { opening: 0, lines: [] }, change: 0 });

export const squadronOf = (wing: Wing, name: string): Squadron => required(findNamed(wing.squadrons, name), "squadron");

export const namesOf = (items: readonly { name: string }[]): string[] => items.map(({ name }) => name);

export const STATUSES = ["active", "reserve", "destroyed"] as const;

/** A ship with no crew is in reserve, aboard its carrier. */
export const statusOf = (ship: Ship): (typeof STATUSES)[number] =>
  ship.destroyed ? "destroyed" : ship.crew || isInstallation(ship.type) ? "active" : "reserve";

export const isPlaced = (ship: Ship): ship is Placed => ship.hex !== null && !ship.destroyed;
export const isActive = (ship: Ship): ship is Placed => isPlaced(ship) && statusOf(ship) === "active";
/** It is on the map with a crew, and so takes orders. */
export const isFlying = (ship: Ship): ship is Placed => isPlaced(ship) && ship.crew !== null;

export const isInjured = (crew: Crew | null, turn: number): boolean => (crew?.fitOn ?? 0) > turn;

export const tpvOf = ({ bpv, crew }: Pick<Ship, "bpv" | "crew">): number =>
  bpv + (crew ? crew.piloting + crew.gunnery : 0);

export const strengthOf = (ships: readonly Ship[]): number => sum(ships.map(tpvOf));

export const bpvOf = (ships: readonly Ship[]): number => sum(ships.map((ship) => ship.bpv));

/** Less than 1 LY/D would be slower than no translight drive at all. */
export const hasTranslight = ({ lyd }: Design): boolean => (lyd ?? 0) >= 1;
export const speedOf = ({ lyd }: Design): number => Math.max(1, Math.floor(lyd ?? 0));

export const carrierOf = (wing: Wing, squadron: string): Ship | undefined =>
  wing.ships.find((ship) => ship.type === "carrier" && ship.squadron === squadron && ship.crew && !ship.destroyed);

/** The squadron for whose carrier a ship makes: its cargo's, if it has any, and otherwise its own. */
export const homeOf = (wing: Wing, ship: Ship): string =>
  ship.cargo.find((crate) => carrierOf(wing, crate.squadron))?.squadron ?? ship.squadron;

/** The shuttle that a ship is escorting, while that is loaded and in its hex. */
export function chargeOf(wing: Wing, { hex }: Ship, mission: Mission): Ship | undefined {
  const shuttle = mission.kind === "rejoin" && mission.escorts ? findNamed(wing.ships, mission.escorts) : undefined;
  return shuttle && isFlying(shuttle) && shuttle.hex === hex && shuttle.cargo.length > 0 ? shuttle : undefined;
}

export const isHauler = ({ type }: Ship): boolean => type === "shuttle" || type === "carrier";

export const isAtCarrier = (wing: Wing, ship: Ship): boolean => carrierOf(wing, ship.squadron)?.hex === ship.hex;

/** What a squadron's Replenishment Points are worth, in cash points. */
export const partsOf = ({ rp, change }: Squadron): number => balanceOf(rp) * RP_PRICE + change;

export const isAtPeace = (wing: Wing, house: string): boolean =>
  wing.offers.includes(house) && wing.offered.includes(house);

export const isHostile = (wing: Wing, house: string): boolean =>
  house === BROOD || (house !== wing.house && !isAtPeace(wing, house));

export function shipsNamed(wing: Wing, names: readonly string[]): Ship[] {
  const wanted = new Set(names);
  return wing.ships.filter((ship) => wanted.has(ship.name));
}

export const designOf = (ship: Design & { printedDrive?: number }): Design => ({
  class: ship.class,
  type: ship.type,
  bpv: ship.bpv,
  drive: ship.printedDrive ?? ship.drive,
  hull: ship.hull,
  lyd: ship.lyd,
  control: ship.control,
  custom: ship.custom,
});

export const commission = (design: Design, name: string, squadron: string, hex: Hex | null): Ship => ({
  ...design,
  name,
  squadron,
  element: squadron,
  free: false,
  crew: null,
  hex,
  destroyed: false,
  printedDrive: design.drive,
  damage: 0,
  armor: 0,
  crits: 0,
  parts: 0,
  fired: 0,
  unserviced: false,
  cargo: [],
  duty: IDLE,
});

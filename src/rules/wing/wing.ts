import { balanceOf } from "../../engine/ledger.ts";
import { groupBy, required, sum } from "../../engine/lists.ts";
import { findNamed, fold, MAX_NAME_LENGTH } from "../../engine/names.ts";
import { BROOD, isInstallation, RP_PRICE } from "./figures.ts";
import type { Hex } from "./hex.ts";
import { IDLE } from "./order.ts";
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

export const bpvOf = (ships: readonly Ship[]): number => sum(ships.map((ship) => ship.bpv));

/** Less than 1 LY/D would be slower than no translight drive at all. */
export const hasTranslight = ({ lyd }: Design): boolean => (lyd ?? 0) >= 1;
export const speedOf = ({ lyd }: Design): number => Math.max(1, Math.floor(lyd ?? 0));

export const carrierOf = (wing: Wing, squadron: string): Ship | undefined =>
  wing.ships.find((ship) => ship.type === "carrier" && ship.squadron === squadron && ship.crew && !ship.destroyed);

/** The squadron for whose carrier a ship makes: its cargo's, if it has any, and otherwise its own. */
export const homeOf = (wing: Wing, ship: Ship): string =>
  ship.cargo.find((crate) => carrierOf(wing, crate.squadron))?.squadron ?? ship.squadron;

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

/** `stem` with the lowest number that nothing in the wing is called by. */
export function freshName(wing: Wing, stem: string): string {
  const crews = [...wing.spares, ...wing.ships.flatMap((ship) => ship.crew ?? [])];
  const taken = new Set([...wing.ships.flatMap((s) => [s.name, s.element, s.squadron]), ...namesOf(crews)].map(fold));
  const safe = [...stem.replace(/[;:,]/g, " ")]
    .slice(0, MAX_NAME_LENGTH - 5)
    .join("")
    .trim();
  for (let number = 1; ; number++) if (!taken.has(fold(`${safe} ${number}`))) return `${safe} ${number}`;
}

/** Names ships by their squadron, or else their element, wherever all of it that flies is there. */
export function labeller(wing: Wing): (ships: readonly Ship[]) => string[] {
  const flying = wing.ships.filter(isFlying);
  const sizes = (by: "squadron" | "element"): Map<string, number> =>
    new Map(groupBy(flying, (ship) => ship[by]).map((group) => [group[0][by], group.length]));
  const [squadrons, elements] = [sizes("squadron"), sizes("element")];
  const byElement = (ships: readonly Ship[]): string[] =>
    groupBy(ships, (ship) => ship.element).flatMap((group) => {
      const { element, squadron } = group[0];
      return element !== squadron && group.length === elements.get(element) ? [element] : namesOf(group);
    });
  return (ships) => [
    ...groupBy(ships.filter(isFlying), (ship) => ship.squadron).flatMap((group) =>
      group.length === squadrons.get(group[0].squadron) ? [group[0].squadron] : byElement(group),
    ),
    ...namesOf(ships.filter((ship) => !isFlying(ship))),
  ];
}

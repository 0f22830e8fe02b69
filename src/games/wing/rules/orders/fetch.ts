import { only } from "../../../../engine/events.ts";
import { enter } from "../../../../engine/ledger.ts";
import { groupBy, sum } from "../../../../engine/lists.ts";
import { MISSILES_A_POINT, RP_SLOTS } from "../figures.ts";
import type { Hex } from "../hex.ts";
import { freshName } from "../names.ts";
import { HOLD, type Ware } from "../order.ts";
import { designNamed, missilePoints } from "../prices.ts";
import type { Crate, Ship, Wing } from "../state.ts";
import type { Tables } from "../table-shapes.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { carrierOf, commission, homeOf, isFlying, isHauler, type Placed, squadronOf } from "../wing.ts";
import { partiesOf, standDown } from "./work.ts";

function slotsEach({ kind }: Ware, { merchant }: Tables): number {
  if (kind === "rp") return RP_SLOTS;
  if (kind === "missiles") return 1 / MISSILES_A_POINT;
  return kind === "luck" ? 0 : merchant.wares[kind].slots;
}

const slotsOf = (crates: readonly Crate[], tables: Tables): number =>
  sum(
    crates.map(({ ware, count }) =>
      ware.kind === "missiles" ? missilePoints(count) : count * slotsEach(ware, tables),
    ),
  );

function unpack(wing: Wing, { ware, count }: Crate, carrier: Ship): void {
  const { squadron, hex } = carrier;
  if (ware.kind === "rp") enter(squadronOf(wing, squadron).rp, "bought", count);
  else if (ware.kind === "missiles") wing.stores.ammo += missilePoints(count);
  else if (ware.kind === "ship") {
    const design = designNamed(wing, ware.class);
    for (let made = 0; made < count; made++)
      wing.ships.push(commission(design, freshName(wing, design.class), squadron, hex));
  } else if (ware.kind === "crew") {
    const skills = { piloting: ware.piloting, gunnery: ware.gunnery, luck: 0, fitOn: 0 };
    for (let made = 0; made < count; made++) wing.spares.push({ name: freshName(wing, "Recruit"), ...skills });
  } else if (ware.kind !== "luck") wing.stores[ware.kind] += count;
}

/** Goods go aboard whenever they share a hex with their squadron's carrier, or with any if that one is lost. */
export function deliver(play: WingPlay, wing: Wing): void {
  const carriers = wing.ships.filter(isFlying).filter((ship) => ship.type === "carrier");
  const delivered: Crate[] = [];
  const staysBehind = (crate: Crate, hex: Hex | null): boolean => {
    const own = carrierOf(wing, crate.squadron);
    const carrier = (own ? [own] : carriers).find((each) => each.hex === hex);
    if (!carrier) return true;
    unpack(wing, crate, carrier);
    delivered.push({ ware: crate.ware, count: crate.count, squadron: carrier.squadron });
    return false;
  };
  wing.crates = wing.crates.filter((crate) => staysBehind(crate, crate.hex));
  for (const ship of [...wing.ships]) ship.cargo = ship.cargo.filter((crate) => staysBehind(crate, ship.hex));
  if (delivered.length > 0) play.tell(only(wing.house), { kind: "delivered", crates: delivered });
}

/** A shuttle takes what fits in its hold; a carrier takes all. */
function load(play: WingPlay, wing: Wing, ships: readonly Placed[], hex: Hex): void {
  const tables = tablesOf(play.campaign);
  const loaded: Crate[] = [];
  const haulers = ships.filter(isHauler);
  for (const ship of haulers) {
    for (const crate of wing.crates.filter((each) => each.hex === hex)) {
      const room = tables.merchant.shuttle_slots - slotsOf(ship.cargo, tables);
      const each = slotsEach(crate.ware, tables);
      const fits = ship.type === "carrier" || each === 0 ? crate.count : Math.floor(room / each + 1e-9);
      const part = { ware: crate.ware, count: Math.min(crate.count, fits), squadron: crate.squadron };
      if (part.count <= 0) continue;
      crate.count -= part.count;
      ship.cargo.push(part);
      loaded.push(part);
    }
  }
  wing.crates = wing.crates.filter((crate) => crate.count > 0);
  const isMoreLeft = wing.crates.some((crate) => crate.hex === hex);
  if (loaded.length > 0 || (isMoreLeft && haulers.length > 0)) {
    play.tell(only(wing.house), { kind: "loaded", hex, crates: loaded, isMoreLeft });
  }
}

const isFetching = ({ duty: { mission } }: Ship, hex: Hex): boolean => mission.kind === "fetch" && mission.hex === hex;

/** Escorts fly with the first loaded shuttle. Another that has goods for a different carrier makes for that one. */
function sendHome(wing: Wing, ships: readonly Placed[]): void {
  const charge = ships.find(({ type, cargo }) => type === "shuttle" && cargo.length > 0);
  for (const ship of ships) {
    const escorts =
      charge && ship !== charge && (ship.cargo.length === 0 || homeOf(wing, ship) === homeOf(wing, charge));
    standDown([ship], ship.type === "carrier" ? HOLD : { kind: "rejoin", ...(escorts && { escorts: charge.name }) });
  }
}

/** Having loaded, a convoy makes for home by itself. Escorts that are at the depot first wait for their shuttle. */
export function runSupplies(play: WingPlay, wing: Wing): void {
  const arrived = partiesOf(wing, "fetch").filter(({ at, mission }) => at === mission.hex);
  for (const convoy of groupBy(arrived, ({ at }) => at)) {
    const { at } = convoy[0];
    const ships = convoy.flatMap((party) => party.ships);
    if (!ships.some(isHauler) && wing.ships.some((ship) => isHauler(ship) && isFetching(ship, at))) continue;
    load(play, wing, ships, at);
    sendHome(wing, ships);
  }
  deliver(play, wing);
}

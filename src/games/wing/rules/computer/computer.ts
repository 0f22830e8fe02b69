import type { Computer } from "../../../../engine/computer.ts";
import type { Deal } from "../../../../engine/deals.ts";
import type { Dice } from "../../../../engine/dice.ts";
import { balanceOf } from "../../../../engine/ledger.ts";
import { required } from "../../../../engine/lists.ts";
import { outfitLeft } from "../fleet.ts";
import { hexIn, ZONES } from "../hex.ts";
import { ownWing } from "../known.ts";
import type { Order, OrderOf } from "../order.ts";
import { priceOf } from "../prices.ts";
import { pickBy } from "../rolls.ts";
import { siteIn } from "../sites.ts";
import type { Ship, Wing } from "../state.ts";
import type { Tables } from "../table-shapes.ts";
import { tablesOf } from "../tables.ts";
import type { WingGame, WingView } from "../types.ts";
import { isWhole } from "../upkeep.ts";
import {
  carrierOf,
  isAtCarrier,
  isFlying,
  isInjured,
  namesOf,
  type Placed,
  partsOf,
  squadronOf,
  statusOf,
} from "../wing.ts";
import { betrayals, wantsPact } from "./pacts.ts";
import { groupsOf, RECRUITS, Staff } from "./staff.ts";

const RP_STOCK = 40;
const CASH_RESERVE = 300;
const FULL_STRENGTH = 40;

/** Whenever a carrier lies at a depot: parts first, and then new fighters and their crews. */
function purchases(wing: Wing, tables: Tables): Order[] {
  let cash = balanceOf(wing.cash) - CASH_RESERVE;
  const { count, ...skills } = RECRUITS;
  const [fighter] = wing.designs.filter(({ type }) => type === "spac" || type === "tpac").sort((a, b) => b.bpv - a.bpv);
  return wing.squadrons.flatMap(({ name: squadron, rp }) => {
    const depot = carrierOf(wing, squadron)?.hex;
    if (!depot || !siteIn(wing.chart, depot)?.depot) return [];
    const own = wing.ships.filter((ship) => ship.squadron === squadron);
    const [flying, crewless] = [own.filter(isFlying).length, own.filter((ship) => statusOf(ship) === "reserve").length];
    const lots: OrderOf<"buy">[] = [
      { kind: "buy", ware: { kind: "rp" }, count: RP_STOCK - balanceOf(rp), squadron, depot },
      { kind: "buy", ware: { kind: "crew", ...skills }, count: count + crewless - wing.spares.length, squadron, depot },
      {
        kind: "buy",
        ware: { kind: "ship", class: fighter?.class ?? "" },
        count: fighter && flying < FULL_STRENGTH ? count : 0,
        squadron,
        depot,
      },
    ];
    return lots.filter((lot) => {
      const price = lot.count > 0 ? priceOf(wing, lot.ware, lot.count, tables) : Number.POSITIVE_INFINITY;
      if (price > cash) return false;
      cash -= price;
      return true;
    });
  });
}

function setUp(wing: Wing, tables: Tables, privateDice: Dice): Order[] {
  const zone = pickBy(privateDice, "capital", ZONES);
  const hex = hexIn(zone, privateDice.roll("capital", 5).face, privateDice.roll("capital", 5).face);
  const satellites = Math.min(4, Math.floor(outfitLeft(wing) / 2 / tables.installations.satellite.bpv));
  const parts = Math.min(RP_STOCK, Math.floor(outfitLeft(wing) / 10 / wing.squadrons.length));
  const stock: Order[] = [
    { kind: "outfit", ware: { kind: "satellite" }, count: satellites, squadron: null },
    ...wing.squadrons.map(
      ({ name }): Order => ({ kind: "outfit", ware: { kind: "rp" }, count: parts, squadron: name }),
    ),
  ];
  return [{ kind: "capital", hex }, ...stock.filter((order) => order.kind === "outfit" && order.count > 0)];
}

function orders(view: WingView, privateDice: Dice): (Order | Deal)[] {
  const wing = ownWing(view);
  const tables = tablesOf(view);
  if (view.turn === 0) return wing.capital ? [] : setUp(wing, tables, privateDice);

  const fit = wing.spares.filter((crew) => !isInjured(crew, view.turn));
  const free = wing.ships.filter(({ held }) => !held);
  const reserves = free.filter((ship) => statusOf(ship) === "reserve" && isAtCarrier(wing, ship));
  const crewed = reserves.filter(isWhole).slice(0, fit.length) as Placed[];
  const isMendable = (ship: Ship): boolean =>
    !isWhole(ship) &&
    ship.type !== "carrier" &&
    isAtCarrier(wing, ship) &&
    partsOf(squadronOf(wing, ship.squadron)) > 0;
  const docked = [...free.filter(isFlying), ...reserves].filter(isMendable);
  const staff = new Staff(wing, view.turn, privateDice);
  const groups = groupsOf(wing, [...free.filter(isFlying).filter((ship) => !docked.includes(ship)), ...crewed]);
  return [
    ...crewed.map((ship, at): Order => ({ kind: "crew", ship: ship.name, from: required(fit[at], "crew").name })),
    ...groups.map((group): Order => ({ kind: "assign", ships: namesOf(group.ships), ...staff.dutyOf(group) })),
    ...(docked.length > 0
      ? [{ kind: "assign", ships: namesOf(docked), mission: { kind: "repair" }, stance: "auto" } as const]
      : []),
    ...purchases(wing, tables),
    ...betrayals(view),
  ];
}

/** It spreads out to claim systems, attacks at good odds, and purges a clutchworld when it is strong enough. */
export const wingComputer: Computer<WingGame> = { orders, wantsPact, answer: (_view, question) => question.fallback };

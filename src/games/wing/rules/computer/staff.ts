import type { Dice } from "../../../../engine/dice.ts";
import { balanceOf } from "../../../../engine/ledger.ts";
import { groupBy, sum } from "../../../../engine/lists.ts";
import { LEAST_PURGE_BPV, type UnitType } from "../figures.ts";
import { distance, type Hex, indexOf, middleOf, nearest, ZONES } from "../hex.ts";
import { type Duty, isJourney, type JourneyKind, type Mission } from "../order.ts";
import { nearestDepot } from "../orders/buy.ts";
import { incomeOf } from "../sites.ts";
import type { Site, Wing } from "../state.ts";
import { bpvOf, carrierOf, hasTranslight, isHostile, type Placed, speedOf, strengthOf } from "../wing.ts";

/** What it takes a rival's unit to be worth: a sensor shows only its type. */
const GUESSED_TPV: Record<UnitType, number> = {
  spac: 50,
  tpac: 90,
  mpac: 170,
  escort: 700,
  carrier: 50,
  shuttle: 30,
  satellite: 0,
  outpost: 300,
  whisper: 200,
  mines: 50,
};
/** It attacks at these odds or better. */
const ODDS = 1.5;
/** In turns of flight, how far it goes for a prize. */
const PATIENCE = 3;
const RICH = 2000;
export const RECRUITS = { count: 8, piloting: 5, gunnery: 5 };

/** Ships that it keeps together: a carrier with all that cannot keep up alone, or an element that can. */
interface Group {
  ships: Placed[];
  hex: Hex;
  speed: number;
  hasCarrier: boolean;
}

const go = (kind: JourneyKind, hex: Hex): Mission => ({ kind, hex, via: [], careful: false });

export function groupsOf(wing: Wing, ships: readonly Placed[]): Group[] {
  const roams = (ship: Placed): boolean =>
    hasTranslight(ship) && ship.type !== "carrier" && ship.type !== "escort" && ship.type !== "shuttle";
  const keyOf = (ship: Placed): string =>
    [ship.hex, roams(ship), roams(ship) ? ship.element : ship.squadron].join("\n");
  return groupBy(ships, keyOf).map((members) => {
    const carrier = members.find((ship) => ship === carrierOf(wing, ship.squadron));
    const speed = carrier ? speedOf(carrier) : Math.min(...members.map(speedOf));
    return { ships: members, hex: members[0].hex, speed, hasCarrier: carrier !== undefined };
  });
}

/** Gives each group its duty for one turn, so that no two go for the same prize. */
export class Staff {
  private readonly wing: Wing;
  private readonly turn: number;
  private readonly privateDice: Dice;
  private readonly taken = new Set<Hex>();
  private hasPicket = false;
  /** What hostile strength was lately seen in each hex. */
  private readonly threats: Map<Hex, number>;

  constructor(wing: Wing, turn: number, privateDice: Dice) {
    this.wing = wing;
    this.turn = turn;
    this.privateDice = privateDice;
    const fresh = wing.contacts.filter((contact) => contact.turn >= turn - 1 && isHostile(wing, contact.house));
    this.threats = new Map(
      groupBy(fresh, ({ hex }) => hex).map((seen) => [seen[0].hex, sum(seen.map(({ type }) => GUESSED_TPV[type]))]),
    );
  }

  dutyOf(group: Group): Duty {
    const stray = group.ships[0];
    if (!group.hasCarrier && group.speed === 1 && stray && carrierOf(this.wing, stray.squadron)) {
      return { mission: { kind: "rejoin" }, stance: "auto" };
    }
    const mission =
      this.refit(group) ??
      this.purge(group) ??
      this.attack(group) ??
      this.picket() ??
      this.capture(group) ??
      this.scout(group);
    if (isJourney(mission)) this.taken.add(mission.hex);
    return { mission, stance: group.hasCarrier || mission.kind === "attack" ? "auto" : "retreat" };
  }

  private closest(group: Group, hexes: Iterable<Hex>, turns: number): Hex | undefined {
    const free = [...hexes].filter((hex) => !this.taken.has(hex) && distance(group.hex, hex) <= turns * group.speed);
    return nearest(group.hex, free, (hex) => hex);
  }

  private charted(isWanted: (site: Site) => boolean): Hex[] {
    return this.wing.chart.filter(isWanted).map((site) => site.hex);
  }

  /** A carrier that is running out of fighters goes to the nearest depot, if there is cash to buy more. */
  private refit({ hasCarrier, hex, ships }: Group): Mission | undefined {
    const isDue = hasCarrier && ships.length <= RECRUITS.count && balanceOf(this.wing.cash) > RICH;
    const depot = isDue ? nearestDepot(this.wing, hex) : undefined;
    return depot && go("move", depot);
  }

  private purge(group: Group): Mission | undefined {
    const nests = bpvOf(group.ships) >= LEAST_PURGE_BPV ? this.charted(({ kind }) => kind === "clutchworld") : [];
    const hex = this.closest(group, nests, PATIENCE);
    return hex && go("purge", hex);
  }

  private attack(group: Group): Mission | undefined {
    const strength = strengthOf(group.ships);
    const prey = [...this.threats].filter(([, threat]) => threat > 0 && threat * ODDS <= strength).map(([hex]) => hex);
    const hex = group.speed > 1 ? this.closest(group, prey, 1) : undefined;
    return hex && go("attack", hex);
  }

  /** Only when an echelon mission asks for one. */
  private picket(): Mission | undefined {
    const isAsked = this.wing.missions.some(({ goal }) => goal === "picket") && this.wing.stores.satellite > 0;
    if (!isAsked || this.hasPicket) return undefined;
    this.hasPicket = true;
    return { kind: "deploy", what: "satellite", hex: null };
  }

  private capture(group: Group): Mission | undefined {
    const strength = strengthOf(group.ships);
    const isOpen = ({ hex, owner }: Site): boolean =>
      (owner === null || isHostile(this.wing, owner)) && (this.threats.get(hex) ?? 0) * ODDS <= strength;
    const rich = this.charted((site) => isOpen(site) && incomeOf(site) > 5);
    const hex =
      this.closest(group, rich, 1) ??
      this.closest(
        group,
        this.charted((site) => isOpen(site) && incomeOf(site) > 0),
        PATIENCE,
      );
    return hex && go("capture", hex);
  }

  /** An echelon's survey if there is one; otherwise a zone that is near and long unseen. */
  private scout(group: Group): Mission {
    const asked = this.wing.missions.flatMap(({ goal, hex }) => (goal === "survey" && hex ? [hex] : []));
    const cost = (hex: Hex): number => {
      const seen = this.wing.scanned[indexOf(hex)] ?? 0;
      return distance(group.hex, hex) + (seen > 0 ? 60 - Math.min(this.turn - seen, 40) : 0);
    };
    const middles = ZONES.map((zone) => middleOf(zone)).filter((hex) => !this.taken.has(hex));
    const best = middles.map((hex) => ({ hex, cost: cost(hex) })).sort((a, b) => a.cost - b.cost);
    const chosen = best[this.privateDice.roll("scout", 3).face - 1]?.hex ?? group.hex;
    return go("scout", this.closest(group, asked, PATIENCE) ?? chosen);
  }
}

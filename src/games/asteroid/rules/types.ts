import type { Campaign } from "../../../engine/campaign.ts";
import type { Die } from "../../../engine/dice.ts";
import type { Account } from "../../../engine/ledger.ts";
import type { Play } from "../../../engine/play.ts";
import type { View } from "../../../engine/view.ts";
import type { Area, Ring } from "./map.ts";
import type { Design, Order, ShipOrder } from "./order.ts";
import type { Obstacle } from "./refusals.ts";
import type {
  ApCause,
  Base,
  BattleDetail,
  Find,
  House,
  Move,
  OreCause,
  Richness,
  SheetShip,
  Ship,
  Sighting,
  State,
  Topic,
} from "./state.ts";

/** Ships that will do the same thing from the same place. */
export interface Sortie {
  ships: string[];
  /** The same ships, by their squadron's name where all of it goes. */
  who: string[];
  order: ShipOrder;
  from: Area | null;
  /** `null` for a ship that will not be on the map. */
  to: Area | null;
  /** `given` this turn, `standing` from the last, `idle` for want of either, or `held` for a postponed battle. */
  source: "given" | "standing" | "idle" | "held";
  heldBy?: number;
}

export type Warning =
  | { kind: "holds-instead"; who: string[]; order: ShipOrder; obstacle: Obstacle }
  | { kind: "radiation"; who: string[]; area: Area }
  | { kind: "no-base-there"; who: string[]; area: Area }
  | { kind: "undamaged"; who: string[] }
  | { kind: "idle-miners"; who: string[] }
  | { kind: "idle-arrivals"; who: string[] }
  | { kind: "ore-runs-out"; ore: number; price: number; ships: number }
  | { kind: "ally-unseen"; who: string[] }
  | { kind: "conquest-risk" };

/** What a house's ships will do this turn, as things stand. */
export interface Plan {
  sorties: Sortie[];
  warnings: Warning[];
}

/** A plan as a receipt tells it, without the list of every ship. */
export interface Outline {
  sorties: Omit<Sortie, "ships">[];
  warnings: Warning[];
}

/** What everybody knows of a house. */
export interface Standing {
  name: string;
  ore: number;
  ap: number;
  /** The AP at which it is exhausted. */
  apLimit: number;
  exhausted: boolean;
  basesDestroyed: number;
  painted: boolean;
  houseShips: boolean;
  /** Under fog only its own house knows, as it rises the moment that a fleet has left. */
  absences: number | null;
  /** Destroyed and not yet replaced. */
  lostShips: string[];
}

/** What a house knows of itself. */
export interface Fleet extends Pick<House, "lastOrders" | "orePeak" | "scored"> {
  house: string;
  ore: number;
  base: Base | null;
  ships: Ship[];
  designs: Design[];
  plan: Plan;
  sightings: Sighting[];
  finds: Find[];
}

export interface Field {
  standings: Standing[];
  richness: State["richness"];
  /** The last reveal, with the moves that this viewer may see. */
  reveal: State["reveal"];
  /** The merchant's base is public. `area` is `null` while it has none; it repairs only when `open`. */
  merchant: { house: string; area: Area | null; open: boolean } | null;
  /** None for the public, its own for a seat, all for the referee. */
  fleets: Fleet[];
}

export interface SideBriefing {
  house: string;
  /** The houses after whom it sets up, anywhere on the table. */
  setsUpAfter: string[];
  /** The last turn of the battle in which it must stay. */
  staysUntil: number;
  /** It may not withdraw while its base stands. */
  guardsBase: boolean;
  deadInSpace: { ships: string[]; turns: number; doing: "mining" | "repairing" }[];
  exhausted: boolean;
  /** Skills as they count in this battle. */
  crews: { ship: string; piloting: number | null; gunnery: number | null }[];
}

export interface Briefing {
  stage: BattleDetail["stage"];
  ring: Ring;
  asteroids: { dice: Die[]; total: number } | null;
  flares: BattleDetail["flares"];
  /** The houses whose screens are in this battle. */
  screens: string[];
  sides: SideBriefing[];
  /** Houses whose base falls if its attacker wins. */
  basesAtStake: string[];
  /** Houses whose transport carries the base that is under attack. */
  basesAboard: string[];
}

export interface Books {
  house: string;
  ore: Account<OreCause>;
  ap: Account<ApCause>;
  apLimit: number;
}

export type Victory = "economic" | "military" | "conquest";

export type AsteroidEvent =
  | { kind: "moves"; houses: { house: string; moves: Move[] }[] }
  | { kind: "fog" }
  | { kind: "carried-out"; plan: Plan }
  | { kind: "richness"; area: Area; richness: Richness; die: Die }
  | { kind: "scouted"; by: "patrol" | "search"; area: Area; die: Die; needed: number; sighting: Sighting | null }
  | { kind: "patrol-stopped"; area: Area }
  | { kind: "shared"; sighting: Sighting }
  | { kind: "withdrew"; house: string; area: Area }
  | { kind: "nothing-behind"; area: Area }
  | { kind: "base-fell"; house: string; scorer: string | null; scores: boolean }
  | { kind: "base-site"; area: Area; standsOn: number }
  | { kind: "base-stands"; area: Area }
  | { kind: "mined"; area: Area; richness: Richness; hauls: { ship: string; die: Die }[] }
  | { kind: "repaired"; repairs: { ship: string; die: Die; from: number; to: number }[] }
  | { kind: "repairs-bought"; merchant: string; ships: string[]; price: number; unpaid: string[] }
  | { kind: "work-lost"; work: "mining" | "repair"; ships: string[]; why: "attacked" | "no-yard" }
  | { kind: "irradiated"; hits: { ship: string; die: Die; damage: number; hull: number }[] }
  | { kind: "burnt-up"; house: string; ships: string[] }
  | { kind: "returned"; ships: string[]; area: Area }
  | {
      kind: "replacement-rolled";
      ship: string;
      die: Die;
      percent: number;
      budget: number;
      design: Design;
      dueOn: number;
    }
  | { kind: "replaced"; ship: string; class: string; area: Area; pilot: Die[] }
  | { kind: "books"; houses: Books[] }
  | {
      kind: "time-up";
      needed: { ore: number; bases: number };
      standings: { house: string; ore: number; bases: number; ap: number }[];
    }
  | { kind: "bases-to-win"; was: number; now: number }
  | { kind: "victory"; how: Victory; houses: string[]; contenders: string[] };

export interface Asteroid {
  state: State;
  ship: SheetShip;
  order: Order;
  review: Outline;
  view: Field;
  event: AsteroidEvent;
  battle: BattleDetail;
  briefing: Briefing;
  topic: Topic;
}

export type AsteroidPlay = Play<Asteroid>;
export type AsteroidCampaign = Campaign<Asteroid>;
export type AsteroidView = View<Asteroid>;

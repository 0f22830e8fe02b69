/** The figures that the rule text gives. Those that it lacks are in tables.ts. */

export const SHIP_TYPES = ["spac", "tpac", "mpac", "escort", "carrier", "shuttle"] as const;

/** What a wing can leave in a hex. `whisper` is a Whisper outpost, and `mines` a minefield. */
export const INSTALLATIONS = ["satellite", "outpost", "whisper", "mines"] as const;
export type Installation = (typeof INSTALLATIONS)[number];

export const UNIT_TYPES = [...SHIP_TYPES, ...INSTALLATIONS] as const;
export type UnitType = (typeof UNIT_TYPES)[number];

export const isInstallation = (type: string): type is Installation => INSTALLATIONS.some((each) => each === type);

/** Type 1 to type 4. */
export const WORMHOLES = ["stable", "one-way", "unstable", "shifting"] as const;
export type WormholeType = (typeof WORMHOLES)[number];

export const BROOD = "Night Brood";

export const FLEET_BUDGET = 10_000;
export const MOST_KEPT = 1000;
export const OUTFIT_BUDGET = 4000;
export const MOST_CUSTOM_DESIGNS = 3;

export const RP_PRICE = 5;
export const RP_SLOTS = 5;
/** To a cash point, and to a slot. */
export const MISSILES_A_POINT = 10;

export const SNEAK_MODIFIER = { tpac: 2, mpac: 3, escort: 5, carrier: 10 } as const;
export const MAINTENANCE = { spac: 1, tpac: 2, mpac: 3 } as const;
export const REPAIR_COST = { box: 1, armor: 1, crit: 5 } as const;
/** What destroyed weapons of that book value cost to replace. */
export const weaponRepair = (bookValue: number): number => Math.ceil((2 * bookValue) / 3);

export const INCOME = { system: 20, belt: 20, capital: 20, terrain: 5 } as const;

export const ECHELON_ROLLS = 4;
export const BROOD_DICE = { count: 3, sides: 4 } as const;

export const UNSTABLE = { closedPercent: 10, die: 6, carefulDie: 12, carefulCost: 3 } as const;

export const SALVAGE = { tugs: 2, range: 10, leastDrive: 3, scrapDivisor: 10 } as const;

/** Strongest first: the further turns that a force of that BPV must stay. */
export const PURGE = [
  { bpv: 9000, turns: 0 },
  { bpv: 6000, turns: 1 },
  { bpv: 3000, turns: 2 },
] as const;
export const LEAST_PURGE_BPV = PURGE[2].bpv;
export const ATTENTION_PERCENT = 10;

/** Injured in one turn, a crew spends the next in the medbay. */
export const MEDBAY_TURNS = 1;

export const LUCK_COSTS = [
  { luck: 1, buys: "an enemy attack die rerolled" },
  { luck: 2, buys: "a critical hit rerolled" },
  { luck: 3, buys: "two enemy attack dice rerolled" },
  { luck: 5, buys: "a torp dodged, with any drive left" },
  { luck: 10, buys: "a second roll on your critical hit" },
] as const;

export const FACTIONS = [
  "ASP Technocracy",
  "Data Sphere",
  "Draconian",
  "Espan",
  "Hibernian Freehold",
  "House Colos",
  "House Devon",
  "House Red Star",
  "House Tokugawa",
  "Kashmere Commonwealth",
  "Luches Utopia",
  "Q’Raj Void Protectorate",
  "Sigurd Archdiocese",
  "Sunrunners",
  "Unkulunkulu Archipelago",
  "Yoka-Shan Warworld",
  "Universal Night Watch",
] as const;

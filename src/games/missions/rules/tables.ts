export const MISSIONS = ["patrol", "attack", "defend", "hunt", "convoy"] as const;
export type MissionKind = (typeof MISSIONS)[number];

/** How many of two dice came up at or under the number to beat. */
export type Passes = 0 | 1 | 2;

/** What a PEF heads for. Of two, it takes the closer. */
export type Movement =
  "stay" | "planet" | "player" | "player-or-pef" | "planet-or-pef" | "flee" | "convoy" | "convoy-or-pef";

/** The dice that enemy morale is added to on the contact table. */
export type Resolution = "nothing" | "half-d6" | "1d6" | "2d6";

/** The enemy's number against the players': so many ships more, or so many percent of theirs. */
export type Strength = { more: number } | { percent: number };

/** The highest total of each row of a contact table. */
export const CONTACT_ROWS = [4, 6, 7, 8, 9, 11, Number.POSITIVE_INFINITY] as const;

interface MissionTables {
  /** By passes: none, one, two. */
  movement: readonly [Movement, Movement, Movement];
  resolution: readonly [Resolution, Resolution, Resolution];
  /** By `CONTACT_ROWS`. */
  contact: readonly Strength[];
}

const more = (ships: number): Strength => ({ more: ships });
const percent = (share: number): Strength => ({ percent: share });

export const TABLES: Record<MissionKind, MissionTables> = {
  patrol: {
    movement: ["stay", "player", "planet"],
    resolution: ["nothing", "half-d6", "1d6"],
    contact: [more(-3), more(-2), more(-1), more(0), more(1), more(2), more(3)],
  },
  attack: {
    movement: ["stay", "player-or-pef", "player"],
    resolution: ["nothing", "1d6", "2d6"],
    contact: [percent(50), percent(75), more(-2), more(-1), more(0), more(2), more(3)],
  },
  defend: {
    movement: ["stay", "planet-or-pef", "planet"],
    resolution: ["nothing", "1d6", "2d6"],
    contact: [more(-2), more(-1), more(0), more(2), more(3), percent(150), percent(200)],
  },
  hunt: {
    movement: ["stay", "planet", "flee"],
    resolution: ["nothing", "half-d6", "1d6"],
    contact: [percent(50), percent(75), more(-3), more(-2), more(-1), more(0), more(3)],
  },
  convoy: {
    movement: ["stay", "convoy-or-pef", "convoy"],
    resolution: ["nothing", "1d6", "2d6"],
    contact: [more(-3), more(-2), more(-1), more(0), more(1), more(2), more(3)],
  },
};

export const contactRow = (total: number): number => CONTACT_ROWS.findIndex((highest) => total <= highest);

/** Halves round up, and a contact is at least one ship. */
export const shipsMet = (strength: Strength, ours: number): number =>
  Math.max(1, "more" in strength ? ours + strength.more : Math.round((ours * strength.percent) / 100));

export const STARTING_PEFS = 3;
export const SMALLEST_FORCE = 3;
export const MERCHANTS = 6;
/** The fewest merchants that must come home. */
export const CONVOY_VICTORY = { major: 5, minor: 3 } as const;

export const QUALITIES = { raw: 2, green: 3, veteran: 4, elite: 5 } as const;

export const qualityName = (quality: number): string =>
  Object.entries(QUALITIES).find(([, value]) => value === quality)?.[0] ?? String(quality);

export const FACTIONS = ["Terran", "Avarian", "Entomalian", "Carnivoran", "Aquarian", "Rebels"] as const;
export type Faction = (typeof FACTIONS)[number];

/** `enemies` gives each enemy its highest face of a D10. */
export const FACTION_TABLE: Record<Faction, { morale: number; enemies: readonly [Faction, number][] }> = {
  Terran: {
    morale: 4,
    enemies: [
      ["Aquarian", 1],
      ["Avarian", 3],
      ["Entomalian", 7],
      ["Rebels", 8],
      ["Carnivoran", 10],
    ],
  },
  Avarian: {
    morale: 4,
    enemies: [
      ["Aquarian", 2],
      ["Entomalian", 6],
      ["Terran", 8],
      ["Carnivoran", 10],
    ],
  },
  Entomalian: {
    morale: 4,
    enemies: [
      ["Aquarian", 2],
      ["Avarian", 5],
      ["Terran", 8],
      ["Carnivoran", 10],
    ],
  },
  Carnivoran: {
    morale: 3,
    enemies: [
      ["Aquarian", 1],
      ["Avarian", 3],
      ["Entomalian", 6],
      ["Terran", 9],
      ["Rebels", 10],
    ],
  },
  Aquarian: {
    morale: 3,
    enemies: [
      ["Avarian", 2],
      ["Entomalian", 6],
      ["Terran", 8],
      ["Carnivoran", 10],
    ],
  },
  // The text gives the Rebels no row, so they fight those whom they rose against.
  Rebels: { morale: 3, enemies: [["Terran", 10]] },
};

import type { NonEmpty } from "../../../engine/lists.ts";
import { fold } from "../../../engine/names.ts";
import type { Aim, Ship } from "../game.ts";
import { refuse } from "../refusals.ts";
import { type KnightsSheet, ORDNANCE, type System, systemsOf } from "./sheet.ts";

export const BANDS = [
  { band: "short", from: 0, reach: 4 },
  { band: "medium", from: 5, reach: 12 },
  { band: "long", from: 13, reach: 24 },
] as const;

/** Enough for every beam of the largest ship, a box of torpedoes and a box of missiles. */
const MAX_SHOTS = 30;

const KINDS = ["beam", "torpedoes", "missiles"] as const;
export type WeaponKind = (typeof KINDS)[number];

export interface Weapon extends System {
  kind: WeaponKind;
  /** `beam`, or `beam 2` where the ship has several; numbered down each column in turn. */
  name: string;
  number: number;
  /** At short, medium and long range. */
  damage: readonly number[];
}

export interface Shot {
  weapon: Weapon;
  damage: number;
}

export interface KnightsChoice {
  rules: "knights";
  aim: { range: number; weapon: WeaponKind | "all" };
  band: (typeof BANDS)[number];
  /** The damage of each shot. */
  shots: number[];
}

export function weaponsOf(sheet: KnightsSheet): Weapon[] {
  const systems = systemsOf(sheet);
  return KINDS.flatMap((kind) =>
    systems
      .filter(({ box }) => box.kind === kind)
      .map((system, index, { length }) => {
        const ordnance = kind === "beam" ? undefined : ORDNANCE[kind];
        const flat = BANDS.map(({ reach }) => (ordnance && reach <= ordnance.reach ? ordnance.damage : 0));
        const damage = system.box.kind === "beam" ? system.box.damage : flat;
        return { ...system, kind, number: index + 1, name: length > 1 ? `${kind} ${index + 1}` : kind, damage };
      }),
  );
}

export const isReady = (weapon: Weapon): boolean => !weapon.lost && (weapon.kind === "beam" || weapon.rounds > 0);

const damageAt = (weapon: Weapon, range: number): number =>
  weapon.damage[BANDS.findIndex(({ reach }) => range <= reach)] ?? 0;

const reachOf = (weapon: Weapon): number => BANDS.findLast((_, band) => weapon.damage[band])?.reach ?? 0;

/** Every beam of `weapons`, but of their torpedoes and missiles one box each: the rest is kept for another order. */
const oneLoad = (weapons: readonly Weapon[]): Weapon[] =>
  weapons.filter((weapon) => weapon.kind === "beam" || weapon === weapons.find(({ kind }) => kind === weapon.kind));

const shotsOf = (weapons: readonly Weapon[], range: number): Shot[] =>
  weapons.flatMap((weapon) =>
    Array.from({ length: weapon.kind === "beam" ? 1 : weapon.rounds }, () => ({
      weapon,
      damage: damageAt(weapon, range),
    })),
  );

/** `beam`, `beam 2`, `beam 4/3/2`, `torps`, `all`. */
function isCalled(weapon: Weapon, word: string): boolean {
  const [, stem = "", which] = /^(?:all )?([a-z]+) ?(\d[\d/ ]*)?$/.exec(word) ?? [];
  if (/^(all|everything)$/.test(stem)) return which === undefined;
  if (!stem.startsWith(weapon.kind.slice(0, 4))) return false;
  return !which || [String(weapon.number), weapon.damage.join("/")].includes(which.replaceAll(" ", ""));
}

function calledFor(ship: Ship<KnightsSheet>, word: string, range: number): Weapon[] {
  const all = weaponsOf(ship.sheet);
  const called = all.filter((weapon) => isCalled(weapon, word));
  const weapons = all.filter(isReady).map(({ name }) => name);
  if (!called[0]) refuse({ kind: "no-such-weapon", ship: ship.name, weapon: word, weapons });
  const oneKind = called.every(({ kind }) => kind === called[0]?.kind);
  const weapon = called.length === 1 ? called[0].name : called[0].kind;
  const ready = called.filter(isReady);
  if (ready.length === 0) {
    if (!oneKind) refuse({ kind: "unarmed", ship: ship.name });
    refuse({ kind: called.every(({ lost }) => lost) ? "weapon-lost" : "weapon-spent", ship: ship.name, weapon });
  }
  const inRange = ready.filter((each) => damageAt(each, range) > 0);
  if (inRange.length === 0) {
    const reach = Math.max(...ready.map(reachOf));
    refuse({ kind: "out-of-range", ship: ship.name, ...(oneKind && { weapon }), range, reach });
  }
  return oneLoad(inRange);
}

/** The beams; failing those, the only thing that reaches. Ammunition is never spent on a guess. */
function unnamed(ship: Ship<KnightsSheet>, range: number): Weapon[] {
  if (!weaponsOf(ship.sheet).some(isReady)) refuse({ kind: "unarmed", ship: ship.name });
  const inRange = calledFor(ship, "all", range);
  const beams = inRange.filter(({ kind }) => kind === "beam");
  if (beams.length > 0) return beams;
  if (inRange.length > 1) refuse({ kind: "weapon-needed", ship: ship.name, weapons: inRange.map(({ kind }) => kind) });
  return inRange;
}

function onlyShip(ships: NonEmpty<Ship<KnightsSheet>>): Ship<KnightsSheet> {
  return ships.length === 1 ? ships[0] : refuse({ kind: "one-ship-at-a-time" });
}

/** The shots that an order declares, in the order in which they are rolled. */
export function declare(ships: NonEmpty<Ship<KnightsSheet>>, aim: Aim): Shot[] {
  const ship = onlyShip(ships);
  const range = aim.range ?? 0;
  if (!Number.isFinite(range) || range < 0) refuse({ kind: "bad-range", range });
  const words = fold(aim.weapon ?? "")
    .split(/[,+&]| and /)
    .map(fold)
    .filter(Boolean);
  const called = words.length > 0 ? words.flatMap((word) => calledFor(ship, word, range)) : unnamed(ship, range);
  const weapons = [...new Map(called.map((weapon) => [weapon.name, weapon])).values()];
  // Torpedoes and missiles do the same damage as far as they reach, so naming them is enough.
  if (aim.range === undefined && weapons.some(({ kind }) => kind === "beam")) {
    refuse({ kind: "range-needed", ship: ship.name });
  }
  const shots = shotsOf(weapons, range);
  const guns = aim.guns ?? shots.length;
  // A salvo of torpedoes cannot be split.
  const least = Math.max(1, shots.findLastIndex(({ weapon }) => weapon.kind === "torpedoes") + 1);
  if (!Number.isInteger(guns) || guns < least || guns > shots.length) {
    refuse({ kind: "bad-guns", guns, least, most: shots.length });
  }
  if (guns > MAX_SHOTS) refuse({ kind: "too-many", of: "shots", most: MAX_SHOTS });
  return shots.slice(0, guns);
}

/** For each band, each kind of weapon that reaches it, and all of them together. At most 9. */
export function choices(ships: NonEmpty<Ship<KnightsSheet>>): KnightsChoice[] {
  const ship = onlyShip(ships);
  const ready = weaponsOf(ship.sheet).filter(isReady);
  if (ready.length === 0) refuse({ kind: "unarmed", ship: ship.name });
  return BANDS.flatMap((band) => {
    const kinds = [...new Set(ready.filter((each) => damageAt(each, band.reach) > 0).map(({ kind }) => kind))];
    return (kinds.length > 1 ? [...kinds, "all" as const] : kinds).map((weapon): KnightsChoice => {
      const aim = { range: band.reach, weapon };
      return { rules: "knights", aim, band, shots: declare(ships, aim).map(({ damage }) => damage) };
    });
  });
}

import { assign, type FactTable, fieldsIn, setBalance, settersIn } from "../../../engine/fact-table.ts";
import type { Setter } from "../../../engine/facts.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { isNone, parseChoice, parseHouses, parseWhole, parseYesNo } from "../../../engine/values.ts";
import { placeBase, requireExterior } from "./base.ts";
import { type Area, areasOf, byArea, parseArea } from "./map.ts";
import { refuse } from "./refusals.ts";
import { SHIP_FACTS } from "./ship-overrides.ts";
import { type Base, type House, RICHNESSES, type State } from "./state.ts";
import type { AsteroidPlay } from "./types.ts";

const MOST = 100_000;

type OwnHouse = { play: AsteroidPlay; house: House };

export const AREA_FACTS = {
  richness: (text, { game, area }) => {
    const others = game.richness.filter((known) => known.area !== area);
    const set = isNone(text) ? [] : [{ area, richness: parseChoice(text, RICHNESSES) }];
    game.richness = [...others, ...set].sort((a, b) => byArea(a.area, b.area));
  },
} satisfies FactTable<{ game: State; area: Area }>;

/** A rival's name follows it. */
export const FOUND_BASE = "found_base_of";

const movingBase = ({ base }: House): Exclude<Base, { state: "standing" }> =>
  base && base.state !== "standing" ? base : refuse({ kind: "base-not-moving" });

function findSetters({ campaign }: AsteroidPlay, house: House): Setter[] {
  return campaign.houses
    .filter((rival) => rival !== house.name)
    .map((rival) => ({
      key: `${house.name}.${FOUND_BASE} ${rival}`,
      set: (text) => {
        house.finds = house.finds.filter((find) => find.house !== rival);
        if (isNone(text)) return;
        house.finds.push({ house: rival, area: requireExterior(parseArea(text)), turn: campaign.turn, gone: false });
      },
    }));
}

export const STANDING_FACTS = {
  ore: (text, { house }) => setBalance(house.ore, parseWhole(text, 0, MOST)),
  ap: (text, { house }) => setBalance(house.ap, parseWhole(text, 0, MOST)),
  exhausted: (_, { house }) =>
    refuseOverride({ kind: "follows-from", key: `${house.name}.exhausted`, source: `${house.name}.ap` }),
  bases_destroyed: (text, { play, house }) =>
    assign(house, { basesDestroyed: parseWhole(text, 0, play.campaign.houses.length - 1) }),
  base: (text, { play, house }) => placeBase(play, house, parseArea(text)),
  painted: (text, { house }) => assign(house, { painted: parseYesNo(text) }),
  house_ships: (text, { house }) => assign(house, { houseShips: parseYesNo(text) }),
  absences: (text, { house }) => assign(house, { absences: parseWhole(text, 0, 99) }),
} satisfies FactTable<OwnHouse>;

export const SCORE_FACTS = {
  ore_peak: (text, { house }) => assign(house, { orePeak: parseWhole(text, 0, MOST) }),
  scored: (text, { play, house }) =>
    assign(house, {
      scored: parseHouses({ houses: play.campaign.houses.filter((name) => name !== house.name) }, text),
    }),
} satisfies FactTable<OwnHouse>;

export const MOVING_BASE_FACTS = {
  next_base: (text, { house }) => {
    const base = movingBase(house);
    const area = requireExterior(parseArea(text));
    if (base.state === "lifted") base.to = area;
    else base.area = area;
  },
  next_base_turn: (text, { play, house }) =>
    assign(movingBase(house), { standsOn: parseWhole(text, play.campaign.turn, 9999) }),
} satisfies FactTable<OwnHouse>;

const HOUSE_FACTS = { ...STANDING_FACTS, ...SCORE_FACTS, ...MOVING_BASE_FACTS };

export const FACT_FIELDS = [...fieldsIn(AREA_FACTS, HOUSE_FACTS, SHIP_FACTS), FOUND_BASE];

export function setters(play: AsteroidPlay): Setter[] {
  return [
    ...areasOf("A").flatMap((area) => settersIn(area, AREA_FACTS, { game: play.campaign.game, area })),
    ...play.campaign.game.houses.flatMap((house) => [
      ...settersIn(house.name, HOUSE_FACTS, { play, house }),
      ...findSetters(play, house),
      ...house.ships.flatMap((ship) => settersIn(`${house.name}/${ship.name}`, SHIP_FACTS, { play, house, ship })),
    ]),
  ];
}

import { assign, setBalance, settersIn } from "../../../engine/fact-table.ts";
import { type Setter, settersUnder } from "../../../engine/facts.ts";
import { sortedNames } from "../../../engine/names.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { isNone, parseChoice, parseHouse, parseWhole, parseYesNo } from "../../../engine/values.ts";
import { placeBase, requireExterior } from "./base.ts";
import { type Area, areasOf, byArea, parseArea } from "./map.ts";
import { refuse } from "./refusals.ts";
import { SHIP_FACTS } from "./ship-overrides.ts";
import { type Base, type House, RICHNESSES } from "./state.ts";
import type { AsteroidPlay } from "./types.ts";

const MOST = 100_000;

function richnessSetters({ campaign: { game } }: AsteroidPlay, area: Area): Setter[] {
  return settersUnder(area, {
    richness: (text) => {
      const others = game.richness.filter((known) => known.area !== area);
      const set = isNone(text) ? [] : [{ area, richness: parseChoice(text, RICHNESSES) }];
      game.richness = [...others, ...set].sort((a, b) => byArea(a.area, b.area));
    },
  });
}

const movingBase = ({ base }: House): Exclude<Base, { state: "standing" }> =>
  base && base.state !== "standing" ? base : refuse({ kind: "base-not-moving" });

function findSetters({ campaign }: AsteroidPlay, house: House): Setter[] {
  return campaign.houses
    .filter((rival) => rival !== house.name)
    .map((rival) => ({
      key: `${house.name}.found_base_of ${rival}`,
      set: (text) => {
        house.finds = house.finds.filter((find) => find.house !== rival);
        if (isNone(text)) return;
        house.finds.push({ house: rival, area: requireExterior(parseArea(text)), turn: campaign.turn, gone: false });
      },
    }));
}

function houseSetters(play: AsteroidPlay, house: House): Setter[] {
  const { campaign } = play;
  return settersUnder(house.name, {
    ore: (text) => setBalance(house.ore, parseWhole(text, 0, MOST)),
    ap: (text) => setBalance(house.ap, parseWhole(text, 0, MOST)),
    exhausted: () =>
      refuseOverride({ kind: "follows-from", key: `${house.name}.exhausted`, source: `${house.name}.ap` }),
    bases_destroyed: (text) => assign(house, { basesDestroyed: parseWhole(text, 0, campaign.houses.length - 1) }),
    base: (text) => placeBase(play, house, parseArea(text)),
    painted: (text) => assign(house, { painted: parseYesNo(text) }),
    house_ships: (text) => assign(house, { houseShips: parseYesNo(text) }),
    absences: (text) => assign(house, { absences: parseWhole(text, 0, 99) }),
    ore_peak: (text) => assign(house, { orePeak: parseWhole(text, 0, MOST) }),
    scored: (text) => {
      const rivals = { houses: campaign.houses.filter((name) => name !== house.name) };
      assign(house, {
        scored: isNone(text) ? [] : sortedNames(text.split(",").map((name) => parseHouse(rivals, name))),
      });
    },
    next_base: (text) => {
      const base = movingBase(house);
      const area = requireExterior(parseArea(text));
      if (base.state === "lifted") base.to = area;
      else base.area = area;
    },
    next_base_turn: (text) => assign(movingBase(house), { standsOn: parseWhole(text, campaign.turn, 9999) }),
  });
}

export function setters(play: AsteroidPlay): Setter[] {
  return [
    ...areasOf("A").flatMap((area) => richnessSetters(play, area)),
    ...play.campaign.game.houses.flatMap((house) => [
      ...houseSetters(play, house),
      ...findSetters(play, house),
      ...house.ships.flatMap((ship) => settersIn(`${house.name}/${ship.name}`, SHIP_FACTS, { play, house, ship })),
    ]),
  ];
}

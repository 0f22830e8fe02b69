import { isSettled } from "../../../engine/battle.ts";
import { assign, type FactTable, fieldsIn, setBalance, settersIn } from "../../../engine/fact-table.ts";
import type { Setter } from "../../../engine/facts.ts";
import { sum } from "../../../engine/lists.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { isNone, parseChoice, parseHouse, parseWhole, parseYesNo } from "../../../engine/values.ts";
import { setCounter } from "./battles/aftermath.ts";
import { boardOf } from "./board.ts";
import { seatOf } from "./homes.ts";
import { dropEmptyForces, forceToJoin, groundOf, isAlive, RESERVE, scoreOf } from "./house.ts";
import { MOST, rulesOf } from "./house-rules.ts";
import { parseFeature, parsePlace, UNEXPLORED } from "./names.ts";
import { forceName } from "./orders/form.ts";
import { afterOverride, requireFree } from "./referee.ts";
import { refuse } from "./refusals.ts";
import { Lookouts, remember } from "./sight.ts";
import { siteOf } from "./sites.ts";
import type { Force, House, Unit } from "./state.ts";
import type { CustomBattle, CustomCampaign, CustomPlay } from "./types.ts";

const follows = (key: string, source: string): never => refuseOverride({ kind: "follows-from", key, source });
const whole = (text: string): number => parseWhole(text, -MOST, MOST);

type OwnHouse = { campaign: CustomCampaign; house: House };
type OwnPlace = { campaign: CustomCampaign; name: string };

export const HOUSE_FACTS = {
  money: (text, { house }) => setBalance(house.money, whole(text)),
  score: (text, { campaign, house }) =>
    assign(house, { bonus: house.bonus + whole(text) - scoreOf(groundOf(campaign), house) }),
  places: (_, { house }) => follows(`${house.name}.places`, "<Place>.owner"),
  home(text, { campaign, house }) {
    const board = boardOf(campaign.game);
    const place = isNone(text) ? null : parsePlace(board, text);
    const isTaken = campaign.game.houses.some((other) => other !== house && other.home === place);
    house.home = place !== null && isTaken ? refuse(board, { kind: "home-taken", place, free: [] }) : place;
  },
  out: (_, { house }) => follows(`${house.name}.out`, "<Place>.owner"),
} satisfies FactTable<OwnHouse>;

const counterSetters = ({ game }: CustomCampaign, house: House): Setter[] =>
  boardOf(game).edition.counters.map((counter) => ({
    key: `${house.name}.${counter}`,
    set: (text) => setCounter(house, counter, () => whole(text)),
  }));

const PLACE_FACTS = {
  owner(text, { campaign, name }) {
    const before = new Lookouts(campaign);
    siteOf(campaign.game, name).owner = isNone(text) ? null : parseHouse(campaign, text);
    if (campaign.turn > 0) remember(campaign, before);
  },
  guard: (text, { campaign, name }) =>
    assign(siteOf(campaign.game, name), { guard: isNone(text) ? 0 : parseWhole(text, 0, MOST) }),
  features(text, { campaign, name }) {
    const { game } = campaign;
    const wanted = isNone(text) ? [] : [...new Set(text.split(",").map((each) => parseFeature(boardOf(game), each)))];
    const [site, printed] = [siteOf(game, name), groundOf(campaign).printedFeatures(name)];
    site.removed = printed.filter((feature) => !wanted.includes(feature));
    site.added = wanted
      .filter((feature) => site.isRazed || !printed.includes(feature))
      .map((feature) => site.added.find((old) => old.name === feature) ?? { name: feature, until: null });
  },
  razed(text, { campaign, name }) {
    const isRazed = parseYesNo(text);
    assign(siteOf(campaign.game, name), { isRazed, ...(isRazed && { added: [] }) });
  },
} satisfies FactTable<OwnPlace>;

/** In a campaign that has finds. */
export const PLACE_AND_FIND_FACTS = {
  ...PLACE_FACTS,
  find(text, { campaign: { game }, name }) {
    const chosen = isNone(text) ? null : parseChoice(text, [...boardOf(game).finds.keys(), UNEXPLORED, "none"]);
    const site = siteOf(game, name);
    if (chosen === UNEXPLORED) delete site.find;
    else site.find = chosen;
  },
} satisfies FactTable<OwnPlace>;

export const FORCE_FACTS = {
  place(text, { campaign, house, force }) {
    const board = boardOf(campaign.game);
    if (campaign.turn === 0) refuse(board, { kind: "no-place-yet" });
    requireFree(campaign, house, force.name);
    const place = parsePlace(board, text);
    if (place !== force.place) assign(force, { place, isFortified: false, cameFrom: null });
  },
  points: (_, { campaign, house, force }) =>
    follows(
      `${house.name}/${force.name}.points`,
      rulesOf(campaign).forces === "units" ? `${house.name}/<Unit>.force` : "campaign.battle_points",
    ),
  fortified: (text, { force }) => assign(force, { isFortified: parseYesNo(text) }),
} satisfies FactTable<OwnHouse & { force: Force }>;

/** To a force wherever that stands. A new one starts where the unit is, or for a destroyed unit at its house's seat. */
function transfer(campaign: CustomCampaign, house: House, unit: Unit, text: string | null): void {
  const ground = groundOf(campaign);
  const name = text === null ? RESERVE : forceName({ ground, ...house }, text);
  const placeOf = (force: string | null): string | null | undefined =>
    house.forces.find((each) => each.name === force)?.place;
  for (const force of [unit.force, text === null ? null : name])
    if (force !== null) requireFree(campaign, house, force);
  const seat = campaign.turn === 0 ? null : (seatOf(ground, house) ?? house.forces[0]?.place ?? house.home);
  const place = (text === null ? undefined : placeOf(name)) ?? placeOf(unit.force) ?? seat;
  if (place === null && campaign.turn > 0) refuse(ground.board, { kind: "no-place-yet" });
  unit.force = forceToJoin(campaign, house, name, place).name;
  dropEmptyForces(house);
}

export const UNIT_FACTS = {
  force: (text, { campaign, house, unit }) => transfer(campaign, house, unit, text),
  damage(text, { campaign, unit }) {
    if (unit.hull === null) refuse(boardOf(campaign.game), { kind: "no-hull", unit: unit.name });
    unit.damage = parseWhole(text, 0, unit.hull - 1);
  },
  status(text, { campaign, house, unit }) {
    if (parseChoice(text, ["active", "destroyed"]) === "destroyed") unit.force = null;
    else if (!isAlive(unit)) transfer(campaign, house, unit, null);
    dropEmptyForces(house);
  },
  xp: (text, { unit }) => assign(unit, { xp: parseWhole(text, 0, 9999) }),
  rank: (_, { house, unit }) => follows(`${house.name}/${unit.name}.rank`, `${house.name}/${unit.name}.xp`),
  kills: (text, { unit }) => assign(unit, { kills: parseWhole(text, 0, 9999) }),
} satisfies FactTable<OwnHouse & { unit: Unit }>;

export const BATTLE_FACTS = {
  result: (_, { number }) =>
    refuseOverride({ kind: "use-command", key: `battle ${number}.result`, command: "battle report" }),
} satisfies FactTable<CustomBattle>;

export const SIDE_FACTS = {
  points(text, { battle, detail }) {
    const side = battle.sides.find(({ house }) => house === detail.house);
    if (isSettled(battle)) refuseOverride({ kind: "battle-over", number: battle.number });
    if (side?.points === undefined)
      return follows(`battle ${battle.number}.${detail.house}.points`, `${detail.house}/<Unit>.status`);
    side.points = parseWhole(text, 1, MOST);
    const kept = detail.sources.filter(({ source }) => source !== "referee");
    const given = sum(detail.sources.filter(({ source }) => source === "referee").map((each) => each.points));
    assign(detail, {
      points: side.points,
      sources: [...kept, { source: "referee", points: given + side.points - detail.points }],
    });
  },
} satisfies FactTable<{ battle: CustomBattle; detail: CustomBattle["detail"]["sides"][number] }>;

export const FACT_FIELDS = fieldsIn(
  HOUSE_FACTS,
  PLACE_AND_FIND_FACTS,
  FORCE_FACTS,
  UNIT_FACTS,
  BATTLE_FACTS,
  SIDE_FACTS,
);

export function setters({ campaign }: CustomPlay): Setter[] {
  const { places, finds } = boardOf(campaign.game);
  const all = [
    ...campaign.game.houses.flatMap((house) => [
      ...settersIn(house.name, HOUSE_FACTS, { campaign, house }),
      ...counterSetters(campaign, house),
      ...house.forces.flatMap((force) =>
        settersIn(`${house.name}/${force.name}`, FORCE_FACTS, { campaign, house, force }),
      ),
      ...house.units.flatMap((unit) => settersIn(`${house.name}/${unit.name}`, UNIT_FACTS, { campaign, house, unit })),
    ]),
    ...places.flatMap(({ name }) =>
      settersIn(name, finds.size > 0 ? PLACE_AND_FIND_FACTS : PLACE_FACTS, { campaign, name }),
    ),
    ...campaign.battles.flatMap((battle) => [
      ...settersIn(`battle ${battle.number}`, BATTLE_FACTS, battle),
      ...battle.detail.sides.flatMap((detail) =>
        settersIn(`battle ${battle.number}.${detail.house}`, SIDE_FACTS, { battle, detail }),
      ),
    ]),
  ];
  return all.map(({ key, set }) => ({
    key,
    set(text) {
      set(text);
      afterOverride(campaign);
    },
  }));
}

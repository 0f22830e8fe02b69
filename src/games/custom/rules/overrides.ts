import { isSettled } from "../../../engine/battle.ts";
import { assign, setBalance } from "../../../engine/fact-table.ts";
import { type Setter, settersUnder } from "../../../engine/facts.ts";
import { sum } from "../../../engine/lists.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { isNone, parseChoice, parseHouse, parseWhole, parseYesNo } from "../../../engine/values.ts";
import { setCounter } from "./battles/aftermath.ts";
import { boardOf } from "./board.ts";
import type { Place } from "./edition.ts";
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

const follows = (key: string, source: string) => (): never => refuseOverride({ kind: "follows-from", key, source });

function houseSetters(campaign: CustomCampaign, house: House): Setter[] {
  const board = boardOf(campaign.game);
  const { name } = house;
  const whole = (text: string): number => parseWhole(text, -MOST, MOST);
  return [
    ...settersUnder(name, {
      money: (text) => setBalance(house.money, whole(text)),
      score: (text) => assign(house, { bonus: house.bonus + whole(text) - scoreOf(groundOf(campaign), house) }),
      places: follows(`${name}.places`, "<Place>.owner"),
      out: follows(`${name}.out`, "<Place>.owner"),
      home(text) {
        const place = isNone(text) ? null : parsePlace(board, text);
        const isTaken = campaign.game.houses.some((other) => other !== house && other.home === place);
        house.home = place !== null && isTaken ? refuse(board, { kind: "home-taken", place, free: [] }) : place;
      },
    }),
    ...board.edition.counters.map((counter) => ({
      key: `${name}.${counter}`,
      set: (text: string) => setCounter(house, counter, () => whole(text)),
    })),
  ];
}

function placeSetters(campaign: CustomCampaign, { name }: Place): Setter[] {
  const { game } = campaign;
  const { finds } = boardOf(game);
  function find(text: string): void {
    const chosen = isNone(text) ? null : parseChoice(text, [...finds.keys(), UNEXPLORED, "none"]);
    const site = siteOf(game, name);
    if (chosen === UNEXPLORED) delete site.find;
    else site.find = chosen;
  }
  return settersUnder(name, {
    ...(finds.size > 0 && { find }),
    owner(text) {
      const before = new Lookouts(campaign);
      siteOf(game, name).owner = isNone(text) ? null : parseHouse(campaign, text);
      if (campaign.turn > 0) remember(campaign, before);
    },
    guard: (text) => assign(siteOf(game, name), { guard: isNone(text) ? 0 : parseWhole(text, 0, MOST) }),
    razed(text) {
      const isRazed = parseYesNo(text);
      assign(siteOf(game, name), { isRazed, ...(isRazed && { added: [] }) });
    },
    features(text) {
      const wanted = isNone(text) ? [] : [...new Set(text.split(",").map((each) => parseFeature(boardOf(game), each)))];
      const [site, printed] = [siteOf(game, name), groundOf(campaign).printedFeatures(name)];
      site.removed = printed.filter((feature) => !wanted.includes(feature));
      site.added = wanted
        .filter((feature) => site.isRazed || !printed.includes(feature))
        .map((feature) => site.added.find((old) => old.name === feature) ?? { name: feature, until: null });
    },
  });
}

function forceSetters(campaign: CustomCampaign, house: House, force: Force): Setter[] {
  const board = boardOf(campaign.game);
  const key = `${house.name}/${force.name}`;
  return settersUnder(key, {
    place(text) {
      if (campaign.turn === 0) refuse(board, { kind: "no-place-yet" });
      requireFree(campaign, house, force.name);
      const place = parsePlace(board, text);
      if (place !== force.place) assign(force, { place, isFortified: false, cameFrom: null });
    },
    points: follows(
      `${key}.points`,
      rulesOf(campaign).forces === "units" ? `${house.name}/<Unit>.force` : "campaign.battle_points",
    ),
    fortified: (text) => assign(force, { isFortified: parseYesNo(text) }),
  });
}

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

function unitSetters(campaign: CustomCampaign, house: House, unit: Unit): Setter[] {
  const key = `${house.name}/${unit.name}`;
  return settersUnder(key, {
    force: (text) => transfer(campaign, house, unit, text),
    damage(text) {
      if (unit.hull === null) refuse(boardOf(campaign.game), { kind: "no-hull", unit: unit.name });
      unit.damage = parseWhole(text, 0, unit.hull - 1);
    },
    status(text) {
      if (parseChoice(text, ["active", "destroyed"]) === "destroyed") unit.force = null;
      else if (!isAlive(unit)) transfer(campaign, house, unit, null);
      dropEmptyForces(house);
    },
    xp: (text) => assign(unit, { xp: parseWhole(text, 0, 9999) }),
    kills: (text) => assign(unit, { kills: parseWhole(text, 0, 9999) }),
    rank: follows(`${key}.rank`, `${key}.xp`),
  });
}

function battleSetters(battle: CustomBattle): Setter[] {
  const prefix = `battle ${battle.number}`;
  const result = (): never =>
    refuseOverride({ kind: "use-command", key: `${prefix}.result`, command: "battle report" });
  const points = battle.detail.sides.flatMap((detail) =>
    settersUnder(`${prefix}.${detail.house}`, {
      points(text) {
        const side = battle.sides.find(({ house }) => house === detail.house);
        if (isSettled(battle)) refuseOverride({ kind: "battle-over", number: battle.number });
        if (side?.points === undefined)
          return follows(`${prefix}.${detail.house}.points`, `${detail.house}/<Unit>.status`)();
        side.points = parseWhole(text, 1, MOST);
        const kept = detail.sources.filter(({ source }) => source !== "referee");
        const given = sum(detail.sources.filter(({ source }) => source === "referee").map((each) => each.points));
        assign(detail, {
          points: side.points,
          sources: [...kept, { source: "referee", points: given + side.points - detail.points }],
        });
      },
    }),
  );
  return [...settersUnder(prefix, { result }), ...points];
}

export function setters({ campaign }: CustomPlay): Setter[] {
  const { game } = campaign;
  const all = [
    ...game.houses.flatMap((house) => [
      ...houseSetters(campaign, house),
      ...house.forces.flatMap((force) => forceSetters(campaign, house, force)),
      ...house.units.flatMap((unit) => unitSetters(campaign, house, unit)),
    ]),
    ...boardOf(game).places.flatMap((place) => placeSetters(campaign, place)),
    ...campaign.battles.flatMap(battleSetters),
  ];
  return all.map(({ key, set }) => ({
    key,
    set(text) {
      set(text);
      afterOverride(campaign);
    },
  }));
}

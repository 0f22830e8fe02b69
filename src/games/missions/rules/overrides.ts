import { type Battle, isSettled } from "../../../engine/battle.ts";
import { assign, type FactTable, fieldsIn, settersIn } from "../../../engine/fact-table.ts";
import type { Setter } from "../../../engine/facts.ts";
import { required } from "../../../engine/lists.ts";
import { refuse as refuseOverride } from "../../../engine/refusals.ts";
import { isNone, parseChoice, parseWhole, parseYesNo } from "../../../engine/values.ts";
import { removeMarker } from "./enemy/pefs.ts";
import { muster } from "./enemy/resolution.ts";
import { forceNamed, homeBox, regroup } from "./forces.ts";
import { parseBox } from "./map.ts";
import { endIfBroken } from "./morale.ts";
import { mayDeployIn } from "./orders/deploy.ts";
import { escort } from "./orders/escort.ts";
import { refuse } from "./refusals.ts";
import { FLEET_FACTS, parseQuality, placeConvoy, placeForce, placeMarker, SHIP_FACTS } from "./ship-overrides.ts";
import { ENEMY, markerName, shipsOf, shipsUnder } from "./ships.ts";
import { type Force, type Marker, RESULTS, type State } from "./state.ts";
import { MISSIONS } from "./tables.ts";
import type { Missions, MissionsPlay } from "./types.ts";

const MOST_MORALE = 99;
const MOST_ENEMY_SHIPS = 200;

const followsFrom = (key: string, source: string): never => refuseOverride({ kind: "follows-from", key, source });
const begun = <Mission>(mission: Mission | null | undefined): Mission => mission ?? refuse({ kind: "no-mission" });

function setMission(game: State, text: string): void {
  if (game.mission) refuse({ kind: "mission-under-way" });
  game.kind = parseChoice(text, MISSIONS);
  if (game.kind !== "convoy") game.escort = null;
  for (const force of game.forces) if (!mayDeployIn(game.kind, force.box)) force.box = force.start = homeBox(game.kind);
}

export const CAMPAIGN_FACTS = {
  mission: (text, game) => setMission(game, text),
  last_result: (text, game) => assign(begun(game.record.at(-1)), { result: parseChoice(text, RESULTS) }),
  round: (text, game) => assign(begun(game.mission), { round: parseWhole(text, 1, 9999) }),
} satisfies FactTable<State>;

export const SIDE_FACTS = {
  morale: (text, { play, side }) => {
    play.campaign.game.morale[side] = parseWhole(text, play.campaign.turn === 0 ? 1 : 0, MOST_MORALE);
    endIfBroken(play);
  },
} satisfies FactTable<{ play: MissionsPlay; side: "player" | "enemy" }>;

export const CONVOY_FACTS = {
  box: (text, game) => placeConvoy(game, parseBox(text)),
  leg: (text, game) =>
    assign(game.mission?.convoy ?? refuse({ kind: "no-convoy" }), { leg: parseChoice(text, ["out", "home"]) }),
  merchants: () => followsFrom("convoy.merchants", "<House>/Merchant 1.status"),
  escort: (text, game) => {
    const named = game.forces.map((force) => ({ name: `${force.house}/${force.name}`, force }));
    if (isNone(text)) game.escort = null;
    else escort(game, forceNamed(named, text).force);
  },
} satisfies FactTable<State>;

export const MARKER_FACTS = {
  box: (text, { game, marker }) => {
    if (isNone(text)) removeMarker(game, required(game.mission, "mission"), marker);
    else placeMarker(game, marker, parseBox(text));
  },
  quality: (text, { game, marker }) => {
    marker.quality = parseQuality(text);
    for (const ship of shipsUnder(game, marker)) ship.quality = marker.quality;
  },
} satisfies FactTable<{ game: State; marker: Marker }>;

export const FORCE_FACTS = {
  box: (text, { game, force }) => placeForce(game, force, parseBox(text)),
  flagship: (text, { game, force }) => {
    const ships = shipsOf(game, force).map((ship) => ship.name);
    force.flagship = parseChoice(text, ships);
  },
  quality: (_, { force: { house, name, flagship } }) =>
    followsFrom(`${house}/${name}.quality`, `${house}/${flagship}.quality`),
  active: (text, { play, force }) => {
    play.require("orders");
    force.active = parseYesNo(text) && !force.reserve;
  },
  order: (_, { force }) =>
    refuseOverride({ kind: "use-command", key: `${force.house}/${force.name}.order`, command: "ref orders" }),
} satisfies FactTable<{ play: MissionsPlay; game: State; force: Force }>;

/** For a table that has fewer miniatures than the dice ask for, or more. */
function setEnemyShips(game: State, battle: Battle<Missions>, text: string): void {
  if (isSettled(battle)) refuseOverride({ kind: "battle-over", number: battle.number });
  const side = required(
    battle.sides.find(({ house }) => house === ENEMY),
    "enemy",
  );
  const marker = game.mission?.markers.find((each) => each.resolved && each.box === battle.detail.box);
  const wanted = parseWhole(text, 1, marker ? MOST_ENEMY_SHIPS : side.ships.length);
  const dropped = side.ships.splice(wanted);
  game.ships = game.ships.filter((ship) => ship.house !== ENEMY || !dropped.includes(ship.name));
  if (marker) side.ships.push(...muster(game, marker, wanted - side.ships.length).map((ship) => ship.name));
  battle.detail.enemyShips = wanted;
  regroup(game);
}

export const BATTLE_FACTS = {
  enemy_ships: (text, { game, battle }) => setEnemyShips(game, battle, text),
} satisfies FactTable<{ game: State; battle: Battle<Missions> }>;

export const FACT_FIELDS = fieldsIn(
  CAMPAIGN_FACTS,
  SIDE_FACTS,
  CONVOY_FACTS,
  MARKER_FACTS,
  BATTLE_FACTS,
  FLEET_FACTS,
  FORCE_FACTS,
  SHIP_FACTS,
);

export function setters(play: MissionsPlay): Setter[] {
  const { game, battles, houses } = play.campaign;
  return [
    ...settersIn("campaign", CAMPAIGN_FACTS, game),
    ...(["player", "enemy"] as const).flatMap((side) => settersIn(side, SIDE_FACTS, { play, side })),
    ...settersIn("convoy", CONVOY_FACTS, game),
    ...(game.mission?.markers ?? []).flatMap((marker) => settersIn(markerName(marker), MARKER_FACTS, { game, marker })),
    ...battles.flatMap((battle) => settersIn(`battle ${battle.number}`, BATTLE_FACTS, { game, battle })),
    ...houses.flatMap((house) => settersIn(house, FLEET_FACTS, { game, house })),
    ...game.forces.flatMap((force) => settersIn(`${force.house}/${force.name}`, FORCE_FACTS, { play, game, force })),
    ...game.ships.flatMap((ship) => settersIn(`${ship.house}/${ship.name}`, SHIP_FACTS, { play, game, ship })),
  ];
}

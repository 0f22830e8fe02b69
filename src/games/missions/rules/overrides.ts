import { type Battle, isSettled } from "../../../engine/battle.ts";
import { assign, settersIn } from "../../../engine/fact-table.ts";
import { type Setter, settersUnder } from "../../../engine/facts.ts";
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
import { fleetSetters, parseQuality, placeConvoy, placeForce, placeMarker, SHIP_FACTS } from "./ship-overrides.ts";
import { ENEMY, markerName, shipsOf, shipsUnder } from "./ships.ts";
import { type Force, type Marker, RESULTS, type State } from "./state.ts";
import { MISSIONS } from "./tables.ts";
import type { Missions, MissionsPlay } from "./types.ts";

const MOST_MORALE = 99;
const MOST_ENEMY_SHIPS = 200;

const followsFrom = (key: string, source: string) => (): never => refuseOverride({ kind: "follows-from", key, source });
const begun = <Mission>(mission: Mission | null | undefined): Mission => mission ?? refuse({ kind: "no-mission" });

function setMission(game: State, text: string): void {
  if (game.mission) refuse({ kind: "mission-under-way" });
  game.kind = parseChoice(text, MISSIONS);
  if (game.kind !== "convoy") game.escort = null;
  for (const force of game.forces) if (!mayDeployIn(game.kind, force.box)) force.box = force.start = homeBox(game.kind);
}

function markerSetters(game: State, marker: Marker): Setter[] {
  return settersUnder(markerName(marker), {
    box: (text) => {
      if (isNone(text)) removeMarker(game, required(game.mission, "mission"), marker);
      else placeMarker(game, marker, parseBox(text));
    },
    quality: (text) => {
      marker.quality = parseQuality(text);
      for (const ship of shipsUnder(game, marker)) ship.quality = marker.quality;
    },
  });
}

function forceSetters(play: MissionsPlay, force: Force): Setter[] {
  const { game } = play.campaign;
  const prefix = `${force.house}/${force.name}`;
  const ships = shipsOf(game, force).map((ship) => ship.name);
  return settersUnder(prefix, {
    box: (text) => placeForce(game, force, parseBox(text)),
    flagship: (text) => assign(force, { flagship: parseChoice(text, ships) }),
    quality: followsFrom(`${prefix}.quality`, `${force.house}/${force.flagship}.quality`),
    active: (text) => {
      play.require("orders");
      force.active = parseYesNo(text) && !force.reserve;
    },
    order: () => refuseOverride({ kind: "use-command", key: `${prefix}.order`, command: "ref orders" }),
  });
}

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

export function setters(play: MissionsPlay): Setter[] {
  const { game, battles, houses, turn } = play.campaign;
  const moraleSetters = (side: "player" | "enemy"): Setter[] =>
    settersUnder(side, {
      morale: (text) => {
        game.morale[side] = parseWhole(text, turn === 0 ? 1 : 0, MOST_MORALE);
        endIfBroken(play);
      },
    });
  return [
    ...settersUnder("campaign", {
      mission: (text) => setMission(game, text),
      last_result: (text) => assign(begun(game.record.at(-1)), { result: parseChoice(text, RESULTS) }),
      round: (text) => assign(begun(game.mission), { round: parseWhole(text, 1, 9999) }),
    }),
    ...moraleSetters("player"),
    ...moraleSetters("enemy"),
    ...settersUnder("convoy", {
      box: (text) => placeConvoy(game, parseBox(text)),
      leg: (text) => {
        (game.mission?.convoy ?? refuse({ kind: "no-convoy" })).leg = parseChoice(text, ["out", "home"]);
      },
      merchants: followsFrom("convoy.merchants", "<House>/Merchant 1.status"),
      escort: (text) => {
        const named = game.forces.map((force) => ({ name: `${force.house}/${force.name}`, force }));
        if (isNone(text)) game.escort = null;
        else escort(game, forceNamed(named, text).force);
      },
    }),
    ...(game.mission?.markers ?? []).flatMap((marker) => markerSetters(game, marker)),
    ...battles.flatMap((battle) =>
      settersUnder(`battle ${battle.number}`, { enemy_ships: (text) => setEnemyShips(game, battle, text) }),
    ),
    ...houses.flatMap((house) => fleetSetters(play, house)),
    ...game.forces.flatMap((force) => forceSetters(play, force)),
    ...game.ships.flatMap((ship) => settersIn(`${ship.house}/${ship.name}`, SHIP_FACTS, { play, game, ship })),
  ];
}

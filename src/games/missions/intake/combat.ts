import { parseStats } from "../../../combat/intake/stats.ts";
import type { NewShip } from "../../../combat/rules/decide.ts";
import { type Combat, GAMES } from "../../../combat/rules/state.ts";
import { refuse } from "../../../combat/rules/text-refusals.ts";
import type { CombatResult } from "../../../combat/rules/views.ts";
import type { Battle, Loss, Outcome } from "../../../engine/battle.ts";
import { required } from "../../../engine/lists.ts";
import { fold, MAX_NAME_LENGTH } from "../../../engine/names.ts";
import { unwrap } from "../../../engine/refusal.ts";
import { ENEMY, fitted, isAfloat, tablesOf } from "../rules/ships.ts";
import type { Fitted, Missions, MissionsCampaign } from "../rules/types.ts";

const ALLIES = "Players";

/** The battle's ships, each with its name in the combat. Where two houses share a name, both get a number. */
function lineUp({ game }: MissionsCampaign, { sides }: Battle<Missions>): { ship: Fitted; name: string }[] {
  // Lost ships are numbered too, so that a referee's override in mid-combat renames nobody.
  const ships = sides.flatMap(({ house, ships: names }, side) =>
    game.ships.filter((ship) => ship.house === house && names.includes(ship.name)).map((ship) => ({ ship, side })),
  );
  return ships
    .map(({ ship, side }, at) => {
      const isShared = ships.some((other) => other.side !== side && fold(other.ship.name) === fold(ship.name));
      const long = `${ship.house}/${ship.name}`;
      const unique = [...long].length <= MAX_NAME_LENGTH ? long : `${[...ship.name].slice(0, 30).join("")} (${at + 1})`;
      return { ship: fitted(game, ship), name: isShared ? unique : ship.name };
    })
    .filter(({ ship }) => isAfloat(ship));
}

/** Damage keeps its share of the hull, as a record sheet may have more boxes than the campaign's hull, or fewer. */
const rescaled = (damage: number, from: number, to: number): number =>
  Math.min(to - 1, Math.round((damage * to) / from));

/** A player's ship is named before the enemy's, which are mostly copies of it. */
function requireRules(ships: ReturnType<typeof lineUp>, rules: Combat["rules"]): void {
  for (const { ship, name } of ships.toSorted(
    (a, b) => Number(a.ship.house === ENEMY) - Number(b.ship.house === ENEMY),
  )) {
    const own = ship.stats === null ? undefined : parseStats(ship.stats);
    if (own?.ok && own.value.rules !== rules)
      refuse({ kind: "ship-of-other-game", ship: name, rules: own.value.rules });
  }
}

export function battleShips(
  campaign: MissionsCampaign,
  battle: Battle<Missions>,
  { rules, doubleHull }: Pick<Combat, "rules" | "doubleHull">,
): NewShip[] {
  const game = GAMES[rules];
  const usual = tablesOf(campaign.game).gunfire[rules];
  const ships = lineUp(campaign, battle);
  requireRules(ships, rules);
  return ships.map(({ ship, name }) => {
    const stats = unwrap(parseStats(ship.stats ?? usual[ship.role], rules));
    const boxes = game.life(game.newSheet(name, stats, doubleHull)).of;
    const side = ship.house === ENEMY || battle.sides.length === 2 ? ship.house : ALLIES;
    return { side, name, stats, damage: rescaled(ship.damage, ship.hull, boxes) };
  });
}

export function battleOutcome(campaign: MissionsCampaign, battle: Battle<Missions>, result: CombatResult): Outcome {
  const destroyed = result.sides.flatMap((side) => side.destroyed);
  const survivors = result.sides.flatMap((side) => side.survivors);
  const ships = lineUp(campaign, battle);
  const losses = ships.flatMap(({ ship, name }): Loss[] => {
    const loss = { house: ship.house, ship: ship.name };
    const credited = result.kills.find(({ target }) => target === name)?.by;
    const killer = ships.find((each) => each.name === credited)?.ship;
    const by = killer && { house: killer.house, ship: killer.name };
    if (destroyed.includes(name)) return [{ ...loss, destroyed: true, ...(by && { by }) }];
    const sheet = survivors.find((each) => each.name === name);
    if (!sheet || sheet.damage <= rescaled(ship.damage, ship.hull, sheet.of)) return [];
    const damage = rescaled(sheet.damage, sheet.of, ship.hull);
    return damage > ship.damage ? [{ ...loss, destroyed: false, damage }] : [];
  });
  const ours = required(
    battle.sides.find((side) => !side.unseated),
    "players",
  ).house;
  const winner = result.winner === undefined ? null : result.winner === ENEMY ? ENEMY : ours;
  return { winner, losses, stakes: [] };
}

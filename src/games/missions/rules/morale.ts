import { rollMany } from "../../../engine/dice.ts";
import { required } from "../../../engine/lists.ts";
import { endCampaign } from "../../../engine/turn.ts";
import { rally, returnToPort } from "./forces.ts";
import type { Ending } from "./mission.ts";
import { ENEMY, merchantsOf, tablesOf } from "./ships.ts";
import type { MissionsPlay, MoraleRoll } from "./types.ts";

function rollMorale(play: MissionsPlay, side: "player" | "enemy", won: boolean): MoraleRoll {
  const { game } = play.campaign;
  const table = tablesOf(game).morale;
  const from = required(game.morale[side], "morale");
  const dice = rollMany(play.dice, `morale ${side}`, won ? table.winner_dice : table.loser_dice, 6);
  const passed = dice.filter(({ face }) => face <= from && face < table.always_fails_from).length;
  return { dice, passes: Math.min(passed, table.most_passes), from, to: from };
}

function testMorale(play: MissionsPlay, playersWon: boolean): void {
  const { game } = play.campaign;
  const player = rollMorale(play, "player", playersWon);
  const enemy = rollMorale(play, "enemy", !playersWon);
  const lead = player.passes - enemy.passes;
  if (lead !== 0) {
    const swing = tablesOf(game).morale[Math.abs(lead) === 1 ? "by_one" : "by_two"];
    const [ahead, behind] = lead > 0 ? [player, enemy] : [enemy, player];
    ahead.to = Math.max(0, ahead.from + swing.ahead);
    behind.to = Math.max(0, behind.from + swing.behind);
  }
  game.morale = { player: player.to, enemy: enemy.to };
  play.tell("public", { kind: "morale", player, enemy });
}

/** Ends the campaign if a side has no morale, or the players no warship. */
export function endIfBroken(play: MissionsPlay): boolean {
  const { game, houses, turn, phase } = play.campaign;
  if (turn === 0 || phase === "over") return phase === "over";
  const side = game.forces.length === 0 || game.morale.player === 0 ? "players" : game.morale.enemy === 0 && "enemy";
  if (!side) return false;
  play.tell("public", { kind: "broken", side, by: game.forces.length === 0 ? "losses" : "morale" });
  endCampaign(play, side === "enemy" ? houses : [ENEMY]);
  return true;
}

/** The side with the higher morale wins, and with equal morale neither does. */
export function finish(play: MissionsPlay): string[] {
  const { game, houses } = play.campaign;
  const [player, enemy] = [required(game.morale.player, "morale"), required(game.morale.enemy, "morale")];
  play.tell("public", { kind: "time-up", player, enemy });
  return player === enemy ? [] : player > enemy ? houses : [ENEMY];
}

export function endMission(play: MissionsPlay, { result, cause }: Ending): void {
  const { game } = play.campaign;
  const won = result !== "failure";
  const number = game.record.push({ kind: game.kind, result, cause });
  play.tell("public", {
    kind: "mission-ended",
    mission: game.kind,
    number,
    result,
    cause,
    merchants: merchantsOf(game).length,
  });
  if (endIfBroken(play)) return;
  testMorale(play, won);
  if (endIfBroken(play)) return;

  const die = play.dice.roll("next mission", 6);
  game.kind = required(tablesOf(game).next_mission[won ? "after_success" : "after_failure"][die.face - 1], "mission");
  game.mission = null;
  game.trails = [];
  returnToPort(game);
  rally(play);
  play.tell("public", { kind: "next-mission", mission: game.kind, die });
}

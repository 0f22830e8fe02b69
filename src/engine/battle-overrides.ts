import { areOneSide, stayingOut } from "./alliances.ts";
import { refuseDiplomacy } from "./diplomacy.ts";
import { sortedNames } from "./names.ts";
import { checkOutcome, settle } from "./outcome.ts";
import { refuseOverride } from "./override-refusals.ts";
import type { Play } from "./play.ts";
import { unfinishedBattle } from "./reports.ts";
import { advance } from "./turn.ts";
import { parseHouse } from "./values.ts";

/** While orders are open too, as a turn without battles has no other phase. The turn does not end without it. */
export function createBattle(play: Play, names: readonly string[], place: string): void {
  const { ruleset, campaign } = play;
  if (!ruleset.referee.arrangeBattle) refuseOverride({ kind: "not-in-this-game", what: "battles" });
  play.require("orders", "battles");
  const houses = sortedNames(names.map((name) => parseHouse(campaign, name)));
  if (houses.length < 2) refuseOverride({ kind: "needs-two-houses" });
  if (areOneSide(campaign, houses) || stayingOut(campaign, houses).length > 0)
    refuseDiplomacy({ kind: "allies-in-battle", houses });
  play.announce("public", { kind: "battle-arranged", houses });
  ruleset.referee.arrangeBattle(play, houses, ruleset.names.parsePlace(place, campaign));
  advance(play);
}

/** It keeps its number, and ends with no winner, no loser and no loss. */
export function cancelBattle(play: Play, number: number): void {
  const battle = unfinishedBattle(play, number, null);
  for (const side of battle.sides) side.conceded = false;
  settle(play, battle, checkOutcome(play, battle, { winner: null, losses: [], stakes: [] }), "cancelled");
  advance(play);
}

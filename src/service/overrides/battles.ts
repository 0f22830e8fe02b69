import { BATTLE_STATUSES } from "../../engine/battle.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { isNone, parseChoice } from "../../engine/values.ts";
import { act } from "../act.ts";
import { speak, speakerIn } from "../battles.ts";
import { type Binder, deskViewerOf } from "../binder.ts";
import { refuse } from "../refusals.ts";
import type { Caller } from "../service.ts";
import { reReport, withWinner } from "./re-report.ts";
import { asReferee } from "./referee.ts";

export function createBattle(binder: Binder, caller: Caller, houses: string[], place: string): Binder {
  // Whether it can be done tells where a rival's ships are.
  const isBlind = deskViewerOf(binder, caller).kind !== "referee";
  if (isBlind && binder.game.ruleset.arrangeBattle) refuse({ kind: "must-peek" });
  return act(binder, asReferee(binder, caller), { kind: "create-battle", houses, place }).binder;
}

/** A referee who plays has no more say in that seat's battles than the other sides. */
function requireBystander(binder: Binder, caller: Caller, number: number): void {
  asReferee(binder, caller);
  if (speakerIn(binder, caller, number) !== null) refuseOverride({ kind: "own-battle", number });
}

/** One that is settled is cancelled as if that had been done at first. */
export function cancelBattle(binder: Binder, caller: Caller, number: number): Binder {
  requireBystander(binder, caller, number);
  const battle = binder.world.campaign.battles[number - 1];
  const action = { kind: "cancel-battle", battle: number, by: null } as const;
  return battle?.status === "done" ? reReport(binder, caller, battle, () => action) : speak(binder, caller, action);
}

/** A battle's winner and status are more than facts: losses and books hang on them. Gives whether `key` is one. */
export function setBattleFact(
  binder: Binder,
  caller: Caller,
  key: string,
  value: string,
  reason: string | null,
): boolean {
  const battle = binder.world.campaign.battles.find(({ number }) => key.startsWith(`battle ${number}.`));
  if (!battle) return false;
  const { number } = battle;
  if ([`battle ${number}.winner`, `battle ${number}.status`].includes(key)) requireBystander(binder, caller, number);
  if (battle.status !== "done") return false;
  if (key === `battle ${number}.winner`) {
    const winner = isNone(value) ? null : value;
    reReport(
      binder,
      caller,
      battle,
      (settlement) => ({ kind: "report", battle: number, by: null, outcome: withWinner(settlement, winner) }),
      reason,
    );
    return true;
  }
  if (key !== `battle ${number}.status`) return false;
  const status = parseChoice(value, BATTLE_STATUSES);
  if (status === "done") return false;
  if (status === "reported") refuseByRule({ kind: "use-command", key, command: "battle report" });
  reReport(binder, caller, battle, () => ({ kind: "set", key, value: status, reason }), reason);
  return true;
}

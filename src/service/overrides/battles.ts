import { BATTLE_STATUSES, housesOf, isSettled, isUnsettled } from "../../engine/battle.ts";
import { findName } from "../../engine/names.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { isNone, parseChoice } from "../../engine/values.ts";
import { PUBLIC } from "../../engine/view.ts";
import { heldBeforeRevealPost } from "../../render/postponing.ts";
import { act, asReferee } from "../act.ts";
import { speak, speakerIn } from "../battles.ts";
import { deskViewerOf, type LoadedCampaign, viewFor } from "../loaded-campaign.ts";
import { mailSeat } from "../mail/mail.ts";
import { refuse } from "../refusals.ts";
import type { Caller } from "../service.ts";
import { reReport, withWinner } from "./re-report.ts";

export function createBattle(loaded: LoadedCampaign, caller: Caller, houses: string[], place: string): LoadedCampaign {
  // Whether it can be done tells where a rival's ships are.
  const isBlind = deskViewerOf(loaded, caller).kind !== "referee";
  if (isBlind && loaded.game.ruleset.referee.arrangeBattle) refuse({ kind: "must-peek" });
  const after = act(loaded, asReferee(loaded, caller), { kind: "create-battle", houses, place }).loaded;
  const { phase, battles } = after.world.campaign;
  const battle = battles.at(-1);
  if (phase === "orders" && battle && isUnsettled(battle)) {
    const post = heldBeforeRevealPost(viewFor(after, PUBLIC), battle.number);
    for (const house of housesOf(battle)) mailSeat(after, house, () => ({ kind: "post", post }));
  }
  return after;
}

/** A referee who plays has no more say in that seat's battles than the other sides. */
function requireBystander(loaded: LoadedCampaign, caller: Caller, number: number): void {
  asReferee(loaded, caller);
  if (speakerIn(loaded, caller, number) !== null) refuseOverride({ kind: "own-battle", number });
}

/** One that is settled is cancelled as if that had been done at first. */
export function cancelBattle(loaded: LoadedCampaign, caller: Caller, number: number): LoadedCampaign {
  requireBystander(loaded, caller, number);
  const battle = loaded.world.campaign.battles[number - 1];
  const action = { kind: "cancel-battle", battle: number, by: null } as const;
  return battle && isSettled(battle) ? reReport(loaded, caller, battle, () => action) : speak(loaded, caller, action);
}

/** A battle's winner and status are more than facts: losses and books hang on them. Gives whether `key` is one. */
export function setBattleFact(
  loaded: LoadedCampaign,
  caller: Caller,
  key: string,
  value: string,
  reason: string | null,
): boolean {
  const battle = loaded.world.campaign.battles.find(({ number }) => key.startsWith(`battle ${number}.`));
  if (!battle) return false;
  const { number } = battle;
  if ([`battle ${number}.winner`, `battle ${number}.status`].includes(key)) requireBystander(loaded, caller, number);
  if (isUnsettled(battle)) return false;
  if (key === `battle ${number}.winner`) {
    const winner = isNone(value) ? null : (findName(loaded.world.campaign.houses, value) ?? value);
    reReport(
      loaded,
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
  reReport(loaded, caller, battle, () => ({ kind: "set", key, value: status, reason }), reason);
  return true;
}

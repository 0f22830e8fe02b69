import { decide } from "../../combat/rules/decide.ts";
import { combatDice } from "../../combat/rules/dice.ts";
import { sidesLeft, sidesOf } from "../../combat/rules/ships.ts";
import { type Combat, combatSchema } from "../../combat/rules/state.ts";
import { resultOf } from "../../combat/rules/views.ts";
import type { Battle } from "../../engine/battle.ts";
import { isSettled, isUnsettled } from "../../engine/battle.ts";
import { findName, sameName } from "../../engine/names.ts";
import { unwrap } from "../../engine/refusal.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { isNone } from "../../engine/values.ts";
import { campaignIdInChannel } from "../../store/campaigns.ts";
import { firstStep } from "../../store/combats.ts";
import { battleMeant, speak, speakerIn } from "../battles.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";
import { campaignsOf, find } from "../locate.ts";
import type { Caller, Service } from "../service.ts";
import { type BattleFought, battleAwaiting, battleOf, type Fight, openFight, refuse } from "./combats.ts";

/** The channel's campaign, or in a thread the caller's only one on this server with a battle to fight. */
export function campaignForCombat(service: Service, caller: Caller, name: string | undefined): LoadedCampaign {
  const { place, userId } = caller;
  if (!place) refuse({ kind: "battle-in-dm" });
  if (name !== undefined || campaignIdInChannel(service.db, place.guildId, place.channelId) !== undefined)
    return find(service, caller, { name });
  const [first, ...others] = [...campaignsOf(service, userId), ...campaignsOf(service, userId, true)].filter(
    ({ record, world }) =>
      record.guildId === place.guildId && world.campaign.phase !== "over" && world.campaign.battles.some(isUnsettled),
  );
  return first && others.every(({ id }) => id === first.id) ? first : refuse({ kind: "which-campaign" });
}

/** The loaded ships are part of the first step, so no undo removes them. */
export function openBattleFight(loaded: LoadedCampaign, caller: Caller, empty: Combat, wanted: number): Fight {
  const { service, id, game, record, world } = loaded;
  if (!game.combat) refuse({ kind: "not-for-this-game", game: game.presenter.title });
  const number = battleMeant(loaded, caller, wanted);
  speakerIn(loaded, caller, number);
  const battle = world.campaign.battles[number - 1];
  if (!battle || isSettled(battle)) refuseByRule({ kind: "battle-over", number });
  const ships = game.combat.ships(world.campaign, battle, empty);
  const { combat } = unwrap(decide(empty, { kind: "add", ships, named: true }, combatDice(record.secret)));
  return openFight(service, caller, combat, { campaignId: id, epoch: record.epoch, battle: number });
}

/** While a battle hangs on a combat, only those who could report it may change the combat. */
export function requireSayIn(fight: Fight, caller: Caller): void {
  const fought = battleAwaiting(fight);
  if (fought) speakerIn(fought.loaded, caller, fought.battle.number);
}

export function requireUnsettled(fight: Fight): void {
  const battle = battleOf(fight)?.battle;
  if (fight.combat.over && battle && isSettled(battle)) refuse({ kind: "battle-settled", number: battle.number });
}

/**
 * The sides that can be named the winner. Of a battle, only those that it loaded: one added by hand may have fought for
 * any of them, so while it has ships they all can.
 */
export function contendersOf({ service, record, combat }: Fight): string[] {
  const left = sidesLeft(combat);
  if (record.battle === null) return left;
  const loaded = sidesOf(combatSchema.parse(firstStep(service.db, record.id)?.combat));
  return left.every((side) => loaded.includes(side)) ? left : loaded;
}

function sideNamed(sides: string[], name: string): string | undefined {
  const side = findName(sides, name);
  return side ?? (sameName(name, "draw") || isNone(name) ? undefined : refuse({ kind: "no-such-side", name, sides }));
}

/** Reports the result in the caller's name. `winner` is the players' word, where the guns left it open. */
export function reportCombat(
  { loaded, battle }: BattleFought,
  caller: Caller,
  fight: Fight,
  winner: string | undefined,
): Battle | undefined {
  const result = {
    ...resultOf(fight.combat),
    ...(winner !== undefined && { winner: sideNamed(contendersOf(fight), winner) }),
  };
  const { game, world } = loaded;
  if (!game.combat) refuse({ kind: "not-for-this-game", game: game.presenter.title });
  const outcome = game.combat.outcome(world.campaign, battle, result);
  const by = speakerIn(loaded, caller, battle.number);
  const after = speak(loaded, caller, { kind: "report", battle: battle.number, by, outcome });
  return after.world.campaign.battles[battle.number - 1];
}

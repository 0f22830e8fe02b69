import { decide } from "../../combat/rules/decide.ts";
import { combatDice } from "../../combat/rules/dice.ts";
import { sidesLeft } from "../../combat/rules/ships.ts";
import type { Combat } from "../../combat/rules/state.ts";
import { resultOf } from "../../combat/rules/views.ts";
import type { Battle } from "../../engine/battle.ts";
import { isSettled } from "../../engine/battle.ts";
import { findName, sameName } from "../../engine/names.ts";
import { unwrap } from "../../engine/refusal.ts";
import { refuse as refuseByRule } from "../../engine/refusals.ts";
import { isNone } from "../../engine/values.ts";
import { campaignIdInChannel } from "../../store/campaigns.ts";
import { battleMeant, speak, speakerIn } from "../battles.ts";
import { type LoadedCampaign, loadCampaign } from "../loaded-campaign.ts";
import { campaignsOf, find } from "../locate.ts";
import type { Caller, Service } from "../service.ts";
import { type Fight, openFight, refuse } from "./combats.ts";

/** The channel's campaign, or in a thread the caller's only one on this server with a battle to fight. */
export function campaignForCombat(service: Service, caller: Caller, name: string | undefined): LoadedCampaign {
  const { place, userId } = caller;
  if (!place) refuse({ kind: "battle-in-dm" });
  if (name !== undefined || campaignIdInChannel(service.db, place.guildId, place.channelId) !== undefined)
    return find(service, caller, { name });
  const [first, ...others] = [...campaignsOf(service, userId), ...campaignsOf(service, userId, true)].filter(
    ({ record, world }) => record.guildId === place.guildId && world.campaign.phase === "battles",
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

export interface BattleFought {
  loaded: LoadedCampaign;
  battle: Battle;
}

/** Absent for a combat on its own, and after a rewind, when that number may be another battle's. */
function battleOf({ service, record }: Fight): BattleFought | undefined {
  if (record.campaignId === null || record.battle === null) return undefined;
  const loaded = loadCampaign(service, record.campaignId);
  const battle = loaded.world.campaign.battles[record.battle - 1];
  return battle && loaded.record.epoch === record.epoch ? { loaded, battle } : undefined;
}

/** The battle that is still waiting for this combat's result. */
export function battleAwaiting(fight: Fight): BattleFought | undefined {
  const fought = battleOf(fight);
  return isSettled(fought?.battle) || fought?.loaded.world.campaign.phase === "over" ? undefined : fought;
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

function sideNamed(combat: Combat, name: string): string | undefined {
  const sides = sidesLeft(combat);
  const side = findName(sides, name);
  return side ?? (sameName(name, "draw") || isNone(name) ? undefined : refuse({ kind: "no-such-side", name, sides }));
}

/** Reports the result in the caller's name. `winner` is the players' word, where the guns left it open. */
export function reportCombat(
  { loaded, battle }: BattleFought,
  caller: Caller,
  combat: Combat,
  winner: string | undefined,
): Battle | undefined {
  const result = { ...resultOf(combat), ...(winner !== undefined && { winner: sideNamed(combat, winner) }) };
  const { game, world } = loaded;
  if (!game.combat) refuse({ kind: "not-for-this-game", game: game.presenter.title });
  const outcome = game.combat.outcome(world.campaign, battle, result);
  const by = speakerIn(loaded, caller, battle.number);
  const after = speak(loaded, caller, { kind: "report", battle: battle.number, by, outcome });
  return after.world.campaign.battles[battle.number - 1];
}

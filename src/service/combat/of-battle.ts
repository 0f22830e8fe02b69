import { type Combat, combatSchema } from "../../combat/rules/state.ts";
import { combatsOfBattle, lastSteps } from "../../store/combats.ts";
import type { LoadedCampaign } from "../loaded-campaign.ts";

export interface BattleCombatNow {
  combat: Combat;
  channelId: string;
  /** Changes with every step. */
  mark: string;
}

/** The combat that this battle's ships were last loaded into, running or ended. */
export function combatOfBattle(
  { service, id, record, game }: LoadedCampaign,
  battle: number,
): BattleCombatNow | undefined {
  const [found] = game.combat ? combatsOfBattle(service.db, id, record.epoch, battle) : [];
  if (!found) return undefined;
  const [last] = lastSteps(service.db, found.id, 1);
  return { combat: combatSchema.parse(last?.combat), channelId: found.channelId, mark: `${found.id}.${found.version}` };
}

export const isBeingFought = (loaded: LoadedCampaign, battle: number): boolean =>
  combatOfBattle(loaded, battle)?.combat.over === false;

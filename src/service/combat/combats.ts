import { type CombatAction, type CombatEvent, decide } from "../../combat/rules/decide.ts";
import { combatDice } from "../../combat/rules/dice.ts";
import { type Combat, combatSchema } from "../../combat/rules/state.ts";
import { type Battle, isSettled } from "../../engine/battle.ts";
import { required } from "../../engine/lists.ts";
import { type Refuse, refuser, unwrap } from "../../engine/refusal.ts";
import {
  addStep,
  type CombatRecord,
  combatAt,
  dropStep,
  lastSteps,
  replaceCombat,
  type Venue,
} from "../../store/combats.ts";
import { type LoadedCampaign, loadCampaign } from "../loaded-campaign.ts";
import type { Caller, Service } from "../service.ts";
import type { CombatTableRefusal } from "./refusals.ts";

export const refuse: Refuse<CombatTableRefusal> = refuser("combat-table");

/** A channel's combat as it stands. Stale after any change. */
export interface Fight {
  service: Service;
  record: CombatRecord;
  combat: Combat;
  /** Names this combat at this moment, for its controls. */
  mark: string;
}

export interface FightAfterStep extends Fight {
  events: CombatEvent[];
}

export const venueOf = ({ place, userId }: Pick<Caller, "place" | "userId">): Venue =>
  place ?? { guildId: "", channelId: userId };

export function fightAt(service: Service, venue: Venue): Fight | undefined {
  const record = combatAt(service.db, venue);
  if (!record) return undefined;
  const [last] = lastSteps(service.db, record.id, 1);
  return { service, record, combat: combatSchema.parse(last?.combat), mark: `${record.id}.${record.version}` };
}

const asStored = (service: Service, venue: Venue): Fight => required(fightAt(service, venue), "the combat just saved");

/** `mark` is a control's. One that only looks may be of any moment of this combat, but never of another combat. */
export function findFight(service: Service, caller: Caller, mark: string | undefined, onlyLooks: boolean): Fight {
  const fight = fightAt(service, venueOf(caller)) ?? refuse({ kind: "no-combat" });
  const isFresh = mark === undefined || (onlyLooks ? mark.startsWith(`${fight.record.id}.`) : mark === fight.mark);
  return isFresh ? fight : refuse({ kind: "stale-control" });
}

export interface BattleFought {
  loaded: LoadedCampaign;
  battle: Battle;
}

/** Absent for a combat on its own, and after a rewind, when that number may be another battle's. */
export function battleOf({ service, record }: Fight): BattleFought | undefined {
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

/** One whose battle was settled otherwise, or rewound, decides nothing any more. */
const holdsChannel = (fight: Fight): boolean =>
  !fight.combat.over && fight.combat.ships.length > 0 && (fight.record.battle === null || !!battleAwaiting(fight));

export function openFight(
  service: Service,
  caller: Caller,
  combat: Combat,
  link: Partial<Pick<CombatRecord, "campaignId" | "epoch" | "battle">> = {},
): Fight {
  const venue = venueOf(caller);
  const earlier = fightAt(service, venue);
  if (earlier && holdsChannel(earlier)) refuse({ kind: "combat-running" });
  const secret = service.newSecret(`combat ${venue.channelId}/${earlier?.record.id ?? 0}`);
  const { id } = replaceCombat(service.db, { ...venue, ...link, secret });
  addStep(service.db, { combatId: id, step: combat.step, combat, events: [] });
  return asStored(service, venue);
}

/** The one way forward for a combat. */
export function takeStep({ service, record, combat: before }: Fight, action: CombatAction): FightAfterStep {
  const { combat, events } = unwrap(decide(before, action, combatDice(record.secret)));
  addStep(service.db, { combatId: record.id, step: combat.step, combat, events });
  return { ...asStored(service, record), events };
}

/** Gives the events of the step that was taken back. */
export function undoStep({ service, record }: Fight): FightAfterStep {
  const [last, previous] = lastSteps(service.db, record.id, 2);
  if (!last || !previous) refuse({ kind: "nothing-to-undo" });
  dropStep(service.db, last);
  return { ...asStored(service, record), events: last.events as CombatEvent[] };
}

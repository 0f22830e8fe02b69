import type { World } from "../engine/campaign.ts";
import { type Action, type Decision, decide } from "../engine/decide.ts";
import { unwrap } from "../engine/refusal.ts";
import { saveDrafts, saveState, updateCampaign } from "../store/campaigns.ts";
import { facesOf, markFaceUsed, saveEvents, saveSnapshot, writeJournal } from "../store/history.ts";
import type { Binder } from "./binder.ts";
import { spreadNews } from "./news.ts";

/** Who does it, for the journal. `userId` is `null` for the clock and for computer houses. */
export interface Actor {
  userId: string | null;
  override?: boolean;
}

export interface Acted extends Decision {
  binder: Binder;
  journalId: number;
}

export const decideFor = ({ service, id, game, world, record }: Binder, action: Action): Decision =>
  unwrap(decide(game.ruleset, world, action, { secret: record.secret, entered: facesOf(service.db, id) }));

export function saveWorld(binder: Binder, world: World): Binder {
  const { service, id, world: before } = binder;
  saveDrafts(service.db, id, before.drafts, world.drafts);
  if (world.campaign === before.campaign) return { ...binder, world };

  const isNewTurn = world.campaign.turn !== before.campaign.turn;
  const change = {
    version: binder.record.version + 1,
    turnOpenedAt: isNewTurn ? service.now() : binder.record.turnOpenedAt,
  };
  saveState(service.db, id, world.campaign);
  updateCampaign(service.db, id, change);
  service.states.set(id, { version: change.version, campaign: world.campaign });
  return { ...binder, world, record: { ...binder.record, ...change } };
}

/** Records something done outside the rules core, such as entering dice. Gives the entry's id. */
export function recordDeed<Deed extends { kind: string }>(
  binder: Binder,
  actor: Actor,
  action: Deed,
  rolls: Decision["rolls"] = [],
): number {
  const { service, id, world } = binder;
  const { userId, override = false } = actor;
  return writeJournal(service.db, {
    campaignId: id,
    at: service.now(),
    turn: world.campaign.turn,
    userId,
    override,
    action,
    rolls,
  });
}

/** The one way in which a campaign changes: decide, then commit state, journal and outgoing messages together. */
export function act(before: Binder, actor: Actor, action: Action): Acted {
  const { service, id } = before;
  const decision = decideFor(before, action);
  return service.commit(() => {
    const journalId = recordDeed(before, actor, action, decision.rolls);
    const binder = saveWorld(before, decision.world);
    for (const snapshot of decision.snapshots) saveSnapshot(service.db, id, snapshot);
    for (const face of decision.facesUsed) markFaceUsed(service.db, id, face);
    saveEvents(service.db, id, decision.events);
    spreadNews(binder, before.world, decision.events);
    return { ...decision, binder, journalId };
  });
}

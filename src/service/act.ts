import type { Campaign, Draft, World } from "../engine/campaign.ts";
import { type Action, type Decision, decide } from "../engine/decide.ts";
import type { DiceSource } from "../engine/play.ts";
import { type Result, unwrap } from "../engine/refusal.ts";
import { PUBLIC } from "../engine/view.ts";
import { saveState, updateCampaign } from "../store/campaigns.ts";
import { saveDrafts } from "../store/drafts.ts";
import { facesOf, markFaceUsed, saveEvents, writeJournal } from "../store/history.ts";
import { saveSnapshot } from "../store/snapshots.ts";
import { has } from "./action-traits.ts";
import type { JournalAction } from "./journal-actions.ts";
import { type LoadedCampaign, requireReferee, viewFor } from "./loaded-campaign.ts";
import { spreadNews } from "./mail/news.ts";
import { bookmark, saveForUndo, withNote } from "./overrides/undo-steps.ts";
import { computerMoves } from "./seats/computer-moves.ts";
import type { Caller } from "./service.ts";
import { snapshotOf } from "./snapshots.ts";
import { hasOrdersDeadline, syncDeadlines } from "./time/deadlines.ts";

/** Who does it, for the journal. `userId` is `null` for the clock and for computer houses. */
export interface Actor {
  userId: string | null;
  override?: boolean;
  /** Is looking at a live message, which will show what comes of this: a DM would only repeat it. */
  isWatching?: boolean;
}

export interface Acted extends Decision {
  /** As it stands after any computer houses have answered. */
  loaded: LoadedCampaign;
  journalId: number;
}

export const diceSourceOf = (loaded: LoadedCampaign): DiceSource => ({
  secret: loaded.record.secret,
  pastSecrets: loaded.record.pastSecrets,
  entered: facesOf(loaded.service.db, loaded.id),
  hasDeadline: hasOrdersDeadline(loaded),
});

const decidedAhead = new WeakMap<Campaign, { drafts: Draft[]; asked: string; result: Result<Decision> }>();

/** Does a long action's deciding before its transaction. It counts only if nothing that it rests on has changed by then. */
export function decideAhead(loaded: LoadedCampaign, action: Action): void {
  const { game, world } = loaded;
  const diceSource = diceSourceOf(loaded);
  const result = decide(game.ruleset, world, action, diceSource);
  decidedAhead.set(world.campaign, { drafts: world.drafts, asked: JSON.stringify([action, diceSource]), result });
}

export function decideFor(loaded: LoadedCampaign, action: Action): Decision {
  const { game, world } = loaded;
  const diceSource = diceSourceOf(loaded);
  const ahead = decidedAhead.get(world.campaign);
  decidedAhead.delete(world.campaign);
  const isSame = ahead?.drafts === world.drafts && ahead.asked === JSON.stringify([action, diceSource]);
  return unwrap(isSame ? ahead.result : decide(game.ruleset, world, action, diceSource));
}

export function saveWorld(loaded: LoadedCampaign, world: World): LoadedCampaign {
  const { service, id, world: before } = loaded;
  saveDrafts(service.db, id, before.drafts, world.drafts);
  if (world.campaign !== before.campaign) saveState(service.db, id, world.campaign);
  if (world.campaign.turn === before.campaign.turn) return { ...loaded, world };

  const change = { turnOpenedAt: service.now() };
  updateCampaign(service.db, id, change);
  return { ...loaded, world, record: { ...loaded.record, ...change } };
}

/** Records something done outside the rules core, such as entering dice. Gives the entry's id. */
export function recordAction(
  loaded: LoadedCampaign,
  actor: Actor,
  action: JournalAction,
  rolls: Decision["rolls"] = [],
): number {
  const { service, id, world } = loaded;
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

type Recorded = Decision & { journalId: number };

/** Saves what was decided, with all that computer houses do in answer, and tells it as one piece of news. */
function saveAndAnnounce(
  before: LoadedCampaign,
  decided: readonly Recorded[],
  isOverride: boolean,
  watcher?: string,
): LoadedCampaign {
  const { service, id } = before;
  let world = decided.at(-1)?.world ?? before.world;
  const moves = computerMoves({ ...before, world }, () => diceSourceOf(before), isOverride);
  const decisions = [...decided];
  for (const { action, decision } of moves) {
    const journalId = recordAction({ ...before, world }, { userId: null }, action, decision.rolls);
    decisions.push({ journalId, ...decision });
    world = decision.world;
  }
  const events = decisions.flatMap((decision) => decision.events);
  if (events.some(({ event }) => event.kind === "revealed"))
    service.onReveal(() => before.game.presenter.map(viewFor(before, PUBLIC, world)));
  for (const { snapshots, facesUsed, journalId } of decisions) {
    for (const snapshot of snapshots)
      saveSnapshot(service.db, { ...snapshotOf(before.game, snapshot, journalId), campaignId: id });
    for (const face of facesUsed) markFaceUsed(service.db, id, face);
  }
  const loaded = saveWorld(before, world);
  saveEvents(service.db, id, events);
  // Orders alone move no deadline, unless they leave a turn waiting for empty seats.
  if (world.campaign !== before.world.campaign || loaded.seats.some(({ userId }) => !userId)) syncDeadlines(loaded);
  spreadNews(loaded, before.world, events, watcher);
  return loaded;
}

/** The one way in which a campaign changes: decide, then commit state, journal and outgoing messages together. */
export function act(before: LoadedCampaign, actor: Actor, action: Action): Acted {
  const decision = decideFor(before, action);
  return before.service.commit(() => {
    const mark = actor.override && !has(action, "final") ? bookmark(before) : undefined;
    const journalId = recordAction(before, actor, withNote(before, action, decision), decision.rolls);
    const own = before.seats.find(({ userId }) => userId === actor.userId);
    const isAlone = before.seats.filter(({ house }) => house === own?.house).length === 1;
    const watcher = actor.isWatching && isAlone ? own : undefined;
    const loaded = saveAndAnnounce(before, [{ journalId, ...decision }], has(action, "upsets-orders"), watcher?.house);
    if (mark) saveForUndo(mark, loaded);
    return { loaded, journalId, ...decision };
  });
}

/** Call after changing a campaign other than by `act`, as a rewind or a new seating does. */
export const wakeComputers = (loaded: LoadedCampaign): LoadedCampaign =>
  loaded.service.commit(() => saveAndAnnounce(loaded, [], false));

export function asReferee(loaded: LoadedCampaign, caller: Caller): Actor {
  requireReferee(loaded, caller);
  return { userId: caller.userId, override: true };
}

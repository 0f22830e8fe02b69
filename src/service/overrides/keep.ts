import type { Action, Decision } from "../../engine/decide.ts";
import type { FactChange } from "../../engine/events.ts";
import { factsOf } from "../../engine/facts.ts";
import { REFEREE } from "../../engine/view.ts";
import { eventRowCount, lastEntryId, pushOverride, type Traces } from "../../store/overrides.ts";
import { type Binder, viewFor } from "../binder.ts";

/** Where the journal and the events stood before an override. */
export interface Bookmark {
  before: Binder;
  entry: number;
  eventRows: number;
}

export const bookmark = (before: Binder): Bookmark => ({
  before,
  entry: lastEntryId(before.service.db, before.id),
  eventRows: eventRowCount(before.service.db, before.id),
});

interface Extras extends Partial<Omit<Traces, "events">> {
  /** Events that it took out, and from where. */
  cut?: { from: number; rows: Traces["events"]["cut"] };
}

/** Keeps all that was done since the bookmark, computer houses' answers included, as one step for `/ref undo`. */
export function keepForUndo({ before, entry, eventRows }: Bookmark, after: Binder, extras: Extras = {}): void {
  const { service, id } = after;
  const { cut = { from: eventRows, rows: [] }, snapshots = [], faces = [] } = extras;
  const events = { from: cut.from, count: eventRowCount(service.db, id) - cut.from, cut: cut.rows };
  pushOverride(service.db, {
    campaignId: id,
    firstEntry: entry + 1,
    lastEntry: lastEntryId(service.db, id),
    before: before.world,
    after: after.world,
    traces: { events, snapshots, faces },
  });
}

/** A house comes and goes with its seat, which is no part of the world, and a word once said cannot be unsaid. */
export const isUndoable = (before: Binder, action: Action, { world }: Decision): boolean =>
  action.kind !== "whisper" && world.campaign.houses.length === before.world.campaign.houses.length;

/** What the log needs to know of a `set`, and cannot work out later. */
export interface SetNote {
  was: FactChange["from"];
  /** What the channel was told, if the fact was public. */
  told: FactChange[] | null;
}

export function withNote(before: Binder, action: Action, { events }: Decision): Action | (Action & SetNote) {
  if (action.kind !== "set") return action;
  const open = events.filter(({ audience }) => audience === "public").map(({ event }) => event);
  const isHidden = open.some(({ kind }) => kind === "hidden-fact-set");
  return {
    ...action,
    was: factsOf(before.game.ruleset, viewFor(before, REFEREE)).find(({ key }) => key === action.key)?.value ?? null,
    told: isHidden ? null : open.flatMap((event) => (event.kind === "facts-set" ? event.changes : [])),
  };
}

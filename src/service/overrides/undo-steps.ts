import type { Action, Decision } from "../../engine/decide.ts";
import { factsOf } from "../../engine/facts.ts";
import { REFEREE } from "../../engine/view.ts";
import { eventRowCount, lastEntryId, pushOverride, type Traces } from "../../store/overrides.ts";
import type { SetNote } from "../journal-actions.ts";
import { type LoadedCampaign, viewFor } from "../loaded-campaign.ts";
import { packWorld } from "../snapshots.ts";
import { type SavedDeadlines, saveDeadlines } from "../time/saved-deadlines.ts";

/** Where the journal and the events stood before an override. */
export interface Bookmark {
  before: LoadedCampaign;
  entry: number;
  eventRows: number;
  deadlines: SavedDeadlines;
}

export const bookmark = (before: LoadedCampaign): Bookmark => ({
  before,
  entry: lastEntryId(before.service.db, before.id),
  eventRows: eventRowCount(before.service.db, before.id),
  deadlines: saveDeadlines(before),
});

/** The ids of the rows of events that an override took out, and from where. */
export interface Cut {
  from: number;
  rows: number[];
}

type Extras = Partial<Omit<Traces, "events"> & { cut: Cut }>;

/** Keeps all that was done since the bookmark, computer houses' answers included, as one step for `/ref undo`. */
export function saveForUndo(
  { before, entry, eventRows, deadlines }: Bookmark,
  after: LoadedCampaign,
  extras: Extras = {},
): void {
  const { service, id } = after;
  const { cut = { from: eventRows, rows: [] }, snapshots = [], faces = [], withdrawn = [] } = extras;
  const events = { from: cut.from, count: eventRowCount(service.db, id) - cut.from };
  pushOverride(
    service.db,
    {
      campaignId: id,
      firstEntry: entry + 1,
      lastEntry: lastEntryId(service.db, id),
      before: packWorld(before.world),
      after: packWorld(after.world),
      traces: { events, snapshots, faces, withdrawn, deadlines },
    },
    cut.rows,
  );
}

export function withNote(before: LoadedCampaign, action: Action, { events }: Decision): Action | (Action & SetNote) {
  if (action.kind !== "set") return action;
  const open = events.filter(({ audience }) => audience === "public").map(({ event }) => event);
  const isHidden = open.some(({ kind }) => kind === "hidden-fact-set");
  return {
    ...action,
    was: factsOf(before.game.ruleset, viewFor(before, REFEREE)).find(({ key }) => key === action.key)?.value ?? null,
    told: isHidden ? null : open.flatMap((event) => (event.kind === "facts-set" ? event.changes : [])),
  };
}

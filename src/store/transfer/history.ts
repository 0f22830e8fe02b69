import { eq, max } from "drizzle-orm";
import type { AddressedEvent } from "../../engine/events.ts";
import type { EnteredFace } from "../../engine/play.ts";
import type { Db } from "../database.ts";
import { type JournalEntry, saveEvents, writeJournal } from "../history.ts";
import { enteredFaces, events, journal, outbox, snapshots } from "../schema.ts";

type Entry = Omit<JournalEntry, "campaignId"> & { id: number };

/** A campaign's past. `id` and `entry` tie a snapshot to the journal's entry that set off its reveal. */
export interface History {
  journal: Entry[];
  events: AddressedEvent[][];
  snapshots: { turn: number; entry: number | null; world: unknown }[];
  faces: EnteredFace[];
}

/** Numbers the entries from `first`, also where an undo or a corrected report points to others. */
function renumbered(history: History, first: number): History {
  const ids = new Map<unknown, number>(history.journal.map(({ id }, at) => [id, first + at]));
  const repointed = (action: Entry["action"]): Entry["action"] => ({
    ...action,
    ...("dropped" in action &&
      Array.isArray(action.dropped) && { dropped: action.dropped.flatMap((id) => ids.get(id) ?? []) }),
    ...("replaces" in action && { replaces: ids.get(action.replaces) ?? 0 }),
  });
  return {
    ...history,
    journal: history.journal.map((entry, at) => ({ ...entry, id: first + at, action: repointed(entry.action) })),
    snapshots: history.snapshots.map((snapshot) => ({ ...snapshot, entry: ids.get(snapshot.entry) ?? null })),
  };
}

export function historyOf(db: Db, id: number): History {
  const unowned = <Row extends { campaignId: number }>(rows: Row[]): Omit<Row, "campaignId">[] =>
    rows.map(({ campaignId: _, ...row }) => row);
  const entries = db.select().from(journal).where(eq(journal.campaignId, id)).orderBy(journal.id).all();
  const told = db.select().from(events).where(eq(events.campaignId, id)).orderBy(events.id).all();
  const history = {
    journal: unowned(entries) as History["journal"],
    events: told.map((row) => row.events as AddressedEvent[]),
    snapshots: unowned(db.select().from(snapshots).where(eq(snapshots.campaignId, id)).orderBy(snapshots.turn).all()),
    faces: unowned(
      db.select().from(enteredFaces).where(eq(enteredFaces.campaignId, id)).orderBy(enteredFaces.id).all(),
    ),
  };
  return renumbered(history, 1);
}

export function insertHistory(db: Db, campaignId: number, given: History): void {
  // All campaigns share the journal's ids, and SQLite gives a new row the next one.
  const last =
    db
      .select({ id: max(journal.id) })
      .from(journal)
      .get()?.id ?? 0;
  const history = renumbered(given, last + 1);
  for (const entry of history.journal) writeJournal(db, { ...entry, campaignId });
  for (const told of history.events) saveEvents(db, campaignId, told);
  for (const snapshot of history.snapshots)
    db.insert(snapshots)
      .values({ ...snapshot, campaignId })
      .run();
  for (const face of history.faces)
    db.insert(enteredFaces)
      .values({ ...face, campaignId })
      .run();
}

/** Sent or not. */
export const noticesInOutbox = (db: Db): unknown[] =>
  db
    .select({ notice: outbox.notice })
    .from(outbox)
    .all()
    .map(({ notice }) => notice);

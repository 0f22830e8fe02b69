import { eq, getTableColumns, max, sql } from "drizzle-orm";
import type { EnteredFace } from "../../engine/play.ts";
import type { Db } from "../database.ts";
import { eventTexts, type JournalEntry } from "../history.ts";
import { enteredFaces, events, journal, outbox } from "../schema.ts";
import { type SnapshotRow, saveSnapshot, snapshotRows } from "../snapshots.ts";

type Entry = Omit<JournalEntry, "campaignId" | "rolls"> & { id: number; rolls: string };

/**
 * A campaign's past. `id` and `entry` tie a snapshot to the journal's entry that set off its reveal. Rolls, events and
 * worlds are text as it is stored, so that only a worker has to read them.
 */
export interface History {
  journal: Entry[];
  events: { turn: number; events: string }[];
  snapshots: Omit<SnapshotRow, "campaignId">[];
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
  const columns = { ...getTableColumns(journal), rolls: sql<string>`${journal.rolls}` };
  const entries = db.select(columns).from(journal).where(eq(journal.campaignId, id)).orderBy(journal.id).all();
  const history = {
    journal: unowned(entries) as History["journal"],
    events: eventTexts(db, id),
    snapshots: unowned(snapshotRows(db, id)),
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
  const { placeholder } = sql;
  const addEntry = db
    .insert(journal)
    .values({
      campaignId,
      at: placeholder("at"),
      turn: placeholder("turn"),
      userId: placeholder("userId"),
      override: placeholder("override"),
      action: placeholder("action"),
      rolls: sql`${placeholder("rolls")}`,
    })
    .prepare();
  const addEvents = db
    .insert(events)
    .values({ campaignId, turn: placeholder("turn"), events: sql`${placeholder("events")}` })
    .prepare();
  for (const entry of history.journal) addEntry.run(entry);
  for (const row of history.events) addEvents.run(row);
  for (const snapshot of history.snapshots) saveSnapshot(db, { ...snapshot, campaignId });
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

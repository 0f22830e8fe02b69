import { and, between, count, desc, eq, gt, gte, inArray, isNull, max, notInArray, or, sql } from "drizzle-orm";
import type { AddressedEvent } from "../engine/events.ts";
import { required } from "../engine/lists.ts";
import type { EnteredFace } from "../engine/play.ts";
import type { Db } from "./database.ts";
import { isStandingEventOf, saveEvents } from "./history.ts";
import { cutEvents, enteredFaces, events, journal, outbox, overrides, referees, snapshots } from "./schema.ts";
import { type SnapshotRow, saveSnapshot } from "./snapshots.ts";
import { preparedRead, preparedWrite } from "./statements.ts";

/** What an override did outside the world. */
export interface Traces {
  /** It wrote `count` rows of events at position `from`. Those that they replaced are in `cutEvents`. */
  events: { from: number; count: number };
  /** The snapshots that it dropped. */
  snapshots: SnapshotRow[];
  /** The ids of the faces that it entered. */
  faces: number[];
  withdrawn: EnteredFace[];
  /** As they stood before it. */
  deadlines?: unknown;
}

export type OverrideRow = Omit<typeof overrides.$inferSelect, "traces"> & { traces: Traces };

/** Each holds two whole worlds. */
const OVERRIDES_KEPT = 50;

type OfCampaign = { campaignId: number };

const addOverride = preparedRead((db, row: Omit<OverrideRow, "id">) =>
  db.insert(overrides).values(row).returning({ id: overrides.id }),
);

const dropOldOverrides = preparedWrite((db, { campaignId }: OfCampaign) => {
  const isOwn = eq(overrides.campaignId, campaignId);
  const newest = db.select({ id: overrides.id }).from(overrides).where(isOwn).orderBy(desc(overrides.id));
  return db.delete(overrides).where(and(isOwn, notInArray(overrides.id, newest.limit(OVERRIDES_KEPT))));
});

const claimCut = preparedWrite((db, { eventId, overrideId }: { eventId: number; overrideId: number }) =>
  db.update(cutEvents).set({ overrideId }).where(eq(cutEvents.eventId, eventId)),
);

const dropUnclaimedEvents = preparedWrite((db) =>
  db
    .delete(events)
    .where(
      inArray(events.id, db.select({ id: cutEvents.eventId }).from(cutEvents).where(isNull(cutEvents.overrideId))),
    ),
);

/** `cut` is what `cutEventsFrom` gave for it. */
export function pushOverride(db: Db, row: Omit<OverrideRow, "id">, cut: readonly number[]): void {
  const overrideId = required(addOverride(db, row)[0], "override").id;
  for (const eventId of cut) claimCut(db, { eventId, overrideId });
  dropOldOverrides(db, { campaignId: row.campaignId });
  dropUnclaimedEvents(db, {});
}

const overrideAt = preparedRead((db, { campaignId, depth }: OfCampaign & { depth: number }) =>
  db
    .select()
    .from(overrides)
    .where(eq(overrides.campaignId, campaignId))
    .orderBy(desc(overrides.id))
    .limit(1)
    .offset(depth),
);

/** The newest, or the one that lies `depth` below it. */
export const keptOverride = (db: Db, campaignId: number, depth = 0): OverrideRow | undefined =>
  overrideAt(db, { campaignId, depth })[0] as OverrideRow | undefined;

export const hasOverride = (db: Db, campaignId: number): boolean =>
  db.select({ id: overrides.id }).from(overrides).where(eq(overrides.campaignId, campaignId)).get() !== undefined;

export function dropOverride(db: Db, id: number): void {
  db.delete(overrides).where(eq(overrides.id, id)).run();
}

export interface Entry {
  id: number;
  at: number;
  turn: number;
  userId: string | null;
  override: boolean;
  action: { kind: string };
}

const laterEntries = preparedRead((db, { campaignId, after }: OfCampaign & { after: number }) => {
  const { id, at, turn, userId, override, action } = journal;
  return db
    .select({ id, at, turn, userId, override, action })
    .from(journal)
    .where(and(eq(journal.campaignId, campaignId), gt(id, after)))
    .orderBy(id);
});

export const entriesAfter = (db: Db, campaignId: number, after = 0): Entry[] =>
  laterEntries(db, { campaignId, after }) as Entry[];

const lastEntry = preparedRead((db, { campaignId }: OfCampaign) =>
  db
    .select({ id: max(journal.id) })
    .from(journal)
    .where(eq(journal.campaignId, campaignId)),
);

export const lastEntryId = (db: Db, campaignId: number): number => lastEntry(db, { campaignId })[0]?.id ?? 0;

const countOverrides = preparedRead((db, { campaignId }: OfCampaign) =>
  db
    .select({ n: count() })
    .from(journal)
    .where(and(eq(journal.campaignId, campaignId), eq(journal.override, true))),
);

export const overrideCount = (db: Db, campaignId: number): number => countOverrides(db, { campaignId })[0]?.n ?? 0;

/** Also counts turns that a rewind has undone. */
export const lastTurnRolled = (db: Db, campaignId: number): number =>
  db.get<{ turn: number | null }>(
    sql`SELECT max(value ->> 'turn') AS turn FROM ${journal}, json_each(${journal.rolls}) WHERE ${eq(journal.campaignId, campaignId)}`,
  ).turn ?? 0;

const countEventRows = preparedRead((db, { campaignId }: OfCampaign) =>
  db.select({ n: count() }).from(events).where(isStandingEventOf(campaignId)),
);

export const eventRowCount = (db: Db, campaignId: number): number => countEventRows(db, { campaignId })[0]?.n ?? 0;

/** Rows are known by their position among these, as an undo gives the later ones new ids. */
const standingRows = preparedRead((db, { campaignId }: OfCampaign) =>
  db.select({ id: events.id, turn: events.turn }).from(events).where(isStandingEventOf(campaignId)).orderBy(events.id),
);

const eventsInRow = (db: Db, id: number): AddressedEvent[] =>
  db.select().from(events).where(eq(events.id, id)).get()?.events as AddressedEvent[];

/** The rows of that turn and later ones, each with its position. A row is read only when it is reached. */
export function* eventRowsSince(db: Db, campaignId: number, turn: number): Generator<[number, AddressedEvent[]]> {
  for (const [at, row] of standingRows(db, { campaignId }).entries())
    if (row.turn >= turn) yield [at, eventsInRow(db, row.id)];
}

const cutRow = preparedWrite((db, row: { eventId: number }) => db.insert(cutEvents).values(row));

/** Takes the rows from that position on out of the campaign's history, and gives their ids. */
export function cutEventsFrom(db: Db, campaignId: number, from: number): number[] {
  const ids = standingRows(db, { campaignId })
    .slice(from)
    .map(({ id }) => id);
  for (const eventId of ids) cutRow(db, { eventId });
  return ids;
}

/** What was told since the override stays, after the rows that come back. */
function putEventsBack(db: Db, { id, campaignId, traces }: OverrideRow): void {
  const ids = standingRows(db, { campaignId })
    .slice(traces.events.from)
    .map((row) => row.id);
  const later = ids.slice(traces.events.count).map((each) => eventsInRow(db, each));
  if (ids[0] !== undefined)
    db.delete(events)
      .where(and(isStandingEventOf(campaignId), gte(events.id, ids[0])))
      .run();
  db.delete(cutEvents).where(eq(cutEvents.overrideId, id)).run();
  for (const told of later) saveEvents(db, campaignId, told);
}

export function dropFaces(db: Db, campaignId: number, ids: number[]): void {
  db.delete(enteredFaces)
    .where(and(eq(enteredFaces.campaignId, campaignId), inArray(enteredFaces.id, ids)))
    .run();
}

/** Puts events, snapshots and entered faces back as they were before the override. */
export function eraseTraces(db: Db, override: OverrideRow): void {
  const { campaignId, firstEntry, lastEntry, traces } = override;
  putEventsBack(db, override);
  db.delete(snapshots)
    .where(and(eq(snapshots.campaignId, campaignId), between(snapshots.entry, firstEntry, lastEntry)))
    .run();
  for (const row of traces.snapshots) saveSnapshot(db, row);
  dropFaces(db, campaignId, traces.faces);
  for (const face of traces.withdrawn)
    db.insert(enteredFaces)
      .values({ ...face, campaignId })
      .run();
}

/** A receipt is addressed to a user, and names its campaign only in its stamp. */
export const mailAbout = (db: Db, campaignId: number): { id: number; notice: unknown }[] =>
  db
    .select({ id: outbox.id, notice: outbox.notice })
    .from(outbox)
    .where(or(eq(outbox.campaignId, campaignId), sql`${outbox.notice} ->> '$.stamp.campaign' = ${campaignId}`))
    .all();

export function endPeeks(db: Db, campaignId: number): void {
  db.update(referees).set({ peekTurn: null }).where(eq(referees.campaignId, campaignId)).run();
}

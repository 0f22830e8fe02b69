import {
  and,
  between,
  count,
  desc,
  eq,
  getTableColumns,
  gt,
  gte,
  inArray,
  max,
  notInArray,
  or,
  sql,
} from "drizzle-orm";
import type { AddressedEvent } from "../engine/events.ts";
import type { EnteredFace } from "../engine/play.ts";
import type { Db } from "./database.ts";
import { enteredFaces, events, journal, outbox, overrides, referees, snapshots } from "./schema.ts";
import { type SnapshotRow, saveSnapshot } from "./snapshots.ts";
import { preparedRead, preparedWrite } from "./statements.ts";

/** What an override did outside the world. */
export interface Traces {
  /** It wrote `count` rows of events at position `from`. The rows that they replaced are stored beside, as `cut`. */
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

const addOverride = preparedWrite((db, row: Omit<OverrideRow, "id" | "traces"> & { traces: string }) =>
  db.insert(overrides).values({ ...row, traces: sql`${row.traces}` }),
);

const dropOldOverrides = preparedWrite((db, { campaignId }: OfCampaign) => {
  const isOwn = eq(overrides.campaignId, campaignId);
  const newest = db.select({ id: overrides.id }).from(overrides).where(isOwn).orderBy(desc(overrides.id));
  return db.delete(overrides).where(and(isOwn, notInArray(overrides.id, newest.limit(OVERRIDES_KEPT))));
});

/** `cut` has each row's JSON. A rewind's are many megabytes, so they are never parsed here. */
export function pushOverride(db: Db, row: Omit<OverrideRow, "id">, cut: readonly string[]): void {
  const {
    events: { from, count },
    ...rest
  } = row.traces;
  const traces = `{"events":{"from":${from},"count":${count},"cut":[${cut.join()}]},${JSON.stringify(rest).slice(1)}`;
  addOverride(db, { ...row, traces });
  dropOldOverrides(db, { campaignId: row.campaignId });
}

const overrideAt = preparedRead((db, { campaignId, depth }: OfCampaign & { depth: number }) =>
  db
    .select({
      ...getTableColumns(overrides),
      traces: sql`json_remove(${overrides.traces}, '$.events.cut')`.mapWith(overrides.traces),
    })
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
  db.select({ n: count() }).from(events).where(eq(events.campaignId, campaignId)),
);

export const eventRowCount = (db: Db, campaignId: number): number => countEventRows(db, { campaignId })[0]?.n ?? 0;

/** The rows of that turn and later ones, each with its position. A row is read only when it is reached. */
export function* eventRowsSince(db: Db, campaignId: number, turn: number): Generator<[number, AddressedEvent[]]> {
  const rows = db
    .select({ id: events.id, turn: events.turn })
    .from(events)
    .where(eq(events.campaignId, campaignId))
    .orderBy(events.id)
    .all();
  for (const [at, row] of rows.entries())
    if (row.turn >= turn)
      yield [at, db.select().from(events).where(eq(events.id, row.id)).get()?.events as AddressedEvent[]];
}

/** A row of events, as it is stored. */
export type EventRow = { turn: number; events: string };

const addEventRow = preparedWrite((db, row: EventRow & OfCampaign) =>
  db.insert(events).values({ ...row, events: sql`${row.events}` }),
);

/** As an array's `splice`. Rows are known by position, as those that are put back get new ids. */
export function spliceEvents(
  db: Db,
  campaignId: number,
  from: number,
  drop: number,
  rows: readonly EventRow[],
): EventRow[] {
  const isOwn = eq(events.campaignId, campaignId);
  const first = db.select({ id: events.id }).from(events).where(isOwn).orderBy(events.id).limit(1).offset(from).get();
  const isLater = and(isOwn, gte(events.id, first?.id ?? Number.MAX_SAFE_INTEGER));
  const tail = db
    .select({ turn: events.turn, events: sql<string>`${events.events}` })
    .from(events)
    .where(isLater)
    .orderBy(events.id)
    .all();
  const cut = tail.splice(0, drop, ...rows);
  db.delete(events).where(isLater).run();
  for (const row of tail) addEventRow(db, { ...row, campaignId });
  return cut;
}

const eventsCutBy = (db: Db, id: number): EventRow[] =>
  db.all(sql`SELECT value ->> '$[0].turn' AS turn, value AS events
    FROM ${overrides}, json_each(${overrides.traces}, '$.events.cut') WHERE ${eq(overrides.id, id)} ORDER BY key`);

export function dropFaces(db: Db, campaignId: number, ids: number[]): void {
  db.delete(enteredFaces)
    .where(and(eq(enteredFaces.campaignId, campaignId), inArray(enteredFaces.id, ids)))
    .run();
}

/** Puts events, snapshots and entered faces back as they were before the override. */
export function eraseTraces(db: Db, { id, campaignId, firstEntry, lastEntry, traces }: OverrideRow): void {
  spliceEvents(db, campaignId, traces.events.from, traces.events.count, eventsCutBy(db, id));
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

import { and, count, desc, eq, gt, inArray, isNotNull, ne, or, type SQL, sql } from "drizzle-orm";
import type { AddressedEvent } from "../engine/events.ts";
import { groupBy } from "../engine/lists.ts";
import type { EnteredFace, Roll } from "../engine/play.ts";
import { type Db, prepared, remembered } from "./database.ts";
import { cutEvents, enteredFaces, events, handled, journal } from "./schema.ts";
import { preparedRead } from "./statements.ts";

export interface JournalEntry {
  campaignId: number;
  at: number;
  turn: number;
  userId: string | null;
  override: boolean;
  /** An action of the rules core, or one outside it such as entering dice. */
  action: { kind: string };
  rolls: Roll[];
}

const { placeholder } = sql;

const queries = prepared((db) => ({
  journal: db
    .insert(journal)
    .values({
      campaignId: placeholder("campaignId"),
      at: placeholder("at"),
      turn: placeholder("turn"),
      userId: placeholder("userId"),
      override: placeholder("override"),
      action: placeholder("action"),
      rolls: placeholder("rolls"),
    })
    .prepare(),
  events: db
    .insert(events)
    .values({ campaignId: placeholder("campaignId"), turn: placeholder("turn"), events: placeholder("events") })
    .prepare(),
  faces: db
    .select()
    .from(enteredFaces)
    .where(eq(enteredFaces.campaignId, placeholder("id")))
    .orderBy(enteredFaces.id)
    .prepare(),
  handled: db
    .select()
    .from(handled)
    .where(eq(handled.id, placeholder("id")))
    .prepare(),
  markHandled: db
    .insert(handled)
    .values({ id: placeholder("id"), at: placeholder("at") })
    .prepare(),
}));

/** Gives the entry's id. */
export const writeJournal = (db: Db, entry: JournalEntry): number =>
  Number(queries(db).journal.run({ ...entry }).lastInsertRowid);

/** A damaged entry must not hold up a deadline. */
const action = sql`iif(json_valid(${journal.action}), ${journal.action}, NULL)`;
const kind = sql`${action} ->> 'kind'`;

/** Only public actions count: a seal, a side's word on a battle, or the referee stepping in. */
const isSignOfLife = (publicKinds: string[]): SQL | undefined =>
  and(
    isNotNull(journal.userId),
    ne(kind, "whisper"),
    or(eq(journal.override, true), sql`${action} ->> 'submit'`, inArray(kind, publicKinds)),
  );

/** The turns revealed since the one in which anybody was last seen. They are counted, as their numbers can jump. */
export function unattendedReveals(db: Db, campaignId: number, publicKinds: string[]): number {
  const isOwn = eq(journal.campaignId, campaignId);
  const seen = db
    .select({ id: journal.id, turn: journal.turn })
    .from(journal)
    .where(and(isOwn, isSignOfLife(publicKinds)))
    .orderBy(desc(journal.id))
    .limit(1)
    .get();
  const isSince = seen && and(gt(journal.id, seen.id), ne(journal.turn, seen.turn));
  return (
    db
      .select({ n: count() })
      .from(journal)
      .where(and(isOwn, isSince, eq(kind, "reveal")))
      .get()?.n ?? 0
  );
}

/** Every reader of `events` asks through this, or it would tell of turns that were undone. */
export const isStandingEventOf = (campaignId: number): SQL | undefined =>
  and(eq(events.campaignId, campaignId), sql`${events.id} NOT IN (SELECT ${cutEvents.eventId} FROM ${cutEvents})`);

export function saveEvents(db: Db, campaignId: number, told: readonly AddressedEvent[]): void {
  for (const group of groupBy(told, ({ turn }) => `${turn}`)) {
    queries(db).events.run({ campaignId, turn: group[0].turn, events: group });
  }
}

const rowsOfTurn = preparedRead((db, { campaignId, turn }: { campaignId: number; turn: number }) =>
  db
    .select({ events: events.events })
    .from(events)
    .where(and(isStandingEventOf(campaignId), eq(events.turn, turn)))
    .orderBy(events.id),
);

export const eventsOfTurn = (db: Db, campaignId: number, turn: number): AddressedEvent[] =>
  rowsOfTurn(db, { campaignId, turn }).flatMap((row) => row.events as AddressedEvent[]);

/** Each row's events are left as JSON, for a worker to read. */
export const eventTexts = (db: Db, campaignId: number): { turn: number; events: string }[] =>
  db
    .select({ turn: events.turn, events: sql<string>`${events.events}` })
    .from(events)
    .where(isStandingEventOf(campaignId))
    .orderBy(events.id)
    .all();

export const facesOf = remembered("faces", (db, id: number): readonly EnteredFace[] => queries(db).faces.all({ id }));

export function enterFaces(db: Db, campaignId: number, roll: string, faces: readonly number[]): void {
  const last = facesOf(db, campaignId).at(-1)?.id ?? 0;
  db.insert(enteredFaces)
    .values(faces.map((face, i) => ({ campaignId, id: last + i + 1, roll, face })))
    .run();
}

export function markFaceUsed(db: Db, campaignId: number, { id, turn }: { id: number; turn: number }): void {
  db.update(enteredFaces)
    .set({ turn })
    .where(and(eq(enteredFaces.campaignId, campaignId), eq(enteredFaces.id, id)))
    .run();
}

export const wasHandled = (db: Db, requestId: string): boolean =>
  queries(db).handled.get({ id: requestId }) !== undefined;

export function markHandled(db: Db, requestId: string, at: number): void {
  queries(db).markHandled.run({ id: requestId, at });
}

import { and, eq, gte, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { unpackJson } from "./packing.ts";
import { snapshots } from "./schema.ts";
import { preparedRead, preparedWrite } from "./statements.ts";

export type SnapshotRow = typeof snapshots.$inferSelect;

export const saveSnapshot = preparedWrite((db, row: SnapshotRow) =>
  db
    .insert(snapshots)
    .values(row)
    .onConflictDoUpdate({
      target: [snapshots.campaignId, snapshots.turn],
      set: { world: sql`excluded.world`, readings: sql`excluded.readings`, entry: sql`excluded.entry` },
    }),
);

const rowsOfTurn = preparedRead((db, { campaignId, turn }: { campaignId: number; turn: number }) =>
  db
    .select()
    .from(snapshots)
    .where(and(eq(snapshots.campaignId, campaignId), eq(snapshots.turn, turn))),
);

export const snapshotRow = (db: Db, campaignId: number, turn: number): SnapshotRow | undefined =>
  rowsOfTurn(db, { campaignId, turn })[0];

export function storedSnapshot(db: Db, campaignId: number, turn: number): unknown {
  const row = snapshotRow(db, campaignId, turn);
  return row && unpackJson(row.world);
}

export const snapshotRows = (db: Db, campaignId: number): SnapshotRow[] =>
  db.select().from(snapshots).where(eq(snapshots.campaignId, campaignId)).orderBy(snapshots.turn).all();

export const snapshotReadings = (db: Db, campaignId: number): Pick<SnapshotRow, "turn" | "readings">[] =>
  db
    .select({ turn: snapshots.turn, readings: snapshots.readings })
    .from(snapshots)
    .where(eq(snapshots.campaignId, campaignId))
    .orderBy(snapshots.turn)
    .all();

export const snapshotTurns = (db: Db, campaignId: number): number[] =>
  db
    .select({ turn: snapshots.turn })
    .from(snapshots)
    .where(eq(snapshots.campaignId, campaignId))
    .orderBy(snapshots.turn)
    .all()
    .map(({ turn }) => turn);

export const cutSnapshots = (db: Db, campaignId: number, fromTurn: number): SnapshotRow[] =>
  db
    .delete(snapshots)
    .where(and(eq(snapshots.campaignId, campaignId), gte(snapshots.turn, fromTurn)))
    .returning()
    .all();

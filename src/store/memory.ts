import type Sqlite from "better-sqlite3";
import { getTableName } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { LRUCache } from "lru-cache";
import { campaigns, clocks, deadlines, drafts, enteredFaces, referees, seats, states } from "./schema.ts";

type Key = number | string;

/** What is read for every order, each by the column that it is looked up by. */
const SHELVES = {
  record: campaigns.id,
  state: states.campaignId,
  drafts: drafts.campaignId,
  seats: seats.campaignId,
  seatsOfUser: seats.userId,
  referees: referees.campaignId,
  clock: clocks.campaignId,
  deadlines: deadlines.campaignId,
  faces: enteredFaces.campaignId,
} satisfies Record<string, SQLiteColumn>;

export type Shelf = keyof typeof SHELVES;

/** Sizes are in characters of JSON. */
const MOST_SIZE = 6_000_000;
const SMALL = 1000;

export interface Kept<T> {
  value: T;
  size?: number;
}

/**
 * Rows that have been read and checked. SQLite's own triggers drop whatever changes, so that no writer can forget to.
 * Values are shared between readers, who must not change them.
 */
export class Memory {
  private readonly kept = new LRUCache<string, Kept<unknown>>({
    maxSize: MOST_SIZE,
    sizeCalculation: ({ size = 0 }) => SMALL + size,
  });
  /** Changed in the open transaction, and so not to be trusted if any of that is rolled back. */
  private readonly unsettled = new Set<string>();

  constructor(private readonly sqlite: Sqlite.Database) {
    sqlite.function("forget", (shelf: Shelf, key: Key | null) => {
      this.kept.delete(`${shelf} ${key}`);
      if (sqlite.inTransaction) this.unsettled.add(`${shelf} ${key}`);
      return null;
    });
    for (const [shelf, column] of Object.entries(SHELVES)) {
      for (const [change, rows] of Object.entries({ INSERT: ["NEW"], DELETE: ["OLD"], UPDATE: ["OLD", "NEW"] })) {
        const calls = rows.map((row) => `forget('${shelf}', ${row}.${column.name})`).join(", ");
        const table = getTableName(column.table);
        sqlite.exec(`CREATE TEMP TRIGGER ${shelf}_${change} AFTER ${change} ON ${table} BEGIN SELECT ${calls}; END`);
      }
    }
  }

  recall<T>(shelf: Shelf, key: Key, read: () => Kept<T>): T {
    return (this.peek<T>(shelf, key) ?? this.keep(shelf, key, read())).value;
  }

  peek<T>(shelf: Shelf, key: Key): Kept<T> | undefined {
    return this.kept.get(`${shelf} ${key}`) as Kept<T> | undefined;
  }

  /** Also for what has just been written, which then need not be read and checked again. */
  keep<T>(shelf: Shelf, key: Key, kept: Kept<T>): Kept<T> {
    this.kept.set(`${shelf} ${key}`, kept);
    return kept;
  }

  /** To be called as each transaction or savepoint ends. */
  settle(isRolledBack: boolean): void {
    if (isRolledBack) for (const name of this.unsettled) this.kept.delete(name);
    if (!this.sqlite.inTransaction) this.unsettled.clear();
  }
}

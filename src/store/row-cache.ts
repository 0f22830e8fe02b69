import type Sqlite from "better-sqlite3";
import { getTableName } from "drizzle-orm";
import type { SQLiteColumn } from "drizzle-orm/sqlite-core";
import { LRUCache } from "lru-cache";
import { campaigns, clocks, deadlines, drafts, enteredFaces, referees, seats, states } from "./schema.ts";

type Key = number | string;

/** What is read for every order, each by the column that it is looked up by. */
const CACHED_QUERIES = {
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

export type CachedQuery = keyof typeof CACHED_QUERIES;

/** Sizes are in characters of JSON. */
const MOST_SIZE = 3_000_000;
const SMALL = 1000;

export interface Cached<T> {
  value: T;
  size?: number;
}

/**
 * Rows that have been read and checked. SQLite's own triggers drop whatever changes, so that no writer can forget to.
 * Values are shared between readers, who must not change them.
 */
export class RowCache {
  private readonly kept = new LRUCache<string, Cached<unknown>>({
    maxSize: MOST_SIZE,
    // A value larger than the cache would not be kept at all, and it is the dearest to read again.
    sizeCalculation: ({ size = 0 }) => SMALL + Math.min(size, MOST_SIZE / 2),
  });
  /** Changed in the open transaction, and so not to be trusted if any of that is rolled back. */
  private readonly unsettled = new Set<string>();

  constructor(private readonly sqlite: Sqlite.Database) {
    sqlite.function("forget", (query: CachedQuery, key: Key | null) => {
      this.kept.delete(`${query} ${key}`);
      if (sqlite.inTransaction) this.unsettled.add(`${query} ${key}`);
      return null;
    });
    for (const [query, column] of Object.entries(CACHED_QUERIES)) {
      for (const [change, rows] of Object.entries({ INSERT: ["NEW"], DELETE: ["OLD"], UPDATE: ["OLD", "NEW"] })) {
        const calls = rows.map((row) => `forget('${query}', ${row}.${column.name})`).join(", ");
        const table = getTableName(column.table);
        sqlite.exec(`CREATE TEMP TRIGGER ${query}_${change} AFTER ${change} ON ${table} BEGIN SELECT ${calls}; END`);
      }
    }
  }

  recall<T>(query: CachedQuery, key: Key, read: () => Cached<T>): T {
    return (this.peek<T>(query, key) ?? this.keep(query, key, read())).value;
  }

  peek<T>(query: CachedQuery, key: Key): Cached<T> | undefined {
    return this.kept.get(`${query} ${key}`) as Cached<T> | undefined;
  }

  /** Also for what has just been written, which then need not be read and checked again. */
  keep<T>(query: CachedQuery, key: Key, kept: Cached<T>): Cached<T> {
    this.kept.set(`${query} ${key}`, kept);
    return kept;
  }

  /** To be called as each transaction or savepoint ends. */
  settle(isRolledBack: boolean): void {
    if (isRolledBack) for (const name of this.unsettled) this.kept.delete(name);
    if (!this.sqlite.inTransaction) this.unsettled.clear();
  }
}

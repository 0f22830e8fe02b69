import { sql } from "drizzle-orm";
import type { Db } from "./database.ts";

/** How many dice of each name that turn has had, also before a rewind. */
export const rolledIn = (db: Db, campaignId: number, turn: number): [name: string, count: number][] =>
  db.values<[string, number]>(
    sql`SELECT value ->> 'name', max(value ->> 'count') FROM journal, json_each(journal.rolls)
      WHERE campaign_id = ${campaignId} AND value ->> 'turn' = ${turn} GROUP BY 1`,
  );

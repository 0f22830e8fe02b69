import { randomInt } from "node:crypto";
import { max, sql } from "drizzle-orm";
import type { Db } from "../database.ts";
import { campaigns, combats, restores } from "../schema.ts";

/** The moment that the database was restored to, until `noteRestore` has committed. `markRestored` has put it there. */
export function restoredTo({ $client }: Db): number | undefined {
  const minute = Number($client.pragma("user_version", { simple: true }));
  return minute === 0 ? undefined : minute * 60_000;
}

/** When the bot last started on a backup, or 0. */
export const lastRestoreAt = (db: Db): number =>
  db
    .select({ at: max(restores.at) })
    .from(restores)
    .get()?.at ?? 0;

/**
 * Buttons from the lost time are still in Discord, with ids and epochs that this database has yet to give out. So those
 * numbers jump, and by chance, since the same backup may be restored twice.
 */
function outdateButtons(db: Db): void {
  const jump = randomInt(100, 900);
  db.update(campaigns)
    .set({ epoch: sql`${campaigns.epoch} + ${jump}`, boardMessageId: null, boardStage: null })
    .run();
  db.update(combats)
    .set({ epoch: sql`${combats.epoch} + ${jump}`, version: sql`${combats.version} + ${jump}` })
    .run();
  for (const table of ["campaigns", "combats", "invitations"]) {
    const { changes } = db.run(sql`UPDATE sqlite_sequence SET seq = seq + ${10 * jump} WHERE name = ${table}`);
    if (changes === 0) db.run(sql`INSERT INTO sqlite_sequence VALUES (${table}, ${10 * jump})`);
  }
}

export function noteRestore(db: Db, at: number): void {
  db.insert(restores).values({ at }).run();
  outdateButtons(db);
  db.$client.pragma("user_version = 0");
}

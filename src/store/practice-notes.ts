import { eq, max } from "drizzle-orm";
import type { Db } from "./database.ts";
import { journal, practiceNotes } from "./schema.ts";

export const practiceNote = (db: Db, key: string): unknown =>
  db.select().from(practiceNotes).where(eq(practiceNotes.key, key)).get()?.note;

export function savePracticeNote(db: Db, key: string, note: unknown): void {
  db.insert(practiceNotes).values({ key, note }).onConflictDoUpdate({ target: practiceNotes.key, set: { note } }).run();
}

export const lastActivity = (db: Db): number =>
  db
    .select({ at: max(journal.at) })
    .from(journal)
    .get()?.at ?? 0;

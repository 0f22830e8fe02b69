import { desc, eq, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { pictures } from "./schema.ts";

export type PictureRow = Omit<typeof pictures.$inferSelect, "campaignId">;

const COLUMNS = { hash: pictures.hash, width: pictures.width, height: pictures.height, jpeg: pictures.jpeg };

export function savePicture(db: Db, campaignId: number, picture: PictureRow): void {
  db.insert(pictures)
    .values({ ...picture, campaignId })
    .onConflictDoNothing()
    .run();
}

/** A hash stands for the content, so any campaign's copy will do. */
export const pictureWith = (db: Db, hash: string): PictureRow | undefined =>
  db.select(COLUMNS).from(pictures).where(eq(pictures.hash, hash)).get();

/** Newest first. */
export const pictureSizes = (db: Db, campaignId: number): { hash: string; bytes: number }[] =>
  db
    .select({ hash: pictures.hash, bytes: sql<number>`length(${pictures.jpeg})` })
    .from(pictures)
    .where(eq(pictures.campaignId, campaignId))
    .orderBy(desc(sql`rowid`))
    .all();

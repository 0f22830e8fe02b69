import { and, eq, isNotNull, notExists, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { pictures, states, stories } from "./schema.ts";
import { preparedRead } from "./statements.ts";

export type StoryRow = typeof stories.$inferSelect;

const isStory = (campaignId: number, number: number) =>
  and(eq(stories.campaignId, campaignId), eq(stories.number, number));

const ofCampaign = preparedRead((db, { campaignId }: { campaignId: number }) =>
  db.select().from(stories).where(eq(stories.campaignId, campaignId)).orderBy(stories.number),
);

/** In the order of telling, with those that were taken down. */
export const storyRows = (db: Db, campaignId: number): StoryRow[] => ofCampaign(db, { campaignId });

export const storyRow = (db: Db, campaignId: number, number: number): StoryRow | undefined =>
  db.select().from(stories).where(isStory(campaignId, number)).get();

export const storiesBy = (db: Db, userId: string): StoryRow[] =>
  db.select().from(stories).where(eq(stories.userId, userId)).all();

export function saveStory(db: Db, row: typeof stories.$inferInsert): void {
  db.insert(stories).values(row).run();
}

export function notePosted(db: Db, campaignId: number, number: number, postedAs: StoryRow["postedAs"]): void {
  db.update(stories).set({ postedAs }).where(isStory(campaignId, number)).run();
}

/** Its photo goes too, unless another story or the campaign's map has the same. */
export function blankStory(db: Db, { campaignId, number, photo }: StoryRow): void {
  db.update(stories).set({ userId: null, text: "", photo: null }).where(isStory(campaignId, number)).run();
  if (photo === null) return;
  const inStory = and(eq(stories.campaignId, campaignId), isNotNull(stories.userId), eq(stories.photo, photo));
  const inState = and(eq(states.campaignId, campaignId), sql`instr(${states.state}, ${photo}) > 0`);
  db.delete(pictures)
    .where(
      and(
        eq(pictures.campaignId, campaignId),
        eq(pictures.hash, photo),
        notExists(db.select().from(stories).where(inStory)),
        notExists(db.select().from(states).where(inState)),
      ),
    )
    .run();
}

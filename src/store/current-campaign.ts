import { and, eq, ne, sql } from "drizzle-orm";
import { type Db, prepared } from "./database.ts";
import { users } from "./schema.ts";

const doubt = prepared((db) =>
  db
    .update(users)
    .set({ chosenOn: null })
    .where(and(eq(users.id, sql.placeholder("userId")), ne(users.currentCampaignId, sql.placeholder("campaignId"))))
    .prepare(),
);

/** The user has heard from that campaign. If it is not the current one, the next DM could be for either. */
export function doubtChoice(db: Db, userId: string, campaignId: number): void {
  doubt(db).run({ userId, campaignId });
}

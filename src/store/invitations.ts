import { and, eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { invitations } from "./schema.ts";

export type Invitation = typeof invitations.$inferSelect;

const isFor = (campaignId: number, house: string) =>
  and(eq(invitations.campaignId, campaignId), eq(invitations.house, house));

export const invitationsOf = (db: Db, campaignId: number): Invitation[] =>
  db.select().from(invitations).where(eq(invitations.campaignId, campaignId)).all();

export const saveInvitation = (db: Db, invitation: Omit<Invitation, "id">): number =>
  db.insert(invitations).values(invitation).returning().get().id;

/** One user's, or without `userId` all that the house has sent. */
export function dropInvitations(db: Db, campaignId: number, house: string, userId?: string): void {
  db.delete(invitations)
    .where(and(isFor(campaignId, house), userId === undefined ? undefined : eq(invitations.userId, userId)))
    .run();
}

import { eq, inArray, lt, sql } from "drizzle-orm";
import { PHASES } from "../engine/campaign.ts";
import type { Db } from "./database.ts";
import { campaigns, handled, referees, seats, states, users } from "./schema.ts";

/** A player or referee of a running campaign, and how far that user's DMs have been read. */
export interface DmCursor {
  campaignId: number;
  turnOpenedAt: number;
  userId: string | null;
  takesDms: boolean;
  dmChannelId: string | null;
  lastDmId: string | null;
}

const runningCampaigns = (db: Db): Pick<DmCursor, "campaignId" | "turnOpenedAt">[] =>
  db
    .select({ campaignId: campaigns.id, turnOpenedAt: campaigns.turnOpenedAt })
    .from(campaigns)
    .innerJoin(states, eq(states.campaignId, campaigns.id))
    .where(
      inArray(
        states.phase,
        PHASES.filter((phase) => phase !== "over"),
      ),
    )
    .all();

export const runningCampaignIds = (db: Db): number[] => runningCampaigns(db).map(({ campaignId }) => campaignId);

/** Campaign by campaign. */
export function membersOfRunningCampaigns(db: Db): DmCursor[] {
  const running = runningCampaigns(db);
  const read = { dmChannelId: users.dmChannelId, lastDmId: users.lastDmId };
  const id = sql.placeholder("campaignId");
  const players = db
    .select({ userId: seats.userId, takesDms: seats.takesDms, ...read })
    .from(seats)
    .leftJoin(users, eq(users.id, seats.userId))
    .where(eq(seats.campaignId, id))
    .prepare();
  const judges = db
    .select({ userId: referees.userId, ...read })
    .from(referees)
    .leftJoin(users, eq(users.id, referees.userId))
    .where(eq(referees.campaignId, id))
    .prepare();
  return running.flatMap((campaign) =>
    [...players.all(campaign), ...judges.all(campaign)].map((member) => ({ takesDms: false, ...campaign, ...member })),
  );
}

export function dropHandledBefore(db: Db, time: number): void {
  db.delete(handled).where(lt(handled.at, time)).run();
}

import { and, eq } from "drizzle-orm";
import type { Db } from "./database.ts";
import { standIns } from "./schema.ts";
import { preparedRead } from "./statements.ts";

export type StandInRow = typeof standIns.$inferSelect;

const ofCampaign = preparedRead((db, { campaignId }: { campaignId: number }) =>
  db.select().from(standIns).where(eq(standIns.campaignId, campaignId)),
);

export const storedStandIns = (db: Db, campaignId: number): StandInRow[] => ofCampaign(db, { campaignId });

export function saveStandIn(db: Db, row: StandInRow): void {
  db.insert(standIns)
    .values(row)
    .onConflictDoUpdate({ target: [standIns.campaignId, standIns.battle, standIns.house], set: row })
    .run();
}

/** In one battle, or in all of the house's. */
export function dropStandIns(db: Db, campaignId: number, house: string, battle?: number): void {
  const isIn = battle === undefined ? undefined : eq(standIns.battle, battle);
  db.delete(standIns)
    .where(and(eq(standIns.campaignId, campaignId), eq(standIns.house, house), isIn))
    .run();
}

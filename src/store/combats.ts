import { and, desc, eq, sql } from "drizzle-orm";
import type { Db } from "./database.ts";
import { combatSteps, combats } from "./schema.ts";
import { preparedRead } from "./statements.ts";

export type CombatRecord = typeof combats.$inferSelect;
export type CombatStep = typeof combatSteps.$inferSelect;
export type Venue = Pick<CombatRecord, "guildId" | "channelId">;

const heldAt = ({ guildId, channelId }: Venue) => and(eq(combats.guildId, guildId), eq(combats.channelId, channelId));

const combatsAt = preparedRead((db, venue: Venue) => db.select().from(combats).where(heldAt(venue)));

export const combatAt = (db: Db, { guildId, channelId }: Venue): CombatRecord | undefined =>
  combatsAt(db, { guildId, channelId })[0];

export function dropCombatAt(db: Db, venue: Venue): void {
  db.delete(combats).where(heldAt(venue)).run();
}

/** A channel keeps only its latest combat. */
export function replaceCombat(db: Db, record: typeof combats.$inferInsert): CombatRecord {
  dropCombatAt(db, record);
  return db.insert(combats).values(record).returning().get();
}

export function moveCombat(db: Db, combatId: number, to: Venue): void {
  db.update(combats).set(to).where(eq(combats.id, combatId)).run();
}

const newestSteps = preparedRead((db, { combatId, most }: { combatId: number; most: number }) =>
  db.select().from(combatSteps).where(eq(combatSteps.combatId, combatId)).orderBy(desc(combatSteps.step)).limit(most),
);

/** Newest first. */
export const lastSteps = (db: Db, combatId: number, most: number): CombatStep[] => newestSteps(db, { combatId, most });

function raiseVersion(db: Db, combatId: number): void {
  db.update(combats)
    .set({ version: sql`${combats.version} + 1` })
    .where(eq(combats.id, combatId))
    .run();
}

export function addStep(db: Db, step: CombatStep): void {
  db.insert(combatSteps).values(step).run();
  raiseVersion(db, step.combatId);
}

export function dropStep(db: Db, { combatId, step }: CombatStep): void {
  db.delete(combatSteps)
    .where(and(eq(combatSteps.combatId, combatId), eq(combatSteps.step, step)))
    .run();
  raiseVersion(db, combatId);
}

const ofBattle = preparedRead((db, { campaignId, epoch, battle }: Record<"campaignId" | "epoch" | "battle", number>) =>
  db
    .select()
    .from(combats)
    .where(and(eq(combats.campaignId, campaignId), eq(combats.epoch, epoch), eq(combats.battle, battle)))
    .orderBy(desc(combats.id)),
);

/** Newest first: a battle may have been loaded in several threads. */
export const combatsOfBattle = (db: Db, campaignId: number, epoch: number, battle: number): CombatRecord[] =>
  ofBattle(db, { campaignId, epoch, battle });

export const firstStep = (db: Db, combatId: number): CombatStep | undefined =>
  db.select().from(combatSteps).where(eq(combatSteps.combatId, combatId)).orderBy(combatSteps.step).get();

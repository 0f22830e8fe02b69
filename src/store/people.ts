import { and, eq, sql } from "drizzle-orm";
import { type Db, prepared, remembered } from "./database.ts";
import { keptCalls, referees, seats, users } from "./schema.ts";
import { preparedWrite } from "./statements.ts";

export type Seat = typeof seats.$inferSelect;
export type Referee = typeof referees.$inferSelect;
export type UserRecord = typeof users.$inferSelect;

const id = sql.placeholder("id");

const queries = prepared((db) => ({
  seats: db.select().from(seats).where(eq(seats.campaignId, id)).orderBy(seats.house, seats.slot).prepare(),
  referees: db.select().from(referees).where(eq(referees.campaignId, id)).prepare(),
  seatsOfUser: db.select().from(seats).where(eq(seats.userId, id)).orderBy(seats.campaignId).prepare(),
  refereedBy: db.select().from(referees).where(eq(referees.userId, id)).orderBy(referees.campaignId).prepare(),
  user: db.select().from(users).where(eq(users.id, id)).prepare(),
  noteDm: db
    .insert(users)
    .values({ id, dmChannelId: sql.placeholder("channel"), lastDmId: sql.placeholder("message") })
    .onConflictDoUpdate({
      target: users.id,
      set: { dmChannelId: sql`excluded.dm_channel_id`, lastDmId: sql`excluded.last_dm_id` },
    })
    .prepare(),
}));

export const seatsOf = remembered("seats", (db, id: number): readonly Seat[] => queries(db).seats.all({ id }));

export const refereesOf = remembered("referees", (db, id: number): readonly Referee[] =>
  queries(db).referees.all({ id }),
);

export const seatsOfUser = remembered("seatsOfUser", (db, id: string): readonly Seat[] =>
  queries(db).seatsOfUser.all({ id }),
);

export const campaignIdsRefereedBy = (db: Db, userId: string): number[] =>
  queries(db)
    .refereedBy.all({ id: userId })
    .map((row) => row.campaignId);

export const saveSeat = preparedWrite((db, seat: typeof seats.$inferInsert) =>
  db
    .insert(seats)
    .values(seat)
    .onConflictDoUpdate({ target: [seats.campaignId, seats.house, seats.slot], set: seat }),
);

export function dropSeat(db: Db, { campaignId, house, slot = 0 }: typeof seats.$inferInsert): void {
  db.delete(seats)
    .where(and(eq(seats.campaignId, campaignId), eq(seats.house, house), eq(seats.slot, slot)))
    .run();
}

export const saveReferee = preparedWrite((db, referee: typeof referees.$inferInsert) =>
  db
    .insert(referees)
    .values(referee)
    .onConflictDoUpdate({ target: [referees.campaignId, referees.userId], set: referee }),
);

export function dropReferee(db: Db, { campaignId, userId }: Referee): void {
  db.delete(referees)
    .where(and(eq(referees.campaignId, campaignId), eq(referees.userId, userId)))
    .run();
}

export const userRecord = (db: Db, userId: string): UserRecord | undefined => queries(db).user.get({ id: userId });

const saveUser = preparedWrite((db, user: typeof users.$inferInsert) =>
  db
    .insert(users)
    .values(user)
    .onConflictDoUpdate({ target: users.id, set: { ...user, id: undefined } }),
);

export const updateUser = (db: Db, id: string, change: Partial<UserRecord>): void => saveUser(db, { ...change, id });

export function noteDm(db: Db, userId: string, channelId: string, messageId: string): void {
  queries(db).noteDm.run({ id: userId, channel: channelId, message: messageId });
}

const keepCall = preparedWrite((db, row: typeof keptCalls.$inferInsert) =>
  db.insert(keptCalls).values(row).onConflictDoUpdate({ target: keptCalls.userId, set: row }),
);

export const saveCall = (db: Db, userId: string, id: string, call: unknown): void => keepCall(db, { userId, id, call });

const isKept = (userId: string, callId: string) => and(eq(keptCalls.userId, userId), eq(keptCalls.id, callId));

export const keptCall = (db: Db, userId: string, callId: string): unknown =>
  db.select().from(keptCalls).where(isKept(userId, callId)).get()?.call;

export function dropKeptCall(db: Db, userId: string, callId: string): void {
  db.delete(keptCalls).where(isKept(userId, callId)).run();
}

import { z } from "zod";
import { type World, worldSchema } from "../../engine/campaign.ts";
import { dieSchema, type PastSecret, pastSecretSchema } from "../../engine/dice.ts";
import type { AddressedEvent } from "../../engine/events.ts";
import type { Roll } from "../../engine/play.ts";
import type { Ruleset } from "../../engine/ruleset.ts";
import { type Schedule, scheduleSchema } from "../../intake/time/schedule.ts";
import type { Seat } from "../../store/people.ts";
import type { StandInRow } from "../../store/stand-ins.ts";
import type { History } from "../../store/transfer/history.ts";
import { type FiledPicture, filedPictureSchema } from "../pictures/transfer.ts";
import { type FiledStory, filedStoriesSchema } from "../stories/transfer.ts";
import { type SavedDeadlines, savedDeadlinesSchema } from "../time/saved-deadlines.ts";
import { refuse } from "./refusals.ts";

export interface ArchivedDice {
  /** SHA-256 of the secret, as it was posted in the channel. */
  hash: string;
  /** `null` while the campaign runs. */
  secret: string | null;
  /** Secrets that were published at an end which the referee then took back. */
  earlier: (PastSecret & { hash: string })[];
}

/** A whole campaign, with nothing that ties it to one server or database. */
export interface Archive extends History {
  rules: string;
  exportedAt: number;
  dice: ArchivedDice;
  seats: Pick<Seat, "house" | "slot" | "userId" | "userName" | "computer">[];
  referees: string[];
  standIns?: Omit<StandInRow, "campaignId">[];
  clock: { schedule: Schedule | null; paused: boolean; deadlines?: SavedDeadlines };
  world: World;
  /** The most needed first. */
  pictures?: FiledPicture[];
  stories?: FiledStory[];
}

export interface FiledSnapshot {
  turn: number;
  entry: number | null;
  world: World;
}

/** An archive as its file has it. `snapshotsIn` reads the snapshots, one at a time. */
export interface FiledArchive extends Omit<Archive, "journal" | "events" | "snapshots"> {
  journal: (Omit<History["journal"][number], "rolls"> & { rolls: Roll[] })[];
  events: AddressedEvent[][];
  snapshots: unknown[];
}

/** No campaign comes near it, and some work is done for every turn. */
export const MOST_TURNS = 20_000;

const turn = z.int().min(0).max(MOST_TURNS);
const id = z.int().positive();
/** No later than a `Date` can hold. */
const moment = z.int().min(0).max(8.64e15);
const hex = z.string().regex(/^[\da-f]{64}$/);
const userId = z.string().regex(/^\d{1,20}$/);
const kinded = z.looseObject({ kind: z.string() });

export const rollSchema = dieSchema.extend({ turn, name: z.string(), count: id });

/** What an event holds differs by game, and only the trial can tell whether it is sound. */
const addressedEventSchema = z.object({
  turn,
  audience: z.union([z.enum(["public", "referee"]), z.object({ houses: z.array(z.string()) })]),
  event: kinded,
}) as z.ZodType<AddressedEvent>;

/** Compiled, as a long campaign has many. */
export const snapshotSchema = (ruleset: Ruleset): z.ZodType<FiledSnapshot> =>
  z.compile(z.object({ turn, entry: id.nullable(), world: worldSchema(ruleset) }));

export function archiveSchema(ruleset: Ruleset): z.ZodType<FiledArchive> {
  return z.object({
    rules: z.string(),
    exportedAt: moment,
    dice: z.object({
      hash: hex,
      secret: hex.nullable(),
      earlier: z.array(pastSecretSchema.extend({ hash: hex, secret: hex, lastTurn: turn })),
    }),
    seats: z.array(
      z.object({
        house: z.string(),
        slot: z.int().min(0).max(1_000_000).default(0),
        userId: userId.nullable(),
        userName: z.string().max(100).nullable(),
        computer: z.boolean(),
      }),
    ),
    referees: z.array(userId),
    standIns: z.array(z.object({ battle: id, house: z.string(), turn, place: z.string(), userId })).optional(),
    clock: z.object({
      schedule: scheduleSchema.nullable(),
      paused: z.boolean(),
      deadlines: savedDeadlinesSchema.optional(),
    }),
    world: worldSchema(ruleset),
    journal: z.array(
      z.compile(
        z.object({
          id,
          at: moment,
          turn,
          userId: userId.nullable(),
          override: z.boolean(),
          action: kinded,
          rolls: z.array(rollSchema),
        }),
      ),
    ),
    events: z.array(z.compile(z.array(addressedEventSchema))),
    snapshots: z.array(z.unknown()),
    pictures: z.array(filedPictureSchema).optional(),
    stories: filedStoriesSchema.optional(),
    faces: z.array(z.object({ id, roll: z.string(), face: id, turn: turn.nullable() })),
  });
}

export function parsed<T>(schema: z.ZodType<T>, parts: unknown, within: PropertyKey[] = []): T {
  const result = schema.safeParse(parts);
  return result.success
    ? result.data
    : refuse({ kind: "bad-part", part: z.core.toDotPath([...within, ...(result.error.issues[0]?.path ?? [])]) });
}

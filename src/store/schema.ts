import { blob, index, integer, primaryKey, sqliteTable, text } from "drizzle-orm/sqlite-core";
import type { PastSecret } from "../engine/dice.ts";
import type { Packed } from "./packing.ts";

export const campaigns = sqliteTable(
  "campaigns",
  {
    // Never reused, so that an old button cannot reach a new campaign.
    id: integer().primaryKey({ autoIncrement: true }),
    guildId: text("guild_id").notNull(),
    channelId: text("channel_id").notNull(),
    rules: text().notNull(),
    secret: text().notNull(),
    /** Secrets that were published at an end which the referee then took back. `secretFor` says whose a roll is. */
    pastSecrets: text("past_secrets", { mode: "json" }).$type<PastSecret[]>().notNull().default([]),
    /** Rises with every rewind. Buttons and forms of an earlier epoch are refused. */
    epoch: integer().notNull().default(0),
    turnOpenedAt: integer("turn_opened_at").notNull(),
    /** The status message in the channel, and the stage of play that it was posted for. */
    boardMessageId: text("board_message_id"),
    boardStage: text("board_stage"),
    /** The newest message whose row has left the outbox. What follows it was in flight. */
    lastSentId: text("last_sent_id"),
    /** It does not load, and its referees have been told. */
    isSetAside: integer("is_set_aside", { mode: "boolean" }).notNull().default(false),
  },
  (table) => [index("campaigns_by_channel").on(table.guildId, table.channelId)],
);

const campaignId = () =>
  integer("campaign_id")
    .notNull()
    .references(() => campaigns.id, { onDelete: "cascade" });

/** Apart from `campaigns`, so that a small change there does not rewrite the large state. */
export const states = sqliteTable(
  "states",
  {
    campaignId: campaignId().primaryKey(),
    state: text({ mode: "json" }).notNull(),
    /** The state's own, so that a start can list the running campaigns without reading every state. */
    phase: text().notNull().default("setup"),
  },
  (table) => [index("states_by_phase").on(table.phase)],
);

export const drafts = sqliteTable(
  "drafts",
  { campaignId: campaignId(), house: text().notNull(), draft: text({ mode: "json" }).notNull() },
  (table) => [primaryKey({ columns: [table.campaignId, table.house] })],
);

export const seats = sqliteTable(
  "seats",
  {
    campaignId: campaignId(),
    house: text().notNull(),
    /** 0 for the house's own row, which every house has. Its team-mates follow in the order in which they joined. */
    slot: integer().notNull().default(0),
    userId: text("user_id"),
    userName: text("user_name"),
    computer: integer({ mode: "boolean" }).notNull().default(false),
    /** False until an assigned or imported player has acted in the channel: nobody gets DMs unasked. */
    takesDms: integer("takes_dms", { mode: "boolean" }).notNull(),
  },
  (table) => [
    primaryKey({ columns: [table.campaignId, table.house, table.slot] }),
    index("seats_by_user").on(table.userId),
  ],
);

/** To join a house's team. Ids are never used twice, as old buttons carry them. */
export const invitations = sqliteTable("invitations", {
  id: integer().primaryKey({ autoIncrement: true }),
  campaignId: campaignId(),
  house: text().notNull(),
  userId: text("user_id").notNull(),
});

/** Who plays one battle for a house. `turn` and `place` tell that battle from another of its number after a rewind. */
export const standIns = sqliteTable(
  "stand_ins",
  {
    campaignId: campaignId(),
    battle: integer().notNull(),
    house: text().notNull(),
    turn: integer().notNull(),
    place: text().notNull(),
    userId: text("user_id").notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.battle, table.house] })],
);

export const referees = sqliteTable(
  "referees",
  {
    campaignId: campaignId(),
    userId: text("user_id").notNull(),
    /** The turn in which a referee who plays has openly chosen to see everything. */
    peekTurn: integer("peek_turn"),
    /** False until a referee whom another has named has acted in the channel. */
    takesDms: integer("takes_dms", { mode: "boolean" }).notNull().default(true),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.userId] }), index("referees_by_user").on(table.userId)],
);

export const journal = sqliteTable(
  "journal",
  {
    id: integer().primaryKey(),
    campaignId: campaignId(),
    at: integer().notNull(),
    turn: integer().notNull(),
    /** `null` for the clock and for computer houses. */
    userId: text("user_id"),
    override: integer({ mode: "boolean" }).notNull(),
    action: text({ mode: "json" }).notNull(),
    rolls: text({ mode: "json" }).notNull(),
  },
  (table) => [index("journal_by_campaign").on(table.campaignId)],
);

/** What happened in each turn, every event with its audience. `/report` reads from here. */
export const events = sqliteTable(
  "events",
  {
    id: integer().primaryKey(),
    campaignId: campaignId(),
    turn: integer().notNull(),
    events: text({ mode: "json" }).notNull(),
  },
  (table) => [index("events_by_turn").on(table.campaignId, table.turn)],
);

/** State and drafts as they stood just before each reveal. */
export const snapshots = sqliteTable(
  "snapshots",
  {
    campaignId: campaignId(),
    turn: integer().notNull(),
    world: text().$type<Packed>().notNull(),
    /** What the standings' chart shows of it. `null` until it is first drawn, if an earlier version stored it. */
    readings: text({ mode: "json" }).$type<[house: string, values: (number | null)[]][]>(),
    /** The journal's entry that set off the reveal. */
    entry: integer(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.turn] })],
);

/** The overrides that `/ref undo` can still take back, each with the world before and after it. */
export const overrides = sqliteTable(
  "overrides",
  {
    id: integer().primaryKey(),
    campaignId: campaignId(),
    /** Its entries in the journal lie between these. */
    firstEntry: integer("first_entry").notNull(),
    lastEntry: integer("last_entry").notNull(),
    before: text().$type<Packed>().notNull(),
    after: text().$type<Packed>().notNull(),
    traces: text({ mode: "json" }).notNull(),
  },
  (table) => [index("overrides_by_campaign").on(table.campaignId)],
);

/** Rows of `events` that a rewind or a corrected report has undone. They stay in place for `/ref undo`, as they can be many megabytes. */
export const cutEvents = sqliteTable(
  "cut_events",
  {
    eventId: integer("event_id")
      .primaryKey()
      .references(() => events.id, { onDelete: "cascade" }),
    /** Whose undo brings the row back. One that is left without goes with the next override. */
    overrideId: integer("override_id").references(() => overrides.id, { onDelete: "set null" }),
  },
  (table) => [index("cut_events_by_override").on(table.overrideId)],
);

export const enteredFaces = sqliteTable(
  "entered_faces",
  {
    campaignId: campaignId(),
    /** Counted within the campaign, because its state refers to it. */
    id: integer().notNull(),
    roll: text().notNull(),
    face: integer().notNull(),
    turn: integer(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.id] })],
);

export const outbox = sqliteTable(
  "outbox",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    campaignId: integer("campaign_id").references(() => campaigns.id, { onDelete: "cascade" }),
    /** `channel:<campaign id>` or `user:<user id>`. Each lane is sent in order, and waits for no other. */
    lane: text().notNull(),
    /** Set on a seat's secrets, which go out only if that user still holds the seat. */
    house: text(),
    /** Lower goes first: answers are 0, and news 1. */
    rank: integer().notNull(),
    notice: text({ mode: "json" }).notNull(),
    createdAt: integer("created_at").notNull(),
    /** Discord's code, where it has refused this for good. */
    parked: integer(),
    /** How many of its pages had gone out when it was parked. */
    pagesSent: integer("pages_sent").notNull().default(0),
  },
  (table) => [index("outbox_by_lane").on(table.lane, table.parked, table.rank)],
);

/** The ids of the messages and interactions that changed something, so that none counts twice. It is `WITHOUT ROWID`. */
export const handled = sqliteTable("handled", { id: text().primaryKey(), at: integer().notNull() });

export const users = sqliteTable("users", {
  id: text().primaryKey(),
  /** A bot cannot list its DM channels. */
  dmChannelId: text("dm_channel_id"),
  lastDmId: text("last_dm_id"),
  /** As for a campaign's channel. */
  lastSentId: text("last_sent_id"),
  currentCampaignId: integer("current_campaign_id").references(() => campaigns.id, { onDelete: "set null" }),
  /** That campaign's turn when it was chosen. `null` once another campaign has written to the user. */
  chosenOn: integer("chosen_on"),
});

/** What a user last sent that a button can finish: a message for one of several campaigns, or a corrected one. */
export const keptCalls = sqliteTable("kept_calls", {
  userId: text("user_id").primaryKey(),
  id: text().notNull(),
  call: text({ mode: "json" }).notNull(),
});

/** Each start on a backup. No DM from before the latest is read. */
export const restores = sqliteTable("restores", { at: integer().notNull() });

/** What the practice server and `play` keep of their own between runs: a clock and a pretend Discord. */
export const practiceNotes = sqliteTable("practice_notes", {
  key: text().primaryKey(),
  note: text({ mode: "json" }).notNull(),
});

export const combats = sqliteTable(
  "combats",
  {
    id: integer().primaryKey({ autoIncrement: true }),
    /** Empty in a DM, where `channelId` is the user's id. */
    guildId: text("guild_id").notNull(),
    channelId: text("channel_id").notNull(),
    secret: text().notNull(),
    /** Rises with every step and every undo. Controls that would act on an earlier one are refused. */
    version: integer().notNull().default(0),
    /** Set for a campaign's battle, with the campaign's epoch when the ships were loaded. */
    campaignId: integer("campaign_id").references(() => campaigns.id, { onDelete: "cascade" }),
    epoch: integer(),
    battle: integer(),
  },
  (table) => [index("combats_by_channel").on(table.guildId, table.channelId)],
);

/** A combat as it stood after each action. To undo one, its row is dropped. */
export const combatSteps = sqliteTable(
  "combat_steps",
  {
    combatId: integer("combat_id")
      .notNull()
      .references(() => combats.id, { onDelete: "cascade" }),
    step: integer().notNull(),
    combat: text({ mode: "json" }).notNull(),
    events: text({ mode: "json" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.combatId, table.step] })],
);

/** A campaign's schedule and pause. Apart from its state, so that a rewind leaves them alone. */
export const clocks = sqliteTable("clocks", {
  campaignId: campaignId().primaryKey(),
  schedule: text({ mode: "json" }),
  pausedAt: integer("paused_at"),
});

/** One row for each thing that a campaign waits for against the clock. */
export const deadlines = sqliteTable(
  "deadlines",
  {
    campaignId: campaignId(),
    key: text().notNull(),
    dueAt: integer("due_at").notNull(),
    /** When the bot next acts on it: first to remind, then at `dueAt`. `null` in a pause, and once it has passed. */
    wakeAt: integer("wake_at"),
    passed: integer({ mode: "boolean" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.key] }), index("deadlines_by_wake").on(table.wakeAt)],
);

/** A battle report that its author is still putting together from menus. */
export const reportDrafts = sqliteTable(
  "report_drafts",
  {
    campaignId: campaignId(),
    userId: text("user_id").notNull(),
    battle: integer().notNull(),
    draft: text({ mode: "json" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.userId, table.battle] })],
);

/** Users' pictures. A state names one by its hash, and a rewind may name it again, so it stays until its campaign goes. */
export const pictures = sqliteTable(
  "pictures",
  {
    campaignId: campaignId(),
    hash: text().notNull(),
    /** Its size as it was uploaded, which may be larger than what is kept. */
    width: integer().notNull(),
    height: integer().notNull(),
    jpeg: blob({ mode: "buffer" }).notNull(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.hash] }), index("pictures_by_hash").on(table.hash)],
);

/** What players have posted with `/story`. They are no part of the world, so a rewind leaves them alone. */
export const stories = sqliteTable(
  "stories",
  {
    campaignId: campaignId(),
    /** Counted within the campaign. One that is taken down keeps its row, so that its button can reach no other. */
    number: integer().notNull(),
    turn: integer().notNull(),
    house: text().notNull(),
    /** `null` once it is taken down. */
    userId: text("user_id"),
    text: text().notNull(),
    photo: text(),
    /** Its turn and houses tell that battle from another of its number after a rewind. */
    battle: text({ mode: "json" }).$type<{ number: number; turn: number; houses: string[] }>(),
    postedAs: text("posted_as", { mode: "json" }).$type<{ channelId: string; messageId: string }>(),
  },
  (table) => [primaryKey({ columns: [table.campaignId, table.number] }), index("stories_by_user").on(table.userId)],
);

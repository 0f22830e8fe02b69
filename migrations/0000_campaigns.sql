CREATE TABLE `campaigns` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`rules` text NOT NULL,
	`secret` text NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`epoch` integer DEFAULT 0 NOT NULL,
	`turn_opened_at` integer NOT NULL,
	`board_message_id` text,
	`board_stage` text
);
--> statement-breakpoint
CREATE INDEX `campaigns_by_channel` ON `campaigns` (`guild_id`,`channel_id`);--> statement-breakpoint
CREATE TABLE `drafts` (
	`campaign_id` integer NOT NULL,
	`house` text NOT NULL,
	`draft` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `house`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `entered_faces` (
	`campaign_id` integer NOT NULL,
	`id` integer NOT NULL,
	`roll` text NOT NULL,
	`face` integer NOT NULL,
	`turn` integer,
	PRIMARY KEY(`campaign_id`, `id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `events` (
	`id` integer PRIMARY KEY NOT NULL,
	`campaign_id` integer NOT NULL,
	`turn` integer NOT NULL,
	`events` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `events_by_turn` ON `events` (`campaign_id`,`turn`);--> statement-breakpoint
CREATE TABLE `handled` (
	`id` text PRIMARY KEY NOT NULL,
	`at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `journal` (
	`id` integer PRIMARY KEY NOT NULL,
	`campaign_id` integer NOT NULL,
	`at` integer NOT NULL,
	`turn` integer NOT NULL,
	`user_id` text,
	`override` integer NOT NULL,
	`action` text NOT NULL,
	`rolls` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `journal_by_campaign` ON `journal` (`campaign_id`);--> statement-breakpoint
CREATE TABLE `kept_calls` (
	`user_id` text PRIMARY KEY NOT NULL,
	`id` text NOT NULL,
	`call` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `outbox` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer,
	`lane` text NOT NULL,
	`house` text,
	`rank` integer NOT NULL,
	`format` integer NOT NULL,
	`notice` text NOT NULL,
	`created_at` integer NOT NULL,
	`parked` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `outbox_by_lane` ON `outbox` (`lane`,`parked`,`rank`);--> statement-breakpoint
CREATE TABLE `practice_notes` (
	`key` text PRIMARY KEY NOT NULL,
	`note` text NOT NULL
);
--> statement-breakpoint
CREATE TABLE `referees` (
	`campaign_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`peek_turn` integer,
	PRIMARY KEY(`campaign_id`, `user_id`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `referees_by_user` ON `referees` (`user_id`);--> statement-breakpoint
CREATE TABLE `seats` (
	`campaign_id` integer NOT NULL,
	`house` text NOT NULL,
	`user_id` text,
	`user_name` text,
	`computer` integer DEFAULT false NOT NULL,
	`takes_dms` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `house`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `seats_by_user` ON `seats` (`user_id`);--> statement-breakpoint
CREATE TABLE `snapshots` (
	`campaign_id` integer NOT NULL,
	`turn` integer NOT NULL,
	`world` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `turn`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `states` (
	`campaign_id` integer PRIMARY KEY NOT NULL,
	`state` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `users` (
	`id` text PRIMARY KEY NOT NULL,
	`dm_channel_id` text,
	`last_dm_id` text,
	`current_campaign_id` integer,
	`chosen_on` integer,
	FOREIGN KEY (`current_campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE set null
);

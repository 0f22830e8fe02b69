CREATE TABLE `combat_steps` (
	`combat_id` integer NOT NULL,
	`step` integer NOT NULL,
	`combat` text NOT NULL,
	`events` text NOT NULL,
	PRIMARY KEY(`combat_id`, `step`),
	FOREIGN KEY (`combat_id`) REFERENCES `combats`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `combats` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`guild_id` text NOT NULL,
	`channel_id` text NOT NULL,
	`secret` text NOT NULL,
	`version` integer DEFAULT 0 NOT NULL,
	`campaign_id` integer,
	`epoch` integer,
	`battle` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `combats_by_channel` ON `combats` (`guild_id`,`channel_id`);
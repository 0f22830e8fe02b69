CREATE TABLE `overrides` (
	`id` integer PRIMARY KEY NOT NULL,
	`campaign_id` integer NOT NULL,
	`first_entry` integer NOT NULL,
	`last_entry` integer NOT NULL,
	`before` text NOT NULL,
	`after` text NOT NULL,
	`traces` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `overrides_by_campaign` ON `overrides` (`campaign_id`);--> statement-breakpoint
ALTER TABLE `campaigns` ADD `past_secrets` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `snapshots` ADD `entry` integer;
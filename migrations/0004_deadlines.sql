CREATE TABLE `clocks` (
	`campaign_id` integer PRIMARY KEY NOT NULL,
	`schedule` text,
	`paused_at` integer,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `deadlines` (
	`campaign_id` integer NOT NULL,
	`key` text NOT NULL,
	`due_at` integer NOT NULL,
	`wake_at` integer,
	`passed` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `key`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `deadlines_by_wake` ON `deadlines` (`wake_at`);
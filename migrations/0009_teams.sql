CREATE TABLE `invitations` (
	`id` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`campaign_id` integer NOT NULL,
	`house` text NOT NULL,
	`user_id` text NOT NULL,
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
PRAGMA foreign_keys=OFF;--> statement-breakpoint
CREATE TABLE `__new_seats` (
	`campaign_id` integer NOT NULL,
	`house` text NOT NULL,
	`slot` integer DEFAULT 0 NOT NULL,
	`user_id` text,
	`user_name` text,
	`computer` integer DEFAULT false NOT NULL,
	`takes_dms` integer NOT NULL,
	PRIMARY KEY(`campaign_id`, `house`, `slot`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
INSERT INTO `__new_seats`("campaign_id", "house", "user_id", "user_name", "computer", "takes_dms") SELECT "campaign_id", "house", "user_id", "user_name", "computer", "takes_dms" FROM `seats`;--> statement-breakpoint
DROP TABLE `seats`;--> statement-breakpoint
ALTER TABLE `__new_seats` RENAME TO `seats`;--> statement-breakpoint
PRAGMA foreign_keys=ON;--> statement-breakpoint
CREATE INDEX `seats_by_user` ON `seats` (`user_id`);
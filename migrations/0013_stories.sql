CREATE TABLE `stories` (
	`campaign_id` integer NOT NULL,
	`number` integer NOT NULL,
	`turn` integer NOT NULL,
	`house` text NOT NULL,
	`user_id` text,
	`text` text NOT NULL,
	`photo` text,
	`battle` text,
	`posted_as` text,
	PRIMARY KEY(`campaign_id`, `number`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `stories_by_user` ON `stories` (`user_id`);
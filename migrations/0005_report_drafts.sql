CREATE TABLE `report_drafts` (
	`campaign_id` integer NOT NULL,
	`user_id` text NOT NULL,
	`battle` integer NOT NULL,
	`draft` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `user_id`, `battle`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);

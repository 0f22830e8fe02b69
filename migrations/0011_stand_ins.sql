CREATE TABLE `stand_ins` (
	`campaign_id` integer NOT NULL,
	`battle` integer NOT NULL,
	`house` text NOT NULL,
	`turn` integer NOT NULL,
	`place` text NOT NULL,
	`user_id` text NOT NULL,
	PRIMARY KEY(`campaign_id`, `battle`, `house`),
	FOREIGN KEY (`campaign_id`) REFERENCES `campaigns`(`id`) ON UPDATE no action ON DELETE cascade
);

CREATE TABLE `cut_events` (
	`event_id` integer PRIMARY KEY NOT NULL,
	`override_id` integer,
	FOREIGN KEY (`event_id`) REFERENCES `events`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`override_id`) REFERENCES `overrides`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `cut_events_by_override` ON `cut_events` (`override_id`);--> statement-breakpoint
-- Rows are read in the order of their ids, and the newest override is the first to bring its own back.
CREATE TEMP TABLE `moved` AS SELECT
	(SELECT coalesce(max(`id`), 0) FROM `events`) + row_number() OVER (ORDER BY `overrides`.`id` DESC, key) AS `event_id`,
	`overrides`.`id` AS `override_id`, `campaign_id`, value AS `events`
FROM `overrides`, json_each(`traces`, '$.events.cut');--> statement-breakpoint
INSERT INTO `events` (`id`, `campaign_id`, `turn`, `events`)
SELECT `event_id`, `campaign_id`, `events` ->> '$[0].turn', `events` FROM `moved`;--> statement-breakpoint
INSERT INTO `cut_events` SELECT `event_id`, `override_id` FROM `moved`;--> statement-breakpoint
DROP TABLE `moved`;--> statement-breakpoint
UPDATE `overrides` SET `traces` = json_remove(`traces`, '$.events.cut');

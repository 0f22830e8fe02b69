-- Without a rowid the table is its own index, so each request writes a page less.
CREATE TABLE `handled_by_id` (`id` text PRIMARY KEY NOT NULL, `at` integer NOT NULL) WITHOUT ROWID;--> statement-breakpoint
INSERT INTO `handled_by_id` SELECT `id`, `at` FROM `handled`;--> statement-breakpoint
DROP TABLE `handled`;--> statement-breakpoint
ALTER TABLE `handled_by_id` RENAME TO `handled`;

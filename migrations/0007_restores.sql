CREATE TABLE `restores` (
	`at` integer NOT NULL
);
--> statement-breakpoint
ALTER TABLE `campaigns` ADD `is_set_aside` integer DEFAULT false NOT NULL;
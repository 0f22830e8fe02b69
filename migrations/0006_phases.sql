ALTER TABLE `states` ADD `phase` text DEFAULT 'setup' NOT NULL;--> statement-breakpoint
CREATE INDEX `states_by_phase` ON `states` (`phase`);--> statement-breakpoint
ALTER TABLE `campaigns` DROP COLUMN `version`;--> statement-breakpoint
UPDATE `states` SET `phase` = `state` ->> 'phase';

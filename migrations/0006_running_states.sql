CREATE INDEX `running_states` ON `states` (`campaign_id`) WHERE state ->> 'phase' <> 'over';--> statement-breakpoint
ALTER TABLE `campaigns` DROP COLUMN `version`;
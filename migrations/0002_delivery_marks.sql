ALTER TABLE `campaigns` ADD `last_sent_id` text;--> statement-breakpoint
ALTER TABLE `outbox` ADD `pages_sent` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `last_sent_id` text;
ALTER TABLE `snapshots` ADD `readings` text;--> statement-breakpoint
ALTER TABLE `outbox` DROP COLUMN `format`;--> statement-breakpoint
UPDATE `snapshots` SET `world` = pack(`world`);--> statement-breakpoint
UPDATE `overrides` SET `before` = pack(`before`), `after` = pack(`after`);--> statement-breakpoint
UPDATE `overrides` SET `traces` = json_set(`traces`, '$.snapshots', (
	SELECT json_group_array(json_set(value, '$.world', pack(value -> 'world'), '$.readings', NULL) ORDER BY key)
	FROM json_each(`traces`, '$.snapshots')
)) WHERE json_array_length(`traces`, '$.snapshots') > 0;

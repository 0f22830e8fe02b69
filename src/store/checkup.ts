import { accessSync, constants, existsSync } from "node:fs";
import { dirname, resolve } from "node:path";
import Sqlite from "better-sqlite3";
import { explainingFaults, inspect, notOurs } from "./database.ts";

export interface DatabaseReport {
  running: { name: string; guildId: string; channelId: string }[];
  /** Discord's codes for the messages that it has refused and that still wait. */
  refusals: number[];
}

const nearestFolder = (path: string): string =>
  existsSync(dirname(path)) ? dirname(path) : nearestFolder(dirname(path));

/** In plain SQL that suits every earlier version, since the file must not be migrated. */
function read(path: string): DatabaseReport | undefined {
  const sqlite = new Sqlite(path, { readonly: existsSync(`${path}-wal`) });
  try {
    if (sqlite.pragma("quick_check", { simple: true }) !== "ok") throw notOurs(path);
    if (!sqlite.prepare("SELECT 1 FROM sqlite_schema WHERE name = 'campaigns'").get()) return undefined;
    const running = sqlite.prepare<[], DatabaseReport["running"][number]>(
      `SELECT state ->> 'name' AS name, guild_id AS guildId, channel_id AS channelId
       FROM campaigns JOIN states ON campaign_id = id WHERE state ->> 'phase' <> 'over' ORDER BY id`,
    );
    const refusals = sqlite.prepare<[], number>("SELECT DISTINCT parked FROM outbox WHERE parked IS NOT NULL");
    return { running: running.all(), refusals: refusals.pluck().all() };
  } finally {
    sqlite.close();
  }
}

/** Changes nothing, also beside a running bot. Gives nothing where the first start has yet to make the database. */
export const checkDatabase = (path: string): DatabaseReport | undefined =>
  explainingFaults(path, () => {
    // With the slash, a file that stands where a folder should is refused too.
    accessSync(`${nearestFolder(resolve(path))}/`, constants.W_OK);
    if (!existsSync(path)) return undefined;
    accessSync(path, constants.W_OK);
    inspect(path);
    return read(path);
  });

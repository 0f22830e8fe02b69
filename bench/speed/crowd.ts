import { join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Channel, StandIn, User } from "../../src/practice/standin/standin.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { Service } from "../../src/service/service.ts";
import { setDeadline } from "../../src/service/time/control.ts";
import { callerAt, giveOrders, scratch, startBelt, userIds } from "./belt.ts";

const HOUSES = 8;
const CHANNELS_A_SERVER = 10;

export interface Table {
  id: number;
  channel: Channel;
  players: User[];
}

/** A channel and eight players of its own for each campaign. */
export const seatCrowd = (standIn: StandIn, campaigns: number): Table[] =>
  Array.from({ length: campaigns }, (_, i) => ({
    id: i + 1,
    channel: standIn.channel(`server-${Math.floor(i / CHANNELS_A_SERVER)}`, `belt-${i}`),
    players: userIds(HOUSES).map((seat) => standIn.user(`player-${i}-${seat}`)),
  }));

/** A database with one campaign of 50 ships a house, in its first turn, with unsealed orders and a week to go. */
function template(): string {
  const databasePath = join(scratch(), "template.db");
  const service = new Service({ databasePath });
  const place = { guildId: "1", channelId: "2" };
  const id = startBelt(service, { place, userIds: userIds(HOUSES), ships: 50 });
  giveOrders(service, id);
  service.commit(() => setDeadline(loadCampaign(service, id), callerAt(service, place, "100"), "7 days"));
  service.close();
  return databasePath;
}

/** Copies that campaign to every table, as playing 10,000 of them in would take an hour. */
export function storeCrowd(db: Sqlite.Database, standIn: StandIn, tables: readonly Table[]): void {
  db.prepare("ATTACH ? AS one").run(template());
  const copier = (table: string, changes: Record<string, string>, where = "1"): Sqlite.Statement => {
    const names = db.prepare("SELECT name FROM pragma_table_info(?)").pluck().all(table) as string[];
    const values = names.map((name) => ({ campaign_id: ":id", id: "NULL", ...changes })[name] ?? `"${name}"`);
    return db.prepare(`INSERT INTO main.${table} SELECT ${values} FROM one.${table} WHERE ${where}`);
  };
  const ofCampaign = [
    // The status message does not exist, but taking it down costs its request all the same.
    copier("campaigns", { id: ":id", guild_id: ":guild", channel_id: ":channel", board_message_id: "'1'" }),
    copier("referees", { user_id: ":referee" }),
    ...["states", "drafts", "events", "clocks", "deadlines"].map((table) => copier(table, {})),
  ];
  const seat = copier("seats", { user_id: ":user" }, "user_id = :was");
  const user = db.prepare("INSERT INTO users (id, dm_channel_id) VALUES (?, ?)");
  db.transaction(() => {
    for (const { id, channel, players } of tables) {
      for (const copy of ofCampaign)
        copy.run({ id, guild: channel.guildId, channel: channel.id, referee: players[0]?.id });
      for (const [i, player] of players.entries()) {
        seat.run({ id, user: player.id, was: userIds(HOUSES)[i] });
        user.run(player.id, standIn.dm(player).id);
      }
    }
  })();
  db.exec("DETACH one; PRAGMA wal_checkpoint(TRUNCATE)");
}

export const openBeside = (folder: string): Sqlite.Database => new Sqlite(join(folder, "bot.db"));

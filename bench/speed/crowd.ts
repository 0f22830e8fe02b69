import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { seat } from "../../src/engine/view.ts";
import type { Game } from "../../src/games/game.ts";
import { GAMES } from "../../src/games/registry.ts";
import type { Channel, StandIn, User } from "../../src/practice/standin/standin.ts";
import { act } from "../../src/service/act.ts";
import { createCampaign } from "../../src/service/campaigns.ts";
import { loadCampaign, viewFor } from "../../src/service/loaded-campaign.ts";
import { seatComputer } from "../../src/service/seats/computers.ts";
import { Service } from "../../src/service/service.ts";
import { setDeadline } from "../../src/service/time/control.ts";
import { callerAt, NOBODY, scratch } from "./belt.ts";

const HOUSES = 8;
const CHANNELS_A_SERVER = 10;

/** One game's campaign, of which the crowd's are copies. */
interface Template {
  /** Its id in the templates' database. */
  id: number;
  rules: string;
  /** Each with an order that it can give. */
  houses: { name: string; order: string }[];
}

export interface Table {
  id: number;
  channel: Channel;
  players: User[];
  template: Template;
}

/** In its first turn, with a week to go. Computers choose the fleets and the orders, and people then take their seats. */
function templateOf(service: Service, { ruleset, presenter }: Game): Template {
  const referee = callerAt(service, { guildId: "1", channelId: ruleset.id }, "100");
  const { id } = createCampaign(service, referee, "Bench", ruleset.id);
  const loaded = () => loadCampaign(service, id);
  for (let house = 0; house < Math.min(HOUSES, ruleset.setup.houses.most); house++) seatComputer(loaded(), referee);
  act(loaded(), referee, { kind: "start" });
  service.commit(() => setDeadline(loaded(), referee, "7 days"));
  service.db.$client.exec("UPDATE seats SET computer = 0, takes_dms = 1, user_id = house");
  for (const { house, submitted } of loaded().world.drafts)
    if (submitted) act(loaded(), NOBODY, { kind: "unsubmit", house });
  const orderOf = (name: string): string => presenter.example(viewFor(loaded(), seat(name)));
  return {
    id,
    rules: ruleset.id,
    houses: loaded().world.campaign.houses.map((name) => ({ name, order: orderOf(name) })),
  };
}

/** Gives the path of the templates' database, and a channel and players of its own for each campaign, game after game. */
export function seatCrowd(standIn: StandIn, campaigns: number): { templatesPath: string; tables: Table[] } {
  const templatesPath = join(scratch(), "templates.db");
  const service = new Service({ databasePath: templatesPath, newSecret: () => "5e".repeat(32) });
  const templates = GAMES.map((game) => templateOf(service, game));
  service.close();
  const tables = Array.from({ length: campaigns }, (_, i) => {
    // Ten at a time, so that the tenth which fall due together hold every game too.
    const template = templates[Math.floor(i / 10) % templates.length] as Template;
    return {
      id: i + 1,
      channel: standIn.channel(`server-${Math.floor(i / CHANNELS_A_SERVER)}`, `campaign-${i}`),
      players: template.houses.map((_house, at) => standIn.user(`player-${i}-${at}`)),
      template,
    };
  });
  return { templatesPath, tables };
}

/** Copies its template to every table, as playing 10,000 of them in would take an hour. */
export function storeCrowd(
  db: Sqlite.Database,
  standIn: StandIn,
  templatesPath: string,
  tables: readonly Table[],
): void {
  db.prepare("ATTACH ? AS one").run(templatesPath);
  const copier = (
    table: string,
    changes: Record<string, string>,
    where = "campaign_id = :template",
  ): Sqlite.Statement => {
    const names = db.prepare("SELECT name FROM pragma_table_info(?)").pluck().all(table) as string[];
    const values = names.map((name) => ({ campaign_id: ":id", id: "NULL", ...changes })[name] ?? `"${name}"`);
    return db.prepare(`INSERT INTO main.${table} SELECT ${values} FROM one.${table} WHERE ${where}`);
  };
  const ofCampaign = [
    // The status message does not exist, but taking it down costs its request all the same.
    copier(
      "campaigns",
      { id: ":id", guild_id: ":guild", channel_id: ":channel", board_message_id: "'1'" },
      "id = :template",
    ),
    copier("referees", { user_id: ":referee" }),
    ...["states", "drafts", "events", "clocks", "deadlines"].map((table) => copier(table, {})),
  ];
  const copySeat = copier("seats", { user_id: ":user" }, "campaign_id = :template AND house = :house");
  const user = db.prepare("INSERT INTO users (id, dm_channel_id) VALUES (?, ?)");
  db.transaction(() => {
    for (const { id, channel, players, template } of tables) {
      const ids = { id, template: template.id };
      for (const copy of ofCampaign)
        copy.run({ ...ids, guild: channel.guildId, channel: channel.id, referee: players[0]?.id });
      for (const [i, player] of players.entries()) {
        copySeat.run({ ...ids, user: player.id, house: template.houses[i]?.name });
        user.run(player.id, standIn.dm(player).id);
      }
    }
  })();
  db.exec("DETACH one; PRAGMA wal_checkpoint(TRUNCATE)");
}

export const openBeside = (folder: string): Sqlite.Database => new Sqlite(join(folder, "bot.db"));

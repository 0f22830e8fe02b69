import { existsSync } from "node:fs";
import { StartupError } from "../platform/startup-error.ts";
import { IN_BACKUPS } from "../render/data/posts.ts";
import { count } from "../render/text.ts";
import { forgetServer, forgetUser, isKnownUser } from "../service/data/erase.ts";
import { Service } from "../service/service.ts";
import { readSettings } from "./settings.ts";

export const FORGETTABLE = ["user", "server"] as const;
export type Forgettable = (typeof FORGETTABLE)[number];

function erase(service: Service, what: Forgettable, id: string): string {
  const unknown = (): never => {
    throw new StartupError(`The database holds nothing about the ${what} ${id}: check the id, and DATABASE_PATH.`);
  };
  if (what === "user") {
    if (!isKnownUser(service, id)) unknown();
    forgetUser(service, { userId: id });
    return `The user ${id} is forgotten.`;
  }
  const { campaigns, combats } = forgetServer(service, id);
  if (campaigns + combats === 0) unknown();
  return `The server ${id} is forgotten, with ${count(campaigns, "campaign")} and ${count(combats, "combat")}.`;
}

/** For those who can no longer reach the bot to use `/forget` or `/campaign delete`. */
export function forget(what: Forgettable, id: string): void {
  if (!/^\d{17,20}$/.test(id))
    throw new StartupError(
      `${id} is no Discord id: turn on Developer Mode in Discord, and use Copy ID on the ${what}.`,
    );
  const { DATABASE_PATH: databasePath, BACKUPS } = readSettings();
  if (!existsSync(databasePath))
    throw new StartupError(`There is no database at ${databasePath}: set DATABASE_PATH to the bot's file.`);
  const service = new Service({ databasePath, backsUp: BACKUPS === "on" });
  try {
    console.log(`${service.commit(() => erase(service, what, id))} ${IN_BACKUPS}`);
  } finally {
    service.close();
  }
}

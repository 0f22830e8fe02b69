import { Bot } from "../discord/bot.ts";
import { Service } from "../service/service.ts";
import type { Settings } from "./settings.ts";

export const untilStopped = (): Promise<void> =>
  new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.once(signal, () => resolve());
  });

export async function runBot(token: string, settings: Settings): Promise<void> {
  let service: Service | undefined;
  const stopped = untilStopped();
  const bot = await Bot.start({ token, apiUrl: settings.DISCORD_API_URL }, () => {
    service = new Service({ databasePath: settings.DATABASE_PATH });
    return service;
  });
  console.log(
    `Sealed Orders is running. Invite it to a server with this link, then use /campaign new in a channel:\n${bot.inviteUrl}`,
  );
  await stopped;
  await bot.stop();
  service?.close();
}

import { setFlagsFromString } from "node:v8";
import { Bot } from "../discord/bot.ts";
import { log, traceOf } from "../platform/log.ts";
import { startPractice } from "../practice/server.ts";
import { Service } from "../service/service.ts";
import { startDailyBackups } from "./daily-backups.ts";
import { misplacedToken, type Settings } from "./settings.ts";

/** How long the process may outlive the bot, should a request to Discord still hang. */
const LINGER_MS = 500;

/** A signal often comes twice, once more by way of npm, and the second must not cut the stop short. */
const untilStopped = (): Promise<void> =>
  new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM"]) process.on(signal, () => resolve());
  });

const greeting = (faults: readonly string[]): string =>
  faults.length === 0
    ? "Sealed Orders is running."
    : ["Sealed Orders has logged in, but will not work until you change this:", ...faults].join("\n- ");

export const inviteText = (url: string): string =>
  `Invite it to a server with this link, then use /campaign new in a channel:\n${url}`;

export async function runBot(token: string, settings: Settings): Promise<void> {
  // Node would print the whole error, and one of discord.js holds the message that it could not send.
  process.on("uncaughtException", (error) => {
    log.fatal(traceOf(error), "the bot crashed");
    process.exit(1);
  });
  // On a roomy machine V8 lets garbage grow to several times the heap, and each sent map lingers with it.
  setFlagsFromString("--heap-growing-percent=15");
  // The database holds every secret, so other users of this machine must not read it.
  process.umask(0o077);
  let service: Service | undefined;
  const stopping = new AbortController();
  const stopped = untilStopped().then(() => stopping.abort());
  try {
    const bot = await Bot.start({ token, apiUrl: settings.DISCORD_API_URL, signal: stopping.signal }, () => {
      service = new Service({ databasePath: settings.DATABASE_PATH, backsUp: settings.BACKUPS === "on" });
      if (settings.BACKUPS === "on") startDailyBackups(settings.DATABASE_PATH);
      return service;
    });
    const faults = await Promise.race([bot.portalFaults(), stopped]);
    if (faults) console.log(`${greeting(faults)}\n${inviteText(bot.inviteUrl)}`);
    const failure = await Promise.race([stopped, bot.lost]);
    await bot.stop();
    if (failure) throw failure;
  } catch (error) {
    if (!stopping.signal.aborted) throw error;
  } finally {
    service?.close();
    setTimeout(() => process.exit(), LINGER_MS).unref();
  }
}

export async function runPractice({ DATABASE_PATH, PORT }: Settings): Promise<void> {
  const stopped = untilStopped();
  const practice = await startPractice({ databasePath: DATABASE_PATH, port: PORT });
  const hint = misplacedToken();
  if (hint) console.error(hint);
  console.log(`There is no DISCORD_TOKEN, so this is the practice server. Ctrl+C stops it. Play at\n${practice.url}`);
  await stopped;
  await practice.close();
}

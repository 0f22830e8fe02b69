import { randomInt } from "node:crypto";
import { join, parse } from "node:path";
import { log, traceOf } from "../platform/log.ts";
import { StartupError } from "../platform/startup-error.ts";
import { readNote, writeNote } from "../service/practice.ts";
import { IN_MEMORY, type ServiceOptions } from "../service/service.ts";
import type { Table } from "./page/actions.ts";
import { servePage } from "./page/server.ts";
import { CAMPAIGNS, type Club, COMBAT, quickStart } from "./quick-start.ts";
import { TestBot } from "./test-bot.ts";

const DEFAULT_PORT = 3000;
const CLOCK_NOTE = "clock offset";
const SAVE_AFTER_MS = 500;

export interface PracticeOptions extends Pick<ServiceOptions, "newSecret" | "skipPicture"> {
  /** The bot's own database, which is never opened: practice keeps a file beside it. */
  databasePath: string;
  port?: number | undefined;
  deal?: Club["deal"];
}

function practicePath(databasePath: string): string {
  const { dir, name, ext } = parse(databasePath);
  return databasePath === IN_MEMORY ? IN_MEMORY : join(dir, `${name}.practice${ext}`);
}

async function listenOn(table: Table, port: number | undefined): ReturnType<typeof servePage> {
  try {
    return await servePage({ ...table, port: port ?? DEFAULT_PORT });
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    if (code !== "EADDRINUSE" && code !== "EACCES") throw error;
    if (port === undefined) return servePage({ ...table, port: 0 });
    const why = code === "EADDRINUSE" ? "in use" : "not allowed";
    throw new StartupError(`Port ${port} is ${why}: set PORT to another, or unset it.`);
  }
}

/** The game is on disk at every step. The messages follow it within a moment, so that a kill loses few or none. */
function persistMessages(testBot: TestBot): () => void {
  let timer: NodeJS.Timeout | undefined;
  const save = (): void => {
    timer = undefined;
    try {
      testBot.saveWorld();
    } catch (error) {
      log.warn(traceOf(error), "the practice messages could not be saved");
    }
  };
  const unsubscribe = testBot.standIn.onMessage(() => {
    timer ??= setTimeout(save, SAVE_AFTER_MS);
  });
  return () => {
    unsubscribe();
    clearTimeout(timer);
  };
}

function gamesOn({ testBot, channel, referee }: Club): Table["games"] {
  const opening = testBot.standIn.commands(referee, channel).find(({ name }) => name === "campaign new");
  const known = opening?.options.find(({ name }) => name === "rules")?.choices ?? [];
  const campaigns = [...CAMPAIGNS].filter(([, { game }]) => known.some(({ value }) => value === game.ruleset.id));
  return [...campaigns.map(([id, { label }]) => ({ id, label })), { id: COMBAT, label: "Table combat" }];
}

/** The real bot, the stand-in for Discord and the page, all on 127.0.0.1. */
export async function startPractice({
  databasePath,
  port,
  deal = randomInt,
  ...forTests
}: PracticeOptions): Promise<{ url: string; close(): Promise<void> }> {
  let offset = 0;
  const now = (): number => Date.now() + offset;
  const testBot = await TestBot.open({ databasePath: practicePath(databasePath), now, ...forTests }, (service) => {
    offset = Number(readNote(service, CLOCK_NOTE) ?? 0);
  });
  const { standIn } = testBot;
  const club: Club = {
    testBot,
    deal,
    channel: standIn.channel("practice", "campaign"),
    you: standIn.user("you"),
    friend: standIn.user("friend"),
    referee: standIn.user("referee", { manageServer: true }),
  };
  let starting: Promise<string | undefined> | undefined;
  const table: Table = {
    standIn,
    users: [club.you, club.friend, club.referee],
    channel: club.channel,
    games: gamesOn(club),
    clock: {
      now,
      async advance(ms) {
        writeNote(testBot.service, CLOCK_NOTE, offset + ms);
        offset += ms;
        await testBot.bot.tick();
      },
    },
    // A second press, while the first is still setting up, shares its result.
    quickStart(user, startChoice) {
      starting ??= quickStart(club, user, startChoice).finally(() => {
        starting = undefined;
      });
      return starting;
    },
  };
  const page = await listenOn(table, port).catch(async (error: unknown) => {
    await testBot.close();
    throw error;
  });
  const stopPersisting = persistMessages(testBot);
  return {
    url: page.url,
    async close() {
      await page.close();
      await starting?.catch(() => {});
      stopPersisting();
      await testBot.close();
    },
  };
}

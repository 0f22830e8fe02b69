import { statSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import type { Upload } from "../../src/practice/standin/standin.ts";
import { until } from "../host.ts";
import { greatBattles, LAST_TURN, longWings, OVERDUE_BATTLES } from "./long-campaigns.ts";
import { WatchedBot } from "./watched-bot.ts";

const HEADING = `
| Work | Slowest /roll | Main thread's share | Done in | The bot's memory | A child process |
|---|--:|--:|--:|--:|--:|`;

const megabytes = (bytes: number): string => `${(bytes / 1e6).toFixed(1)} MB`;

async function row(bot: WatchedBot, what: string, work: () => Promise<unknown>): Promise<void> {
  const cost = await bot.costOf(work);
  const [slowest, busiest, memory] = [cost.slowestMs, cost.busiestMs, cost.megabytes].map(Math.round);
  const child = cost.child.seconds ? `${cost.child.seconds.toFixed(1)} s, ${Math.round(cost.child.megabytes)} MB` : "";
  console.log(`| ${what} | ${slowest} ms | ${busiest} ms | ${cost.seconds.toFixed(1)} s | ${memory} MB | ${child} |`);
}

/** Within the limit of 100,000 characters. The parser compares each key with all before it. */
const SLOW_YAML = {
  name: "tables.yaml",
  bytes: Buffer.from(Array.from({ length: 11_000 }, (_, at) => `k${at.toString(36)}: 1\n`).join("")),
};

/** The thread that read the tables ends when idle. Until then its memory would count toward the next rows. */
const THREAD_ENDS_MS = 6000;

export async function wings(count: number): Promise<void> {
  const path = longWings(count);
  const bot = await WatchedBot.on(path);
  console.log(`\n${count} wings at turn ${LAST_TURN}: the database is ${megabytes(statSync(path).size)}.\n${HEADING}`);
  // The first request waits for the start's own work, and reads the state.
  await bot.ask("status");
  let file: Upload | undefined;
  await row(bot, "`/standings`", () => bot.ask("standings"));
  await row(bot, "`/campaign export`", async () => {
    [file] = (await bot.ask("campaign export")).files;
  });
  if (!file) throw new Error("The export has no file.");
  const upload = { name: file.name, bytes: file.bytes };
  await row(bot, "`/campaign import`", () => bot.ask("campaign import", { file: upload }, "annex"));
  await row(bot, "`/ref tables` with 11,000 lines", () => bot.ask("ref tables", { file: SLOW_YAML }, "long", true));
  await sleep(THREAD_ENDS_MS);
  await row(bot, "A rewind by one turn", () => bot.confirm("ref rewind", { turn: LAST_TURN - 1 }));
  await row(bot, "The end", () => bot.confirm("campaign end"));
  await row(bot, "`/chronicle`", () => bot.ask("chronicle"));
  await row(bot, "A rewind to turn 1", () => bot.confirm("ref rewind", { turn: 1 }));
  await row(bot, "Undoing that", () => bot.confirm("ref undo"));
  console.log(`\nThe export is ${megabytes(upload.bytes.length)}.`);
  await bot.close();
}

/** Done before the start, as a running bot would not see a change to rows that it has read. */
const BATTLES_DUE = "UPDATE deadlines SET due_at = 0, wake_at = 0";

export async function overdue(): Promise<void> {
  const bot = await WatchedBot.on(greatBattles(), BATTLES_DUE);
  console.log(HEADING);
  await row(bot, `${OVERDUE_BATTLES} overdue battles, 24 × 1,000 ships`, () => {
    const isDone = (): boolean => bot.count("journal WHERE action ->> 'kind' = 'auto'") === OVERDUE_BATTLES;
    return until("the battles", isDone, 900_000);
  });
  await bot.close();
}

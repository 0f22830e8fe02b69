import { execFileSync } from "node:child_process";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Call } from "../src/discord/command.ts";
import { directMessage } from "../src/discord/commands/message.ts";
import type { Notice } from "../src/render/notice.ts";
import { answerDm } from "../src/service/inbox.ts";
import { Service } from "../src/service/service.ts";
import { SQUADRONS, scratch, startBelt } from "./belt.ts";

const HOUSES = 8;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 2);

async function rateOf(step: (count: number) => unknown): Promise<number> {
  let count = 0;
  const run = async (ms: number): Promise<number> => {
    const [from, start] = [count, performance.now()];
    while (performance.now() - start < ms) await step(count++);
    return ((count - from) * 1000) / (performance.now() - start);
  };
  await run(SECONDS * 500);
  return run(SECONDS * 1000);
}

export function bareCommits(): Promise<number> {
  const db = new Sqlite(join(scratch(), "bare.db"));
  db.exec(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (id INTEGER PRIMARY KEY, text TEXT)",
  );
  const insert = db.prepare("INSERT INTO rows (text) VALUES (?)");
  return rateOf(() => insert.run("Red: patrol E4"));
}

/** From a DM's text to its draft, journal entry and receipt on disk: the handler's whole path, without the network. */
export function ordersTaken(ships: number): Promise<number> {
  const service = new Service({ databasePath: join(scratch(), "bot.db") });
  const userIds = Array.from({ length: HOUSES }, (_, i) => `${100 + i}`);
  startBelt(service, { place: { guildId: "1", channelId: "2" }, userIds, ships });
  return rateOf(async (count) => {
    const userId = userIds[count % HOUSES] ?? "";
    const requestId = `${10n ** 18n + BigInt(count)}`;
    const caller = { requestId, userId, userName: userId, at: Date.now(), place: null, managesServer: false };
    const call: Call = {
      service,
      caller,
      options: { text: `${SQUADRONS[count % 5]}: patrol E${1 + (count % 4)}` },
      users: [],
      lacking: [],
    };
    const loaded = await directMessage.load?.(call);
    answerDm(service, caller, { channelId: userId, messageId: requestId }, () => [
      directMessage.run(call, loaded) as Notice,
    ]);
  });
}

export const peerOrders = (store: "memory" | "file", ships: number): number =>
  Number(
    execFileSync(process.execPath, [
      join(import.meta.dirname, "peer/orders.cjs"),
      ...[store, HOUSES, ships, SECONDS].map(String),
    ]),
  );

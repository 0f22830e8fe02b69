import { execFileSync } from "node:child_process";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import type { Desk } from "../src/discord/desk.ts";
import { DmReader } from "../src/discord/dms.ts";
import { Turnstile } from "../src/discord/turnstile.ts";
import { Service } from "../src/service/service.ts";
import { SQUADRONS, scratch, startBelt, userIds } from "./belt.ts";

const HOUSES = 8;
const SECONDS = Number(process.env.BENCH_SECONDS ?? 2);

/** Steps a second, after a warm-up. Each of the `senders` waits for its own step to end before it takes the next. */
async function rateOf(senders: number, step: (sender: number) => unknown): Promise<number> {
  const run = async (ms: number): Promise<number> => {
    const start = performance.now();
    let count = 0;
    const send = async (sender: number): Promise<void> => {
      for (; performance.now() - start < ms; count++) await step(sender);
    };
    await Promise.all(Array.from({ length: senders }, (_, sender) => send(sender)));
    return (count * 1000) / (performance.now() - start);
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
  return rateOf(1, () => insert.run("Red: patrol E4"));
}

/** From a DM to its draft, journal entry and receipt on disk: the handler's whole path, without the network. */
export async function ordersTaken(ships: number, sending: "together" | "singly"): Promise<number> {
  const service = new Service({ databasePath: join(scratch(), "bot.db") });
  const users = userIds(HOUSES);
  startBelt(service, { place: { guildId: "1", channelId: "2" }, userIds: users, ships });
  const reader = new DmReader({ service, turnstile: new Turnstile() } as Desk);
  let sent = 0;
  const rate = await rateOf(sending === "together" ? HOUSES : 1, (sender) => {
    const count = sent++;
    const id = users[sending === "together" ? sender : count % HOUSES] ?? "";
    return reader.take({
      id: `${10n ** 18n + BigInt(count)}`,
      channelId: id,
      author: { id, name: id },
      // A second apart, for the flood limit.
      at: Date.now() + 1000 * count,
      text: `${SQUADRONS[count % 5]}: patrol E${1 + (count % 7)}`,
      attached: [],
    });
  });
  const receipts = service.db.$client.prepare("SELECT count(*) FROM outbox WHERE notice ->> 'kind' = 'receipt'");
  if (receipts.pluck().get() !== sent) throw new Error("the bot refused an order");
  service.close();
  return rate;
}

export const peerOrders = (store: "memory" | "file", ships: number): number =>
  Number(
    execFileSync(process.execPath, [
      join(import.meta.dirname, "peer/orders.cjs"),
      ...[store, HOUSES, ships, SECONDS].map(String),
    ]),
  );

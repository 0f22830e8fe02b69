import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import type { BotContext } from "../../src/discord/bot-context.ts";
import { DmReader } from "../../src/discord/dms.ts";
import { UserQueue } from "../../src/discord/user-queue.ts";
import { packageFile } from "../../src/platform/package-file.ts";
import { Service } from "../../src/service/service.ts";
import { median, SQUADRONS, scratch, startBelt, userIds } from "./belt.ts";

const HOUSES = 8;
const ROUND_MS = 1000;
const WARM_UP_ROUNDS = 3;
const ROUNDS = 7;

/** Works for a round, and gives its steps a second. */
type Runner = () => Promise<number>;

/** Each of the `senders` waits for its own step to end before it takes the next. */
const runnerOf =
  (senders: number, step: (sender: number) => unknown): Runner =>
  async () => {
    const start = performance.now();
    let count = 0;
    const send = async (sender: number): Promise<void> => {
      for (; performance.now() - start < ROUND_MS; count++) await step(sender);
    };
    await Promise.all(Array.from({ length: senders }, (_, sender) => send(sender)));
    return (count * 1000) / (performance.now() - start);
  };

/** Each one's median rate. They take turns, so that a machine that slows down does so for all. */
export async function race(...runners: Runner[]): Promise<number[]> {
  const rates = runners.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++)
    for (const [i, run] of runners.entries()) rates[i]?.push(await run());
  return rates.map((each) => median(each.slice(WARM_UP_ROUNDS)));
}

export function bareCommits(): Runner {
  const db = new Sqlite(join(scratch(), "bare.db"));
  db.exec(
    "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; CREATE TABLE rows (id INTEGER PRIMARY KEY, text TEXT)",
  );
  const insert = db.prepare("INSERT INTO rows (text) VALUES (?)");
  return runnerOf(1, () => insert.run("Red: patrol E4"));
}

/** From a DM to its draft, journal entry and receipt on disk: the handler's whole path, without the network. */
export function ordersTaken(ships: number, sending: "together" | "singly"): Runner {
  const service = new Service({ databasePath: join(scratch(), "bot.db") });
  const users = userIds(HOUSES);
  startBelt(service, { place: { guildId: "1", channelId: "2" }, userIds: users, ships });
  const reader = new DmReader({ service, userQueue: new UserQueue() } as BotContext);
  let [sent, answered] = [0, 0];
  const run = runnerOf(sending === "together" ? HOUSES : 1, (sender) => {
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
  return async () => {
    const rate = await run();
    if (receipts.pluck().get() !== sent - answered) throw new Error("the bot refused an order");
    // As delivery would.
    service.db.$client.exec("DELETE FROM outbox WHERE notice ->> 'kind' = 'receipt'");
    answered = sent;
    return rate;
  };
}

export function peerOrders(store: "memory" | "file", ships: number): Runner {
  const peer = fork(packageFile("bench", "peer", "orders.cjs"), [store, HOUSES, ships, ROUND_MS].map(String));
  return async () => {
    peer.send("go");
    const [rate] = await once(peer, "message");
    return Number(rate);
  };
}

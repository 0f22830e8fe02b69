import { setTimeout as sleep } from "node:timers/promises";
import { isRefusalText } from "../../src/discord/bot.ts";
import { StandIn, textOf } from "../../src/practice/standin/standin.ts";
import { gameOf } from "../../src/service/games.ts";
import { host, until } from "../host.ts";
import { scratch } from "./belt.ts";
import { openBeside, seatCrowd, storeCrowd, type Table } from "./crowd.ts";
import { peakMegabytes } from "./process.ts";

/** Ten orders a second, or fewer for a small crowd. */
const orderEveryMs = (campaigns: number): number => Math.max(100, 60_000 / campaigns);
const TOO_LATE = /You wrote that before turn|its battles are still open/;
/** Coprime with any round number of campaigns, so that orders visit them all before one gets a second. */
const STRIDE = 7919;

/** Players who give orders, by DM and by `/orders` in turn, and time each until its receipt. */
class Players {
  readonly waits: number[] = [];
  receipts = 0;
  /** Written as their turn was being revealed or during its battles, and told so. */
  tooLate = 0;
  sent = 0;
  private readonly unanswered = new Map<string, number>();

  constructor(
    private readonly standIn: StandIn,
    private readonly tables: readonly Table[],
  ) {
    standIn.onMessage((message) => {
      const { author, audience, loading, files } = message;
      if (author !== "bot" || audience === "public" || loading || files.length > 0) return;
      const sentAt = this.unanswered.get(audience.id);
      if (sentAt === undefined) return;
      const text = textOf(message);
      const isReceipt = text.includes("Saved");
      // News of a battle can come while an order waits for its answer.
      if (!isReceipt && !isRefusalText(message.content)) return;
      this.unanswered.delete(audience.id);
      this.waits.push(performance.now() - sentAt);
      if (isReceipt) this.receipts++;
      else if (TOO_LATE.test(text)) this.tooLate++;
    });
  }

  async orderUntil(isDone: () => boolean, everyMs: number): Promise<number[]> {
    const { standIn, tables } = this;
    const from = this.waits.length;
    for (let next = performance.now(); !isDone(); await sleep(next - performance.now())) {
      const count = this.sent++;
      const { channel, players, template } = tables[(count * STRIDE) % tables.length] as Table;
      const at = Math.floor(count / tables.length) % players.length;
      const player = players[at] as Table["players"][number];
      const text = template.houses[at]?.order ?? "";
      this.unanswered.set(player.id, performance.now());
      await (count % 2 ? standIn.say(player, text) : standIn.command(player, channel, "orders", { text }));
      next += everyMs;
    }
    await until("every receipt", () => this.unanswered.size === 0);
    return this.waits.slice(from);
  }
}

export interface Rush {
  /** Milliseconds to each receipt. */
  waits: number[];
  megabytes: number;
  /** Seconds from the deadline until every turn is decided, and until its last message is out. */
  decidedIn: number;
  sentIn: number;
  requests: number;
  /** What was lost or doubled. */
  faults: string[];
  restart: { upIn: number; waits: number[]; megabytes: number };
}

/** The built program, with Discord's rate limit on. One in ten of its campaigns has the very same deadline. */
export async function rush(campaigns: number): Promise<Rush> {
  const standIn = await StandIn.start();
  const { templatesPath, tables } = seatCrowd(standIn, campaigns);
  const due = tables.filter(({ id }) => id % 10 === 0);
  const folder = scratch();
  let bot = await host(standIn, folder).up();
  process.on("exit", () => bot.kill());
  // Filled beside a bot that is up, as one that has been running has no DMs to catch up on.
  const db = openBeside(folder);
  storeCrowd(db, standIn, templatesPath, tables);
  const count = (query: string): number => Number(db.prepare(`SELECT count(*) FROM ${query}`).pluck().get());

  const maps = new Map<string, number>();
  standIn.onMessage(({ channelId, files }, change) => {
    if (change === "created" && files.length > 0) maps.set(channelId, (maps.get(channelId) ?? 0) + 1);
  });
  let requests = 0;
  standIn.injectFaults(({ path }) => {
    if (path.startsWith("/channels/")) requests++;
    return undefined;
  });
  const dueAt = Date.now() + 3000;
  db.prepare("UPDATE deadlines SET due_at = :dueAt, wake_at = :dueAt WHERE campaign_id % 10 = 0").run({ dueAt });
  let decidedIn = 0;
  const secondsOn = (): number => (Date.now() - dueAt) / 1000;
  const players = new Players(standIn, tables);
  const waits = await players.orderUntil(() => {
    if (!decidedIn && count("(SELECT DISTINCT campaign_id FROM snapshots)") === due.length) decidedIn = secondsOn();
    return bot.hasExited || (decidedIn > 0 && count("outbox WHERE campaign_id IS NOT NULL") === 0);
  }, orderEveryMs(campaigns));
  const figures = { waits, decidedIn, sentIn: secondsOn(), megabytes: peakMegabytes(bot.pid) };
  requests -= Math.floor(players.sent / 2);

  await bot.kill();
  const start = performance.now();
  bot = await host(standIn, folder).up();
  const upIn = (performance.now() - start) / 1000;
  const sentBefore = players.sent;
  const requestsOfRush = requests;
  const later = await players.orderUntil(() => players.sent - sentBefore === 30, 1000);
  const restart = { upIn, waits: later, megabytes: peakMegabytes(bot.pid) };
  await bot.kill();

  // A game with a live message sends its map to the channel alone, and edits it there.
  // While battles are fought, a house that has no news of its own gets its map only when the turn closes.
  const readers = due.flatMap(({ id, channel, players, template }) => {
    const isFighting = count(`states WHERE campaign_id = ${id} AND phase = 'battles'`) > 0;
    const dms = gameOf(template.rules).presenter.live ? [] : players.map((player) => standIn.dm(player));
    return [channel, ...dms.filter((dm) => !isFighting || maps.has(dm.id))];
  });
  const stored = count("journal WHERE action ->> 'kind' = 'orders'");
  const refused = players.sent - players.receipts - players.tooLate;
  const faults = [
    ...readers.flatMap(({ id, name }) => (maps.get(id) === 1 ? [] : `${name} got ${maps.get(id) ?? 0} maps`)),
    ...(stored === players.receipts ? [] : [`${players.receipts} receipts for ${stored} stored orders`]),
    ...(refused === 0 ? [] : [`${refused} orders were refused`]),
    ...standIn.violations,
  ];
  db.close();
  await standIn.close();
  return { ...figures, requests: requestsOfRush, faults, restart };
}

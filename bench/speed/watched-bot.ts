import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type Sqlite from "better-sqlite3";
import { isRefusalText } from "../../src/discord/bot.ts";
import { required } from "../../src/engine/lists.ts";
import {
  type Acted,
  everyComponent,
  type Message,
  type OptionValue,
  StandIn,
  textOf,
} from "../../src/practice/standin/standin.ts";
import { host, until } from "../host.ts";
import { scratch } from "./belt.ts";
import { openBeside } from "./crowd.ts";
import { childrenOf, mainThreadMs, peakMegabytes, residentMegabytes } from "./process.ts";

const ROLL_GAP_MS = 20;
const LAPSE_MS = 3100;
const PATIENCE_MS = 900_000;

export interface Cost {
  seconds: number;
  /** The bystander's slowest `/roll`, and the most processor time that the bot's main thread took during one. */
  slowestMs: number;
  busiestMs: number;
  megabytes: number;
  /** Of the process that writes an export or a chronicle, or checks an import. */
  child: { seconds: number; megabytes: number };
}

/** The built program on a copy of a database, with a bystander who rolls dice in another channel. */
export class WatchedBot {
  private readonly answers = new Map<string, Message>();

  private constructor(
    private readonly standIn: StandIn,
    private readonly bot: ReturnType<typeof host>,
    readonly db: Sqlite.Database,
  ) {
    standIn.onMessage((message) => {
      if (message.interactionId) this.answers.set(message.interactionId, message);
    });
  }

  static async on(databasePath: string, changes = ""): Promise<WatchedBot> {
    const standIn = await StandIn.start();
    const folder = scratch();
    copyFileSync(databasePath, join(folder, "bot.db"));
    const db = openBeside(folder);
    const { id, guildId } = standIn.channel("club", "long");
    db.prepare("UPDATE campaigns SET guild_id = ?, channel_id = ?").run(guildId, id);
    db.prepare("UPDATE referees SET user_id = ?").run(standIn.user("referee").id);
    for (const was of db.prepare("SELECT user_id FROM seats WHERE user_id IS NOT NULL").pluck().all())
      db.prepare("UPDATE seats SET user_id = ? WHERE user_id = ?").run(standIn.user(`player-${was}`).id, was);
    db.exec(changes);
    const bot = host(standIn, folder);
    process.on("exit", () => bot.kill());
    return new WatchedBot(standIn, await bot.up(), db);
  }

  count(rows: string): number {
    return Number(this.db.prepare(`SELECT count(*) FROM ${rows}`).pluck().get());
  }

  /** `undefined` if the bot took longer to acknowledge it than Discord allows. */
  private async answerTo(acted: Promise<Acted>, isRefused = false): Promise<Message | undefined> {
    const { id } = await acted;
    const lapsesAt = Date.now() + LAPSE_MS;
    const isOver = (): boolean => (this.answers.has(id) ? !this.answers.get(id)?.loading : Date.now() > lapsesAt);
    await until("an answer", isOver, PATIENCE_MS);
    const answer = this.answers.get(id);
    if (answer && isRefusalText(answer.content) !== isRefused)
      throw new Error(`An unexpected answer: ${textOf(answer)}`);
    return answer;
  }

  /** As the referee. */
  async ask(
    name: string,
    options: Record<string, OptionValue> = {},
    channel = "long",
    isRefused = false,
  ): Promise<Message> {
    const { standIn } = this;
    const asked = standIn.command(standIn.user("referee"), standIn.channel("club", channel), name, options);
    return required(await this.answerTo(asked, isRefused), `answer to /${name}`);
  }

  /** Also presses Confirm, if the answer asks. */
  async confirm(name: string, options: Record<string, OptionValue> = {}): Promise<void> {
    const question = await this.ask(name, options);
    const button = [...everyComponent(question.components)].find((it) => it.type === 2 && it.label === "Confirm");
    if (button?.type !== 2) return;
    const entries = this.count("journal");
    await this.standIn.press(this.standIn.user("referee"), question, button.custom_id ?? "");
    await until(`/${name} to be done`, () => this.count("journal") > entries, PATIENCE_MS);
  }

  /** Until the work is done and all its mail is out. */
  async costOf(work: () => Promise<unknown>): Promise<Cost> {
    const { standIn, bot } = this;
    const cost = { seconds: 0, slowestMs: 0, busiestMs: 0, megabytes: 0, child: { seconds: 0, megabytes: 0 } };
    const sampler = setInterval(() => {
      cost.megabytes = Math.max(cost.megabytes, residentMegabytes(bot.pid));
      for (const pid of childrenOf(bot.pid)) {
        cost.child.seconds = Math.max(cost.child.seconds, mainThreadMs(pid) / 1000);
        cost.child.megabytes = Math.max(cost.child.megabytes, peakMegabytes(pid));
      }
    }, 20);
    const [bystander, chat] = [standIn.user("bystander"), standIn.channel("club", "chat")];
    let isDone = false;
    const roll = async (): Promise<void> => {
      for (; !isDone; await sleep(ROLL_GAP_MS)) {
        const [start, busy] = [performance.now(), mainThreadMs(bot.pid)];
        // One that has lapsed is asked again, and its wait goes on.
        while (!(await this.answerTo(standIn.command(bystander, chat, "roll", { dice: "2d6" }))));
        cost.slowestMs = Math.max(cost.slowestMs, performance.now() - start);
        cost.busiestMs = Math.max(cost.busiestMs, mainThreadMs(bot.pid) - busy);
      }
    };
    const rolling = roll();
    const start = performance.now();
    await work();
    cost.seconds = (performance.now() - start) / 1000;
    await until("an empty outbox", () => this.count("outbox") === 0, PATIENCE_MS);
    isDone = true;
    await rolling;
    clearInterval(sampler);
    return cost;
  }

  async close(): Promise<void> {
    await this.bot.kill();
    this.db.close();
    await this.standIn.close();
    const faults = [...this.standIn.violations, ...(this.bot.stdout + this.bot.stderr).split("\n").filter(isError)];
    if (faults.length > 0) throw new Error(faults.join("\n"));
  }
}

const isError = (logLine: string): boolean => /"level":[56]0/.test(logLine);

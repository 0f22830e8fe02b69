import { createHash } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { StandIn } from "../../src/practice/standin/standin.ts";
import { host, until } from "../host.ts";
import { audit } from "./audit.ts";
import { BattleTable } from "./battle-table.ts";
import { Table } from "./table.ts";

/** A campaign has only so many turns, so fresh ones take over after this many kills. */
const SEASON = 25;
const FAULTS = ["429", "500", "lost-answer"];
const FAULT_RATE = 0.15;
const FUTURE_ID = "9000000000000000000";

/** Damage done to the database after each kill, to show that the audit can fail. Keyed by what it should find. */
export const PLANTS = {
  lost: `UPDATE users SET last_dm_id = '${FUTURE_ID}'`,
  twice: "DELETE FROM handled; UPDATE users SET last_dm_id = NULL",
  missing: "DELETE FROM outbox",
  doubled: `UPDATE users SET last_sent_id = '${FUTURE_ID}'; UPDATE campaigns SET last_sent_id = '${FUTURE_ID}'`,
};

function randomFrom(...seed) {
  let count = 0;
  return () => createHash("sha256").update(`${seed} ${count++}`).digest().readUInt32BE() / 2 ** 32;
}

class Run {
  tally = {
    kills: 0,
    dms: 0,
    slashes: 0,
    reveals: 0,
    deadlines: 0,
    battles: 0,
    postponed: 0,
    429: 0,
    500: 0,
    "lost-answer": 0,
    nonceExpiries: 0,
    unsentRows: 0,
  };
  findings = [];

  constructor(standIn, folder, seed, plant) {
    Object.assign(this, { standIn, folder, seed, plant });
  }

  withDatabase(work, readonly = true) {
    const db = new Sqlite(join(this.folder, "bot.db"), { readonly });
    try {
      return work(db);
    } finally {
      db.close();
    }
  }

  rowsInOutbox() {
    return this.withDatabase((db) => db.prepare("SELECT count(*) FROM outbox").pluck().get());
  }

  start() {
    this.bot = host(this.standIn, this.folder);
    return this.bot;
  }

  async end(signal) {
    await this.bot.kill(signal);
    const log = this.bot.stdout + this.bot.stderr;
    if (/patrol|Alpha|Bravo/.test(log) || log.includes(this.standIn.token))
      this.findings.push("leaked: the log holds a secret");
    if (/"level":[56]0/.test(log)) this.findings.push(`failed: ${log}`);
  }

  /** One life of the bot. Most end as a request arrives, which then takes effect unheard; the rest by the clock. */
  async life(tables, battleTable) {
    const { standIn, tally } = this;
    const [fate, faults, moves, battles] = ["fate", "faults", "moves", "battles"].map((use) =>
      randomFrom(this.seed, use, tally.kills),
    );
    const move = async () => {
      await tables[Math.floor(moves() * tables.length)].move(moves);
      await battleTable.move(battles);
    };
    for (let i = 0; i < 4; i++) await move();
    this.withDatabase((db) => battleTable.hurry(db, battles), false);

    const way = fate();
    let requestsLeft = way < 0.6 ? 3 + Math.floor(fate() * 45) : Number.POSITIVE_INFINITY;
    const bot = this.start();
    standIn.injectFaults(() => {
      if (--requestsLeft === 0) return void bot.kill();
      const fault = faults() < FAULT_RATE ? FAULTS[Math.floor(faults() * FAULTS.length)] : undefined;
      if (fault) tally[fault]++;
      return fault;
    });
    if (way < 0.95) await until("the gateway", () => standIn.connected || bot.hasExited);
    const end = Date.now() + (way < 0.6 ? 2500 : fate() * 1500);
    while (!bot.hasExited && Date.now() < end) {
      await move();
      await sleep(moves() * 60);
    }
    await this.end("SIGKILL");
    // It gave up by itself, as when logging in fails four times in a row.
    if ((await bot.exited) !== null) return;
    tally.kills++;
    tally.unsentRows += this.rowsInOutbox();
    if (this.plant) this.withDatabase((db) => db.exec(PLANTS[this.plant]), false);
    if (fate() < 0.5 || this.plant) {
      // Minutes pass before a nonce expires, so the last request has long been served.
      await sleep(100);
      standIn.expireNonces();
      tally.nonceExpiries++;
    }
  }

  /** Begins and ends with the bot running and no faults. */
  async season(lastKill) {
    const { standIn, tally } = this;
    const tables = [2, 3].map((size) => new Table(standIn, `Belt${tally.kills}x${size}`, size));
    const battleTable = new BattleTable(standIn, `Front${tally.kills}`, (work) => this.withDatabase(work));
    for (const table of [...tables, battleTable]) await table.open();
    for (const table of tables) await table.raid();
    await this.end("SIGTERM");
    while (tally.kills < lastKill) await this.life(tables, battleTable);

    standIn.injectFaults(undefined);
    await this.start().up();
    // A command is answered only once its campaign has caught up.
    for (const table of [...tables, battleTable]) await table.command(table.referee, "status");
    await until("the deadlines to act", () => !this.withDatabase((db) => battleTable.isWaitingForClock(db)));
    await until("an empty outbox", () => this.rowsInOutbox() === 0);
    this.withDatabase((db) => {
      this.findings.push(...battleTable.audit(db));
      tally.deadlines += battleTable.actionsIn(db).filter(({ isClock }) => isClock).length;
      tally.battles += battleTable.stateIn(db).battles.filter(({ status }) => status === "done").length;
    });
    for (const table of tables) await table.finishPostponing();
    await until("an empty outbox", () => this.rowsInOutbox() === 0);
    for (const table of tables) {
      this.findings.push(...this.withDatabase((db) => audit(table, db)));
      tally.reveals += table.reveals;
      tally.postponed += Math.min(1, table.reveals);
      for (const { dms, slashes } of table.players) {
        tally.dms += dms.length;
        tally.slashes += slashes.length;
      }
      await table.end();
    }
  }
}

/** The seed fixes the choices of moves, faults and kills. Where they meet the bot depends on the machine's timing. */
export async function faultRun({ kills, seed, plant, onProgress = () => {} }) {
  const standIn = await StandIn.start();
  const folder = mkdtempSync(join(tmpdir(), "sealed-orders-faults-"));
  const run = new Run(standIn, folder, seed, plant);
  try {
    await run.start().up();
    while (run.tally.kills < kills) {
      await run.season(Math.min(kills, run.tally.kills + SEASON));
      onProgress(run);
    }
    await run.end("SIGTERM");
    const integrity = run.withDatabase((db) => db.pragma("integrity_check", { simple: true }));
    const faults = [...(integrity === "ok" ? [] : [integrity]), ...standIn.violations];
    return { tally: run.tally, findings: [...run.findings, ...faults.map((fault) => `failed: ${fault}`)] };
  } finally {
    await run.bot.kill();
    await standIn.close();
    rmSync(folder, { recursive: true, force: true });
  }
}

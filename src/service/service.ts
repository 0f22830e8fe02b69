import { randomBytes } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Campaign } from "../engine/campaign.ts";
import { changeCount, closeDatabase, type Db, openDatabase, transaction } from "../store/database.ts";
import { markHandled, wasHandled } from "../store/history.ts";

export { IN_MEMORY, isStorageFault } from "../store/database.ts";

export interface ServiceOptions {
  databasePath: string;
  now?: () => number;
  /** 64 hex digits. Only a script that must repeat itself replaces this. */
  newSecret?: (label: string) => string;
}

/** Who asks, and from where. */
export interface Caller {
  /** The id of the message or interaction. */
  requestId: string;
  userId: string;
  userName: string;
  /** When it was written, which after an outage is not when it is read. */
  at: number;
  /** `null` in a DM. */
  place: { guildId: string; channelId: string } | null;
  managesServer: boolean;
}

/** The database and the clock. Everything else in this folder is a function of these. */
export class Service {
  readonly db: Db;
  readonly now: () => number;
  readonly newSecret: (label: string) => string;
  /** Checked states, by campaign. One is used only while its version is the stored one. */
  readonly states = new LRUCache<number, { version: number; campaign: Campaign }>({ max: 500 });
  /** Called after a commit, with the lanes of the outbox that have new rows. */
  onMail: (lanes: string[]) => void = () => {};
  private readonly freshLanes = new Set<string>();

  constructor({ databasePath, now = Date.now, newSecret = () => randomBytes(32).toString("hex") }: ServiceOptions) {
    this.db = openDatabase(databasePath);
    this.now = now;
    this.newSecret = newSecret;
  }

  /** State, journal and outgoing messages reach the disk together or not at all. */
  commit<T>(work: () => T): T {
    const result = transaction(this.db, work);
    if (!this.db.$client.inTransaction && this.freshLanes.size > 0) {
      const lanes = [...this.freshLanes];
      this.freshLanes.clear();
      this.onMail(lanes);
    }
    return result;
  }

  /** Commits the work unless this request has been handled before. A request that only reads costs no write. */
  once<T>(requestId: string, work: () => T): T | undefined {
    return this.commit(() => {
      if (wasHandled(this.db, requestId)) return undefined;
      const before = changeCount(this.db);
      const result = work();
      if (changeCount(this.db) > before) markHandled(this.db, requestId, this.now());
      return result;
    });
  }

  noteMail(lane: string): void {
    this.freshLanes.add(lane);
  }

  close(): void {
    closeDatabase(this.db);
  }
}

import { randomBytes } from "node:crypto";
import type { Refusal } from "../engine/refusal.ts";
import type { Picture, StoredPictures } from "../render/post.ts";
import { changeCount, closeDatabase, type Db, isStorageFault, openDatabase, transaction } from "../store/database.ts";
import { markHandled, wasHandled } from "../store/history.ts";
import { pictureWith } from "../store/pictures.ts";
import { type Mail, moreUrgent, type Urgency } from "./mail/urgency.ts";

export { IN_MEMORY, isStorageFault } from "../store/database.ts";

export interface ServiceOptions {
  databasePath: string;
  /** Copies the database before migrating it. */
  backsUp?: boolean;
  now?: () => number;
  /** 64 hex digits. Only a script that must repeat itself replaces this. */
  newSecret?: (label: string) => string;
  /** Gives the bytes to send in place of each picture, where nobody will look at them. */
  skipPicture?: (() => Buffer) | undefined;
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

interface Job {
  work(): void;
  resolve(): void;
  reject(error: unknown): void;
}

/** The database and the clock. Everything else in this folder is a function of these. */
export class Service {
  readonly db: Db;
  readonly now: () => number;
  readonly newSecret: (label: string) => string;
  readonly skipPicture: ServiceOptions["skipPicture"];
  readonly storedPicture: StoredPictures = (hash) => pictureWith(this.db, hash);
  /** Called with each refusal that a user is answered with. */
  onRefusal: (refusal: Refusal) => void = () => {};
  /** Called after a commit, with the lanes of the outbox that have new rows. */
  onMail: (mail: Mail) => void = () => {};
  /** Called with the public map as soon as a reveal is decided, so that it can be drawn during the commit. */
  onReveal: (map: () => Picture) => void = () => {};
  private batch: Job[] = [];
  private freshMail = new Map<string, Urgency>();

  constructor({
    databasePath,
    backsUp,
    now = Date.now,
    newSecret = () => randomBytes(32).toString("hex"),
    skipPicture,
  }: ServiceOptions) {
    this.db = openDatabase(databasePath, backsUp);
    this.now = now;
    this.newSecret = newSecret;
    this.skipPicture = skipPicture;
  }

  /** State, journal and outgoing messages reach the disk together or not at all. */
  commit<T>(work: () => T): T {
    const result = transaction(this.db, work);
    if (!this.db.$client.inTransaction && this.freshMail.size > 0) {
      const mail = this.freshMail;
      this.freshMail = new Map();
      this.onMail(mail);
    }
    return result;
  }

  /** Like `commit`, but all that arrives in one round of the event loop shares one wait for the disk. */
  commitTogether(work: () => void): Promise<void> {
    return new Promise((resolve, reject) => {
      if (this.batch.push({ work, resolve, reject }) === 1) setImmediate(() => this.commitWaiting());
    });
  }

  /** Commits now what waits to be committed together, so that nothing which came later overtakes it. */
  commitWaiting(): void {
    const jobs = this.batch;
    if (jobs.length === 0 || this.db.$client.inTransaction) return;
    this.batch = [];
    try {
      this.commit(() => {
        for (const { work, reject } of jobs) {
          try {
            this.commit(work);
          } catch (error) {
            // SQLite may have ended the whole transaction.
            if (isStorageFault(error) || !this.db.$client.inTransaction) throw error;
            reject(error);
          }
        }
      });
      for (const { resolve } of jobs) resolve();
    } catch (error) {
      for (const { reject } of jobs) reject(error);
    }
  }

  /** Commits the work unless this request has been handled before. A request that only reads costs no write. */
  once<T>(requestId: string, work: () => T): T | undefined {
    this.commitWaiting();
    return this.commit(() => {
      if (wasHandled(this.db, requestId)) return undefined;
      const before = changeCount(this.db);
      const result = work();
      if (changeCount(this.db) > before) markHandled(this.db, requestId, this.now());
      return result;
    });
  }

  noteMail(lane: string, urgency: Urgency): void {
    this.freshMail.set(lane, moreUrgent(urgency, this.freshMail.get(lane)));
  }

  close(): void {
    closeDatabase(this.db);
  }
}

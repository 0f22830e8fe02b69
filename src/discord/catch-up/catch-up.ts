import { EventEmitter, once, setMaxListeners } from "node:events";
import type { APIMessage, REST } from "discord.js";
import { log, traceOf } from "../../platform/log.ts";
import type { Stamp } from "../../render/post.ts";
import { type Bookmark, bookmarks, fellowsOf, membersOf } from "../../service/mail/missed.ts";
import type { Caller, Service } from "../../service/service.ts";
import { type Dm, requestIdOf } from "../dms.ts";
import { laterOf } from "../history.ts";
import type { CopyCheck } from "./copy-check.ts";
import { type Held, Line } from "./line.ts";
import { HistoryReader } from "./reader.ts";

/** How long one player's unreadable DM channel holds up the campaign's other players. */
const PATIENCE_MS = 20_000;

export interface CatchUpOptions {
  service: Service;
  rest: REST;
  copyCheck: CopyCheck;
  readDm(dm: Dm): Promise<void>;
  isPaced: boolean;
  patienceMs?: number | undefined;
}

/**
 * A new gateway session replays nothing, so the DMs of the gap are read from their channels. Until then a campaign's
 * live input is held, and then all of it is applied in the order of its ids. Only those who share a campaign wait for
 * each other. With nothing to catch up on, input passes straight through.
 */
export class CatchUp extends EventEmitter<{ done: [] }> {
  private readonly lines = new Map<string, Line>();
  /** Who has yet to be given a line: a line for each of thousands of players would take too much memory. */
  private readonly unopened = new Map<string, Bookmark>();
  private readonly stopping = new AbortController();
  private readonly reader: HistoryReader;
  private session = 0;
  /** How often all held input has been dropped. */
  private drops = 0;

  constructor(private readonly options: CatchUpOptions) {
    super();
    setMaxListeners(0, this.stopping.signal, this);
    this.reader = new HistoryReader(options.rest, this.stopping.signal, options.isPaced);
    // What is held was meant for a later moment than the copy's.
    options.copyCheck.on("found", () => this.dropAll());
    this.on("done", () => options.copyCheck.end());
  }

  /** To be called as a session opens, before any of its events. */
  begin(): void {
    this.session++;
    for (const bookmark of bookmarks(this.options.service)) {
      const { userId } = bookmark;
      if (!this.unopened.has(userId)) this.unopened.set(userId, bookmark);
      if (this.lines.has(userId)) this.open(userId);
    }
    this.openNext();
    if (this.lines.size > 0) this.options.copyCheck.begin();
  }

  /** Whether that campaign may have orders that have not been applied, so that its deadline must wait. It is then read sooner. */
  holdsDeadline(campaignId: number): boolean {
    if (this.lines.size === 0) return false;
    const unread = membersOf(this.options.service, campaignId).filter((userId) => this.open(userId));
    for (const userId of unread) this.reader.hurry(userId, "deadline");
    return unread.length > 0;
  }

  takeDm(dm: Dm): Promise<void> {
    const caller = { requestId: requestIdOf(dm), userId: dm.author.id, place: null };
    return this.hold({ id: dm.id, isDm: true }, caller, undefined, () => this.options.readDm(dm));
  }

  /** Gives `undefined` if the bot stops before its turn comes. */
  takeInteraction<T>(caller: Caller, stamp: Stamp | undefined, work: () => Promise<T>): Promise<T | undefined> {
    return this.hold({ id: caller.requestId, isDm: false }, caller, stamp, work);
  }

  async idle(): Promise<void> {
    while (this.lines.size > 0) await once(this, "done");
  }

  /** Held DMs are still in their channels, for the next start. */
  stop(): void {
    this.stopping.abort();
    this.dropAll();
  }

  private dropAll(): void {
    this.drops++;
    this.unopened.clear();
    const lines = [...this.lines.values()];
    for (const line of lines) line.dropAll();
    for (const line of lines) this.advance(line);
  }

  /** Has that user's DMs read, if they have yet to be. Says whether the user now has a line. */
  private open(userId: string): boolean {
    const bookmark = this.unopened.get(userId);
    if (!bookmark) return this.lines.has(userId);
    this.unopened.delete(userId);
    const line = this.lineOf(userId);
    if (line.unreadAfter !== undefined) return true;
    line.unreadAfter = laterOf(bookmark.lastDmId, bookmark.since);
    this.read(line, bookmark.channelId).catch((error: unknown) => {
      if (!this.stopping.signal.aborted) log.error({ user: userId, ...traceOf(error) }, "catching up failed");
    });
    return true;
  }

  /** Called again as each reading begins, so that there is some line for as long as anyone is unopened. */
  private openNext(): void {
    const [userId] = this.unopened.keys();
    if (userId !== undefined) this.open(userId);
  }

  private lineOf(userId: string): Line {
    const line = this.lines.get(userId) ?? new Line(userId);
    this.lines.set(userId, line);
    return line;
  }

  private async hold<T>(
    what: Pick<Held, "id" | "isDm">,
    caller: Pick<Caller, "requestId" | "userId" | "place">,
    stamp: Stamp | undefined,
    work: () => Promise<T>,
    isLive = true,
  ): Promise<T | undefined> {
    if (this.stopping.signal.aborted) return undefined;
    if (this.lines.size === 0) return work();
    const fellows = fellowsOf(this.options.service, caller, stamp);
    if (fellows.filter((userId) => this.open(userId)).length === 0) return work();
    if (isLive) for (const userId of fellows) this.reader.hurry(userId, "answer");
    return new Promise((resolve, reject) => {
      const line = this.lineOf(caller.userId);
      const run = (): Promise<void> => work().then(resolve, reject);
      line.add({ ...what, key: caller.requestId, fellows, run, drop: () => resolve(undefined) });
      this.advance(line);
    });
  }

  private async read(line: Line, channelId: string | null): Promise<void> {
    const { userId, unreadAfter = "0" } = line;
    const { reader, drops } = this;
    const { copyCheck } = this.options;
    let patience: NodeJS.Timeout | undefined;
    const onBegin = (): void => {
      this.openNext();
      patience ??= setTimeout(() => {
        line.isOverdue = true;
        this.advance(line);
      }, this.options.patienceMs ?? PATIENCE_MS).unref();
    };
    const inspect = (history: APIMessage[]): Promise<void> => copyCheck.inspect({ userId }, history);
    let session: number;
    let missed: Dm[];
    do {
      session = this.session;
      missed = await reader.missedDms(userId, channelId, unreadAfter, onBegin, inspect);
      await copyCheck.inspectChannelsOf(userId, () => reader.noteRequest());
      // Another gap may have opened and closed while the request was out.
    } while (session !== this.session);
    clearTimeout(patience);
    if (drops !== this.drops) return;
    for (const dm of missed) {
      const caller = { requestId: dm.id, userId, place: null };
      // The reader has logged any failure.
      this.hold({ id: dm.id, isDm: true }, caller, undefined, () => this.options.readDm(dm), false).catch(() => {});
    }
    line.unreadAfter = undefined;
    line.isOverdue = false;
    this.advance(line);
  }

  /** Starts whatever can start, now that this line has changed. */
  private advance(changed: Line): void {
    const waiters = [...changed.waiters];
    changed.waiters.clear();
    if (!this.stopping.signal.aborted) for (const line of [changed, ...waiters]) this.tryNext(line);
    if (changed.isDone && this.lines.get(changed.userId) === changed) this.lines.delete(changed.userId);
    if (this.lines.size === 0) this.emit("done");
  }

  private tryNext(line: Line): void {
    const item = line.running ? undefined : line.next();
    if (!item) return;
    const ahead = item.fellows
      .map((userId) => this.lines.get(userId))
      .find((other) => other !== line && other?.comesBefore(item.id));
    if (ahead) {
      ahead.waiters.add(line);
      return;
    }
    line.begin(item);
    void item.run().then(() => {
      line.running = undefined;
      this.advance(line);
    });
  }
}

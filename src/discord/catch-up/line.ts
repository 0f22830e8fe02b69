import { compareIds } from "../history.ts";

/** A DM, missed or live, or an interaction, that waits for its turn. */
export interface Held {
  /** Discord's ids rise with time. */
  id: string;
  /** Tells an edit from its message. */
  key: string;
  isDm: boolean;
  /** Everyone whose earlier input must come first. */
  fellows: readonly string[];
  /** Never rejects. */
  run(): Promise<void>;
  drop(): void;
}

/** One user's input while there is catching up to do, in the order of its ids. */
export class Line {
  /** The id after which the DM channel has yet to be read. */
  unreadAfter: string | undefined;
  /** Reading has taken so long that nothing but this user's DMs, and the deadline, waits for it. */
  isOverdue = false;
  running: Held | undefined;
  /** The lines to look at again when this one moves. */
  readonly waiters = new Set<Line>();
  private held: Held[] = [];

  constructor(readonly userId: string) {}

  get isDone(): boolean {
    return this.unreadAfter === undefined && !this.running && this.held.length === 0;
  }

  /** A DM can come both live and from the history. */
  add(item: Held): void {
    if (this.held.some(({ key }) => key === item.key)) item.drop();
    else this.held.splice(this.held.findLastIndex(({ id }) => compareIds(id, item.id) <= 0) + 1, 0, item);
  }

  /** A DM never passes an unread one, since the mark of how far they have been read would skip that for good. */
  next(): Held | undefined {
    if (this.unreadAfter === undefined) return this.held[0];
    return this.isOverdue ? this.held.find(({ isDm }) => !isDm) : undefined;
  }

  /** Whether this user has, or may turn out to have, input from before that id. */
  comesBefore(id: string): boolean {
    if (this.unreadAfter !== undefined && !this.isOverdue) return true;
    return [this.running, this.next()].some((item) => item && compareIds(item.id, id) < 0);
  }

  begin(item: Held): void {
    this.held.splice(this.held.indexOf(item), 1);
    this.running = item;
  }

  dropAll(): void {
    for (const item of this.held) item.drop();
    this.held = [];
    this.unreadAfter = undefined;
  }
}

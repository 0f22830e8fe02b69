import { type Message, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import { log, traceOf } from "../log.ts";
import type { Notice } from "../render/notice.ts";
import { answerDm } from "../service/inbox.ts";
import { refuse } from "../service/refusals.ts";
import { type Attached, download } from "./attachments.ts";
import type { Answer, Call } from "./command.ts";
import { directMessage } from "./commands/message.ts";
import type { Desk } from "./desk.ts";
import { explain, NOT_SAVED } from "./explain.ts";
import { paginate, requestOf } from "./pages.ts";

const FLOOD = { most: 30, seconds: 10 };

/** A DM as it came, live or from the history. */
export interface Dm {
  id: string;
  channelId: string;
  author: { id: string; name: string };
  at: number;
  text: string;
  attached: Attached[];
  /** When it was edited, if this is word of an edit. */
  editedAt?: number;
}

export const dmFrom = (message: Message): Dm => ({
  id: message.id,
  channelId: message.channelId,
  author: { id: message.author.id, name: message.author.username },
  at: message.createdTimestamp,
  text: message.content,
  attached: [...message.attachments.values()],
});

const noticesIn = (answer: Answer): Notice[] =>
  [answer].flat().map((part) => ("kind" in part ? part : { kind: "post", post: part }));

/** Reads DMs. Their answers go through the outbox, so that a receipt is on disk with what it promises. */
export class DmReader {
  private readonly desk: Desk;
  private readonly recent = new LRUCache<string, number[]>({ max: 10_000 });

  constructor(desk: Desk) {
    this.desk = desk;
  }

  take(dm: Dm): Promise<void> {
    return this.desk.turnstile.enter(dm.author.id, () =>
      this.read(dm).catch((error: unknown) => this.apologise(dm, error)),
    );
  }

  private checkPace({ author, at }: Dm): void {
    const times = [...(this.recent.get(author.id) ?? []), at].filter((time) => time > at - FLOOD.seconds * 1000);
    this.recent.set(author.id, times.slice(-FLOOD.most));
    if (times.length > FLOOD.most) refuse({ kind: "too-fast", ...FLOOD });
  }

  /** Does the slow part, and gives the part that must run in the transaction. */
  private async prepare(dm: Dm, call: Call): Promise<() => Answer> {
    try {
      if (dm.editedAt !== undefined) refuse({ kind: "edited" });
      this.checkPace(dm);
      const [attached, ...more] = dm.attached;
      if (more.length > 0) refuse({ kind: "one-file" });
      call.file = attached && (await download(attached, this.desk.apiUrl));
      const loaded = await directMessage.load?.(call);
      return () => directMessage.run(call, loaded);
    } catch (error) {
      return () => {
        throw error;
      };
    }
  }

  private async read(dm: Dm): Promise<void> {
    const { service } = this.desk;
    const isEdit = dm.editedAt !== undefined;
    // An edit's id fits a button, and differs from every other edit's.
    const requestId = isEdit ? `${dm.id}.${dm.editedAt}` : dm.id;
    const caller = {
      requestId,
      userId: dm.author.id,
      userName: dm.author.name,
      at: dm.at,
      place: null,
      managesServer: false,
    };
    const call: Call = { service, caller, options: { text: dm.text }, users: [], lacking: [] };
    const run = await this.prepare(dm, call);
    answerDm(service, caller, { channelId: dm.channelId, messageId: isEdit ? null : dm.id }, () => {
      try {
        return noticesIn(service.commit(run));
      } catch (error) {
        return noticesIn(explain(call, directMessage, error));
      }
    });
  }

  /** With no disk there is no outbox, so this one answer goes straight out. */
  private async apologise(dm: Dm, error: unknown): Promise<void> {
    log.error({ request: dm.id, ...traceOf(error) }, "a DM could not be saved");
    for (const page of paginate(NOT_SAVED))
      await this.desk.client.rest.post(Routes.channelMessages(dm.channelId), await requestOf(page));
  }
}

import { type APIMessage, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import { Refused } from "../engine/refusal.ts";
import { log, traceOf } from "../platform/log.ts";
import { answerDm, wasAnswered } from "../service/mail/inbox.ts";
import type { Notice } from "../service/mail/notice.ts";
import { refuse } from "../service/refusals.ts";
import { isStorageFault } from "../service/service.ts";
import { type Attached, download } from "./attachments.ts";
import type { BotContext } from "./bot-context.ts";
import type { Answer, Call, Upload } from "./command.ts";
import { directMessage } from "./commands/message.ts";
import { explain, notSaved } from "./explain.ts";
import { paginate, requestOf } from "./pages.ts";
import { dmFrom } from "./typed.ts";

const FLOOD = { most: 30, seconds: 10 };
const DOWNLOAD_TRIES = 3;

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

/** An edit's id fits a button, and differs from every other edit's. */
export const requestIdOf = ({ id, editedAt }: Dm): string => (editedAt === undefined ? id : `${id}.${editedAt}`);

/** A screenshot beside some text only illustrates it, and is not fetched. */
const filesToRead = ({ text, attached }: Dm): Attached[] =>
  attached.filter(({ name }) => text.trim() === "" || !/\.(png|jpe?g|gif|webp|hei[cf]|avif|bmp)$/i.test(name));

const noticesIn = (answer: Answer): Notice[] =>
  [answer].flat().map((part) => ("kind" in part ? part : { kind: "post", post: part }));

/** Reads DMs. Their answers go through the outbox, so that a receipt is on disk with what it promises. */
export class DmReader {
  private readonly botContext: BotContext;
  private readonly recent = new LRUCache<string, number[]>({ max: 10_000 });

  constructor(botContext: BotContext) {
    this.botContext = botContext;
  }

  take(dm: Dm): Promise<void> {
    return this.botContext.userQueue.enter(dm.author.id, () =>
      this.read(dm).catch((error: unknown) => this.apologise(dm, error)),
    );
  }

  private checkPace({ author, at }: Dm): void {
    const times = [...(this.recent.get(author.id) ?? []), at].filter((time) => time > at - FLOOD.seconds * 1000);
    this.recent.set(author.id, times.slice(-FLOOD.most));
    if (times.length > FLOOD.most) refuse({ kind: "too-fast", ...FLOOD });
  }

  /** A link expires while its DM is held. Asking for the message again gives a fresh one. */
  private async fetchFile(dm: Dm, attached: Attached, tries = DOWNLOAD_TRIES): Promise<Upload> {
    const { apiUrl, client } = this.botContext;
    try {
      return await download(attached, apiUrl);
    } catch (error) {
      if (tries === 1 || !(error instanceof Refused) || error.refusal.kind !== "download-failed") throw error;
      const again = await client.rest.get(Routes.channelMessage(dm.channelId, dm.id)).catch(() => undefined);
      const url = filesToRead(again ? dmFrom(again as APIMessage) : dm)[0]?.url ?? attached.url;
      return this.fetchFile(dm, { ...attached, url }, tries - 1);
    }
  }

  /** Does the slow part, and gives the part that must run in the transaction. */
  private async prepare(dm: Dm, call: Call): Promise<() => Answer> {
    try {
      if (dm.editedAt !== undefined) refuse({ kind: "edited" });
      this.checkPace(dm);
      const [attached, ...more] = filesToRead(dm);
      if (more.length + Number(!!attached) < dm.attached.length) call.options.picture = true;
      if (more.length > 0) refuse({ kind: "one-file" });
      call.file = attached && (await this.fetchFile(dm, attached));
      const fetched = await directMessage.load?.(call);
      return () => directMessage.run(call, fetched);
    } catch (error) {
      return () => {
        throw error;
      };
    }
  }

  private async read(dm: Dm): Promise<void> {
    const { service } = this.botContext;
    const isEdit = dm.editedAt !== undefined;
    const requestId = requestIdOf(dm);
    // Checked early, so that a DM that comes both live and from the history counts once toward the flood limit.
    if (wasAnswered(service, requestId)) return;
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
    await answerDm(service, caller, { channelId: dm.channelId, messageId: isEdit ? null : dm.id }, () => {
      try {
        return noticesIn(service.commit(run));
      } catch (error) {
        // SQLite may have ended the whole transaction.
        if (isStorageFault(error)) throw error;
        return noticesIn(explain(call, directMessage, error));
      }
    });
  }

  /** With no disk there is no outbox, so this one answer goes straight out. */
  private async apologise(dm: Dm, error: unknown): Promise<void> {
    log.error({ request: dm.id, ...traceOf(error) }, "a DM could not be saved");
    for (const page of paginate(notSaved(error)))
      await this.botContext.client.rest.post(Routes.channelMessages(dm.channelId), await requestOf(page));
  }
}

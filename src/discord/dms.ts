import { type APIMessage, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import { Refused } from "../engine/refusal.ts";
import { log, traceOf } from "../platform/log.ts";
import { answerDm, wasAnswered } from "../service/mail/inbox.ts";
import type { Notice } from "../service/mail/notice.ts";
import { MOST_PICTURE_BYTES } from "../service/pictures/upload.ts";
import { refuse } from "../service/refusals.ts";
import { isStorageFault } from "../service/service.ts";
import { refuse as refuseStory } from "../service/stories/stories.ts";
import { type Attached, download } from "./attachments.ts";
import type { BotContext } from "./bot-context.ts";
import type { Answer, Call, Command, Upload } from "./command.ts";
import { directMessage } from "./commands/message.ts";
import { isCaption, photoMessage } from "./commands/story.ts";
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

const isPicture = ({ name }: Attached): boolean => /\.(png|jpe?g|gif|webp|hei[cf]|avif|bmp)$/i.test(name);

/** A screenshot beside some text only illustrates it, and is not fetched. */
const filesToRead = ({ text, attached }: Dm): Attached[] =>
  attached.filter((file) => text.trim() === "" || !isPicture(file));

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
  private async fetchFile(dm: Dm, attached: Attached, mostBytes?: number, tries = DOWNLOAD_TRIES): Promise<Upload> {
    const { apiUrl, client } = this.botContext;
    try {
      return await download(attached, apiUrl, mostBytes);
    } catch (error) {
      if (tries === 1 || !(error instanceof Refused) || error.refusal.kind !== "download-failed") throw error;
      const again = await client.rest.get(Routes.channelMessage(dm.channelId, dm.id)).catch(() => undefined);
      const url =
        (again ? dmFrom(again as APIMessage) : dm).attached.find(({ name }) => name === attached.name)?.url ??
        attached.url;
      return this.fetchFile(dm, { ...attached, url }, mostBytes, tries - 1);
    }
  }

  /** Does the slow part, and gives the part that must run in the transaction. */
  private async prepare(dm: Dm, call: Call): Promise<{ command: Command; run(): Answer }> {
    let command = directMessage;
    try {
      if (dm.editedAt !== undefined) refuse({ kind: "edited" });
      this.checkPace(dm);
      const [photo] = dm.attached;
      if (photo && dm.attached.every(isPicture) && isCaption(call, dm.text)) {
        command = photoMessage;
        if (dm.attached.length > 1) refuseStory({ kind: "one-photo" });
        call.picture = await this.fetchFile(dm, photo, MOST_PICTURE_BYTES);
      } else {
        const [attached, ...more] = filesToRead(dm);
        if (more.length + Number(!!attached) < dm.attached.length) call.options.picture = true;
        if (more.length > 0) refuse({ kind: "one-file" });
        call.file = attached && (await this.fetchFile(dm, attached));
      }
      const fetched = await command.load?.(call);
      return { command, run: () => command.run(call, fetched) };
    } catch (error) {
      const run = (): never => {
        throw error;
      };
      return { command, run };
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
    const { command, run } = await this.prepare(dm, call);
    await answerDm(service, caller, { channelId: dm.channelId, messageId: isEdit ? null : dm.id }, () => {
      try {
        return noticesIn(service.commit(run));
      } catch (error) {
        // SQLite may have ended the whole transaction.
        if (isStorageFault(error)) throw error;
        return noticesIn(explain(call, command, error));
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

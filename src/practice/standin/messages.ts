import { ApiError, demand } from "./errors.ts";
import type { Files } from "./files.ts";
import { checkWhole, displayedText, FLAG, type MessageBody } from "./message-limits.ts";
import {
  type Attachment,
  type Change,
  type Message,
  type Room,
  type SavedWorld,
  textOf,
  type Upload,
  type User,
} from "./model.ts";
import { PERMISSION, type World } from "./world.ts";

/** A request to send or edit a message. Uploads are keyed by the `n` of `files[n]`. */
export interface Draft {
  readonly body: MessageBody;
  readonly uploads: ReadonlyMap<string, Upload>;
}

export type Cause = Pick<Message, "interactionId" | "interactionType" | "caller" | "command" | "commandOptions">;
export type Listener = (message: Message, change: Change) => void;

const NONCE_LIFE_MS = 2 * 60_000;

export const canSee = (user: User, { audience }: Message): boolean => audience === "public" || audience.id === user.id;

/** Every message, oldest first, and the rules for making and changing the bot's. */
export class Messages {
  readonly listeners = new Set<Listener>();
  private readonly byId = new Map<string, Message>();
  private readonly byNonce = new Map<string, string>();

  constructor(
    private readonly world: World,
    private readonly files: Files,
    saved: SavedWorld["messages"] = [],
  ) {
    for (const message of saved) {
      const restored = message.files.map(({ id, name, description, base64 }) =>
        files.make({ name, bytes: Buffer.from(base64, "base64") }, description, id),
      );
      this.put({ ...message, files: restored });
    }
  }

  all(): Message[] {
    return [...this.byId.values()];
  }

  get(id: string | undefined): Message | undefined {
    return this.byId.get(id ?? "");
  }

  find(id: string | undefined): Message {
    const message = this.get(id);
    if (!message) throw new ApiError("unknown-message");
    return message;
  }

  put(message: Message): Message {
    const before = this.byId.get(message.id);
    this.files.drop(before?.files ?? []);
    this.files.keep(message.files);
    this.byId.set(message.id, message);
    if (message.nonce !== undefined && !before) this.byNonce.set(`${message.channelId} ${message.nonce}`, message.id);
    for (const listener of this.listeners) listener(message, before ? "edited" : "created");
    return message;
  }

  delete(message: Message): void {
    this.byId.delete(message.id);
    this.files.drop(message.files);
    for (const listener of this.listeners) listener(message, "deleted");
  }

  blank(id: string, room: Room, author: Message["author"]): Message {
    return {
      id,
      channelId: room.id,
      author,
      audience: this.world.recipient(room) ?? "public",
      ephemeral: false,
      loading: false,
      content: "",
      embeds: [],
      components: [],
      files: [],
      pinged: [],
      flags: 0,
      createdAt: this.world.now(),
    };
  }

  /** The message that an enforced nonce stands for, while Discord still remembers it. */
  twinOf(room: Room, { nonce, enforce_nonce }: MessageBody): Message | undefined {
    const twin = enforce_nonce && nonce != null ? this.get(this.byNonce.get(`${room.id} ${nonce}`)) : undefined;
    return twin && this.world.now() - twin.createdAt <= NONCE_LIFE_MS ? twin : undefined;
  }

  expireNonces(): void {
    this.byNonce.clear();
  }

  send(room: Room, draft: Draft, cause?: Cause): Message {
    const message = this.fill(this.open(room, draft.body, cause), draft);
    const nonce = cause ? undefined : (draft.body.nonce ?? undefined);
    return this.put({ ...message, nonce, pinged: this.pingedBy(message, room, draft.body) });
  }

  think(room: Room, body: MessageBody, cause: Cause): Message {
    return this.put({ ...this.open(room, body, cause), loading: true });
  }

  edit(message: Message, draft: Draft): Message {
    if (message.author !== "bot") throw new ApiError("not-the-author");
    const flags = message.flags | ((draft.body.flags ?? 0) & (FLAG.v2 | FLAG.noEmbeds));
    const edited = message.loading ? {} : { editedAt: this.world.now() };
    return this.put(this.fill({ ...message, ...edited, flags, loading: false }, draft));
  }

  save(): SavedWorld["messages"] {
    return this.all().map((message) => ({
      ...message,
      files: message.files.map(({ id, name, description, bytes }) => ({
        id,
        name,
        description,
        base64: bytes.toString("base64"),
      })),
    }));
  }

  private open(room: Room, body: MessageBody, cause: Cause | undefined): Message {
    const flags = body.flags ?? 0;
    const settable = FLAG.noEmbeds | FLAG.silent | FLAG.v2 | (cause ? FLAG.ephemeral : 0);
    demand((flags & ~settable) === 0, `flags: ${flags} cannot be set here; only an interaction's answer is ephemeral`);
    const hidden = flags & FLAG.ephemeral && cause?.caller ? { ephemeral: true, audience: cause.caller } : {};
    return { ...this.blank(this.world.ids.next(), room, "bot"), ...cause, ...hidden, flags };
  }

  /** What the request leaves out stays; null clears. */
  private fill(message: Message, draft: Draft): Message {
    const { content = message.content, embeds = message.embeds, components = message.components } = draft.body;
    const filled = {
      ...message,
      content: content?.trim() ?? "",
      embeds: embeds ?? [],
      components: components ?? [],
      files: this.filesAfter(message, draft),
    };
    checkWhole(filled);
    const moderated = filled.ephemeral ? "" : textOf(filled);
    this.world.demandAllowed(this.world.rooms.get(filled.channelId), moderated, draft.uploads.size > 0);
    return filled;
  }

  private filesAfter({ files }: Message, { body, uploads }: Draft): Attachment[] {
    const listed = body.attachments ?? [];
    for (const { id } of listed) {
      demand(uploads.has(id) || files.some((file) => file.id === id), `attachments: no file has the id ${id}`);
    }
    const kept = files.filter((file) => body.attachments === undefined || listed.some(({ id }) => id === file.id));
    const added = [...uploads].map(([index, { name, bytes }]) => {
      const entry = listed.find(({ id }) => id === index);
      return this.files.make({ name: entry?.filename ?? name, bytes }, entry?.description ?? undefined);
    });
    return [...kept, ...added];
  }

  /** Mentions in embeds never ping, and nobody is pinged by what they cannot see. */
  private pingedBy(message: Message, room: Room, body: MessageBody): string[] {
    const { parse, users } = body.allowed_mentions ?? {
      parse: message.interactionId ? ["users"] : ["users", "everyone"],
    };
    const text = message.content + displayedText(message.components);
    const everyone =
      parse?.includes("everyone") &&
      /@(everyone|here)/.test(text) &&
      this.world.botMay(room, PERMISSION.mentionEveryone);
    const mentioned = [...text.matchAll(/<@!?(\d+)>/g)].map(([, id = ""]) => id);
    const allowed = mentioned.filter((id) => parse?.includes("users") || users?.includes(id));
    return [...new Set(everyone ? this.world.members.keys() : allowed)].filter((id) => {
      const member = this.world.members.get(id);
      return member && canSee(member, message);
    });
  }
}

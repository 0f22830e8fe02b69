import type { WebSocket } from "ws";
import { contentTypeOf } from "../standin/files.ts";
import { embeddedFiles } from "../standin/message-limits.ts";
import { canSee } from "../standin/messages.ts";
import { type Attachment, BOT, type Message, type User } from "../standin/standin.ts";
import type { Table } from "./actions.ts";
import type { News, PageMessage } from "./protocol.ts";

export const isPicture = ({ name }: Attachment): boolean => contentTypeOf(name).startsWith("image/");

function sizeOfPng({ bytes }: Attachment): { width: number; height: number } | undefined {
  const isPng = bytes.length >= 24 && bytes.toString("latin1", 12, 16) === "IHDR";
  return isPng ? { width: bytes.readUInt32BE(16), height: bytes.readUInt32BE(20) } : undefined;
}

/** Keeps each open page up to date with what its user can see, and with nothing else. */
export class Feed {
  private readonly watchers = new Map<WebSocket, User>();
  private readonly unsubscribe: () => void;

  constructor(private readonly table: Table) {
    this.unsubscribe = table.standIn.onMessage((message, change) => {
      for (const [socket, user] of this.watchers) {
        if (!canSee(user, message)) continue;
        if (change === "deleted") this.send(socket, { kind: "deleted", id: message.id });
        else for (const shown of this.show(user, message)) this.send(socket, { kind: "message", message: shown });
      }
    });
  }

  watch(socket: WebSocket, me: User): void {
    const { standIn, users, channel, games } = this.table;
    this.watchers.set(socket, me);
    socket.on("error", () => socket.terminate()).on("close", () => this.watchers.delete(socket));
    const messages = standIn.messagesSeenBy(me).flatMap((message) => this.show(me, message));
    this.send(socket, {
      kind: "scene",
      scene: { me, users, members: standIn.members(), bot: BOT, channel, games },
      messages,
    });
  }

  tellTheTime(): void {
    for (const socket of this.watchers.keys()) this.send(socket, { kind: "clock" });
  }

  close(): void {
    this.unsubscribe();
    for (const socket of this.watchers.keys()) socket.terminate();
  }

  /** Nothing for a message in a channel that the page does not have. */
  private show(user: User, message: Message): PageMessage[] {
    const inChannel = message.channelId === this.table.channel.id;
    if (!inChannel && message.channelId !== this.table.standIn.dm(user).id) return [];
    const embedded = embeddedFiles(message);
    const files = message.files.map((file) => ({
      name: file.name,
      description: file.description,
      size: file.bytes.length,
      url: `/files/${file.id}?user=${user.id}`,
      isPicture: isPicture(file),
      embedded: embedded.includes(file.name),
      ...sizeOfPng(file),
    }));
    return [{ ...message, place: inChannel ? "channel" : "dm", files }];
  }

  private send(socket: WebSocket, news: News): void {
    socket.send(JSON.stringify({ ...news, now: this.table.clock.now() }));
  }
}

import type { Command } from "./command-limits.ts";
import { ApiError } from "./errors.ts";
import { Ids, idOfName } from "./ids.ts";
import type { Member, Portal, Restrictions, Room, SavedWorld, Server, User } from "./model.ts";

export const PERMISSION = {
  manageServer: 1n << 5n,
  viewChannel: 1n << 10n,
  sendMessages: 1n << 11n,
  embedLinks: 1n << 14n,
  attachFiles: 1n << 15n,
  readHistory: 1n << 16n,
  mentionEveryone: 1n << 17n,
  useCommands: 1n << 31n,
  sendInThreads: 1n << 38n,
  pinMessages: 1n << 51n,
} as const;

/** View, send, embed, attach and read history, in threads too: what the bot has until a test says otherwise. */
export const USUAL_PERMISSIONS = 117760n | PERMISSION.sendInThreads;
export const BOT: User = { id: idOfName("bot"), name: "Sealed Orders" };
export const GLOBAL = "global";

const byId = <T extends { id: string }>(all: T[] = []): Map<string, T> => new Map(all.map((it) => [it.id, { ...it }]));

/** Who and what exists, and what the bot may do there. */
export class World {
  readonly ids: Ids;
  readonly members: Map<string, Member>;
  readonly servers: Map<string, Server>;
  readonly rooms: Map<string, Room>;
  /** By server id, or GLOBAL. */
  readonly commands: Map<string, Command[]>;
  readonly portal: Portal = {};
  readonly restrictions: Restrictions = {};
  shards = 1;
  logins = { remaining: 1000, reset_after: 86_400_000 };

  constructor(
    readonly now: () => number,
    saved: SavedWorld | undefined,
  ) {
    this.ids = new Ids(now, BigInt(saved?.lastId ?? 0));
    this.members = byId(saved?.members);
    this.servers = byId(saved?.servers);
    this.rooms = byId(saved?.rooms);
    this.commands = new Map(saved?.commands);
  }

  member(name: string): Member {
    const id = idOfName("user", name);
    const member = this.members.get(id) ?? { id, name, manageServer: false, closedDms: false };
    this.members.set(id, member);
    return member;
  }

  dm(user: User): Room {
    const id = idOfName("dm", user.name);
    const room = this.rooms.get(id) ?? { id, guildId: undefined, name: user.name, userId: this.member(user.name).id };
    this.rooms.set(id, room);
    return room;
  }

  /** The user of a DM. */
  recipient(room: Room): User | undefined {
    const member = this.members.get(room.userId ?? "");
    return member && { id: member.id, name: member.name };
  }

  hasBot({ guildId }: Room): boolean {
    return guildId === undefined || this.servers.get(guildId)?.hasBot === true;
  }

  botPermissions(room: Room): bigint {
    return BigInt(room.permissions ?? this.rooms.get(room.parentId ?? "")?.permissions ?? USUAL_PERMISSIONS);
  }

  memberPermissions(user: User): bigint {
    const manages = this.members.get(user.id)?.manageServer ? PERMISSION.manageServer : 0n;
    return USUAL_PERMISSIONS | PERMISSION.useCommands | manages;
  }

  botMay(room: Room, bits: bigint): boolean {
    return (this.botPermissions(room) & bits) === bits;
  }

  /** The gateway tells of every channel, but of a thread only where the bot can see it. */
  isHiddenThread(room: Room): boolean {
    return room.closedToBot === true || (room.parentId !== undefined && !this.botMay(room, PERMISSION.viewChannel));
  }

  /** For any new or edited message of the bot's, an interaction's answer included. */
  demandAllowed(room: Room | undefined, text: string, hasFiles: boolean): void {
    const { uploadsLimited, picturesExplicit, blockedWord } = this.restrictions;
    if (hasFiles && picturesExplicit) throw new ApiError("explicit-content");
    if (!room?.guildId) return;
    if (hasFiles && uploadsLimited) throw new ApiError("uploads-limited");
    if (blockedWord && text.includes(blockedWord)) throw new ApiError("automod");
  }

  /** A channel as the bot reaches it over REST. */
  reach(channelId: string): Room {
    const room = this.rooms.get(channelId);
    if (!room || room.deleted) throw new ApiError("unknown-channel");
    if (!this.hasBot(room) || room.closedToBot || !this.botMay(room, PERMISSION.viewChannel))
      throw new ApiError("no-access");
    return room;
  }

  demandSending(room: Room, what: { embeds: boolean; files: boolean }): void {
    if (room.userId) {
      const servers = [...this.servers.values()];
      const member = this.members.get(room.userId);
      if (this.restrictions.dmsStopped) throw new ApiError("dms-stopped");
      if (member?.hasBlockedBot) throw new ApiError("blocked");
      // A server from which the user takes no DMs does not count as shared.
      if (member?.closedDms || (servers.length > 0 && !servers.some(({ hasBot }) => hasBot)))
        throw new ApiError("no-shared-server");
    }
    if (room.locked) throw new ApiError("thread-locked");
    const send = room.parentId ? PERMISSION.sendInThreads : PERMISSION.sendMessages;
    const needed = send | (what.embeds ? PERMISSION.embedLinks : 0n) | (what.files ? PERMISSION.attachFiles : 0n);
    if (!this.botMay(room, needed)) throw new ApiError("no-permission");
  }

  save(): Omit<SavedWorld, "messages"> {
    return structuredClone({
      lastId: String(this.ids.last),
      members: [...this.members.values()],
      servers: [...this.servers.values()],
      rooms: [...this.rooms.values()],
      commands: [...this.commands],
    });
  }
}

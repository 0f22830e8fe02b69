import type { Command } from "./command-limits.ts";
import { contentTypeOf, type Files } from "./files.ts";
import { idOfName } from "./ids.ts";
import { embeddedFiles, FLAG } from "./message-limits.ts";
import type { Attachment, Message, Room, Server, User } from "./model.ts";
import { BOT, USUAL_PERMISSIONS, type World } from "./world.ts";

const LONG_AGO = "2020-01-01T00:00:00.000Z";
const OWNER_ID = idOfName("owner");

export const commandId = (name: string): string => idOfName("command", name);

/** The stand-in's things in the JSON that Discord sends. */
export class Wire {
  constructor(
    private readonly world: World,
    private readonly files: Files,
  ) {}

  user({ id, name }: User): object {
    return { id, username: name, global_name: null, discriminator: "0", avatar: null, bot: id === BOT.id };
  }

  member(user: User): object {
    return { user: this.user(user), roles: [], joined_at: LONG_AGO, deaf: false, mute: false, flags: 0 };
  }

  application(): object {
    const { interactionsEndpointUrl, requiresCodeGrant, lacksGuildInstall } = this.world.portal;
    return {
      id: BOT.id,
      name: BOT.name,
      icon: null,
      description: "",
      bot_public: true,
      bot_require_code_grant: requiresCodeGrant ?? false,
      interactions_endpoint_url: interactionsEndpointUrl ?? null,
      integration_types_config: lacksGuildInstall ? { 1: {} } : { 0: {}, 1: {} },
      bot: this.user(BOT),
      flags: 0,
    };
  }

  command(command: Command, guildId: string | undefined): object {
    return {
      ...command,
      type: 1,
      id: commandId(command.name),
      application_id: BOT.id,
      guild_id: guildId,
      version: "1",
    };
  }

  channel(room: Room): object {
    const { id, name, guildId, parentId } = room;
    const recipient = this.world.recipient(room);
    if (recipient) return { id, type: 1, recipients: [this.user(recipient)] };
    if (parentId) {
      const thread_metadata = {
        archived: room.archived ?? false,
        locked: room.locked ?? false,
        auto_archive_duration: 10080,
        archive_timestamp: LONG_AGO,
      };
      const type = room.closedToBot ? 12 : 11;
      return { id, type, name, guild_id: guildId, parent_id: parentId, owner_id: OWNER_ID, thread_metadata };
    }
    const bits = this.world.botPermissions(room);
    const overwrite = { id: BOT.id, type: 1, allow: String(bits), deny: String(USUAL_PERMISSIONS & ~bits) };
    return { id, type: 0, name, guild_id: guildId, parent_id: null, position: 0, permission_overwrites: [overwrite] };
  }

  guild({ id, name, isDown }: Server): object {
    if (isDown) return { id, unavailable: true };
    const rooms = [...this.world.rooms.values()].filter((room) => room.guildId === id && !room.deleted);
    return {
      id,
      name,
      icon: null,
      owner_id: OWNER_ID,
      unavailable: false,
      joined_at: LONG_AGO,
      preferred_locale: "en-US",
      member_count: this.world.members.size + 1,
      roles: [{ id, name: "@everyone", permissions: String(USUAL_PERMISSIONS), position: 0, color: 0, flags: 0 }],
      members: [this.member(BOT)],
      channels: rooms.filter((room) => !room.parentId).map((room) => this.channel(room)),
      threads: rooms
        .filter((room) => room.parentId && !room.archived && !this.world.isHiddenThread(room))
        .map((room) => this.channel(room)),
      features: [],
      emojis: [],
      stickers: [],
    };
  }

  attachment(file: Attachment): object {
    const { id, name, description, bytes } = file;
    const url = this.files.freshLink(file);
    return {
      id,
      filename: name,
      description,
      size: bytes.length,
      url,
      proxy_url: url,
      content_type: contentTypeOf(name),
    };
  }

  /** Without its nonce, which Discord gives only in the answer to the send and in MESSAGE_CREATE. */
  message(message: Message): object {
    const { id, author, caller, files, editedAt, interactionId, interactionType } = message;
    if (message.isForward) {
      const copy = this.message({ ...message, isForward: false });
      const empty = { content: "", attachments: [] };
      return { ...copy, ...empty, message_snapshots: [{ message: { ...copy, id: undefined, author: undefined } }] };
    }
    const embedded = embeddedFiles(message);
    const linked = (picture: { url: string } | null | undefined): object | undefined => {
      const file = files.find(({ name }) => picture?.url === `attachment://${name}`);
      return file ? { url: this.files.freshLink(file) } : (picture ?? undefined);
    };
    return {
      id,
      type: message.command ? 20 : 0,
      channel_id: message.channelId,
      author: this.user(author === "bot" ? BOT : author),
      content: message.content,
      timestamp: new Date(message.createdAt).toISOString(),
      edited_timestamp: editedAt === undefined ? null : new Date(editedAt).toISOString(),
      embeds: message.embeds.map((it) => ({
        ...it,
        type: "rich",
        image: linked(it.image),
        thumbnail: linked(it.thumbnail),
      })),
      components: message.components,
      // A file that an embed shows is no longer listed.
      attachments: files.filter(({ name }) => !embedded.includes(name)).map((file) => this.attachment(file)),
      mentions: message.pinged.flatMap((id) => this.world.members.get(id) ?? []).map((user) => this.user(user)),
      mention_roles: [],
      mention_everyone: false,
      pinned: message.pinned ?? false,
      tts: false,
      flags: message.flags | (message.loading ? FLAG.loading : 0),
      ...(caller && {
        webhook_id: BOT.id,
        application_id: BOT.id,
        interaction_metadata: {
          id: interactionId,
          type: interactionType,
          user: this.user(caller),
          authorizing_integration_owners: {},
        },
      }),
    };
  }

  /** The users and files that an interaction's values point to. */
  resolved(room: Room, users: readonly User[], files: readonly Attachment[]): object {
    const member = (user: User): object => ({
      ...this.member(user),
      user: undefined,
      permissions: String(this.world.memberPermissions(user)),
    });
    return {
      users: Object.fromEntries(users.map((user) => [user.id, this.user(user)])),
      members: room.guildId && Object.fromEntries(users.map((user) => [user.id, member(user)])),
      attachments: Object.fromEntries(files.map((file) => [file.id, this.attachment(file)])),
    };
  }
}

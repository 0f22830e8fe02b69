import { type APIMessage, MessageType, SnowflakeUtil } from "discord.js";
import type { Dm } from "./dms.ts";

/** Written by a person: neither a bot's message nor Discord's own note, such as of a pin. */
export const isTyped = ({ author, type }: APIMessage): boolean =>
  !author.bot && (type === MessageType.Default || type === MessageType.Reply);

/** A forwarded message is empty itself, and holds a copy of what it forwards. */
export function dmFrom(message: APIMessage): Dm {
  const { id, channel_id, author, message_snapshots } = message;
  const { content, attachments } = message_snapshots?.[0]?.message ?? message;
  return {
    id,
    channelId: channel_id,
    author: { id: author.id, name: author.username },
    at: SnowflakeUtil.timestampFrom(id),
    text: content,
    attached: attachments.map(({ filename, url, size }) => ({ name: filename, url, size })),
  };
}

import { z } from "zod";
import { commandList } from "./command-limits.ts";
import { ApiError, parseBody } from "./errors.ts";
import type { Gateway } from "./gateway.ts";
import type { Interactions } from "./interactions.ts";
import { messageBody } from "./message-limits.ts";
import type { Draft, Messages } from "./messages.ts";
import type { Message, Server, User } from "./model.ts";
import { commandId, type Wire } from "./wire.ts";
import { BOT, GLOBAL, PERMISSION, type World } from "./world.ts";

export interface Call {
  readonly query: URLSearchParams;
  readonly body: unknown;
  readonly uploads: Draft["uploads"];
}

/** Takes the path's parameters in order. No answer means 204. */
export type Handler = (call: Call, ...parameters: string[]) => object | undefined;

const snowflake = z
  .string()
  .regex(/^\d{1,20}$/)
  .transform(BigInt);
const historyQuery = z
  .strictObject({
    after: snowflake.optional(),
    before: snowflake.optional(),
    limit: z.coerce.number().int().min(1).max(100).default(50),
  })
  .refine(({ after, before }) => after === undefined || before === undefined, "after and before exclude each other");

const anyCommands = z.array(z.looseObject({ type: z.int().nullish() }));
const dmBody = z.object({ recipient_id: z.string() });
const [quickMessage, quickCommands] = [z.compile(messageBody), z.compile(commandList)];

const ENTRY_POINT = { id: commandId("launch"), type: 4, name: "launch", description: "Launch an activity", handler: 2 };

const draftOf = ({ body, uploads }: Call): Draft => ({ body: parseBody(quickMessage, body), uploads });

/** The REST routes, keyed by method and by the path's name in Discord's OpenAPI file. */
export function routesOf(
  world: World,
  messages: Messages,
  interactions: Interactions,
  wire: Wire,
  gateway: Gateway,
): Record<string, Handler> {
  function server(id: string): Server {
    const found = world.servers.get(id);
    if (!found?.hasBot) throw new ApiError("unknown-guild");
    return found;
  }

  function user(id: string, otherwise: ApiError["kind"]): User {
    const found = id === "@me" || id === BOT.id ? BOT : world.members.get(id);
    if (!found) throw new ApiError(otherwise);
    return found;
  }

  function inChannel(channelId: string, id: string): Message {
    const room = world.reach(channelId);
    const message = messages.find(id);
    if (message.channelId !== room.id || message.ephemeral) throw new ApiError("unknown-message");
    return message;
  }

  function commands(_: Call, applicationId: string, guildId?: string): object {
    if (applicationId !== BOT.id || (guildId && !world.servers.get(guildId)?.hasBot)) throw new ApiError("no-access");
    const listed = (world.commands.get(guildId ?? GLOBAL) ?? []).map((command) => wire.command(command, guildId));
    return world.portal.hasActivity && !guildId ? [...listed, ENTRY_POINT] : listed;
  }

  function register(call: Call, applicationId: string, guildId?: string): object {
    commands(call, applicationId, guildId);
    const all = parseBody(anyCommands, call.body);
    const typed = all.filter(({ type }) => type !== ENTRY_POINT.type);
    if (world.portal.hasActivity && !guildId && typed.length === all.length) throw new ApiError("entry-point");
    world.commands.set(guildId ?? GLOBAL, parseBody(quickCommands, typed));
    return commands(call, applicationId, guildId);
  }

  /** Newest first. `after` gives the page next to that id, not the latest one. */
  function history({ query }: Call, channelId: string): object {
    const { after, before, limit } = parseBody(historyQuery, Object.fromEntries(query));
    if (!world.botMay(world.reach(channelId), PERMISSION.readHistory)) return [];
    const all = messages.all().filter((message) => message.channelId === channelId && !message.ephemeral);
    const page =
      after === undefined
        ? all.filter(({ id }) => before === undefined || BigInt(id) < before).slice(-limit)
        : all.filter(({ id }) => BigInt(id) > after).slice(0, limit);
    return page.reverse().map((message) => wire.message(message));
  }

  function send(call: Call, channelId: string): object {
    const draft = draftOf(call);
    const room = world.reach(channelId);
    world.demandSending(room, { embeds: Boolean(draft.body.embeds?.length), files: draft.uploads.size > 0 });
    gateway.unarchive(room);
    const message = messages.twinOf(room, draft.body) ?? messages.send(room, draft);
    return { ...wire.message(message), nonce: message.nonce };
  }

  function edit(call: Call, channelId: string, id: string): object {
    const message = inChannel(channelId, id);
    const room = world.reach(channelId);
    if (room.archived) throw new ApiError("thread-archived");
    if (room.locked) throw new ApiError("thread-locked");
    if (call.uploads.size > 0 && !world.botMay(room, PERMISSION.attachFiles)) throw new ApiError("no-permission");
    return wire.message(messages.edit(message, draftOf(call)));
  }

  function remove(message: Message): undefined {
    if (message.author !== "bot") throw new ApiError("no-permission");
    messages.delete(message);
  }

  function pin(channelId: string, id: string, pinned: boolean): undefined {
    const room = world.reach(channelId);
    if (room.guildId && !world.botMay(room, PERMISSION.pinMessages)) throw new ApiError("no-permission");
    messages.put({ ...inChannel(channelId, id), pinned });
  }

  function hook(applicationId: string, token: string): string {
    if (applicationId !== BOT.id) throw new ApiError("unknown-webhook");
    return token;
  }

  return {
    "GET /gateway/bot": () => ({
      url: gateway.url,
      shards: world.shards,
      session_start_limit: { total: 1000, ...world.logins, max_concurrency: 1 },
    }),
    "GET /applications/@me": () => wire.application(),
    "GET /applications/{application_id}/commands": commands,
    "PUT /applications/{application_id}/commands": register,
    "GET /applications/{application_id}/guilds/{guild_id}/commands": commands,
    "PUT /applications/{application_id}/guilds/{guild_id}/commands": register,

    "GET /users/{user_id}": (_, id) => wire.user(user(id, "unknown-user")),
    "POST /users/@me/channels": ({ body }) => {
      const recipient = world.members.get(parseBody(dmBody, body).recipient_id);
      if (!recipient) throw new ApiError("invalid-recipient");
      return wire.channel(world.dm(recipient));
    },
    "GET /guilds/{guild_id}": (_, id) => wire.guild(server(id)),
    "GET /guilds/{guild_id}/members/{user_id}": (_, guildId, id) => {
      server(guildId);
      if (world.members.get(id)?.serversLeft?.includes(guildId)) throw new ApiError("unknown-member");
      return wire.member(user(id, "unknown-member"));
    },

    "GET /channels/{channel_id}": (_, id) => wire.channel(world.reach(id)),
    "POST /channels/{channel_id}/typing": (_, id) => void world.reach(id),
    "GET /channels/{channel_id}/messages": history,
    "POST /channels/{channel_id}/messages": send,
    "GET /channels/{channel_id}/messages/{message_id}": (_, channelId, id) => {
      if (!world.botMay(world.reach(channelId), PERMISSION.readHistory)) throw new ApiError("no-access");
      return wire.message(inChannel(channelId, id));
    },
    "PATCH /channels/{channel_id}/messages/{message_id}": edit,
    "DELETE /channels/{channel_id}/messages/{message_id}": (_, channelId, id) => remove(inChannel(channelId, id)),
    "PUT /channels/{channel_id}/messages/pins/{message_id}": (_, channelId, id) => pin(channelId, id, true),
    "DELETE /channels/{channel_id}/messages/pins/{message_id}": (_, channelId, id) => pin(channelId, id, false),

    "POST /interactions/{interaction_id}/{interaction_token}/callback": ({ body, uploads, query }, id, token) => {
      const answer = interactions.acknowledge(id, token, body, uploads);
      return query.get("with_response") === "true" ? answer : undefined;
    },
    "POST /webhooks/{webhook_id}/{webhook_token}": (call, app, token) =>
      wire.message(interactions.followUp(hook(app, token), draftOf(call))),
    "GET /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}": (_, app, token, id) =>
      wire.message(interactions.messageOf(hook(app, token), id)),
    "PATCH /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}": (call, app, token, id) =>
      wire.message(messages.edit(interactions.messageOf(hook(app, token), id), draftOf(call))),
    "DELETE /webhooks/{webhook_id}/{webhook_token}/messages/{message_id}": (_, app, token, id) =>
      remove(interactions.messageOf(hook(app, token), id)),
  };
}

import { Client, DefaultRestOptions, GatewayIntentBits, Options, type RESTOptions } from "discord.js";

export const DISCORD_API = "https://discord.com/api";

/** The client tries again after a reset, but not where the other side has closed the socket, which is as common. */
const makeRequest: RESTOptions["makeRequest"] = (url, init) =>
  DefaultRestOptions.makeRequest(url, init).catch((error: NodeJS.ErrnoException) => {
    if (error.code === "UND_ERR_SOCKET" || error.code === "EPIPE") error.code = "ECONNRESET";
    throw error;
  });

/** It keeps a queue for each channel and each interaction, and by itself drops the idle ones only once an hour. */
export const restOptions = (api: string): Partial<RESTOptions> => ({ api, makeRequest, handlerSweepInterval: 60_000 });

/**
 * A client that remembers servers and their channels, and nobody in them. Its own caches would keep every user and DM
 * channel that it ever met. DMs are read from the gateway's events, as it drops those of a channel that it lacks.
 */
export function createClient(apiUrl: string, unthrottled = false): Client {
  const client: Client = new Client({
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    shards: "auto",
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({
      MessageManager: 0,
      UserManager: 0,
      GuildMemberManager: { maxSize: 0, keepOverLimit: ({ id }) => id === client.user?.id },
      ThreadMemberManager: 0,
      GuildEmojiManager: 0,
      GuildStickerManager: 0,
      GuildScheduledEventManager: 0,
      VoiceStateManager: 0,
    }),
    rest: {
      ...restOptions(apiUrl),
      ...(unthrottled && { globalRequestsPerSecond: Number.POSITIVE_INFINITY, offset: 0 }),
    },
    ws: unthrottled ? { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) } : {},
  });
  return client;
}

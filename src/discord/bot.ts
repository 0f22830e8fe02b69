import { EventEmitter, once } from "node:events";
import { Client, type ClientOptions, Events, GatewayIntentBits, Options, Partials, Routes } from "discord.js";
import { log, traceOf } from "../log.ts";
import type { Service } from "../service/service.ts";
import { StartupError } from "../startup-error.ts";
import { Courier } from "./courier.ts";
import type { Desk } from "./desk.ts";
import { DmReader, dmFrom } from "./dms.ts";
import { onInteraction } from "./interactions.ts";
import { slashCommands } from "./registration.ts";
import { PERMISSIONS } from "./request.ts";
import { Ticker } from "./ticker.ts";
import { Turnstile } from "./turnstile.ts";

export { isRefusalText } from "../render/refusal-post.ts";

const DISCORD_API = "https://discord.com/api";

export interface BotOptions {
  token: string;
  apiUrl?: string | undefined;
  /** For the bot's own stand-in only: leaves out the pauses that Discord's rate limits need. */
  unthrottled?: boolean;
}

function clientOptions({ apiUrl = DISCORD_API, unthrottled }: BotOptions): ClientOptions {
  return {
    intents: [GatewayIntentBits.Guilds, GatewayIntentBits.DirectMessages],
    // Without these, a DM or its edit in a channel that is not cached is dropped in silence.
    partials: [Partials.Channel, Partials.Message],
    shards: "auto",
    allowedMentions: { parse: [] },
    makeCache: Options.cacheWithLimits({ MessageManager: 0 }),
    rest: { api: apiUrl, ...(unthrottled && { globalRequestsPerSecond: Number.POSITIVE_INFINITY, offset: 0 }) },
    ws: unthrottled ? { buildIdentifyThrottler: () => ({ waitForIdentify: async () => {} }) } : {},
  };
}

function startupErrorOf(error: unknown, apiUrl: string): StartupError {
  const { code, status } = error as { code?: unknown; status?: unknown };
  if (code === "TokenInvalid" || status === 401) {
    return new StartupError(
      "Discord refused the token: copy a fresh one from Bot → Reset Token at https://discord.com/developers/applications into DISCORD_TOKEN.",
    );
  }
  return new StartupError(
    `Could not log in at ${new URL(apiUrl).origin} (${String(code ?? status ?? "no answer")}): check the network, DISCORD_TOKEN and DISCORD_API_URL, then start again.`,
  );
}

/** The bot on Discord. It emits `handled` with the id of each message and interaction that it has dealt with. */
export class Bot extends EventEmitter<{ handled: [id: string] }> {
  private readonly client: Client;
  private readonly apiUrl: string;
  private readonly inHand = new Set<Promise<void>>();
  private courier: Courier | undefined;
  private ticker: Ticker | undefined;
  private isStopping = false;

  private constructor(options: BotOptions) {
    super();
    this.client = new Client(clientOptions(options));
    this.apiUrl = options.apiUrl ?? DISCORD_API;
    this.client.on(Events.Error, (error) => log.error(traceOf(error), "the client failed"));
  }

  /** `openService` is called only once Discord has taken the token, so that a wrong one leaves no file behind. */
  static async start(options: BotOptions, openService: () => Service): Promise<Bot> {
    const bot = new Bot(options);
    const { client, apiUrl } = bot;
    const explained = async <T>(step: Promise<T>): Promise<T> =>
      step.catch((error: unknown) => Promise.reject(startupErrorOf(error, apiUrl)));
    try {
      await explained(client.rest.setToken(options.token.replace(/^Bot\s+/i, "")).get(Routes.gatewayBot()));
      const service = openService();
      bot.listen({ client, service, apiUrl, turnstile: new Turnstile() });
      const [[ready]] = await explained(Promise.all([once(client, Events.ClientReady), client.login(options.token)]));
      await explained(
        client.rest.put(Routes.applicationCommands((ready as Client<true>).application.id), { body: slashCommands() }),
      );
      bot.courier = new Courier(service, client.rest);
      bot.courier.start();
      bot.ticker = new Ticker(service);
      return bot;
    } catch (error) {
      await client.destroy();
      throw error;
    }
  }

  get inviteUrl(): string {
    const permissions = Object.values(PERMISSIONS).reduce((all, bit) => all | bit);
    return `https://discord.com/oauth2/authorize?client_id=${this.client.application?.id}&scope=bot+applications.commands&permissions=${permissions}`;
  }

  /** Does whatever the clock has made due, and sends what follows. A timer does the same every few seconds. */
  async tick(): Promise<void> {
    await this.ticker?.tick();
    await this.idle();
  }

  /** Resolves when nothing is being handled or sent. */
  async idle(): Promise<void> {
    do {
      await Promise.all(this.inHand);
      await this.courier?.idle();
    } while (this.inHand.size > 0);
  }

  /** Finishes what is in hand first. */
  async stop(): Promise<void> {
    this.isStopping = true;
    await this.ticker?.stop();
    await Promise.all(this.inHand);
    await this.courier?.stop();
    await this.client.destroy();
  }

  private listen(desk: Desk): void {
    const dms = new DmReader(desk);
    this.client.on(Events.InteractionCreate, (interaction) =>
      this.handle(interaction.id, () => onInteraction(desk, interaction)),
    );
    this.client.on(Events.MessageCreate, (message) => {
      if (!message.author.bot && !message.inGuild() && !message.system)
        this.handle(message.id, () => dms.take(dmFrom(message)));
    });
    this.client.on(Events.MessageUpdate, (_, message) => {
      const editedAt = message.editedTimestamp;
      // A link's preview arrives as an update too, with no time of editing.
      if (!editedAt || !message.author || message.author.bot || message.inGuild()) return;
      this.handle(message.id, () => dms.take({ ...dmFrom(message), editedAt }));
    });
  }

  private handle(id: string, work: () => Promise<void>): void {
    if (this.isStopping) return;
    const done: Promise<void> = work()
      .catch(() => {})
      .finally(() => {
        this.inHand.delete(done);
        this.emit("handled", id);
      });
    this.inHand.add(done);
  }
}

import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIApplication,
  type APIGatewayBotInfo,
  type APIMessage,
  type Client,
  Events,
  GatewayDispatchEvents,
  REST,
  Routes,
} from "discord.js";
import PQueue from "p-queue";
import { log, traceOf } from "../platform/log.ts";
import type { StartupError } from "../platform/startup-error.ts";
import { serverOf } from "../service/mail/missed.ts";
import { announceRestore } from "../service/recovery/restored.ts";
import { watchLoading } from "../service/recovery/set-aside.ts";
import type { Service } from "../service/service.ts";
import { holdClockWhile } from "../service/time/hold.ts";
import type { BotContext } from "./bot-context.ts";
import { CatchUp } from "./catch-up/catch-up.ts";
import { CopyCheck } from "./catch-up/copy-check.ts";
import { createClient, DISCORD_API, restOptions } from "./client.ts";
import { OutboxSender } from "./delivery/outbox-sender.ts";
import { type Dm, DmReader } from "./dms.ts";
import { Gateway, loginError, waitToLogIn } from "./gateway.ts";
import { onInteraction } from "./interactions.ts";
import { inviteUrlOf, portalFaults } from "./portal.ts";
import { registerCommands } from "./registration.ts";
import { Ticker } from "./ticker.ts";
import { dmFrom, isTyped } from "./typed.ts";
import { UserNames } from "./user-names.ts";
import { UserQueue } from "./user-queue.ts";

export { isRefusalText } from "../render/refusals/post.ts";

/** How long a stop waits for Discord. Docker kills after ten seconds. */
const GRACE_MS = 5000;
/** How long a start waits for its commands to be registered. A rate limit can hold that up for hours. */
const REGISTRATION_MS = 10_000;

export interface BotOptions {
  token: string;
  apiUrl?: string | undefined;
  /** For the bot's own stand-in only: leaves out the pauses that Discord's rate limits need. */
  unthrottled?: boolean;
  /** Calls off a start that is still waiting. */
  signal?: AbortSignal;
  /** How long a DM channel that cannot be read holds up its campaign's other players. */
  patienceMs?: number;
}

/** The bot on Discord. It emits `handled` with the id of each message and interaction that it has dealt with. */
export class Bot extends EventEmitter<{ handled: [id: string] }> {
  private readonly client: Client;
  private readonly answers: REST;
  private readonly apiUrl: string;
  private readonly inHand = new PQueue();
  private readonly gateway: Gateway;
  private catchUp: CatchUp | undefined;
  private sender: OutboxSender | undefined;
  private ticker: Ticker | undefined;
  private releaseClock: (() => void) | undefined;
  private readonly stopping = new AbortController();

  private constructor(options: BotOptions) {
    super();
    this.apiUrl = options.apiUrl ?? DISCORD_API;
    this.client = createClient(this.apiUrl, options.unthrottled);
    this.answers = new REST({ ...restOptions(this.apiUrl), globalRequestsPerSecond: Number.POSITIVE_INFINITY });
    this.gateway = new Gateway(this.client);
    this.client.on(Events.Error, (error) => log.error(traceOf(error), "the client failed"));
    this.client.on(Events.GuildDelete, ({ id }) => log.info({ server: id }, "removed from a server"));
  }

  /** `openService` is called only once Discord has taken the token, so that a wrong one leaves no file behind. */
  static async start(options: BotOptions, openService: () => Service): Promise<Bot> {
    const bot = new Bot(options);
    const { client, apiUrl } = bot;
    const { token, signal = new AbortController().signal } = options;
    const calledOff = once(signal, "abort").then(() => Promise.reject(signal.reason));
    const explained = <T>(step: Promise<T>): Promise<T> =>
      Promise.race([step.catch((error: unknown) => Promise.reject(loginError(error, apiUrl))), calledOff]);
    try {
      const info = await explained(client.rest.setToken(token.replace(/^Bot\s+/i, "")).get(Routes.gatewayBot()));
      const service = openService();
      await waitToLogIn(info as APIGatewayBotInfo, signal);
      bot.serve(service, options);
      const [[ready]] = await explained(Promise.all([once(client, Events.ClientReady), client.login(token)]));
      await Promise.race([
        registerCommands(client.rest, (ready as Client<true>).application.id, bot.stopping.signal),
        sleep(REGISTRATION_MS, undefined, { ref: false }),
        calledOff,
      ]);
      return bot;
    } catch (error) {
      await bot.stop();
      throw error;
    }
  }

  /** Resolves, with the reason in plain words, if Discord ends the connection for good. */
  get lost(): Promise<StartupError> {
    return this.gateway.lost;
  }

  get isConnected(): boolean {
    return this.gateway.isConnected;
  }

  get inviteUrl(): string {
    return inviteUrlOf(this.client.application?.id ?? "");
  }

  private get isStopping(): boolean {
    return this.stopping.signal.aborted;
  }

  /** The settings in the Developer Portal that keep the bot from working, each with its fix. */
  async portalFaults(): Promise<string[]> {
    try {
      return portalFaults((await this.client.rest.get(Routes.currentApplication())) as APIApplication);
    } catch (error) {
      log.warn(traceOf(error), "the application's settings could not be checked");
      return [];
    }
  }

  /** Does whatever the clock has made due, and sends what follows. A timer does the same every few seconds. */
  async tick(): Promise<void> {
    await this.ticker?.tick();
    await this.idle();
  }

  /** Resolves when nothing is being handled or sent. */
  async idle(): Promise<void> {
    do {
      await this.catchUp?.idle();
      await this.inHand.onIdle();
      await this.sender?.idle();
    } while (this.inHand.pending > 0);
  }

  /** Finishes what is in hand first, as far as Discord takes it within a few seconds. */
  async stop(): Promise<void> {
    this.stopping.abort();
    const timeUp = sleep(GRACE_MS, undefined, { ref: false });
    this.catchUp?.stop();
    await this.ticker?.stop();
    await Promise.race([Promise.all([this.inHand.onIdle(), this.catchUp?.idle()]), timeUp]);
    await this.sender?.stop(timeUp);
    this.releaseClock?.();
    this.answers.clearHashSweeper();
    this.answers.clearHandlerSweeper();
    await Promise.race([this.gateway.close(), sleep(GRACE_MS / 5, undefined, { ref: false })]);
  }

  private serve(service: Service, { unthrottled, patienceMs }: BotOptions): void {
    const { client, apiUrl, gateway } = this;
    watchLoading(service);
    announceRestore(service);
    const readDm = (dm: Dm): Promise<void> => dms.take(dm);
    const names = new UserNames(service, client.rest);
    const copyCheck = new CopyCheck(service, client, names);
    const catchUp = new CatchUp({ service, rest: client.rest, copyCheck, readDm, isPaced: !unthrottled, patienceMs });
    const botContext: BotContext = {
      client,
      answers: this.answers,
      service,
      apiUrl,
      catchUp,
      userQueue: new UserQueue(),
      names,
      retryDms: async (userId) => this.sender?.retryDms(userId),
    };
    const dms = new DmReader(botContext);
    this.catchUp = catchUp;
    this.listen(botContext);
    gateway.on("session", () => this.isStopping || catchUp.begin());
    // No deadline falls on players whom the bot may not have heard.
    this.releaseClock = holdClockWhile(
      service,
      (id) => !gateway.isConnected || catchUp.holdsDeadline(id) || !gateway.reaches(serverOf(service, id)),
    );
    client.once(Events.ClientReady, (ready) => {
      if (this.isStopping) return;
      this.sender = new OutboxSender(service, ready, names, !unthrottled, (to, history) =>
        copyCheck.inspect(to, history),
      );
      this.sender.start();
      this.ticker = new Ticker(service, () => gateway.answers(this.stopping.signal));
    });
  }

  private listen(botContext: BotContext): void {
    this.client.on(Events.InteractionCreate, (interaction) =>
      this.handle(interaction.id, () => onInteraction(botContext, interaction)),
    );
    // The client's intents bring no message from a server.
    this.client.ws.on(GatewayDispatchEvents.MessageCreate, (message: APIMessage) => {
      if (isTyped(message)) this.handle(message.id, () => botContext.catchUp.takeDm(dmFrom(message)));
    });
    this.client.ws.on(GatewayDispatchEvents.MessageUpdate, (message: APIMessage) => {
      const { id, edited_timestamp: edited } = message;
      // A link's preview arrives as an update too, with no time of editing.
      if (edited && isTyped(message))
        this.handle(id, () => botContext.catchUp.takeDm({ ...dmFrom(message), editedAt: Date.parse(edited) }));
    });
  }

  private handle(id: string, work: () => Promise<void>): void {
    if (this.isStopping) return;
    const done = (): boolean => this.emit("handled", id);
    this.inHand.add(work).then(done, done);
  }
}

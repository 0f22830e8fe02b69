import { setTimeout as sleep } from "node:timers/promises";
import { type Client, Events, GatewayDispatchEvents } from "discord.js";
import { log, traceOf } from "../../platform/log.ts";
import { Outbox } from "../../service/mail/delivery.ts";
import { userLane } from "../../service/mail/mail.ts";
import { serverOf } from "../../service/mail/missed.ts";
import { probeChannel } from "../../service/mail/undelivered.ts";
import { type Mail, moreUrgent, type Urgency } from "../../service/mail/urgency.ts";
import type { Service } from "../../service/service.ts";
import { Departures } from "../departures.ts";
import { pauseAfter } from "../history.ts";
import type { UserNames } from "../user-names.ts";
import { Dispatcher, GAP_MS } from "./dispatcher.ts";
import { Lane, type Route } from "./lane.ts";

const FLUSH_MS = 250;
/** How often parked notices are tried, in case Discord gave no word of the mending. */
const ROUND_MS = 60 * 60_000;
/** How soon a notice that has lasting server errors is tried again. */
const FAILING_MS = 5 * 60_000;

function logged(what: string, work: () => void): void {
  try {
    work();
  } catch (error) {
    log.error(traceOf(error), what);
  }
}

/** A lane from when it has mail until it has none. */
interface Run {
  lane: Lane;
  /** The most urgent of its mail. */
  urgency: Urgency;
  /** Ends its pause after a failure. */
  pause?: AbortController;
}

/** Sends the outbox. Each lane goes in order, and a lane in trouble holds up no other. */
export class OutboxSender {
  private readonly outbox: Outbox;
  private readonly dispatcher: Dispatcher;
  private readonly departures: Departures;
  private readonly route: Route;
  private readonly running = new Map<string, { run: Run; done: Promise<void> }>();
  /** Idle lanes whose history has yet to be checked. */
  private readonly inDoubt = new Set<string>();
  /** The timers of idle lanes that have a notice with lasting server errors. */
  private readonly failing = new Map<string, NodeJS.Timeout>();
  private isStopping = false;
  private flushTimer: NodeJS.Timeout | undefined;
  private roundTimer: NodeJS.Timeout | undefined;

  constructor(
    private readonly service: Service,
    private readonly client: Client<true>,
    names: UserNames,
    isPaced: boolean,
    inspect: Route["inspect"] = async () => {},
  ) {
    this.dispatcher = new Dispatcher(isPaced ? GAP_MS : 0);
    this.outbox = new Outbox(service);
    this.departures = new Departures(service, client.rest, isPaced);
    const hasLeft: Route["hasLeft"] = ({ campaignId: id }) =>
      id === null || !client.guilds.cache.has(serverOf(service, id));
    this.route = {
      rest: client.rest,
      outbox: this.outbox,
      names,
      botId: client.user.id,
      now: service.now,
      hasLeft,
      inspect,
      onMail: (queued) => this.departures.noteMail(queued),
      pictures: service,
    };
  }

  start(): void {
    for (const name of this.outbox.lanesInDoubt()) this.inDoubt.add(name);
    this.service.onMail = (lanes) => this.wake(lanes);
    // Behind other mail it would be drawn too soon to be kept.
    this.service.onReveal = (map) =>
      this.dispatcher.isClear && !this.service.skipPicture && logged("a map could not be begun", () => map().begin?.());
    this.watchServers();
    this.round();
    this.roundTimer = setInterval(() => this.round(), ROUND_MS).unref();
  }

  async idle(): Promise<void> {
    do {
      await Promise.all([...this.running.values()].map(({ done }) => done));
      if (!this.isStopping) await this.departures.idle();
    } while (this.running.size > 0);
  }

  /** No event tells that a user has opened DMs, so what waits is tried when they act. Gives the code if it still waits. */
  async retryDms(userId: string): Promise<number | undefined> {
    const name = userLane(userId);
    if (this.isStopping || this.outbox.dmRefusal(name) === undefined) return undefined;
    this.wake(new Map([[name, "seat"]]));
    await this.running.get(name)?.done;
    return this.outbox.dmRefusal(name);
  }

  /** Sends what can be sent until `timeUp`. The rest stays in the outbox for the next start. */
  async stop(timeUp: Promise<unknown>): Promise<void> {
    this.isStopping = true;
    this.departures.stop();
    for (const { run } of this.running.values()) run.pause?.abort();
    for (const timer of [this.roundTimer, ...this.failing.values()]) clearTimeout(timer);
    await Promise.race([this.idle(), timeUp]);
    this.service.onMail = () => {};
    this.service.onReveal = () => {};
    this.dispatcher.stop();
    this.flush();
  }

  private round(): void {
    logged("old rows could not be pruned", () => this.outbox.prune());
    this.retry();
  }

  private retry(guildId?: string): void {
    if (!this.isStopping) logged("the outbox could not be read", () => this.wake(this.outbox.lanes(guildId)));
  }

  /** Any of these may have mended a permission, or taken a channel away. */
  private watchServers(): void {
    const probe = (guildId: string, channelId: string): void =>
      logged("a deleted channel could not be noted", () => probeChannel(this.service, guildId, channelId));
    this.client
      .on(Events.GuildCreate, ({ id }) => this.retry(id))
      .on(Events.GuildRoleUpdate, ({ guild }) => this.retry(guild.id))
      .on(Events.GuildMemberUpdate, ({ guild }) => this.retry(guild.id))
      .on(Events.GuildAvailable, ({ id }) => this.retry(id))
      .on(Events.ChannelUpdate, (channel) => channel.isDMBased() || this.retry(channel.guildId))
      .on(Events.ChannelDelete, (channel) => channel.isDMBased() || probe(channel.guildId, channel.id));
    // The client knows no archived thread, and would say nothing of one.
    this.client.ws
      .on(GatewayDispatchEvents.ThreadCreate, ({ guild_id }) => this.retry(guild_id))
      .on(GatewayDispatchEvents.ThreadUpdate, ({ guild_id }) => this.retry(guild_id))
      .on(GatewayDispatchEvents.ThreadDelete, ({ guild_id, id }) => probe(guild_id, id));
  }

  private wake(mail: Mail): void {
    for (const [name, urgency] of mail) {
      const busy = this.running.get(name)?.run;
      const run = busy ?? { lane: new Lane(name, this.route, this.inDoubt.delete(name)), urgency };
      run.lane.isWoken = true;
      run.urgency = moreUrgent(urgency, run.urgency);
      if (busy) this.dispatcher.hurry(name, urgency);
      else this.running.set(name, { run, done: this.drain(name, run) });
      // Somebody is waiting for it, and has just got through to the bot.
      if (urgency === "answer") run.pause?.abort();
    }
  }

  private async drain(name: string, run: Run): Promise<void> {
    const { dispatcher } = this;
    const { lane } = run;
    let goesOn = await dispatcher.turnOf(name, run.urgency);
    for (let steps = 0, failures = 0; goesOn; ) {
      try {
        goesOn = (await lane.step()) || lane.isWoken;
        if (goesOn && steps++ > 0) dispatcher.noteMail(name);
        failures = 0;
        this.flushTimer ??= setTimeout(() => this.flush(), FLUSH_MS).unref();
      } catch (error) {
        lane.isInDoubt = true;
        if (this.isStopping) break;
        const retryInMs = pauseAfter(++failures);
        log.warn({ lane: name, ...traceOf(error), retryInMs }, "a message must wait");
        dispatcher.leave(name);
        run.pause = new AbortController();
        await sleep(retryInMs, undefined, { signal: run.pause.signal }).catch(() => {});
        goesOn = !this.isStopping && (await dispatcher.turnOf(name, run.urgency));
      }
    }
    dispatcher.leave(name);
    if (lane.isInDoubt) this.inDoubt.add(name);
    this.running.delete(name);
    if (lane.passedOver.size > 0 && !this.isStopping && !this.failing.has(name)) {
      const again = (): void => {
        this.failing.delete(name);
        this.wake(new Map([[name, "status"]]));
      };
      this.failing.set(name, setTimeout(again, FAILING_MS).unref());
    }
  }

  private flush(): void {
    clearTimeout(this.flushTimer);
    this.flushTimer = undefined;
    logged("delivery marks could not be saved", () => this.outbox.flush());
  }
}

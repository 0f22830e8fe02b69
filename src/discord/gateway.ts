import { EventEmitter } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import {
  type APIGatewayBotInfo,
  type APIGatewaySessionStartLimit,
  type Client,
  Events,
  GatewayCloseCodes,
  GatewayDispatchEvents,
  GatewayOpcodes,
  type GatewayReadyDispatchData,
  RESTEvents,
  Status,
} from "discord.js";
import { log } from "../platform/log.ts";
import { StartupError } from "../platform/startup-error.ts";

/** The share of a day's logins that may be used up with no pause. */
const FREE_SHARE = 0.1;

const DM_SHARD = 0;
/** Heartbeats are some 41 seconds apart. */
const SILENCE_MS = 60_000;

/** How long a session's own host is tried, before the session is given up for a new one. */
const RESUME_MS = 15_000;
const REMINDER_MS = 10 * 60_000;

const TOKEN_REFUSED =
  "Discord refused the token: copy a fresh one from Bot → Reset Token at https://discord.com/developers/applications into DISCORD_TOKEN.";

/**
 * Discord resets the token of a bot that uses up a day's logins. Going by Discord's own count, a crash loop spreads
 * those that are left over the rest of the day, whatever restarts it.
 */
export function pauseBeforeLogin(
  { total, remaining, reset_after }: APIGatewaySessionStartLimit,
  shards: number,
): number {
  if (total - remaining < Math.max(total * FREE_SHARE, shards)) return 0;
  return Math.ceil(reset_after / Math.max(1, Math.floor(remaining / shards)));
}

export async function waitToLogIn(
  { session_start_limit: limit, shards }: APIGatewayBotInfo,
  signal: AbortSignal,
): Promise<void> {
  const pauseMs = pauseBeforeLogin(limit, shards);
  if (pauseMs === 0) return;
  log.warn(
    { loginsLeft: limit.remaining, pauseMs },
    "started very often today: waiting, so that the token is not reset",
  );
  await sleep(pauseMs, undefined, { signal });
}

export function loginError(error: unknown, apiUrl: string): StartupError {
  const { code, status } = error as { code?: unknown; status?: unknown };
  if (code === "TokenInvalid" || status === 401) return new StartupError(TOKEN_REFUSED);
  const fix =
    Number(status) >= 500
      ? "Discord is in trouble, so see https://discordstatus.com"
      : "check the network, DISCORD_API_URL if it is set, and https://discordstatus.com";
  return new StartupError(
    `Could not log in at ${new URL(apiUrl).origin} (${String(code || status || "no answer")}): ${fix}, then try again.`,
  );
}

/** For a close after which discord.js does not connect again. */
const closedForGood = (code: number): StartupError =>
  new StartupError(
    code === GatewayCloseCodes.AuthenticationFailed
      ? TOKEN_REFUSED
      : `Discord closed the connection for good (code ${code}): start again, and upgrade Sealed Orders if that repeats.`,
  );

/** What discord.js keeps to itself. Its public `send` would leave a failure unhandled. */
interface Internals {
  _ws: EventEmitter & { send(shard: number, frame: object): Promise<void> };
  shards: Map<number, { sessionInfo: { sequence: number } | null }>;
}

/** Follows the shard that carries DMs. It emits `session` when one begins that replays nothing, before its events. */
export class Gateway extends EventEmitter<{ session: [] }> {
  readonly lost: Promise<StartupError>;
  private connectedAt: number | undefined;
  /** The shards that have lost their connection: since when, and when the log last said so. */
  private readonly outages = new Map<number, { since: number; loggedAt: number }>();
  private isClosing = false;

  constructor(private readonly client: Client) {
    super();
    this.lost = new Promise((resolve) => {
      client.once(Events.ShardDisconnect, ({ code }) => resolve(closedForGood(code)));
      // After one such answer the client forgets its token, and could send nothing ever again.
      client.rest.on(RESTEvents.Response, ({ data }, { status }) => {
        if (status === 401 && data.auth) resolve(new StartupError(TOKEN_REFUSED));
      });
    });
    client.ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard) => {
      // No event tells of a server that removed the bot between two sessions.
      const present = new Set(guilds.map(({ id }) => id));
      client.guilds.cache.sweep(({ id, shardId }) => shardId === shard && !present.has(id));
      this.noteBack(shard);
      if (shard !== DM_SHARD) return;
      this.connectedAt = Date.now();
      this.emit("session");
    });
    client.on(Events.ShardReconnecting, (shard) => {
      if (shard === DM_SHARD) this.connectedAt = undefined;
      if (!this.isClosing) this.noteFailure(shard);
    });
    client.on(Events.ShardResume, (shard) => {
      if (shard === DM_SHARD) this.connectedAt = Date.now();
      this.noteBack(shard);
    });
  }

  close(): Promise<void> {
    this.isClosing = true;
    return this.client.destroy();
  }

  /** Whether commands from that server can arrive: the bot is in it, and neither it nor its shard is down. */
  reaches(guildId: string): boolean {
    const guild = this.client.guilds.cache.get(guildId);
    return guild?.available === true && guild.shard.status === Status.Ready;
  }

  /** A machine that wakes from sleep has a dead connection for a while before the client finds that out. */
  get isConnected(): boolean {
    if (this.connectedAt === undefined) return false;
    const beatAt = this.client.ws.shards.get(DM_SHARD)?.lastPingTimestamp ?? 0;
    return Date.now() - Math.max(this.connectedAt, beatAt) < SILENCE_MS;
  }

  /**
   * Whether Discord answers a heartbeat before the connection ends. Frames come in order, so every earlier DM has then
   * arrived. By itself the client takes up to two beats to find that a connection is dead. The wait outlasts one of
   * the client's own beats, so a slow connection, or one that answers only those, delays a deadline and no more.
   */
  async answers(stopping: AbortSignal): Promise<boolean> {
    if (!this.isConnected || stopping.aborted) return false;
    const { client } = this;
    const { _ws: sockets, shards } = client.ws as unknown as Internals;
    let settle = (_isAnswered: boolean): void => {};
    const settled = new Promise<boolean>((resolve) => {
      settle = resolve;
    });
    const giveUp = (): void => settle(false);
    const onBeat = ({ shardId }: { shardId: number }): unknown => shardId === DM_SHARD && settle(true);
    const onLoss = (shard: number): unknown => shard === DM_SHARD && giveUp();
    const timer = setTimeout(() => {
      log.warn({}, "Discord does not answer on the connection, so deadlines wait");
      giveUp();
    }, SILENCE_MS).unref();
    sockets.on("heartbeat", onBeat);
    client.on(Events.ShardReconnecting, onLoss);
    stopping.addEventListener("abort", giveUp);
    try {
      const sequence = shards.get(DM_SHARD)?.sessionInfo?.sequence ?? null;
      sockets.send(DM_SHARD, { op: GatewayOpcodes.Heartbeat, d: sequence }).catch(giveUp);
      return await settled;
    } finally {
      clearTimeout(timer);
      sockets.off("heartbeat", onBeat);
      client.off(Events.ShardReconnecting, onLoss);
      stopping.removeEventListener("abort", giveUp);
    }
  }

  /** Called when a connection ends, and after each attempt that fails. */
  private noteFailure(shard: number): void {
    const now = Date.now();
    const outage = this.outages.get(shard) ?? { since: now, loggedAt: 0 };
    this.outages.set(shard, outage);
    if (now - outage.loggedAt >= REMINDER_MS) {
      log.warn({}, "the connection to Discord is lost: trying to connect again");
      outage.loggedAt = now;
    }
    // @discordjs/ws would try the session's host for ever. With no session, it identifies at the first address.
    if (now - outage.since >= RESUME_MS) Object.assign(this.client.ws.shards.get(shard) ?? {}, { sessionInfo: null });
  }

  private noteBack(shard: number): void {
    if (this.outages.delete(shard)) log.info({}, "connected to Discord again");
  }
}

import { randomUUID } from "node:crypto";
import type { WebSocket } from "ws";
import { z } from "zod";
import type { Room } from "./model.ts";
import type { Wire } from "./wire.ts";
import { BOT, type World } from "./world.ts";

export const INTENT = { none: 0, guilds: 1 << 0, guildMessages: 1 << 9, directMessages: 1 << 12 } as const;
const PRIVILEGED_INTENTS = (1 << 1) | (1 << 8) | (1 << 15);
const KNOWN_INTENTS = 0b11_0011_0001_1111_1111_1111_1111;
/** Discord resumes on another host than it identifies on. */
export const RESUME_PATH = "/resume";
const BACKLOG = 1000;
const INVALID_SESSION = JSON.stringify({ op: 9, d: false });

const frame = z.discriminatedUnion("op", [
  z.object({ op: z.literal([1, 3]) }),
  z.object({
    op: z.literal(2),
    d: z.object({ token: z.string(), intents: z.int(), shard: z.tuple([z.int(), z.int().min(1)]).default([0, 1]) }),
  }),
  z.object({ op: z.literal(6), d: z.object({ token: z.string(), session_id: z.string(), seq: z.int() }) }),
]);
type Frame = z.infer<typeof frame>;

interface Session {
  readonly intents: number;
  readonly shard: [id: number, count: number];
  /** The latest dispatches, for a resume. */
  readonly backlog: string[];
  sequence: number;
  socket: WebSocket | undefined;
}

function parseFrame(text: string): Frame | undefined {
  try {
    return frame.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}

const serves = ({ shard: [id, count] }: Session, guildId: string | undefined): boolean =>
  Number((BigInt(guildId ?? 0) >> 22n) % BigInt(count)) === id;

export class Gateway {
  readonly listeners = new Set<(event: string, data: object) => void>();
  private readonly sessions = new Map<string, Session>();
  private readonly stalled = new Set<WebSocket>();
  private pings = 0;

  constructor(
    private readonly world: World,
    private readonly wire: Wire,
    readonly url: string,
    private readonly token: string,
    private readonly violations: string[],
  ) {}

  get connected(): boolean {
    return [...this.sessions.values()].some(({ socket }) => socket);
  }

  accept(socket: WebSocket): void {
    socket.on("error", () => socket.terminate());
    socket.on("message", (data) => this.receive(socket, parseFrame(String(data))));
    socket.on("close", (code) => {
      for (const [id, session] of this.sessions) {
        if (session.socket !== socket) continue;
        session.socket = undefined;
        if (code === 1000 || code === 1001) this.sessions.delete(id);
      }
    });
    socket.send(JSON.stringify({ op: 10, d: { heartbeat_interval: 41_250 } }));
  }

  dispatch(event: string, data: object, guildId: string | undefined, intent: number): void {
    for (const session of this.sessions.values()) {
      if ((session.intents & intent) === intent && serves(session, guildId)) this.send(session, event, data);
    }
    for (const listener of this.listeners) listener(event, data);
  }

  announce(room: Room, event: string): void {
    if (this.world.hasBot(room) && !this.world.isHiddenThread(room))
      this.dispatch(event, this.wire.channel(room), room.guildId, INTENT.guilds);
  }

  /** As any new message does. */
  unarchive(room: Room): void {
    if (!room.archived) return;
    room.archived = false;
    this.announce(room, "THREAD_UPDATE");
  }

  /** Frames arrive in order, so the pong shows that everything before the ping has arrived. */
  async flush(): Promise<void> {
    const mark = String(++this.pings);
    const sockets = [...this.sessions.values()].flatMap(({ socket }) => socket ?? []);
    const answered = (socket: WebSocket): Promise<void> =>
      new Promise((resolve) => {
        const done = (): void => {
          socket.off("pong", onPong).off("close", done);
          resolve();
        };
        const onPong = (data: Buffer): void => (String(data) === mark ? done() : undefined);
        socket.setMaxListeners(0).on("pong", onPong).on("close", done).ping(mark);
      });
    await Promise.all(sockets.map(answered));
  }

  drop(resumable: boolean, shard: number | undefined): void {
    for (const socket of this.stalled) socket.terminate();
    this.stalled.clear();
    for (const [id, session] of this.sessions) {
      if (shard !== undefined && session.shard[0] !== shard) continue;
      if (resumable) session.socket?.close(4000, "Unknown error");
      else session.socket?.send(INVALID_SESSION);
      session.socket = undefined;
      if (!resumable) this.sessions.delete(id);
    }
  }

  /** The sockets stay open, and nothing passes either way. */
  stall(): void {
    for (const session of this.sessions.values()) {
      session.socket?.removeAllListeners("message");
      if (session.socket) this.stalled.add(session.socket);
      session.socket = undefined;
    }
  }

  private receive(socket: WebSocket, frame: Frame | undefined): void {
    if (!frame) this.refuse(socket, 4002, "Error while decoding payload");
    else if (frame.op === 1) socket.send(JSON.stringify({ op: 11 }));
    else if ("d" in frame && frame.d.token.replace(/^Bot /, "") !== this.token)
      socket.close(4004, "Authentication failed");
    else if (frame.op === 2) this.identify(socket, frame.d.intents, frame.d.shard);
    else if (frame.op === 6) this.resume(socket, frame.d.session_id, frame.d.seq);
  }

  private refuse(socket: WebSocket, code: number, reason: string): void {
    this.violations.push(`gateway: ${code} ${reason}`);
    socket.close(code, reason);
  }

  private identify(socket: WebSocket, intents: number, shard: Session["shard"]): void {
    if (intents & ~KNOWN_INTENTS) this.refuse(socket, 4013, "Invalid intent(s)");
    else if (intents & PRIVILEGED_INTENTS) this.refuse(socket, 4014, "Disallowed intent(s)");
    else if (shard[1] < this.world.shards) this.refuse(socket, 4011, "Sharding required");
    else this.begin({ intents, shard, backlog: [], sequence: 0, socket });
  }

  private begin(session: Session): void {
    // What a killed process left behind will never be resumed.
    for (const [id, old] of this.sessions)
      if (!old.socket && old.shard[0] === session.shard[0]) this.sessions.delete(id);
    const id = randomUUID();
    this.sessions.set(id, session);
    const servers = [...this.world.servers.values()].filter((server) => server.hasBot && serves(session, server.id));
    this.send(session, "READY", {
      v: 10,
      user: this.wire.user(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: servers.map(({ id }) => ({ id, unavailable: true })),
      session_id: id,
      resume_gateway_url: `${this.url}${RESUME_PATH}`,
      shard: session.shard,
    });
    if (session.intents & INTENT.guilds)
      for (const server of servers) this.send(session, "GUILD_CREATE", this.wire.guild(server));
  }

  private resume(socket: WebSocket, id: string, seen: number): void {
    const session = this.sessions.get(id);
    const missed = (session?.sequence ?? 0) - seen;
    if (!session || missed < 0 || missed > session.backlog.length) {
      socket.send(INVALID_SESSION);
      return;
    }
    session.socket = socket;
    for (const text of session.backlog.slice(session.backlog.length - missed)) socket.send(text);
    this.send(session, "RESUMED", {});
  }

  private send(session: Session, t: string, d: object): void {
    const text = JSON.stringify({ op: 0, t, s: ++session.sequence, d });
    if (session.backlog.push(text) > BACKLOG) session.backlog.shift();
    session.socket?.send(text);
  }
}

import { randomBytes } from "node:crypto";
import { createServer, type Server as HttpServer } from "node:http";
import { WebSocketServer } from "ws";
import { App } from "./app.ts";
import { OPTION_TYPES, type OptionType } from "./command-limits.ts";
import { Files } from "./files.ts";
import { Gateway, INTENT, RESUME_PATH } from "./gateway.ts";
import { idOfName } from "./ids.ts";
import { Interactions } from "./interactions.ts";
import { isForeign, listen, refuseUpgrade, stop } from "./loopback.ts";
import { canSee, type Listener, Messages } from "./messages.ts";
import type {
  Acted,
  Change,
  Channel,
  Choice,
  FaultPicker,
  FieldValue,
  Message,
  Modal,
  OptionValue,
  Portal,
  Restrictions,
  Room,
  SavedWorld,
  ThreadState,
  Upload,
  User,
} from "./model.ts";
import { Rest } from "./rest.ts";
import { routesOf } from "./routes.ts";
import { leavesOf, type SlashCommand } from "./slash.ts";
import { Wire } from "./wire.ts";
import { BOT, World } from "./world.ts";

export { type Button, type Component, everyComponent, type Menu } from "./component-limits.ts";
export * from "./model.ts";
export type { SlashCommand } from "./slash.ts";
export { BOT, PERMISSION, USUAL_PERMISSIONS } from "./world.ts";

export interface StandInOptions {
  now?: () => number;
  saved?: SavedWorld | undefined;
}

const MESSAGE_EVENTS = { created: "MESSAGE_CREATE", edited: "MESSAGE_UPDATE", deleted: "MESSAGE_DELETE" } as const;
const channelOf = ({ id, guildId, name }: Room): Channel => ({ id, guildId, name });

/** A strict stand-in for Discord on 127.0.0.1: REST and gateway for the bot, and methods that act as its users. */
export class StandIn {
  /** For the client's `rest.api`. Attachments come from the same origin. */
  readonly apiUrl: string;
  readonly token = `${Buffer.from(BOT.id).toString("base64url")}.standin.${randomBytes(18).toString("base64url")}`;
  /** Every request that was refused as malformed. A sound bot leaves this empty. */
  readonly violations: string[] = [];
  /** The latest 10,000, with paths such as `/channels/1/messages`. */
  readonly requests: Rest["requests"];
  /** The gateway's hosts that answer 503. */
  hostsDown: ("resume" | "identify")[] = [];
  private readonly world: World;
  private readonly messages: Messages;
  private readonly wire: Wire;
  private readonly gateway: Gateway;
  private readonly interactions: Interactions;
  private readonly app: App;
  private readonly rest: Rest;
  private readonly sockets: WebSocketServer;

  static async start(options: StandInOptions = {}): Promise<StandIn> {
    const server = createServer({ keepAliveTimeout: 60_000 });
    const origin = await listen(server, 0);
    try {
      return new StandIn(server, origin, options);
    } catch (error) {
      await stop(server);
      throw error;
    }
  }

  private constructor(
    private readonly server: HttpServer,
    origin: string,
    { now = Date.now, saved }: StandInOptions,
  ) {
    this.apiUrl = `${origin}/api`;
    this.world = new World(now, saved);
    const files = new Files(this.world, origin);
    this.messages = new Messages(this.world, files, saved?.messages);
    this.wire = new Wire(this.world, files);
    this.gateway = new Gateway(this.world, this.wire, origin.replace("http", "ws"), this.token, this.violations);
    this.interactions = new Interactions(this.world, this.messages, this.wire, this.gateway);
    this.app = new App(this.world, this.messages, files, this.wire, this.interactions);
    const routes = routesOf(this.world, this.messages, this.interactions, this.wire, this.gateway);
    this.rest = new Rest(routes, files, this.token, this.violations, now);
    this.requests = this.rest.requests;
    this.messages.listeners.add((message, change) => this.echo(message, change));

    // A bot that is killed in mid-request leaves a body that cannot be read.
    server.on("request", (request, response) => this.rest.serve(request, response).catch(() => response.destroy()));
    this.sockets = new WebSocketServer({ noServer: true, maxPayload: 4096 });
    server.on("upgrade", (request, socket, head) => {
      if (isForeign(request)) refuseUpgrade(socket);
      else if (this.hostsDown.includes(request.url?.startsWith(RESUME_PATH) ? "resume" : "identify"))
        refuseUpgrade(socket, "503 Service Unavailable");
      else this.sockets.handleUpgrade(request, socket, head, (client) => this.gateway.accept(client));
    });
  }

  /** Whether a bot is on the gateway. */
  get connected(): boolean {
    return this.gateway.connected;
  }

  /** Made at first mention, as a member of every server. */
  user(name: string, options: { manageServer?: boolean } = {}): User {
    const member = this.world.member(name);
    member.manageServer = options.manageServer ?? member.manageServer;
    return { id: member.id, name };
  }

  members(): User[] {
    return [...this.world.members.values()].map(({ id, name }) => ({ id, name }));
  }

  /** Made at first mention, and its server too. */
  channel(server: string, name: string): Channel {
    const guildId = idOfName("server", server);
    if (!this.world.servers.has(guildId)) this.addToServer(server);
    return this.addRoom({ id: idOfName("channel", server, name), guildId, name }, "CHANNEL_CREATE");
  }

  /** Has its parent's permissions, and needs Send Messages in Threads. A forum's post is one too. */
  thread(parent: Channel, name: string, state: ThreadState = {}): Channel {
    return this.addRoom(
      { id: idOfName("thread", parent.id, name), guildId: parent.guildId, name, parentId: parent.id, ...state },
      "THREAD_CREATE",
    );
  }

  setThread(thread: Channel, state: ThreadState): void {
    const room = this.roomOf(thread);
    const event = room.closedToBot ? "THREAD_CREATE" : "THREAD_UPDATE";
    this.gateway.announce(Object.assign(room, state), event);
  }

  dm(user: User): Channel {
    return channelOf(this.world.dm(user));
  }

  /** What the command picker offers this user here. */
  commands(user: User, channel: Channel): SlashCommand[] {
    return this.app.commands(user, channel);
  }

  optionType(name: string, option: string): OptionType | undefined {
    const command = [...this.world.commands.values()]
      .flat()
      .flatMap(leavesOf)
      .find((it) => it.name === name);
    const type = command?.options.find((it) => it.name === option)?.type;
    return type && OPTION_TYPES[type];
  }

  async command(user: User, channel: Channel, name: string, options: Record<string, OptionValue> = {}): Promise<Acted> {
    return this.app.command(user, channel, name, options);
  }

  autocomplete(
    user: User,
    channel: Channel,
    name: string,
    options: Record<string, OptionValue>,
    focused: string,
  ): Promise<Choice[]> {
    return this.app.autocomplete(user, channel, name, options, focused);
  }

  /** A DM to the bot. It stays in the history while the bot is offline. */
  async say(user: User, text: string, uploads: readonly Upload[] = []): Promise<Acted> {
    return this.app.say(user, text, uploads);
  }

  async forward(user: User, { id }: Pick<Message, "id">): Promise<Acted> {
    return this.app.forward(user, id);
  }

  async edit(user: User, messageId: string, text: string): Promise<Acted> {
    return this.app.edit(user, messageId, text);
  }

  /** Presses a button or picks from a menu, on the message as it stands now. A user menu takes ids. */
  async press(
    user: User,
    message: Pick<Message, "id">,
    customId: string,
    values: readonly string[] = [],
  ): Promise<Acted> {
    return this.app.press(user, message.id, customId, values);
  }

  modalFor(user: User): Modal | undefined {
    return this.interactions.modals.get(user.id)?.modal;
  }

  /** Values by the fields' custom ids. */
  async submitModal(user: User, values: Record<string, FieldValue>): Promise<Acted> {
    return this.app.submitModal(user, values);
  }

  dismissModal(user: User): void {
    this.interactions.modals.delete(user.id);
  }

  /** Oldest first: channel messages, their DMs and their ephemeral replies. */
  messagesSeenBy(user: User): Message[] {
    return this.messages.all().filter((message) => canSee(user, message));
  }

  /** As a moderator would, or a user who dismisses an ephemeral reply. */
  deleteMessage({ id }: Pick<Message, "id">): void {
    const message = this.messages.get(id);
    if (message) this.messages.delete(message);
  }

  onMessage(listener: Listener): () => void {
    this.messages.listeners.add(listener);
    return () => this.messages.listeners.delete(listener);
  }

  onDispatch(listener: (event: string, data: object) => void): () => void {
    this.gateway.listeners.add(listener);
    return () => this.gateway.listeners.delete(listener);
  }

  /** Resolves once a connected client has received everything dispatched so far. */
  flush(): Promise<void> {
    return this.gateway.flush();
  }

  /** To the bot, a user who has left its servers looks the same. */
  closeDms(user: User, closed = true): void {
    this.world.member(user.name).closedDms = closed;
  }

  /** As one who shares another server with the bot, and so still gets its DMs. */
  leaveServer(user: User, guildId: string): void {
    const member = this.world.member(user.name);
    member.serversLeft = [...(member.serversLeft ?? []), guildId];
  }

  blockBot(user: User, blocked = true): void {
    this.world.member(user.name).hasBlockedBot = blocked;
  }

  /** The bot's permissions in that channel. */
  setPermissions(channel: Channel, bits: bigint): void {
    const room = this.roomOf(channel);
    room.permissions = String(bits);
    this.gateway.announce(room, room.parentId ? "THREAD_UPDATE" : "CHANNEL_UPDATE");
  }

  deleteChannel(channel: Channel): void {
    const room = this.roomOf(channel);
    for (const thread of this.world.rooms.values()) if (thread.parentId === room.id) this.deleteChannel(thread);
    room.deleted = true;
    for (const message of this.messages.all()) if (message.channelId === room.id) this.messages.delete(message);
    this.gateway.announce(room, room.parentId ? "THREAD_DELETE" : "CHANNEL_DELETE");
  }

  addToServer(name: string): void {
    const server = { id: idOfName("server", name), name, hasBot: true };
    this.world.servers.set(server.id, server);
    this.gateway.dispatch("GUILD_CREATE", this.wire.guild(server), server.id, INTENT.guilds);
  }

  removeFromServer(name: string): void {
    const id = idOfName("server", name);
    this.world.servers.set(id, { id, name, hasBot: false });
    this.gateway.dispatch("GUILD_DELETE", { id }, id, INTENT.guilds);
  }

  /** An outage of Discord's at one server. */
  setServerDown(name: string, isDown: boolean): void {
    const server = { id: idOfName("server", name), name, hasBot: true, isDown };
    this.world.servers.set(server.id, server);
    this.gateway.dispatch(isDown ? "GUILD_DELETE" : "GUILD_CREATE", this.wire.guild(server), server.id, INTENT.guilds);
  }

  setPortal(settings: Portal): void {
    Object.assign(this.world.portal, settings);
  }

  restrict(restrictions: Restrictions): void {
    Object.assign(this.world.restrictions, restrictions);
  }

  /** How many shards Discord demands from the next login on. */
  setShards(count: number): void {
    this.world.shards = count;
  }

  /** What is dispatched before the client is back is replayed if it can resume, and lost if not. */
  dropGateway({ resumable, shard }: { resumable: boolean; shard?: number }): void {
    this.gateway.drop(resumable, shard);
  }

  /** The connection dies with no word to the client, until `dropGateway` lets it find that out. */
  stallGateway(): void {
    this.gateway.stall();
  }

  /** As if 3 seconds had passed: what has not been acknowledged has failed. */
  lapseInteractions(): void {
    this.interactions.close();
  }

  /** As Discord does with 4004 when the token is reset. */
  closeGateway(code: number): void {
    for (const socket of this.sockets.clients) socket.close(code);
  }

  /** What Discord says is left of the day's 1000 logins. */
  setLoginsLeft(remaining: number, resetAfterMs: number): void {
    this.world.logins = { remaining, reset_after: resetAfterMs };
  }

  /** As if minutes had passed: a repeated nonce now makes a second message. */
  expireNonces(): void {
    this.messages.expireNonces();
  }

  /** With `lost-answer` the request takes effect, and then its socket is destroyed. With `closed-socket` it takes none. */
  injectFaults(pick: FaultPicker | undefined): void {
    this.rest.pickFault = pick;
  }

  /** Plain JSON for `start({ saved })`. Open interactions and modals end with the process. */
  save(): SavedWorld {
    return { ...this.world.save(), messages: this.messages.save() };
  }

  /** Destroy the client first, or it will try to reconnect. */
  close(): Promise<void> {
    this.interactions.close();
    for (const socket of this.sockets.clients) socket.terminate();
    return stop(this.server);
  }

  private roomOf({ id, name }: Channel): Room {
    const room = this.world.rooms.get(id);
    if (!room) throw new Error(`The channel ${name} is not of this stand-in.`);
    return room;
  }

  private addRoom(room: Room, event: string): Channel {
    if (!this.world.rooms.has(room.id)) {
      this.world.rooms.set(room.id, room);
      this.gateway.announce(room, event);
    }
    return channelOf(room);
  }

  private echo(message: Message, change: Change): void {
    const room = this.world.rooms.get(message.channelId);
    if (!room || room.deleted || message.ephemeral || !this.world.hasBot(room)) return;
    const { guildId, parentId } = room;
    const data = {
      ...(change === "deleted" ? { id: message.id, channel_id: room.id } : this.wire.message(message)),
      guild_id: guildId,
      channel_type: parentId ? 11 : guildId ? 0 : 1,
      nonce: change === "created" ? message.nonce : undefined,
    };
    this.gateway.dispatch(
      MESSAGE_EVENTS[change],
      data,
      guildId,
      guildId ? INTENT.guildMessages : INTENT.directMessages,
    );
  }
}

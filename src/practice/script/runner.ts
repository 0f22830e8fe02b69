import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { basename, resolve } from "node:path";
import { isRefusalText } from "../../discord/bot.ts";
import { faults } from "../../platform/log.ts";
import {
  factsInChannel,
  fold,
  hasField,
  isUnshownText,
  lastActivityAt,
  readNote,
  writeNote,
} from "../../service/practice.ts";
import { IN_MEMORY, isStorageFault } from "../../service/service.ts";
import {
  type Acted,
  type Channel,
  ClientRefusal,
  everyComponent,
  type Message,
  type OptionValue,
  type StandIn,
  type Upload,
  type User,
} from "../standin/standin.ts";
import { skipPicture, TestBot } from "../test-bot.ts";
import type { Line } from "./parse.ts";

const START = Date.UTC(2026, 0, 5, 12);
const CLOCK_NOTE = "script clock";
const HOME = { server: "home", channel: "campaign" };
const PUBLIC = "public";

export interface ScriptRunnerOptions {
  /** Attachments are relative to it. */
  folder: string;
  seed?: string | undefined;
  databasePath?: string | undefined;
  /** Without it, a picture has its name and description, but is not drawn. */
  pictures?: boolean;
}

export interface LineResult {
  line: Line;
  /** What the bot sent or edited, in an order that does not depend on timing. */
  messages: Message[];
  facts?: [string, string | number][];
  /** Why the line did not go as the script says. */
  failure?: string;
}

export const recipientOf = ({ audience }: Message): string => (audience === PUBLIC ? PUBLIC : audience.name);

export const isRefusal = (message: Message): boolean => isRefusalText(message.content);

/** Plays a script's lines as its users would, through the real client. */
export class ScriptRunner {
  readonly testBot: TestBot;
  readonly clock: { now: number };
  private readonly folder: string;
  private readonly fresh = new Map<string, Message>();
  /** The line that last sent or edited each message. */
  private readonly recency = new Map<string, number>();
  /** The name of the refusal that the line in hand has met. */
  private refusal = "unnamed";

  private constructor(testBot: TestBot, clock: { now: number }, folder: string) {
    this.testBot = testBot;
    this.clock = clock;
    this.folder = folder;
    testBot.standIn.onMessage((message, change) => {
      if (message.author !== "bot" || message.loading) return;
      if (change === "deleted") this.fresh.delete(message.id);
      else this.fresh.set(message.id, message);
    });
  }

  static async open({
    folder,
    seed = "",
    databasePath = IN_MEMORY,
    pictures,
  }: ScriptRunnerOptions): Promise<ScriptRunner> {
    const clock = { now: START };
    const newSecret = (label: string): string =>
      createHash("sha256")
        .update(JSON.stringify([seed, label]))
        .digest("hex");
    const options = { databasePath, now: () => clock.now, newSecret, skipPicture: pictures ? undefined : skipPicture };
    const testBot = await TestBot.open(options, (service) => {
      clock.now = Math.max(START, lastActivityAt(service), Number(readNote(service, CLOCK_NOTE) ?? 0));
    });
    return new ScriptRunner(testBot, clock, folder);
  }

  get standIn(): StandIn {
    return this.testBot.standIn;
  }

  /** The script's default channel. */
  get channel(): Channel {
    return this.standIn.channel(HOME.server, HOME.channel);
  }

  user(name: string): User {
    return this.standIn.user(name, { manageServer: name === "admin" });
  }

  async play(line: Line): Promise<LineResult> {
    const crashes: string[] = [];
    this.refusal = "unnamed";
    this.testBot.service.onRefusal = ({ kind }) => {
      this.refusal = kind;
    };
    const noteCrash = (error: Error): void => {
      // A full disk is not the bot's fault, and to refuse is then right.
      if (isStorageFault(error) && line.mustBeRefused) this.refusal = "not-saved";
      else crashes.push(error.message);
    };
    faults.on("fault", noteCrash);
    try {
      await this.wait(1000);
      const result = line.kind === "lists" || line.kind === "sees" ? this.look(line) : await this.act(line);
      if (result.messages.some(({ content }) => isUnshownText(content))) crashes.push("an answer could not be shown");
      return crashes.length > 0 ? { ...result, failure: `the bot crashed: ${crashes.join("; ")}` } : result;
    } finally {
      faults.off("fault", noteCrash);
    }
  }

  async wait(ms: number): Promise<void> {
    this.clock.now += ms;
    await this.testBot.bot.tick();
  }

  /** What has been sent since the last call: the actor's answer, the actor's DMs, the channel, then the others. */
  collect(actor: string): Message[] {
    const rank = (message: Message): string => {
      const to = recipientOf(message);
      return message.interactionId ? "0" : to === actor ? "1" : to === PUBLIC ? `2${message.channelId}` : `3${to}`;
    };
    const messages = [...this.fresh.values()].sort((a, b) => Number(rank(a) > rank(b)) - Number(rank(a) < rank(b)));
    this.fresh.clear();
    const base = this.clock.now * 1000;
    for (const [i, message] of messages.entries())
      this.recency.set(message.id, base + (recipientOf(message) === PUBLIC ? 0 : 500) + i);
    return messages;
  }

  factsOf(name: string): [string, string | number][] {
    const facts = factsInChannel(this.testBot.service, this.place, name === PUBLIC ? null : this.user(name).id);
    return facts.sort(([a], [b]) => Number(a > b) - Number(a < b));
  }

  async close(): Promise<void> {
    writeNote(this.testBot.service, CLOCK_NOTE, this.clock.now);
    await this.testBot.close();
  }

  private get place(): { guildId: string; channelId: string } {
    return { guildId: this.channel.guildId ?? "", channelId: this.channel.id };
  }

  private look(line: Line & { kind: "lists" | "sees" }): LineResult {
    if (line.kind === "lists") return { line, messages: [], facts: this.factsOf(line.user) };
    return { line, messages: this.collect(PUBLIC), failure: this.check(line) };
  }

  private check({ user, key, value, mustBeRefused, refusal }: Line & { kind: "sees" }): string | undefined {
    if (refusal) return "a fact is never refused, so its `!` takes no name";
    const seen = this.factsOf(user).find(([other]) => fold(other) === fold(key))?.[1];
    if (seen === undefined && !hasField(this.testBot.service, this.place, key))
      return `the game has no such field as in ${key}`;
    const holds = value === null ? seen === undefined : seen !== undefined && fold(String(seen)) === fold(value);
    return holds === mustBeRefused
      ? `${user} sees ${seen === undefined ? `no ${key}` : `${key} = ${seen}`}`
      : undefined;
  }

  private async act(line: Exclude<Line, { kind: "lists" | "sees" }>): Promise<LineResult> {
    const actor = line.kind === "wait" ? PUBLIC : line.user;
    let words: string | undefined;
    try {
      if (line.kind === "wait") await this.wait(line.ms);
      else await this.testBot.act(() => this.perform(line));
    } catch (error) {
      if (error instanceof Error && "path" in error)
        return { line, messages: [], failure: `cannot read ${error.path}` };
      if (!(error instanceof ClientRefusal)) throw error;
      if (line.kind === "command" && !this.exists(line))
        return { line, messages: this.collect(actor), failure: error.message };
      this.refusal = line.kind === "presses" ? "no-button" : "stopped-by-discord";
      words = error.message;
    }
    const messages = this.collect(actor);
    words ??= messages.find((each) => isRefusal(each) && [actor, PUBLIC].includes(recipientOf(each)))?.content;
    if (words === undefined) return { line, messages, failure: line.mustBeRefused ? "it was accepted" : undefined };
    const name = this.refusal;
    const isExpected = line.mustBeRefused && (line.refusal ?? name) === name;
    return { line, messages, failure: isExpected ? undefined : `it was refused (${name}): ${words}` };
  }

  /** Whether the bot has this command and all of these options, even if not for this channel. */
  private exists({ user, name, options }: Line & { kind: "command" }): boolean {
    const asker = this.user(user);
    const commands = [this.channel, this.standIn.dm(asker)].flatMap((channel) => this.standIn.commands(asker, channel));
    return (
      commands.some((each) => each.name === name) && options.every(([option]) => this.standIn.optionType(name, option))
    );
  }

  private upload(path: string): Upload {
    return { name: basename(path), bytes: readFileSync(resolve(this.folder, path)) };
  }

  private perform(line: Line & { kind: "command" | "dm" | "sends" | "presses" }): Promise<Acted> {
    const { standIn } = this;
    const user = this.user(line.user);
    if (line.kind === "dm") return standIn.say(user, line.text);
    if (line.kind === "sends") return standIn.say(user, "", [this.upload(line.path)]);
    if (line.kind === "presses") return this.press(user, line.label);

    const { where, name } = line;
    const channel =
      where === "dm" ? standIn.dm(user) : where ? standIn.channel(where.server, where.channel) : this.channel;
    const given = (option: string, value: string): OptionValue => {
      const type = standIn.optionType(name, option);
      if (type === "user") return this.user(value.replace(/^@/, ""));
      return type === "attachment" ? this.upload(value) : value;
    };
    return standIn.command(
      user,
      channel,
      name,
      Object.fromEntries(line.options.map(([option, value]) => [option, given(option, value)])),
    );
  }

  /** A menu's entry counts as a button with that label. */
  private press(user: User, label: string): Promise<Acted> {
    const age = (message: Message): number => this.recency.get(message.id) ?? 0;
    for (const message of this.standIn
      .messagesSeenBy(user)
      .sort((a, b) => age(a) - age(b))
      .reverse()) {
      for (const component of everyComponent(message.components)) {
        if (component.type === 2 && component.custom_id && fold(component.label ?? "") === fold(label)) {
          return this.standIn.press(user, message, component.custom_id);
        }
        const entry = component.type === 3 && component.options.find((option) => fold(option.label) === fold(label));
        if (entry && component.type === 3) return this.standIn.press(user, message, component.custom_id, [entry.value]);
      }
    }
    throw new ClientRefusal(`${user.name} can see no button "${label}".`);
  }
}

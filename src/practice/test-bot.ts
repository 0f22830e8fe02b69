import { randomBytes } from "node:crypto";
import { Bot } from "../discord/bot.ts";
import { readNote, writeNote } from "../service/practice.ts";
import { Service, type ServiceOptions } from "../service/service.ts";
import { type Acted, type SavedWorld, StandIn } from "./standin/standin.ts";

const WORLD_NOTE = "world";

/** Old pictures are not kept between runs: they would outweigh the rest of the database many times over. */
const FILES_KEPT = 30;

function lightened(world: SavedWorld): SavedWorld {
  const heavy = new Set(world.messages.filter(({ files }) => files.length > 0).slice(0, -FILES_KEPT));
  const messages = world.messages.map((message) =>
    heavy.has(message)
      ? { ...message, files: [], embeds: message.embeds.map(({ image: _, ...embed }) => embed) }
      : message,
  );
  return { ...world, messages };
}

/** No two are alike, so a test that compares pictures cannot pass without drawing them. */
export const skipPicture = (): Buffer => randomBytes(16);

/** The real bot and the real discord.js client, talking to the stand-in on loopback. */
export class TestBot {
  readonly standIn: StandIn;
  service: Service;
  bot: Bot;
  private readonly options: ServiceOptions;

  private constructor(standIn: StandIn, service: Service, bot: Bot, options: ServiceOptions) {
    this.standIn = standIn;
    this.service = service;
    this.bot = bot;
    this.options = options;
  }

  /** `prepare` runs before the bot logs in: the place to set the clock from the database. */
  static async open(options: ServiceOptions, prepare: (service: Service) => void = () => {}): Promise<TestBot> {
    const service = new Service(options);
    prepare(service);
    const standIn = await StandIn.start({
      now: service.now,
      saved: readNote(service, WORLD_NOTE) as SavedWorld | undefined,
    });
    return new TestBot(standIn, service, await TestBot.logIn(standIn, service), options);
  }

  private static async logIn({ token, apiUrl }: StandIn, service: Service): Promise<Bot> {
    const bot = await Bot.start({ token, apiUrl, unthrottled: true }, () => service);
    await bot.idle();
    return bot;
  }

  /** Does something as a user, and waits until the bot has answered and sent all that follows. */
  async act(action: (standIn: StandIn) => Promise<Acted>): Promise<Acted> {
    const { bot } = this;
    const handled = new Set<string>();
    let check = (): void => {};
    const listener = (id: string): void => {
      handled.add(id);
      check();
    };
    bot.on("handled", listener);
    try {
      const acted = await action(this.standIn);
      await new Promise<void>((resolve) => {
        check = () => handled.has(acted.id) && resolve();
        check();
      });
      await bot.idle();
      return acted;
    } finally {
      bot.off("handled", listener);
    }
  }

  /** Stops the bot and starts a new one on the same database file. The stand-in, like Discord, stays up. */
  async restart(meanwhile: () => Promise<unknown> = async () => {}): Promise<void> {
    await this.bot.stop();
    this.service.close();
    await meanwhile();
    this.service = new Service(this.options);
    this.bot = await TestBot.logIn(this.standIn, this.service);
  }

  saveWorld(): void {
    writeNote(this.service, WORLD_NOTE, lightened(this.standIn.save()));
  }

  async close(): Promise<void> {
    await this.bot.stop();
    if (!this.service.db.$client.memory) this.saveWorld();
    await this.standIn.close();
    this.service.close();
  }
}

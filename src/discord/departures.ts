import { DiscordAPIError, type REST, RESTJSONErrorCodes, Routes } from "discord.js";
import { LRUCache } from "lru-cache";
import PQueue from "p-queue";
import { log, traceOf } from "../platform/log.ts";
import type { QueuedMail } from "../service/mail/delivery.ts";
import { serverOf } from "../service/mail/missed.ts";
import { reportDeparture } from "../service/seats/departures.ts";
import type { Service } from "../service/service.ts";

const EVERY_MS = 24 * 60 * 60_000;

/**
 * With no members intent, no event tells that a player has left the server, and DMs still reach one who shares another
 * with the bot. So as a turn opens, Discord is asked about each player: at most once a day, and one a second.
 */
export class Departures {
  private readonly askedAt = new LRUCache<string, number>({ max: 10_000 });
  private readonly questions: PQueue;

  constructor(
    private readonly service: Service,
    private readonly rest: REST,
    isPaced: boolean,
  ) {
    this.questions = new PQueue({ concurrency: 1, ...(isPaced && { interval: 1000, intervalCap: 1 }) });
  }

  noteMail({ campaignId, address, notice }: QueuedMail): void {
    if (campaignId === null || address.to !== "user" || notice.kind !== "news") return;
    if (notice.scene.view.turn < 2 || !notice.heard.some(({ event }) => event.kind === "turn-opened")) return;
    const [key, now] = [`${campaignId} ${address.userId}`, this.service.now()];
    if (now - (this.askedAt.get(key) ?? 0) < EVERY_MS) return;
    this.askedAt.set(key, now);
    this.questions
      .add(() => this.ask(campaignId, address.userId))
      .catch((error: unknown) => log.warn({ campaign: campaignId, ...traceOf(error) }, "a player was not looked up"));
  }

  idle(): Promise<void> {
    return this.questions.onIdle();
  }

  stop(): void {
    this.questions.pause();
    this.questions.clear();
  }

  private async ask(campaignId: number, userId: string): Promise<void> {
    const server = serverOf(this.service, campaignId);
    try {
      if (server) await this.rest.get(Routes.guildMember(server, userId));
    } catch (error) {
      if (!(error instanceof DiscordAPIError)) throw error;
      // Any other refusal is about the bot, such as that it has left the server itself.
      if (error.code === RESTJSONErrorCodes.UnknownMember) reportDeparture(this.service, campaignId, userId);
    }
  }
}

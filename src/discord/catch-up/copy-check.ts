import { EventEmitter } from "node:events";
import { type APIMessage, type Client, MessageType, SnowflakeUtil } from "discord.js";
import { sum } from "../../engine/lists.ts";
import { log, traceOf } from "../../platform/log.ts";
import { channelsOf, type Recipient, type Sent, sentTo } from "../../service/mail/sent.ts";
import { announceRestore, type LastKnown, lastKnown } from "../../service/recovery/restored.ts";
import type { Service } from "../../service/service.ts";
import { pagedOf } from "../delivery/in-flight.ts";
import { isNotSaved } from "../explain.ts";
import { CLOCK_SLACK_MS, compareIds, isOwnPost, laterOf, messagesAfter } from "../history.ts";
import type { UserNames } from "../user-names.ts";

/**
 * Finds out whether the database is an older copy, made by other means than `backup`. Discord then holds messages by
 * the bot that the database neither has sent nor was about to send. It emits `found` once the players have been told.
 */
export class CopyCheck extends EventEmitter<{ found: [] }> {
  /** Set while there is catching up to do. */
  private known: LastKnown | undefined;
  private readonly channels = new Map<number, Promise<void>>();

  constructor(
    private readonly service: Service,
    private readonly client: Client,
    private readonly names: UserNames,
  ) {
    super();
  }

  begin(): void {
    this.known ??= lastKnown(this.service);
  }

  end(): void {
    this.known = undefined;
    this.channels.clear();
  }

  /** Reads each campaign's channel once. One that cannot be read is left out, as the players' DMs can also tell. */
  async inspectChannelsOf(userId: string, onRequest: () => void): Promise<void> {
    const { service, client, known, channels } = this;
    if (!known) return;
    for (const { campaignId, channelId } of channelsOf(service, userId)) {
      if (this.known !== known) return;
      if (known.running.has(campaignId) && !channels.has(campaignId)) {
        onRequest();
        const read = messagesAfter(client.rest, channelId, laterOf(null, known.askedAt))
          .then((history) => this.inspect({ campaignId }, history))
          .catch((error: unknown) => log.warn({ campaign: campaignId, ...traceOf(error) }, "a channel was not read"));
        channels.set(campaignId, read);
      }
      await channels.get(campaignId);
    }
  }

  /** To be called before anything is sent there, since that moves the mark past what would tell. */
  async inspect(to: Recipient, history: readonly APIMessage[]): Promise<void> {
    const { service, known } = this;
    // Older ones may be of mail that a rewind or a deletion has taken out of the outbox.
    const recent = history.filter(({ id }) => known && SnowflakeUtil.timestampFrom(id) > known.askedAt);
    if (!known || !(await this.holdsUnsent(to, recent)) || this.known !== known) return;
    announceRestore(service, known.changedAt);
    this.end();
    this.emit("found");
  }

  private async holdsUnsent(to: Recipient, recent: readonly APIMessage[]): Promise<boolean> {
    const { service, client } = this;
    if (recent.length === 0) return false;
    const sent = sentTo(service, to);
    const [first] = this.unmarked(recent, sent);
    if (!first) return false;
    // With no mark at all, the database may be from before they were kept.
    if (sent.waiting.length === 0) return sent.lastSentIds.length + sent.boardIds.length > 0;
    const oldest = sent.waiting.reduce((time, { createdAt }) => Math.min(time, createdAt), Number.POSITIVE_INFINITY);
    const after = laterOf(sent.lastSentIds.toSorted(compareIds).at(-1) ?? null, oldest - CLOCK_SLACK_MS);
    const all = await messagesAfter(client.rest, first.channel_id, after);
    const now = sentTo(service, to);
    return this.unmarked(all, now).length > (await this.pagesWaiting(now));
  }

  private unmarked(history: readonly APIMessage[], { lastSentIds, boardIds }: Sent): APIMessage[] {
    return history.filter(
      (message) =>
        isOwnPost(message, this.client.user?.id ?? "") &&
        message.type === MessageType.Default &&
        !isNotSaved(message) &&
        !boardIds.includes(message.id) &&
        lastSentIds.every((id) => compareIds(message.id, id) > 0),
    );
  }

  /** How many messages a kill can have left unrecorded. They are counted, as an upgrade may have changed their words. */
  private async pagesWaiting({ waiting }: Sent): Promise<number> {
    const boards = new Set(waiting.flatMap(({ lane, notice }) => (notice.kind === "board" ? [lane] : [])));
    const others = waiting.filter(({ notice }) => notice.kind !== "board");
    const paged = await Promise.all(others.map((queued) => pagedOf(queued, this.names)));
    return boards.size + sum(paged.map((each) => Math.max(1, each ? each.pages.length - each.progress.pages : 0)));
  }
}

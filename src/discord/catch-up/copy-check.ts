import { EventEmitter } from "node:events";
import { type APIMessage, type Client, MessageType, SnowflakeUtil } from "discord.js";
import { sum } from "../../engine/lists.ts";
import { log, traceOf } from "../../platform/log.ts";
import { wasAnswered } from "../../service/mail/inbox.ts";
import { channelsOf, type Recipient, type Sent, sentTo } from "../../service/mail/sent.ts";
import { announceRestore, type LastKnown, lastKnown } from "../../service/recovery/restored.ts";
import type { Service } from "../../service/service.ts";
import { pagedOf } from "../delivery/in-flight.ts";
import { isNotSaved } from "../explain.ts";
import { compareIds, isOwnPost, laterOf, messagesAfter } from "../history.ts";
import { isTyped } from "../typed.ts";
import type { UserNames } from "../user-names.ts";

/** How long mail that is on its way can take to arrive, with the client's retries. */
const IN_FLIGHT_MS = 60_000;
/** How many messages each waiting page may have been: an earlier version can have needed more, or sent some twice. */
const SPARE = 4;

/**
 * Finds out whether the database is an older copy, made by other means than `backup`. Discord then holds messages by
 * the bot that the database neither has sent nor was about to send. A false alarm pauses every campaign, so what an
 * honest database can also show is no proof. It emits `found` once the players have been told.
 */
export class CopyCheck extends EventEmitter<{ found: [] }> {
  /** Set while there is catching up to do. */
  private known: LastKnown | undefined;
  private readonly channels = new Map<number, Promise<void>>();
  /** Channels whose unmarked posts proved nothing. Their mail may since have been sent again, and would count twice. */
  private readonly cleared = new Set<string>();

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
    this.cleared.clear();
  }

  /** Reads each campaign's channel once. One that cannot be read is left out, as the players' DMs can also tell. */
  async inspectChannelsOf(userId: string, onRequest: () => void): Promise<void> {
    const { service, client, known, channels } = this;
    if (!known) return;
    for (const { campaignId, channelId } of channelsOf(service, userId)) {
      if (this.known !== known) return;
      if (known.running.has(campaignId) && !channels.has(campaignId)) {
        onRequest();
        const read = messagesAfter(client.rest, channelId, laterOf(known.requestId, known.askedAt))
          .then((history) => this.inspect({ campaignId }, history))
          .catch((error: unknown) => log.warn({ campaign: campaignId, ...traceOf(error) }, "a channel was not read"));
        channels.set(campaignId, read);
      }
      await channels.get(campaignId);
    }
  }

  /** To be called before anything is sent there, since that moves the mark past what would tell. */
  async inspect(to: Recipient, history: readonly APIMessage[]): Promise<void> {
    const { service, known, cleared } = this;
    if (!known) return;
    // Older ones may be of mail that has been withdrawn, or of a campaign or a user that is gone.
    const askedId = laterOf(known.requestId, known.askedAt);
    const recent = history.filter(({ id }) => compareIds(id, askedId) > 0);
    const channelId = recent[0]?.channel_id;
    if (!channelId || cleared.has(channelId)) return;
    const sent = sentTo(service, to);
    const unmarked = this.unmarked(recent, sent);
    if (unmarked.length === 0) return;
    const isCopy =
      (await this.postedLater(unmarked, sent, known)) || (await this.answeredUnread(to, unmarked, recent, sent));
    if (this.known !== known || cleared.has(channelId)) return;
    if (!isCopy) return void cleared.add(channelId);
    announceRestore(service, known.changedAt);
    this.end();
    this.emit("found");
  }

  /** Whether there are far too many posts from when nothing that the last request withdrew can still have arrived. */
  private async postedLater(unmarked: readonly APIMessage[], sent: Sent, known: LastKnown): Promise<boolean> {
    // Without a mark the database may be from before they were kept, and without a request, it has no such time.
    if (sent.marks.length === 0 || known.requestId === null) return false;
    const settledAt = SnowflakeUtil.timestampFrom(laterOf(known.requestId, known.askedAt)) + IN_FLIGHT_MS;
    const later = unmarked.filter(({ id }) => SnowflakeUtil.timestampFrom(id) > settledAt);
    return later.length > 0 && later.length > SPARE * (await this.pagesWaiting(sent));
  }

  /** Whether a post follows a DM that the database has not read, and waiting mail is too little to account for it. */
  private async answeredUnread(
    to: Recipient,
    unmarked: readonly APIMessage[],
    recent: readonly APIMessage[],
    { marks, waiting }: Sent,
  ): Promise<boolean> {
    const { service, client } = this;
    const unread = "userId" in to && recent.find((message) => isTyped(message) && !wasAnswered(service, message.id));
    if (!unread || !unmarked.some(({ id }) => compareIds(id, unread.id) > 0)) return false;
    if (waiting.length === 0) return marks.length > 0;
    const oldest = waiting.reduce((time, { createdAt }) => Math.min(time, createdAt), Number.POSITIVE_INFINITY);
    const after = laterOf(marks.toSorted(compareIds).at(-1) ?? null, oldest);
    const all = await messagesAfter(client.rest, unread.channel_id, after);
    const now = sentTo(service, to);
    return this.unmarked(all, now).length > (await this.pagesWaiting(now));
  }

  private unmarked(history: readonly APIMessage[], { marks }: Sent): APIMessage[] {
    return history.filter(
      (message) =>
        isOwnPost(message, this.client.user?.id ?? "") &&
        message.type === MessageType.Default &&
        !isNotSaved(message) &&
        marks.every((id) => compareIds(message.id, id) > 0),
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

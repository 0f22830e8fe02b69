import type { APIMessage } from "discord.js";
import { log, traceOf } from "../../platform/log.ts";
import { type Progress, postsOf, type QueuedMail } from "../../service/mail/delivery.ts";
import { withOdds } from "../../service/odds.ts";
import { likenessOf } from "../history.ts";
import { type Page, paginate } from "../pages.ts";
import type { UserNames } from "../user-names.ts";

/** A notice with its pages, and how far it has come. */
export interface PagedMail {
  queued: QueuedMail;
  pages: Page[];
  progress: Progress;
}

/** Gives nothing if the work fails, which no retry would change. */
function made<T>(queued: QueuedMail, work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    log.error({ notice: queued.id, ...traceOf(error) }, "a message could not be made");
    return undefined;
  }
}

export async function pagedOf(queued: QueuedMail, names: UserNames): Promise<PagedMail | undefined> {
  const posts = made(queued, () => postsOf(queued.notice));
  const named = posts && (await names.writeIn(await withOdds(posts)));
  const pages = named && made(queued, () => named.flatMap(paginate));
  return pages && { queued, pages, progress: { pages: queued.pagesSent, messageId: null } };
}

export const isWhole = ({ pages, progress }: PagedMail): boolean => progress.pages >= pages.length;

/**
 * Credits each message, oldest first, to one page of one notice, so that of two like receipts only as many count as
 * are there. A lane finishes one notice before it begins the next. Gives the notices met, in the order of sending.
 */
export function recognise(messages: readonly APIMessage[], pagedMail: readonly PagedMail[]): PagedMail[] {
  const met: PagedMail[] = [];
  for (const message of messages) {
    const likeness = likenessOf(message);
    const paged = [...met.slice(-1), ...pagedMail].find(({ pages, progress }) => {
      const page = pages[progress.pages];
      return page !== undefined && likenessOf(page) === likeness;
    });
    if (!paged) continue;
    paged.progress = { pages: paged.progress.pages + 1, messageId: message.id };
    if (!met.includes(paged)) met.push(paged);
  }
  return met;
}

import type { APIMessage } from "discord.js";
import type { Progress, QueuedMail } from "../../service/mail/delivery.ts";
import { likenessOf } from "../history.ts";
import type { Page } from "../pages.ts";

/** A notice with its pages, and how far it has come. */
export interface PagedMail {
  queued: QueuedMail;
  pages: Page[];
  progress: Progress;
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

import type { APIMessage } from "discord.js";
import type { Letter, Progress } from "../../service/mail/delivery.ts";
import { likenessOf } from "../history.ts";
import type { Page } from "../pages.ts";

/** A letter with its pages, and how far it has come. */
export interface Parcel {
  letter: Letter;
  pages: Page[];
  progress: Progress;
}

export const isWhole = ({ pages, progress }: Parcel): boolean => progress.pages >= pages.length;

/**
 * Credits each message, oldest first, to one page of one parcel, so that of two like receipts only as many count as
 * are there. A lane finishes one letter before it begins the next. Gives the parcels met, in the order of sending.
 */
export function recognise(messages: readonly APIMessage[], parcels: readonly Parcel[]): Parcel[] {
  const met: Parcel[] = [];
  for (const message of messages) {
    const likeness = likenessOf(message);
    const parcel = [...met.slice(-1), ...parcels].find(({ pages, progress }) => {
      const page = pages[progress.pages];
      return page !== undefined && likenessOf(page) === likeness;
    });
    if (!parcel) continue;
    parcel.progress = { pages: parcel.progress.pages + 1, messageId: message.id };
    if (!met.includes(parcel)) met.push(parcel);
  }
  return met;
}

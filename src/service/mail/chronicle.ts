import { log, traceOf } from "../../platform/log.ts";
import { CHRONICLE_POINTER } from "../../render/standings.ts";
import { replaceNotice } from "../../store/outbox.ts";
import { loadCampaign } from "../loaded-campaign.ts";
import type { Service } from "../service.ts";
import { chronicle } from "../standings.ts";
import type { Notice } from "./notice.ts";

/** Gives the book, and puts its words in the row that the campaign's end left. If the end is taken back meanwhile, no row is left. */
export async function writeQueuedChronicle(
  service: Service,
  rowId: number,
  campaignId: number,
): Promise<Buffer | undefined> {
  let notice: Notice = { kind: "post", post: CHRONICLE_POINTER };
  let book: Buffer | undefined;
  try {
    const { scene, chart, chronicle: written } = await chronicle(loadCampaign(service, campaignId));
    notice = { kind: "chronicle", scene, words: { chart, digest: written.digest } };
    book = written.book;
  } catch (error) {
    // The bot has stopped meanwhile. The row stays, so the next start writes the book.
    if (!service.db.$client.open) throw error;
    log.error({ campaign: campaignId, ...traceOf(error) }, "a chronicle could not be written");
  }
  replaceNotice(service.db, rowId, notice);
  return book;
}

/** What is sent for a chronicle that has been written. Any other notice stays as it is. */
export function withBook(notice: Notice, book: Buffer | undefined): Notice {
  if (notice.kind !== "chronicle" || !notice.words || !book) return notice;
  const { chart, digest } = notice.words;
  return { kind: "standings", scene: notice.scene, chart, chronicle: { digest, book } };
}

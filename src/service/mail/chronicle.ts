import { log, traceOf } from "../../platform/log.ts";
import { CHRONICLE_POINTER } from "../../render/standings.ts";
import { replaceNotice } from "../../store/outbox.ts";
import { loadCampaign } from "../loaded-campaign.ts";
import type { Service } from "../service.ts";
import { chronicle } from "../standings.ts";
import type { Notice } from "./notice.ts";

/** Puts the chronicle in the row that the campaign's end left for it. If the end is taken back meanwhile, no row is left. */
export async function writeQueuedChronicle(service: Service, rowId: number, campaignId: number): Promise<void> {
  let notice: Notice = { kind: "post", post: CHRONICLE_POINTER };
  try {
    notice = await chronicle(loadCampaign(service, campaignId));
  } catch (error) {
    log.error({ campaign: campaignId, ...traceOf(error) }, "a chronicle could not be written");
  }
  replaceNotice(service.db, rowId, notice);
}

import { setImmediate as breather } from "node:timers/promises";
import { MINUTE } from "../../intake/time/span.ts";
import { log, traceOf } from "../../platform/log.ts";
import { pauses } from "../../platform/pauses.ts";
import { campaignRecord } from "../../store/campaigns.ts";
import { deadlinesOf, dueCampaignIds, putOffDue } from "../../store/deadlines.ts";
import { loadCampaign, tryLoading } from "../loaded-campaign.ts";
import type { Service } from "../service.ts";
import { syncDeadlines, timedWaits } from "./deadlines.ts";
import { calculateAhead, enforceDeadline, remind } from "./enforce.ts";
import { isHeld } from "./hold.ts";

const RETRY_AFTER = 5 * MINUTE;

/** Serves one deadline, or gives false. Read afresh, since the referee may have moved it while others were served. */
function serveNext(service: Service, id: number, now: number, served: Set<string>): boolean {
  if (!campaignRecord(service.db, id) || !tryLoading(service, id)) return false;
  if (served.size === 0) syncDeadlines(loadCampaign(service, id));
  const loaded = loadCampaign(service, id);
  const next = timedWaits(loaded).find(({ key, deadline }) => !served.has(key) && (deadline.wakeAt ?? Infinity) <= now);
  if (!next) return false;
  served.add(next.key);
  if (next.deadline.dueAt <= now) enforceDeadline(loaded, next);
  else remind(loaded, next);
  return true;
}

const isDue = ({ db }: Service, id: number, now: number): boolean =>
  deadlinesOf(db, id).some(({ wakeAt }) => wakeAt !== null && wakeAt <= now);

async function serve(service: Service, id: number, now: number, isStopping: () => boolean): Promise<void> {
  const served = new Set<string>();
  const pause = pauses();
  while (!isStopping() && !isHeld(service, id)) {
    await calculateAhead(service, id, now);
    if (isStopping() || isHeld(service, id)) return;
    service.commitWaiting();
    if (!service.commit(() => serveNext(service, id, now, served))) return;
    if (!isDue(service, id, now)) return;
    await pause();
  }
}

function putOff(service: Service, id: number): void {
  try {
    putOffDue(service.db, id, service.now(), service.now() + RETRY_AFTER);
  } catch (error) {
    log.error({ campaign: id, ...traceOf(error) }, "a failed deadline could not be put off");
  }
}

export const isAnythingDue = (service: Service): boolean =>
  dueCampaignIds(service.db, service.now()).some((id) => !isHeld(service, id));

/** Does whatever was due at `now`. Each deadline is a transaction of its own, and requests are answered between two. */
export async function tick(
  service: Service,
  isStopping: () => boolean = () => false,
  now = service.now(),
): Promise<void> {
  for (const id of dueCampaignIds(service.db, now)) {
    if (isStopping()) return;
    try {
      await serve(service, id, now, isStopping);
    } catch (error) {
      log.error({ campaign: id, ...traceOf(error) }, "a deadline failed, and will be tried again");
      putOff(service, id);
    }
    await breather();
  }
}

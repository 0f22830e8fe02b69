import type { World } from "../../engine/campaign.ts";
import { REFEREE, viewOf } from "../../engine/view.ts";
import { log, traceOf } from "../../platform/log.ts";
import { mendedNews, type SetAside, setAsideChoices, setAsideNews } from "../../render/recovery.ts";
import { campaignRecord, updateCampaign } from "../../store/campaigns.ts";
import { isStorageFault } from "../../store/database.ts";
import { dropUnreadableMail, outlineOf, pauseUnread } from "../../store/set-aside.ts";
import { snapshotTurns, storedSnapshot } from "../../store/snapshots.ts";
import { gameOf } from "../games.ts";
import {
  campaignStamp,
  loadListeners,
  parseWorld,
  readWorld,
  type StoredCampaign,
  storedCampaign,
} from "../loaded-campaign.ts";
import { announce, mailReferees } from "../mail/mail.ts";
import type { Service } from "../service.ts";

/** Nothing, if that turn has no snapshot or it does not load either. */
export function goodSnapshot({ service, id, record }: StoredCampaign, turn: number): World | undefined {
  try {
    const game = gameOf(record.rules);
    const world = parseWorld(game, storedSnapshot(service.db, id, turn));
    viewOf(game.ruleset, world, REFEREE);
    return world;
  } catch (error) {
    if (isStorageFault(error)) throw error;
    return undefined;
  }
}

export const describeSetAside = (stored: StoredCampaign): SetAside => ({
  name: outlineOf(stored.service.db, stored.id).name,
  stamp: campaignStamp(stored),
  lastGoodTurn: snapshotTurns(stored.service.db, stored.id).findLast((turn) => goodSnapshot(stored, turn)),
});

/** Brings the record into line with whether the campaign loads, and tells of a change. */
function review(service: Service, id: number): void {
  const { db } = service;
  if (!campaignRecord(db, id)) return;
  const stored = storedCampaign(service, id);
  const read = readWorld(stored);
  const isSetAside = "fault" in read;
  if (isSetAside === stored.record.isSetAside) return;
  const { name, isOver } = outlineOf(db, id);
  service.commit(() => {
    updateCampaign(db, id, { isSetAside });
    if (isSetAside) mailReferees(stored, setAsideChoices(describeSetAside(stored)));
    if (isOver) return;
    if (isSetAside) pauseUnread(db, id, service.now());
    announce(stored, isSetAside ? setAsideNews(name) : mendedNews(name));
  });
  if (!isSetAside) return;
  const error = read.fault;
  log.warn({ campaign: id, ...traceOf(error) }, "a campaign does not load, and is set aside");
}

/** From now on, a campaign that stops loading, or loads again, is reported once. */
export function watchLoading(service: Service): void {
  if (dropUnreadableMail(service.db) > 0) log.warn({}, "messages that could not be read were dropped from the outbox");
  // Afterwards, since the request that has met it is refused, and all that it wrote is undone.
  loadListeners.set(service, (id) =>
    queueMicrotask(() => {
      try {
        review(service, id);
      } catch (error) {
        log.error({ campaign: id, ...traceOf(error) }, "a campaign could not be set aside");
      }
    }),
  );
}

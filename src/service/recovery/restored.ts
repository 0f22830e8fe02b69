import { log, traceOf } from "../../platform/log.ts";
import { restoredLine, restoredPost } from "../../render/recovery.ts";
import { lastRestoreAt, noteRestore, restoredTo } from "../../store/backups/restored.ts";
import { runningCampaignIds } from "../../store/inbox.ts";
import { lastEntryAt, lastRequest } from "../../store/sent.ts";
import { outlineOf, pauseUnread } from "../../store/set-aside.ts";
import { loadable, type StoredCampaign, storedCampaign } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import { renewSecret } from "../new-secret.ts";
import { tellHouse } from "../overrides/restore.ts";
import { isStorageFault, type Service } from "../service.ts";

/** Renews the secret, which an end in the lost time would have published. A damaged journal must not stop the start. */
function freshHash(stored: StoredCampaign): string | undefined {
  try {
    return renewSecret(stored, "dice").hash;
  } catch (error) {
    if (isStorageFault(error)) throw error;
    log.warn({ campaign: stored.id, ...traceOf(error) }, "a restored campaign could not be given new dice");
    return undefined;
  }
}

/** How far the database had come before any catching up. */
export interface LastKnown {
  /** The last request from Discord. The command line, which may have been run on a copy, does not move it. */
  askedAt: number;
  /** Its id, which has Discord's time where this machine's clock is behind. `null` once it is no longer kept. */
  requestId: string | null;
  changedAt: number;
  running: ReadonlySet<number>;
}

export function lastKnown({ db }: Service): LastKnown {
  const entryAt = lastEntryAt(db);
  const { at, id: requestId } = lastRequest(db);
  const askedAt = Math.max(at ?? entryAt, lastRestoreAt(db));
  return { askedAt, requestId, changedAt: Math.max(askedAt, entryAt), running: new Set(runningCampaignIds(db)) };
}

/**
 * If the database is a backup, or a copy as of `to`, pauses every running campaign and says so. It must come before any
 * DM is played.
 */
export function announceRestore(service: Service, to = restoredTo(service.db)): void {
  const { db } = service;
  if (to === undefined) return;
  const ids = runningCampaignIds(db);
  service.commit(() => {
    const now = service.now();
    noteRestore(db, now);
    for (const id of ids) {
      // As of the backup, so that each deadline keeps the time that it had then.
      pauseUnread(db, id, Math.min(to, now));
      const stored = storedCampaign(service, id);
      const referees = stored.referees.map(({ userId }) => userId);
      announce(stored, restoredPost(outlineOf(db, id).name, to, now, referees, freshHash(stored)));
      for (const loaded of loadable(service, [id])) {
        for (const house of loaded.world.campaign.houses) tellHouse(loaded, house, restoredLine(to));
        refreshBoard(loaded);
      }
    }
  });
  log.warn({}, "the database is a backup, so its campaigns are paused and earlier DMs are not read");
}

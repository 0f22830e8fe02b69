import { log } from "../../platform/log.ts";
import { restoredLine, restoredPost } from "../../render/recovery.ts";
import { noteRestore, restoredTo } from "../../store/backups/restored.ts";
import { runningCampaignIds } from "../../store/inbox.ts";
import { outlineOf, pauseUnread } from "../../store/set-aside.ts";
import { loadable, storedCampaign } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import { tellHouse } from "../overrides/restore.ts";
import type { Service } from "../service.ts";

/** If the database is a backup, pauses every running campaign and says so. It must come before any DM is read. */
export function announceRestore(service: Service): void {
  const { db } = service;
  const to = restoredTo(db);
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
      announce(stored, restoredPost(outlineOf(db, id).name, to, now, referees));
      for (const loaded of loadable(service, [id])) {
        for (const house of loaded.world.campaign.houses) tellHouse(loaded, house, restoredLine(to));
        refreshBoard(loaded);
      }
    }
  });
  log.warn({}, "the database is a backup, so its campaigns are paused and earlier DMs are not read");
}

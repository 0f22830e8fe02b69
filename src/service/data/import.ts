import { hashOfSecret } from "../../engine/dice.ts";
import { PUBLIC } from "../../engine/view.ts";
import { importedPost } from "../../render/data/posts.ts";
import { campaignIdsInServer, insertCampaign } from "../../store/campaigns.ts";
import { saveClock } from "../../store/deadlines.ts";
import { saveDrafts } from "../../store/drafts.ts";
import { saveReferee, saveSeat } from "../../store/people.ts";
import { saveStandIn } from "../../store/stand-ins.ts";
import { insertHistory } from "../../store/transfer/history.ts";
import { recordAction } from "../act.ts";
import { requireFreeChannel } from "../campaigns.ts";
import { type LoadedCampaign, loadCampaign, sceneFor } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import { importPictures } from "../pictures/transfer.ts";
import type { Caller, Service } from "../service.ts";
import { importStories } from "../stories/transfer.ts";
import { restartDeadlines } from "../time/deadlines.ts";
import { restoreDeadlines } from "../time/saved-deadlines.ts";
import type { Archive } from "./archive.ts";

/**
 * Opens a checked archive as a new campaign in the caller's channel. A file can name anybody, so the caller is the only
 * referee, and no other player gets a DM before acting in the channel.
 */
export function importCampaign(service: Service, caller: Caller, archive: Archive): LoadedCampaign {
  const { db } = service;
  const { rules, dice, world, clock } = archive;
  const place = requireFreeChannel(service, caller);
  const secret =
    dice.secret ?? service.newSecret(`import ${place.channelId}/${campaignIdsInServer(db, place.guildId).length}`);
  const pastSecrets = dice.earlier.map(({ hash: _, ...past }) => past);
  const campaignId = insertCampaign(
    db,
    { ...place, rules, secret, pastSecrets, turnOpenedAt: service.now() },
    world.campaign,
  );
  saveDrafts(db, campaignId, [], world.drafts);
  for (const seat of archive.seats) saveSeat(db, { ...seat, campaignId, takesDms: seat.userId === caller.userId });
  saveReferee(db, { campaignId, userId: caller.userId, peekTurn: null });
  for (const standIn of archive.standIns ?? []) saveStandIn(db, { ...standIn, campaignId });
  saveClock(db, { campaignId, schedule: clock.schedule, pausedAt: clock.paused ? service.now() : null });
  insertHistory(db, campaignId, archive);
  importStories(service, campaignId, archive.stories ?? []);
  importPictures(service, campaignId, archive.pictures ?? []);

  const loaded = loadCampaign(service, campaignId);
  recordAction(
    loaded,
    { userId: caller.userId, override: true },
    {
      kind: "import",
      lost: dice.secret === null ? dice.hash : null,
      knownThrough: pastSecrets.reduce((last, { lastTurn }) => Math.max(last, lastTurn), -1),
    },
  );
  restartDeadlines(loaded);
  if (clock.deadlines) restoreDeadlines(loaded, clock.deadlines);
  announce(loaded, importedPost(sceneFor(loaded, PUBLIC), caller.userId, hashOfSecret(secret)));
  refreshBoard(loaded);
  return loaded;
}

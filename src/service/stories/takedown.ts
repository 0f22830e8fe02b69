import { takenDownByReferee } from "../../render/stories.ts";
import { dropFromOutbox, replaceNotice } from "../../store/outbox.ts";
import { mailAbout } from "../../store/overrides.ts";
import { blankStory, type StoryRow, storiesBy } from "../../store/stories.ts";
import { type LoadedCampaign, refereeOf, type StoredCampaign, storedCampaign } from "../loaded-campaign.ts";
import { announce, mailChannel } from "../mail/mail.ts";
import type { Notice } from "../mail/notice.ts";
import type { Caller, Service } from "../service.ts";
import { refuse, shown, standingRows } from "./stories.ts";

/** Those that a user may take down, the newest first. */
export const removableBy = (loaded: LoadedCampaign, userId: string): StoryRow[] =>
  standingRows(loaded)
    .filter((row) => row.userId === userId || refereeOf(loaded, userId))
    .reverse();

export function requireRemovable(loaded: LoadedCampaign, { userId }: Caller, number: number): StoryRow {
  const row = standingRows(loaded).find((each) => each.number === number) ?? refuse({ kind: "no-such-story", number });
  return row.userId === userId || refereeOf(loaded, userId)
    ? row
    : refuse({ kind: "not-your-story", house: row.house });
}

/** Mail that still waits must not bring the story out after all. */
function withdrawFromMail({ service: { db }, id }: StoredCampaign, number: number): void {
  for (const row of mailAbout(db, id)) {
    const notice = row.notice as Notice;
    if (notice.kind === "story" && notice.story.number === number) dropFromOutbox(db, row.id);
    if (notice.kind === "chronicle") replaceNotice(db, row.id, { kind: "chronicle", scene: notice.scene });
    if (notice.kind !== "news" || !notice.closed) continue;
    const closed = notice.closed.map((turn) => ({
      ...turn,
      told: turn.told?.filter((each) => each.number !== number),
    }));
    replaceNotice(db, row.id, { ...notice, closed });
  }
}

function remove(stored: StoredCampaign, row: StoryRow): void {
  blankStory(stored.service.db, row);
  withdrawFromMail(stored, row.number);
  mailChannel(stored, { kind: "story-down", number: row.number });
}

export function takeDown(loaded: LoadedCampaign, caller: Caller, number: number): void {
  const row = requireRemovable(loaded, caller, number);
  remove(loaded, row);
  if (row.userId !== caller.userId) announce(loaded, takenDownByReferee(shown(loaded, row)));
}

/** In every campaign, also those that the user has left. */
export function takeDownAllBy(service: Service, userId: string): void {
  for (const row of storiesBy(service.db, userId)) remove(storedCampaign(service, row.campaignId), row);
}

import { hashOfSecret } from "../../engine/dice.ts";
import { type Result, unwrap } from "../../engine/refusal.ts";
import { processIn } from "../../platform/child-process.ts";
import { exportedPost } from "../../render/data/posts.ts";
import { pictureSizes } from "../../store/pictures.ts";
import { historyOf } from "../../store/transfer/history.ts";
import { recordAction } from "../act.ts";
import { deskViewerOf, type LoadedCampaign, refereeOf, seatOf } from "../loaded-campaign.ts";
import { announce } from "../mail/mail.ts";
import { picturesToExport } from "../pictures/transfer.ts";
import { refuse as refuseRequest } from "../refusals.ts";
import { standInsOf } from "../seats/stand-ins.ts";
import type { Caller } from "../service.ts";
import { storiesToExport } from "../stories/transfer.ts";
import { clockFor } from "../time/deadlines.ts";
import { saveDeadlines } from "../time/saved-deadlines.ts";
import type { Archive } from "./archive.ts";
import type { ExportJob } from "./exporter.node.ts";
import { refuse } from "./refusals.ts";
import type { WrittenArchive } from "./write.ts";

export interface ExportFile {
  name: string;
  content: Buffer;
  hasSecret: boolean;
  picturesLeftOut: number;
}

export const writeInProcess = processIn<ExportJob, Result<WrittenArchive>>("exporter.js");

const isOver = ({ world }: LoadedCampaign): boolean => world.campaign.phase === "over";

function requireMayExport(loaded: LoadedCampaign, caller: Caller): void {
  const isReferee = refereeOf(loaded, caller.userId) !== undefined;
  if (isOver(loaded)) {
    if (!isReferee && !seatOf(loaded, caller.userId)) refuse({ kind: "not-a-member" });
    return;
  }
  if (!isReferee) refuse({ kind: "export-is-secret" });
  if (deskViewerOf(loaded, caller).kind !== "referee") refuseRequest({ kind: "must-peek" });
}

/** Letters and digits only, which every system takes in a file's name. */
export const fileStem = ({ world }: LoadedCampaign): string =>
  world.campaign.name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join("-") ?? "campaign";

export function archiveOf(loaded: LoadedCampaign): Archive {
  const { service, id, record, world } = loaded;
  const { schedule, pausedAt } = clockFor(loaded);
  const { journal, events, snapshots, faces } = historyOf(service.db, id);
  return {
    rules: record.rules,
    exportedAt: service.now(),
    dice: {
      hash: hashOfSecret(record.secret),
      // It would tell every die that is still to fall.
      secret: isOver(loaded) ? record.secret : null,
      earlier: record.pastSecrets.map((past) => ({ hash: hashOfSecret(past.secret), ...past })),
    },
    seats: loaded.seats.map(({ house, slot, userId, userName, computer }) => ({
      house,
      slot,
      userId,
      userName,
      computer,
    })),
    referees: loaded.referees.map(({ userId }) => userId),
    standIns: standInsOf(loaded).map(({ campaignId: _, ...standIn }) => standIn),
    clock: { schedule, paused: pausedAt !== null, deadlines: saveDeadlines(loaded) },
    faces,
    journal,
    world,
    events,
    snapshots,
    stories: storiesToExport(loaded),
    pictures: picturesToExport(loaded),
  };
}

/** The slow half, which changes nothing. `handOver` must follow. */
export async function exportFile(loaded: LoadedCampaign, caller: Caller): Promise<ExportFile> {
  requireMayExport(loaded, caller);
  const kept = pictureSizes(loaded.service.db, loaded.id).length;
  const { name, content, pictures } = unwrap(
    await writeInProcess({ archive: archiveOf(loaded), stem: fileStem(loaded) }),
  );
  return { name, content, hasSecret: isOver(loaded), picturesLeftOut: kept - pictures };
}

/** Checked again, as the campaign may have moved on while the file was packed. */
export function handOver(loaded: LoadedCampaign, caller: Caller): void {
  requireMayExport(loaded, caller);
  if (isOver(loaded)) return;
  recordAction(loaded, { userId: caller.userId, override: true }, { kind: "export" });
  announce(loaded, exportedPost(caller.userId));
}

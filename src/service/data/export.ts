import { hashOfSecret } from "../../engine/dice.ts";
import { exportedPost } from "../../render/data/posts.ts";
import { historyOf } from "../../store/transfer/history.ts";
import { recordDeed } from "../act.ts";
import { type Binder, deskViewerOf, refereeOf, seatOf } from "../binder.ts";
import { announce } from "../mail/mail.ts";
import { refuse as refuseRequest } from "../refusals.ts";
import type { Caller } from "../service.ts";
import { clockFor } from "../time/deadlines.ts";
import type { Archive } from "./archive.ts";
import { pack } from "./envelope.ts";
import { refuse } from "./refusals.ts";

export interface ExportFile {
  name: string;
  content: Buffer;
  hasSecret: boolean;
}

const isOver = ({ world }: Binder): boolean => world.campaign.phase === "over";

function requireMayExport(binder: Binder, caller: Caller): void {
  const isReferee = refereeOf(binder, caller.userId) !== undefined;
  if (isOver(binder)) {
    if (!isReferee && !seatOf(binder, caller.userId)) refuse({ kind: "not-a-member" });
    return;
  }
  if (!isReferee) refuse({ kind: "export-is-secret" });
  if (deskViewerOf(binder, caller).kind !== "referee") refuseRequest({ kind: "must-peek" });
}

/** Letters and digits only, which every system takes in a file's name. */
export const fileStem = ({ world }: Binder): string =>
  world.campaign.name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .match(/[a-z\d]+/g)
    ?.join("-") ?? "campaign";

export function archiveOf(binder: Binder): Archive {
  const { service, id, record, world } = binder;
  const { schedule, pausedAt } = clockFor(binder);
  const { journal, events, snapshots, faces } = historyOf(service.db, id);
  return {
    rules: record.rules,
    exportedAt: service.now(),
    dice: {
      hash: hashOfSecret(record.secret),
      // It would tell every die that is still to fall.
      secret: isOver(binder) ? record.secret : null,
      earlier: record.pastSecrets.map((past) => ({ hash: hashOfSecret(past.secret), ...past })),
    },
    seats: binder.seats.map(({ house, userId, userName, computer }) => ({ house, userId, userName, computer })),
    referees: binder.referees.map(({ userId }) => userId),
    clock: { schedule, paused: pausedAt !== null },
    faces,
    journal,
    world,
    events,
    snapshots: snapshots as Archive["snapshots"],
  };
}

/** The slow half, which changes nothing. `handOver` must follow. */
export async function exportFile(binder: Binder, caller: Caller): Promise<ExportFile> {
  requireMayExport(binder, caller);
  return { ...(await pack(archiveOf(binder), fileStem(binder))), hasSecret: isOver(binder) };
}

/** Checked again, as the campaign may have moved on while the file was packed. */
export function handOver(binder: Binder, caller: Caller): void {
  requireMayExport(binder, caller);
  if (isOver(binder)) return;
  recordDeed(binder, { userId: caller.userId, override: true }, { kind: "export" });
  announce(binder, exportedPost(caller.userId));
}

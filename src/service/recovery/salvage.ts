import type { Campaign } from "../../engine/campaign.ts";
import { unwrap } from "../../engine/refusal.ts";
import { PUBLIC } from "../../engine/view.ts";
import { exportedPost } from "../../render/data/posts.ts";
import { LOST_POSTS } from "../../render/recovery.ts";
import { rewoundLine, rewoundPost } from "../../render/referee/going-back.ts";
import { updateCampaign } from "../../store/campaigns.ts";
import { writeJournal } from "../../store/history.ts";
import { dropSchedule, dropWorld, outlineOf, rawWorldOf } from "../../store/set-aside.ts";
import { snapshotTurns } from "../../store/snapshots.ts";
import { recordAction, wakeComputers } from "../act.ts";
import { type ExportBytes, pack } from "../data/envelope.ts";
import { archiveOf, writeInProcess } from "../data/export.ts";
import { gameOf } from "../games.ts";
import { type LoadedCampaign, requireReferee, type StoredCampaign, sceneFor } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import { restore, tellHouse } from "../overrides/restore.ts";
import { forgetFrom, reopened } from "../overrides/rewind.ts";
import { refuse } from "../refusals.ts";
import { type Caller, isStorageFault } from "../service.ts";
import { scheduleOf } from "../time/deadlines.ts";
import { describeSetAside, goodSnapshot } from "./set-aside.ts";

/** Manage Server will do, as it makes anyone a referee, and `/ref add` needs a campaign that loads. */
export function requireRescuer(stored: StoredCampaign, caller: Caller): void {
  if (!caller.managesServer) requireReferee(stored, caller);
}

/** No snapshot holds the earlier secrets or the schedule, so what cannot be read of them is lost. */
function clearDamage(stored: StoredCampaign): void {
  const { service, id, record } = stored;
  if (record.fault) {
    updateCampaign(service.db, id, { pastSecrets: [] });
    announce(stored, LOST_POSTS.pastSecrets);
  }
  try {
    scheduleOf(service, id);
  } catch (error) {
    if (isStorageFault(error)) throw error;
    dropSchedule(service.db, id);
    announce(stored, LOST_POSTS.schedule);
  }
}

/** A rewind that reads nothing of the present state. */
export function rewindSetAside(stored: StoredCampaign, caller: Caller, turn: number): LoadedCampaign {
  const { service, id, record, seats } = stored;
  const { db } = service;
  const { name, isOver } = outlineOf(db, id);
  const then = goodSnapshot(stored, turn) ?? refuse({ kind: "set-aside", id, name });
  clearDamage(stored);
  // All that a rewind asks of today: who has joined since, and whether the dice's secret has been published.
  const houses = [...new Set(seats.map(({ house }) => house))];
  const campaign: Campaign = { ...then.campaign, houses, arrivals: [], phase: isOver ? "over" : then.campaign.phase };
  const before = { ...stored, game: gameOf(record.rules), world: { campaign, drafts: [] } };
  const { world, rolls } = reopened(before, then);
  dropWorld(db, id, turn);
  recordAction(before, { userId: caller.userId, override: true }, { kind: "rewind", turn }, rolls);
  forgetFrom(before, turn);
  const { loaded, dice } = restore(before, world, "jump");
  announce(loaded, rewoundPost(sceneFor(loaded, PUBLIC), caller.userId, dice));
  for (const house of world.campaign.houses) tellHouse(loaded, house, rewoundLine(turn, turn + 1));
  refreshBoard(loaded);
  return wakeComputers(loaded);
}

/** Gives what the work gives, and takes back all that it wrote. */
function withoutTrace<T>({ service }: StoredCampaign, work: () => T): T {
  const outcome: T[] = [];
  try {
    return service.commit(() => {
      outcome.push(work());
      throw outcome;
    });
  } catch (error) {
    if (error !== outcome) throw error;
    return outcome[0] as T;
  }
}

export interface Salvaged {
  file: { name: string; content: Buffer };
  /** The turn at which an import opens it, if it can be imported. */
  turn: number | undefined;
}

const asFile = ({ name, content }: ExportBytes): Salvaged["file"] => ({ name, content: Buffer.from(content) });

/** An export as of the last good snapshot, with the text that does not load beside it. It changes nothing. */
export async function exportSetAside(stored: StoredCampaign, caller: Caller): Promise<Salvaged> {
  const { service, id, record } = stored;
  const unreadable = rawWorldOf(service.db, id);
  const stem = `set-aside-${id}`;
  const turn = describeSetAside(stored).lastGoodTurn;
  if (turn === undefined) return { file: asFile(pack({ rules: record.rules, unreadable }, stem)), turn };
  const archive = withoutTrace(stored, () => archiveOf(rewindSetAside(stored, caller, turn)));
  const whole = { ...archive, unreadable };
  return { file: asFile(unwrap(await writeInProcess({ archive: whole, stem }))), turn };
}

export function noteExport(stored: StoredCampaign, { userId }: Caller): void {
  const { service, id } = stored;
  const turn = snapshotTurns(service.db, id).at(-1) ?? 0;
  const entry = { campaignId: id, at: service.now(), turn, userId, override: true, rolls: [] };
  writeJournal(service.db, { ...entry, action: { kind: "export" } });
  announce(stored, exportedPost(userId));
}

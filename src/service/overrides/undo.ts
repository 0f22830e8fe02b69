import type { World } from "../../engine/campaign.ts";
import { required } from "../../engine/lists.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { knowsSecretsOf, PUBLIC, seat, type Viewer } from "../../engine/view.ts";
import { type Preview, TAKEN_BACK, takenBackPost } from "../../render/referee/going-back.ts";
import {
  dropOverride,
  type Entry,
  entriesAfter,
  eraseTraces,
  keptOverride,
  type OverrideRow,
} from "../../store/overrides.ts";
import { unpackJson } from "../../store/packing.ts";
import { snapshotRow } from "../../store/snapshots.ts";
import { asReferee, recordAction, wakeComputers } from "../act.ts";
import { deskViewerOf, type LoadedCampaign, parseWorld, sceneFor } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { timedWaits } from "../time/deadlines.ts";
import { restoreDeadlines, savedDeadlinesSchema } from "../time/saved-deadlines.ts";
import { journalActionOf, standingAfter } from "./journal.ts";
import { describeFor } from "./log.ts";
import { requireSightToUndo } from "./peeking.ts";
import { previewOf, requireUnmoved } from "./preview.ts";
import { isSame, isSameStage, replay, retrace } from "./replay.ts";
import { changesFor, requireOwnChannel, restore, tellHouse } from "./restore.ts";

interface Undo {
  kept: OverrideRow;
  entry: Entry;
  /** Today's world as it would be without the override. */
  world: World;
  dropped: number[];
}

function refuseAsBuiltOn({ service, id }: LoadedCampaign, kept: OverrideRow, entry: Entry): never {
  const action = journalActionOf(entry);
  const turn = Math.max(1, action.kind === "re-report" ? action.turn : entry.turn);
  const reveal = snapshotRow(service.db, id, turn)?.entry;
  if (!reveal || action.kind === "rewind") refuseOverride({ kind: "built-on", turn, rewind: "is-no-help" });
  const isGone = reveal < kept.firstEntry || action.kind === "reveal";
  const rewind = isGone ? "removes" : action.kind === "dice" ? "frees-faces" : "reopens";
  return refuseOverride({ kind: "built-on", turn, rewind });
}

/** Later play stays, and must come out exactly as it did. */
function planUndo(loaded: LoadedCampaign, viewer: Viewer): Undo {
  const { service, id, game } = loaded;
  const kept = keptOverride(service.db, id) ?? refuseOverride({ kind: "no-override" });
  const since = entriesAfter(service.db, id, kept.firstEntry - 1);
  const entry = required(since[0], "override's entry");
  const builtOn = (): never => refuseAsBuiltOn(loaded, kept, entry);
  const then = parseWorld(game, unpackJson(kept.before));
  requireSightToUndo(loaded, viewer, journalActionOf(entry), then);

  const steps =
    retrace(loaded, parseWorld(game, unpackJson(kept.after)), standingAfter(loaded, kept.lastEntry)) ?? builtOn();
  // A turn's end closes its books, and a reveal acts on everything at once.
  if (steps.some(({ before, decision: d }) => d && (d.snapshots.length > 0 || !isSameStage(before, d.world))))
    builtOn();
  if (kept.traces.faces.some((face) => loaded.world.campaign.spentFaces.includes(face))) builtOn();
  // Whether a rival's sealed orders rest on it is no business of a referee who plays.
  const without = replay(loaded, then, steps, (h) => !knowsSecretsOf(viewer, h)) ?? builtOn();
  if (without.steps.some(({ step, decision }) => !isSame(step.decision?.events ?? [], decision.events))) builtOn();
  requireOwnChannel(loaded, without.world);

  const own = since.filter((each) => each.id <= kept.lastEntry).map((each) => each.id);
  return { kept, entry, world: without.world, dropped: [...own, ...without.dropped] };
}

export async function previewUndo(loaded: LoadedCampaign, caller: Caller): Promise<Preview & { what: string }> {
  const viewer = deskViewerOf(loaded, caller);
  let what = "";
  const preview = await previewOf(loaded, caller, () => {
    const { entry, world } = planUndo(loaded, viewer);
    what = describeFor(loaded, viewer, entry, caller.userId);
    return world;
  });
  return { ...preview, what };
}

export function undoOverride(before: LoadedCampaign, caller: Caller, token: string): LoadedCampaign {
  const { db } = before.service;
  const actor = asReferee(before, caller);
  requireUnmoved(before, caller, token, "ref undo");
  const { kept, entry, world, dropped } = planUndo(before, deskViewerOf(before, caller));
  recordAction(before, actor, { kind: "take-back", deed: journalActionOf(entry), dropped });
  eraseTraces(db, kept);
  dropOverride(db, kept.id);

  const isJump = !isSameStage(before.world, world);
  const dropsBattles = world.campaign.battles.length !== before.world.campaign.battles.length;
  const reach = isJump ? "jump" : dropsBattles ? "buttons" : "facts";
  const running = isJump ? [] : timedWaits(before).map(({ key }) => key);
  const { loaded, dice } = restore(before, world, reach);
  if (kept.traces.deadlines) restoreDeadlines(loaded, savedDeadlinesSchema.parse(kept.traces.deadlines), running);
  const open = isJump ? [] : changesFor(loaded, PUBLIC, before.world, world);
  const what = describeFor(loaded, PUBLIC, entry, null);
  announce(loaded, takenBackPost(sceneFor(loaded, PUBLIC), caller.userId, what, isJump ? null : open, dice));
  for (const house of world.campaign.houses) {
    const hasOwnNews = (): boolean => !isSame(changesFor(loaded, seat(house), before.world, world), open);
    if (reach !== "facts" || hasOwnNews()) tellHouse(loaded, house, TAKEN_BACK, isJump ? undefined : before.world);
  }
  if (reach !== "facts" || open.length > 0) refreshBoard(loaded);
  return wakeComputers(loaded);
}

import type { World } from "../../engine/campaign.ts";
import { required } from "../../engine/lists.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { knowsSecretsOf, PUBLIC, seat, type Viewer } from "../../engine/view.ts";
import type { Amendment } from "../../render/referee/deeds.ts";
import { type Preview, TAKEN_BACK, takenBackPost } from "../../render/referee/going-back.ts";
import {
  dropOverride,
  type Entry,
  entriesAfter,
  eraseTraces,
  keptOverride,
  type OverrideRow,
  snapshotRow,
} from "../../store/overrides.ts";
import { recordDeed, wakeComputers } from "../act.ts";
import { type Binder, deskViewerOf, parseWorld, sceneFor } from "../binder.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { deedOf, standingAfter } from "./deeds.ts";
import { describeFor } from "./log.ts";
import { requireSightToUndo } from "./peeking.ts";
import { asReferee } from "./referee.ts";
import { isSame, isSameStage, replay, retrace } from "./replay.ts";
import { changesFor, requireOwnChannel, requireUnmoved, restore, revives, tellHouse, tokenFor } from "./restore.ts";

interface Undo {
  kept: OverrideRow;
  entry: Entry;
  /** Today's world as it would be without the override. */
  world: World;
  dropped: number[];
}

function refuseAsBuiltOn({ service, id }: Binder, kept: OverrideRow, entry: Entry): never {
  const deed = deedOf(entry);
  const turn = Math.max(1, deed.kind === "re-report" ? deed.turn : entry.turn);
  const reveal = snapshotRow(service.db, id, turn)?.entry;
  if (!reveal || deed.kind === "rewind") refuseOverride({ kind: "built-on", turn, rewind: "is-no-help" });
  const isGone = reveal < kept.firstEntry || deed.kind === "reveal";
  const rewind = isGone ? "removes" : deed.kind === "dice" ? "frees-faces" : "reopens";
  return refuseOverride({ kind: "built-on", turn, rewind });
}

/** Later play stays, and must come out exactly as it did. */
function planUndo(binder: Binder, viewer: Viewer): Undo {
  const { service, id, game } = binder;
  const kept = keptOverride(service.db, id) ?? refuseOverride({ kind: "no-override" });
  const since = entriesAfter(service.db, id, kept.firstEntry - 1);
  const entry = required(since[0], "override's entry");
  const builtOn = (): never => refuseAsBuiltOn(binder, kept, entry);
  const then = parseWorld(game, kept.before);
  requireSightToUndo(binder, viewer, deedOf(entry), then);

  const steps = retrace(binder, parseWorld(game, kept.after), standingAfter(binder, kept.lastEntry)) ?? builtOn();
  // A turn's end closes its books, and a reveal acts on everything at once.
  if (steps.some(({ before, decision: d }) => d && (d.snapshots.length > 0 || !isSameStage(before, d.world))))
    builtOn();
  if (kept.traces.faces.some((face) => binder.world.campaign.spentFaces.includes(face))) builtOn();
  // Whether a rival's sealed orders rest on it is no business of a referee who plays.
  const without = replay(binder, then, steps, (h) => !knowsSecretsOf(viewer, h)) ?? builtOn();
  if (without.steps.some(({ step, decision }) => !isSame(step.decision?.events ?? [], decision.events))) builtOn();
  requireOwnChannel(binder, without.world);

  const own = since.filter((each) => each.id <= kept.lastEntry).map((each) => each.id);
  return { kept, entry, world: without.world, dropped: [...own, ...without.dropped] };
}

export function previewUndo(binder: Binder, caller: Caller): Preview & { what: string } {
  const viewer = deskViewerOf(binder, caller);
  const { entry, world } = planUndo(binder, viewer);
  return {
    scene: sceneFor(binder, viewer),
    to: { turn: world.campaign.turn, phase: world.campaign.phase },
    what: describeFor(binder, viewer, entry, caller.userId),
    changes: changesFor(binder, viewer, binder.world, world),
    revives: revives(binder, world),
    token: tokenFor(binder, caller),
  };
}

export function undoOverride(before: Binder, caller: Caller, token: string): Binder {
  const { db } = before.service;
  const actor = asReferee(before, caller);
  requireUnmoved(before, caller, token, "ref undo");
  const { kept, entry, world, dropped } = planUndo(before, deskViewerOf(before, caller));
  recordDeed<Amendment>(before, actor, { kind: "take-back", deed: deedOf(entry), dropped });
  eraseTraces(db, kept);
  dropOverride(db, kept.id);

  const isJump = !isSameStage(before.world, world);
  const dropsBattles = world.campaign.battles.length !== before.world.campaign.battles.length;
  const reach = isJump ? "jump" : dropsBattles ? "buttons" : "facts";
  const { binder, dice } = restore(before, world, reach);
  const open = changesFor(binder, PUBLIC, before.world, world);
  const what = describeFor(binder, PUBLIC, entry, null);
  announce(binder, takenBackPost(sceneFor(binder, PUBLIC), caller.userId, what, isJump ? null : open, dice));
  for (const house of world.campaign.houses) {
    const hasOwnNews = !isSame(changesFor(binder, seat(house), before.world, world), open);
    if (reach !== "facts" || hasOwnNews) tellHouse(binder, house, TAKEN_BACK, isJump ? undefined : before.world);
  }
  if (reach !== "facts" || open.length > 0) refreshBoard(binder);
  return wakeComputers(binder);
}

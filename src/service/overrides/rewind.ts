import { draftOf, type World } from "../../engine/campaign.ts";
import type { Told } from "../../engine/events.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import type { Roll } from "../../engine/play.ts";
import { takesSeals } from "../../engine/turn.ts";
import { PUBLIC, seat } from "../../engine/view.ts";
import { type Preview, rewoundLine, rewoundPost } from "../../render/referee/going-back.ts";
import { storedSnapshot } from "../../store/history.ts";
import { cutSnapshots, eventRows, keptOverride, snapshotTurns, spliceEvents } from "../../store/overrides.ts";
import { recordDeed, wakeComputers } from "../act.ts";
import { type Binder, deskViewerOf, parseWorld, sceneFor, viewFor } from "../binder.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { bookmark, type Cut, keepForUndo } from "./keep.ts";
import { withLateJoiners } from "./late-joiners.ts";
import { asReferee } from "./referee.ts";
import { changesFor, requireOwnChannel, requireUnmoved, restore, revives, tellHouse, tokenFor } from "./restore.ts";

/** The current turn's orders, if it has not been revealed: as they are, or were when the referee ended the campaign. */
function unrevealed({ service, id, game, world }: Binder): World | undefined {
  if (takesSeals(world)) return world;
  for (let depth = 0; world.campaign.phase === "over"; depth++) {
    const kept = keptOverride(service.db, id, depth);
    const before = kept && parseWorld(game, kept.before);
    if (before?.campaign.phase === "over") continue;
    return before && takesSeals(before) && before.campaign.turn === world.campaign.turn ? before : undefined;
  }
  return undefined;
}

export function turnsToRewindTo(binder: Binder): number[] {
  const open = unrevealed(binder) ? [binder.world.campaign.turn] : [];
  return [...new Set([...snapshotTurns(binder.service.db, binder.id), ...open])];
}

function worldAt(binder: Binder, turn: number): { world: World; rolls: Roll[] } {
  const { service, id, game } = binder;
  const stored = storedSnapshot(service.db, id, turn);
  const open = turn === binder.world.campaign.turn ? unrevealed(binder) : undefined;
  const then =
    (stored === undefined ? open : parseWorld(game, stored)) ??
    refuseOverride({ kind: "cannot-rewind-to", turn, turns: turnsToRewindTo(binder) });
  requireOwnChannel(binder, then);
  const { world, rolls } = withLateJoiners(binder, then);
  // A house with nothing to order stays in, as when the turn first opened.
  const drafts = world.campaign.houses.map((house) => ({
    ...draftOf(world, house),
    submitted: !game.ruleset.hasOrdersToGive(viewFor(binder, seat(house), world)),
  }));
  return { world: { ...world, drafts }, rolls };
}

/** Puts `told` in place of all that was told from a turn's reveal on, or from the end of a turn never revealed. */
export function forgetFrom({ service, id }: Binder, turn: number, told: Told[][] = []): Cut {
  const rows = eventRows(service.db, id);
  const isUndone = ({ turn: of, event }: Told): boolean =>
    of > turn || (of === turn && (event.kind === "revealed" || event.kind === "ended"));
  const found = rows.findIndex((row) => row.some(isUndone));
  const from = found < 0 ? rows.length : found;
  const first = rows[from] ?? [];
  const kept = first.slice(0, Math.max(0, first.findIndex(isUndone)));
  return { from, rows: spliceEvents(service.db, id, from, rows.length, [kept, ...told]) };
}

export function previewRewind(binder: Binder, caller: Caller, turn: number): Preview {
  const viewer = deskViewerOf(binder, caller);
  const { world } = worldAt(binder, turn);
  return {
    scene: sceneFor(binder, viewer),
    to: { turn, phase: world.campaign.phase },
    changes: changesFor(binder, viewer, binder.world, world),
    revives: revives(binder, world),
    token: tokenFor(binder, caller),
  };
}

export function rewind(before: Binder, caller: Caller, turn: number, token: string): Binder {
  const { service, id } = before;
  const actor = asReferee(before, caller);
  requireUnmoved(before, caller, token, "ref rewind");
  const { world, rolls } = worldAt(before, turn);
  const mark = bookmark(before);
  recordDeed(before, actor, { kind: "rewind", turn }, rolls);
  const cut = forgetFrom(before, turn);
  const snapshots = cutSnapshots(service.db, id, turn);
  const { binder, dice } = restore(before, world, "jump");
  announce(binder, rewoundPost(sceneFor(binder, PUBLIC), caller.userId, dice));
  for (const house of world.campaign.houses) tellHouse(binder, house, rewoundLine(turn, before.world.campaign.turn));
  refreshBoard(binder);
  const woken = wakeComputers(binder);
  keepForUndo(mark, woken, { cut, snapshots });
  return woken;
}

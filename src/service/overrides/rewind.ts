import { type Campaign, draftOf, type World } from "../../engine/campaign.ts";
import type { AddressedEvent } from "../../engine/events.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import type { Roll } from "../../engine/play.ts";
import { idleHouses, takesSeals } from "../../engine/turn.ts";
import { PUBLIC } from "../../engine/view.ts";
import { pauses } from "../../platform/pauses.ts";
import { type Preview, rewoundLine, rewoundPost } from "../../render/referee/going-back.ts";
import { saveEvents } from "../../store/history.ts";
import { cutEventsFrom, eventRowCount, eventRowsSince, keptOverride } from "../../store/overrides.ts";
import { type Packed, unpackJson } from "../../store/packing.ts";
import { cutSnapshots, snapshotRow, snapshotTurns } from "../../store/snapshots.ts";
import { asReferee, recordAction, wakeComputers } from "../act.ts";
import { type LoadedCampaign, parseWorld, sceneFor } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import type { Caller } from "../service.ts";
import { packWorld } from "../snapshots.ts";
import { withLateJoiners } from "./late-joiners.ts";
import { previewOf, requireUnmoved } from "./preview.ts";
import { requireOwnChannel, restore, tellHouse } from "./restore.ts";
import { bookmark, type Cut, saveForUndo } from "./undo-steps.ts";

/** The current turn's orders, if it has not been revealed: as they are, or were when the referee ended the campaign. */
function unrevealed({ service, id, game, world }: LoadedCampaign): World | undefined {
  if (takesSeals(world)) return world;
  for (let depth = 0; world.campaign.phase === "over"; depth++) {
    const kept = keptOverride(service.db, id, depth);
    const before = kept && parseWorld(game, unpackJson(kept.before));
    if (before?.campaign.phase === "over") continue;
    return before && takesSeals(before) && before.campaign.turn === world.campaign.turn ? before : undefined;
  }
  return undefined;
}

export function turnsToRewindTo(loaded: LoadedCampaign): number[] {
  const open = unrevealed(loaded) ? [loaded.world.campaign.turn] : [];
  return [...new Set([...snapshotTurns(loaded.service.db, loaded.id), ...open])];
}

/** By today's campaign: a Confirm wants the snapshot that its preview has read. */
const lastRead = new WeakMap<Campaign, { packed: Packed; world: World }>();

function snapshotAt({ service, id, game, world: today }: LoadedCampaign, turn: number): World | undefined {
  const packed = snapshotRow(service.db, id, turn)?.world;
  if (packed === undefined) return undefined;
  const known = lastRead.get(today.campaign);
  const world = known?.packed === packed ? known.world : parseWorld(game, unpackJson(packed));
  lastRead.set(today.campaign, { packed, world });
  return world;
}

function worldAt(loaded: LoadedCampaign, turn: number): { world: World; rolls: Roll[] } {
  const open = turn === loaded.world.campaign.turn ? unrevealed(loaded) : undefined;
  const then =
    snapshotAt(loaded, turn) ??
    open ??
    refuseOverride({ kind: "cannot-rewind-to", turn, turns: turnsToRewindTo(loaded) });
  return reopened(loaded, then);
}

/** An earlier world with today's seats, colours and mottoes, and every house unsealed. */
export function reopened(loaded: LoadedCampaign, then: World): { world: World; rolls: Roll[] } {
  const { game } = loaded;
  requireOwnChannel(loaded, then);
  const { world, rolls } = withLateJoiners(loaded, then);
  // A house with nothing to order stays in, as when the turn first opened.
  const idle = idleHouses(game.ruleset, world);
  const drafts = world.campaign.houses.map((house) => ({ ...draftOf(world, house), submitted: idle.includes(house) }));
  // An end date that has passed still ends the campaign in the turn in which it did.
  const { endDateTurn, houseRules, styles } = loaded.world.campaign;
  const keepsEnd = endDateTurn !== undefined && houseRules.end_date === world.campaign.houseRules.end_date;
  const kept = { ...(keepsEnd && { endDateTurn }), ...(styles && { styles }) };
  return { world: { campaign: { ...world.campaign, ...kept }, drafts }, rolls };
}

/** Puts `told` in place of all that was told from a turn's reveal on, or from the end of a turn never revealed. */
export function forgetFrom({ service, id }: LoadedCampaign, turn: number, told: AddressedEvent[][] = []): Cut {
  const isUndone = ({ turn: of, event }: AddressedEvent): boolean =>
    of > turn || (of === turn && (event.kind === "revealed" || event.kind === "ended"));
  const cutAt = (from: number, kept: AddressedEvent[]): Cut => {
    const rows = cutEventsFrom(service.db, id, from);
    for (const row of [kept, ...told]) saveEvents(service.db, id, row);
    return { from, rows };
  };
  for (const [at, row] of eventRowsSince(service.db, id, turn))
    if (row.some(isUndone)) return cutAt(at, row.slice(0, row.findIndex(isUndone)));
  return cutAt(eventRowCount(service.db, id), []);
}

export async function previewRewind(loaded: LoadedCampaign, caller: Caller, turn: number): Promise<Preview> {
  const preview = await previewOf(loaded, caller, () => worldAt(loaded, turn).world);
  const pause = pauses();
  // Ahead of the Confirm, whose transaction cannot pause.
  packWorld(loaded.world);
  await pause();
  return preview;
}

export function rewind(before: LoadedCampaign, caller: Caller, turn: number, token: string): LoadedCampaign {
  const { service, id } = before;
  const actor = asReferee(before, caller);
  requireUnmoved(before, caller, token, "ref rewind");
  const { world, rolls } = worldAt(before, turn);
  const mark = bookmark(before);
  recordAction(before, actor, { kind: "rewind", turn }, rolls);
  const cut = forgetFrom(before, turn);
  const snapshots = cutSnapshots(service.db, id, turn);
  const { loaded, dice } = restore(before, world, "jump");
  announce(loaded, rewoundPost(sceneFor(loaded, PUBLIC), caller.userId, dice));
  for (const house of world.campaign.houses) tellHouse(loaded, house, rewoundLine(turn, before.world.campaign.turn));
  refreshBoard(loaded);
  const woken = wakeComputers(loaded);
  saveForUndo(mark, woken, { cut, snapshots });
  return woken;
}

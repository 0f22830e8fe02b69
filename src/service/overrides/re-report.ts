import type { Battle, Force, Outcome } from "../../engine/battle.ts";
import { bookedOn, isSettled } from "../../engine/battle.ts";
import { type Action, decide } from "../../engine/decide.ts";
import type { AddressedEvent } from "../../engine/events.ts";
import { groupBy, required } from "../../engine/lists.ts";
import { sameName } from "../../engine/names.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { unwrap } from "../../engine/refusal.ts";
import { forcesOf, PUBLIC } from "../../engine/view.ts";
import { correctedLine, correctedPost } from "../../render/referee/going-back.ts";
import { markFaceUsed } from "../../store/history.ts";
import { unpackJson } from "../../store/packing.ts";
import { snapshotRow } from "../../store/snapshots.ts";
import { asReferee, recordAction, wakeComputers } from "../act.ts";
import type { Amendment } from "../journal-actions.ts";
import { deskViewerOf, type LoadedCampaign, parseWorld } from "../loaded-campaign.ts";
import { announce, refreshBoard } from "../mail/mail.ts";
import { spreadNews } from "../mail/news.ts";
import type { Caller } from "../service.ts";
import { standingAfter } from "./journal.ts";
import { requireSightToReplay } from "./peeking.ts";
import { isByComputer, isSame, isSameStage, type ReplayedEntry, replay, retrace } from "./replay.ts";
import { changesFor, restore, tellHouse } from "./restore.ts";
import { forgetFrom } from "./rewind.ts";
import { bookmark, saveForUndo } from "./undo-steps.ts";

/** A settled battle as it stood just before its result, and that result. */
export interface Settlement {
  forces: Force[];
  outcome: Outcome;
}

/** The turn of the last reveal before a battle's result. A postponed one may be settled while orders are open. */
function replayedFrom({ service, id, game }: LoadedCampaign, battle: Battle): number {
  const turn = bookedOn(battle);
  if (!battle.postponed) return turn;
  const revealed = snapshotRow(service.db, id, turn);
  const then = revealed && parseWorld(game, unpackJson(revealed.world)).campaign.battles[battle.number - 1];
  return revealed && !isSettled(then) ? turn : turn - 1;
}

/** A turn, from its reveal to today. */
function historyOf(loaded: LoadedCampaign, { number }: Battle, turn: number): ReplayedEntry[] {
  const builtOn = (): never => refuseOverride({ kind: "battle-built-on", number, turn });
  const snapshot = snapshotRow(loaded.service.db, loaded.id, turn);
  if (!snapshot?.entry) refuseOverride({ kind: "never-reported", number });
  if (loaded.world.campaign.turn > turn + 1) builtOn();
  const reveal = { id: snapshot.entry, at: 0, turn, userId: null, override: false, action: { kind: "reveal" } };
  const entries = [reveal, ...standingAfter(loaded, snapshot.entry)];
  const steps = retrace(loaded, parseWorld(loaded.game, unpackJson(snapshot.world)), entries) ?? builtOn();
  return steps.flatMap((step) => step.decision?.snapshots ?? []).length === 1 ? steps : builtOn();
}

/** Otherwise it ended on the way, as when a reveal left one side without ships. */
const isAbout = (action: Action, number: number): boolean =>
  action.kind === "set" ? action.key === `battle ${number}.winner` : "battle" in action && action.battle === number;

function settlementIn(loaded: LoadedCampaign, { before, decision }: ReplayedEntry, battle: Battle): Settlement {
  const [account] = (decision?.events ?? []).flatMap(({ event }) =>
    event.kind === "battle-account" && event.number === battle.number ? [event] : [],
  );
  const { casualties, stakes } = required(account, "battle's account");
  const then = required(before.campaign.battles[battle.number - 1], "battle");
  return {
    forces: forcesOf(loaded.game.ruleset, before.campaign, then),
    outcome: { winner: battle.winner, losses: casualties.map(({ loss }) => loss), stakes, grade: battle.grade },
  };
}

/** The same losses under another winner. What was at stake then follows from the rules again. */
export const withWinner = ({ outcome }: Settlement, winner: string | null): Outcome => ({
  winner,
  losses: outcome.losses,
  stakes: sameName(winner ?? "", outcome.winner ?? "") ? outcome.stakes : [],
  ...(outcome.grade && sameName(winner ?? "", outcome.winner ?? "") && { grade: outcome.grade }),
});

/**
 * Plays the battle's turn again with `verdictOn`'s action in place of the one that settled it, so the books are those
 * of a first report. Other battles' results and the next turn's orders stay.
 */
export function reReport(
  before: LoadedCampaign,
  caller: Caller,
  battle: Battle,
  verdictOn: (settlement: Settlement) => Action,
  reason: string | null = null,
): LoadedCampaign {
  const { number } = battle;
  const turn = replayedFrom(before, battle);
  const { service, id, game, world: today } = before;
  const actor = asReferee(before, caller);
  requireSightToReplay(before, deskViewerOf(before, caller));
  const builtOn = (): never => refuseOverride({ kind: "battle-built-on", number, turn });
  const steps = historyOf(before, battle, turn);
  const at = steps.findIndex(({ decision }) => isSettled(decision?.world.campaign.battles[number - 1]));
  const settling = steps[at];
  if (!settling || !isAbout(settling.action, number)) refuseOverride({ kind: "never-reported", number });

  const verdict = verdictOn(settlementIn(before, settling, battle));
  const decision = unwrap(decide(game.ruleset, settling.before, verdict, settling.diceSource));
  const isReopened = !isSettled(decision.world.campaign.battles[number - 1]);
  if (decision.snapshots.length > 0) builtOn();
  const later = steps.slice(at + 1);
  // Computer houses plan the next turn afresh, from what has now happened.
  const plans = later.filter((step) => isByComputer(before, step) && "house" in step.action && step.entry.turn > turn);
  const others = later.filter((step) => !plans.includes(step));
  const { world, ...replayed } = replay(before, decision.world, others, () => true) ?? builtOn();

  const retold = [{ step: settling, decision: isReopened ? { ...decision, events: [] } : decision }, ...replayed.steps];
  const fresh = retold.filter((each) => !isSame(each.step.decision?.events ?? [], each.decision.events));
  const dropped = [...plans.map(({ entry }) => entry.id), ...replayed.dropped];
  const mark = bookmark(before);
  const journalAction: Amendment = {
    kind: "re-report",
    number,
    turn,
    reason,
    verdict,
    replaces: settling.entry.id,
    dropped,
  };
  const rolls = fresh.flatMap((each) => each.decision.rolls);
  recordAction(before, actor, journalAction, rolls);
  for (const face of fresh.flatMap((each) => each.decision.facesUsed)) markFaceUsed(service.db, id, face);
  const told = [...steps.slice(0, at), ...retold].flatMap((each): AddressedEvent[] => each.decision?.events ?? []);
  const rows = groupBy(told, (each) => `${each.turn}`);
  const cut = forgetFrom(before, turn, rows);

  const numbering = ({ campaign }: typeof world): unknown => [campaign.battles.length, campaign.questions];
  const reach = !isSameStage(today, world) ? "jump" : isSame(numbering(today), numbering(world)) ? "facts" : "buttons";
  const { loaded, dice } = restore(before, world, reach);
  const open = changesFor(loaded, PUBLIC, today, world);
  announce(loaded, correctedPost(caller.userId, number, reason, open, dice));
  const news = fresh.flatMap((each) => each.decision.events);
  spreadNews(loaded, today, news);
  const isRetold = news.some(({ event }) => event.kind === "turn-opened" || event.kind === "ended");
  if (!isRetold && (reach !== "facts" || isReopened))
    for (const house of world.campaign.houses) tellHouse(loaded, house, correctedLine(number));
  if (reach === "buttons") refreshBoard(loaded);
  const woken = wakeComputers(loaded);
  saveForUndo(mark, woken, { cut });
  return woken;
}

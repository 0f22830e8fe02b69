import {
  allianceOf,
  awaited,
  type Battle,
  housesLeft,
  isSettled,
  type Outcome,
  outcomeSchema,
  type Proposal,
  seatsLeft,
  sidesLeft,
  unplayed,
} from "./battle.ts";
import { only } from "./events.ts";
import { checkOutcome, settle, settleByDice } from "./outcome.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import { advance } from "./turn.ts";
import { battleView, REFEREE } from "./view.ts";

/** A house in the battle, or `null` for a referee who is not. */
export type Speaker = string | null;

export function unfinishedBattle(play: Play, number: number, by: Speaker): Battle {
  const battle = play.campaign.battles[number - 1];
  if (!battle) refuse({ kind: "no-such-battle", number });
  if (isSettled(battle)) refuse({ kind: "battle-over", number });
  // One that is postponed, or that the referee has created, may be settled while orders are open.
  play.require("orders", "battles");
  if (by !== null && !housesLeft(battle).includes(by)) refuse({ kind: "not-in-battle", number });
  return battle;
}

function propose(play: Play, battle: Battle, proposal: Proposal): void {
  if (battle.proposal) battle.shownEarlier = seatsLeft(battle);
  if (proposal.kind === "report") delete battle.disputed;
  battle.proposal = proposal;
  battle.status = "reported";
  battle.revision += 1;
  battle.autoAskedBy = [];
  delete battle.postponeAskedBy;
  const others = awaited(battle);
  if (others.length === 0 || play.ruleset.battles.agreement === "one") accept(play, battle, proposal);
  else
    play.announce(only(...others), {
      kind: "proposed",
      battle: battleView(play.ruleset, play.campaign, battle, REFEREE),
    });
}

function acceptConcession(play: Play, battle: Battle, house: string): void {
  const team = allianceOf(battle.sides.find((side) => side.house === house) ?? { house });
  for (const side of battle.sides) side.conceded ||= allianceOf(side) === team;
  if (new Set(sidesLeft(battle).map(allianceOf)).size <= 1) {
    const [winner = null] = housesLeft(battle);
    settle(play, battle, checkOutcome(play, battle, { winner, losses: [], stakes: [] }), "conceded");
    return;
  }
  battle.status = unplayed(battle);
  battle.proposal = null;
  play.announce("public", { kind: "side-conceded", number: battle.number, house });
}

function accept(play: Play, battle: Battle, proposal: Proposal): void {
  // Checked again, because the referee may have changed a ship since it was reported.
  if (proposal.kind === "report") settle(play, battle, checkOutcome(play, battle, proposal.outcome), "agreed");
  else acceptConcession(play, battle, proposal.by);
  advance(play);
}

function pendingProposal(battle: Battle, revision?: number): Proposal {
  const { number, proposal } = battle;
  if (!proposal) refuse({ kind: "nothing-to-confirm", number });
  if (revision !== undefined && revision !== battle.revision) refuse({ kind: "report-replaced", number });
  return proposal;
}

export function confirm(play: Play, battle: Battle, by: Speaker, revision?: number): void {
  const proposal = pendingProposal(battle, revision);
  if (by !== null) {
    if (proposal.agreed.includes(by))
      refuse({ kind: "already-agreed", number: battle.number, waitingFor: awaited(battle) });
    proposal.agreed.push(by);
  }
  if (by === null || awaited(battle).length === 0) accept(play, battle, proposal);
}

/** Through its schema, as that reorders the keys of one that has been read from the disk. */
const spell = (outcome: Outcome): string => JSON.stringify(outcomeSchema.parse(outcome));

export function report(play: Play, battle: Battle, by: Speaker, reported: Outcome): void {
  const outcome = checkOutcome(play, battle, reported);
  if (by === null) {
    settle(play, battle, outcome, "referee");
    advance(play);
    return;
  }
  const pending = battle.proposal;
  const saysTheSame = pending?.kind === "report" && spell(pending.outcome) === spell(outcome);
  if (!saysTheSame) propose(play, battle, { kind: "report", by, agreed: [by], outcome });
  else if (!pending.agreed.includes(by)) confirm(play, battle, by);
}

export function dispute(play: Play, battle: Battle, by: string, revision?: number): void {
  const proposal = pendingProposal(battle, revision);
  const { number } = battle;
  if (proposal.kind === "report") battle.disputed = { reporter: proposal.by, by, outcome: proposal.outcome };
  battle.shownEarlier = seatsLeft(battle).filter((house) => house !== by && house !== proposal.by);
  battle.proposal = null;
  battle.status = "disputed";
  play.announce("public", { kind: "disputed", number, by, concession: proposal.kind === "concession" });
  play.announce(only(...seatsLeft(battle)), { kind: "sent-back", number });
}

export function concede(play: Play, battle: Battle, by: string): void {
  // Otherwise a loser could swap a report of lost ships for a concession that costs none.
  if (battle.proposal) refuse({ kind: "report-pending", number: battle.number });
  propose(play, battle, { kind: "concession", by, agreed: [by] });
}

export function askForAuto(play: Play, battle: Battle, by: Speaker): void {
  const { number } = battle;
  if (by !== null) {
    if (battle.proposal) refuse({ kind: "report-pending", number });
    const isNew = !battle.autoAskedBy.includes(by);
    if (isNew) battle.autoAskedBy.push(by);
    const waitingFor = seatsLeft(battle).filter((house) => !battle.autoAskedBy.includes(house));
    if (waitingFor.length > 0 && play.ruleset.battles.agreement === "all") {
      if (isNew) play.announce(only(...waitingFor), { kind: "auto-asked", number, by, waitingFor });
      return;
    }
  }
  settleByDice(play, battle);
  advance(play);
}

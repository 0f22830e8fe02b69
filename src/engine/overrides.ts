import { BATTLE_STATUSES, type Battle, housesOf, isSettled, isUnsettled, unplayed } from "./battle.ts";
import { draftOf, PHASES, type World, withDraft } from "./campaign.ts";
import { type FactChange, only } from "./events.ts";
import { changesBetween, factsOf, lookUp, type Setter, settersUnder } from "./facts.ts";
import { houseRulesOf, setHouseRule } from "./house-rules.ts";
import { MAX_NAME_LENGTH } from "./names.ts";
import { checkOutcome, settle, settleIfUnopposed } from "./outcome.ts";
import { setAllies } from "./pacts.ts";
import type { Play } from "./play.ts";
import { refuse } from "./refusals.ts";
import { advance, endCampaign, revealIfAllIn } from "./turn.ts";
import { isNone, parseChoice, parseHouses, parseWhole, parseYesNo } from "./values.ts";
import { PUBLIC, seat, type Viewer, viewOf } from "./view.ts";

export function parseCampaignName(text: string): string {
  const name = text.trim().replace(/\s+/g, " ");
  if (name === "") refuse({ kind: "bad-name", name, fault: "empty" });
  if ([...name].length > MAX_NAME_LENGTH) refuse({ kind: "bad-name", name, fault: "too-long" });
  return name;
}

function campaignSetters(play: Play): Setter[] {
  const { campaign } = play;
  return settersUnder("campaign", {
    name: (text) => {
      campaign.name = parseCampaignName(text);
    },
    turn: (text) => {
      play.require("orders");
      const turn = parseWhole(text, 1, 9999);
      if (turn < campaign.turn) refuse({ kind: "use-command", key: "campaign.turn", command: "ref rewind" });
      campaign.turn = turn;
    },
    phase: (text) => {
      const phase = parseChoice(text, PHASES);
      if (phase === campaign.phase) return;
      if (phase === "over") return endCampaign(play, [], true);
      const isNext = PHASES.indexOf(phase) === PHASES.indexOf(campaign.phase) + 1;
      const forward = phase === "orders" ? "campaign start" : "ref reveal";
      refuse({ kind: "use-command", key: "campaign.phase", command: isNext ? forward : "ref rewind" });
    },
    winner: (text) => {
      const winners = parseHouses(campaign, text);
      if (campaign.phase === "over") campaign.winners = winners;
      else if (winners.length > 0) endCampaign(play, winners, true);
    },
    ...Object.fromEntries(
      houseRulesOf(play.ruleset).map(({ name }) => [name, (text: string) => setHouseRule(play, name, text)]),
    ),
  });
}

function battleSetters(play: Play, battle: Battle): Setter[] {
  const prefix = `battle ${battle.number}`;
  const use = (field: string, command: string): never =>
    refuse({ kind: "use-command", key: `${prefix}.${field}`, command });
  return settersUnder(prefix, {
    houses: () => use("houses", "battle create"),
    status: (text) => {
      const status = parseChoice(text, BATTLE_STATUSES);
      if (status === battle.status) return;
      if (isSettled(battle)) use("status", "ref rewind");
      if (status === "reported" || status === "done")
        use("status", battle.proposal ? "battle confirm" : "battle report");
      if (status === "postponed" && !battle.postponed) use("status", "battle postpone");
      battle.status = status === "open" ? unplayed(battle) : status;
      battle.proposal = null;
    },
    winner: (text) => {
      const winner = isNone(text) ? null : parseChoice(text, housesOf(battle));
      // Losses and books hang on it, so the service plays its turn again instead.
      if (isSettled(battle)) use("winner", "battle report");
      play.require("orders", "battles");
      // Only the winner is overridden: losses that a side has reported still count.
      const reported = battle.proposal?.kind === "report" ? battle.proposal.outcome : undefined;
      const stakes = reported?.winner === winner ? reported.stakes : [];
      const grade = reported?.winner === winner ? reported.grade : undefined;
      const outcome = checkOutcome(play, battle, { winner, losses: reported?.losses ?? [], stakes, grade });
      settle(play, battle, outcome, "referee");
    },
    [play.ruleset.names.placeWord]: (text) => {
      battle.place = play.ruleset.names.parsePlace(text, play.campaign);
    },
  });
}

function settersOf(play: Play): Setter[] {
  return [
    ...campaignSetters(play),
    ...play.campaign.houses.flatMap((house) =>
      settersUnder(house, {
        submitted: (text) => {
          play.require("orders");
          play.drafts = withDraft(play.drafts, { ...draftOf(play, house), submitted: parseYesNo(text) });
        },
        ...(play.ruleset.diplomacy && { allies: (text) => setAllies(play, house, text) }),
      }),
    ),
    ...play.campaign.battles.flatMap((battle) => battleSetters(play, battle)),
    ...play.ruleset.facts.setters(play),
  ];
}

/** Tells each viewer what an override changed in that viewer's own facts, and so never more than it may know. */
function announceOverride(play: Play, before: World, isPublic: boolean, reason: string | null): void {
  const { ruleset } = play;
  const seenBy = (viewer: Viewer): FactChange[] =>
    changesBetween(factsOf(ruleset, viewOf(ruleset, before, viewer)), factsOf(ruleset, viewOf(ruleset, play, viewer)));
  const open = seenBy(PUBLIC);
  // The reason for a hidden change may well spell out the secret.
  if (!isPublic) play.announce("public", { kind: "hidden-fact-set" });
  if (isPublic || open.length > 0) {
    play.announce("public", { kind: "facts-set", changes: open, reason: isPublic ? reason : null });
  }
  for (const house of play.campaign.houses) {
    const changes = seenBy(seat(house)).filter((change) => !open.some(({ key }) => key === change.key));
    if (changes.length > 0) play.announce(only(house), { kind: "facts-set", changes, reason: null });
  }
}

/** What an override may have made due: a reveal, a battle with one side left, the end of the turn. */
export function resume(play: Play): void {
  if (play.campaign.phase === "battles") {
    for (const battle of play.campaign.battles) if (isUnsettled(battle)) settleIfUnopposed(play, battle);
    advance(play);
  } else revealIfAllIn(play);
}

export function setFact(play: Play, key: string, text: string, reason: string | null): void {
  const before: World = { campaign: play.campaign, drafts: play.drafts };
  play.edit();
  const setter = lookUp(settersOf(play), key);
  setter.set(text);
  const isKnown = (world: World): boolean =>
    factsOf(play.ruleset, viewOf(play.ruleset, world, PUBLIC)).some(
      (fact) => fact.key === setter.key && fact.value !== null,
    );
  announceOverride(play, before, isKnown(before) || isKnown(play), reason);
  resume(play);
}

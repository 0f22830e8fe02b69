import { z } from "zod";
import { type Battle, outcomeSchema } from "../engine/battle.ts";
import { copyOf } from "../engine/copy.ts";
import { required } from "../engine/lists.ts";
import { attempt } from "../engine/refusal.ts";
import { refuse as refuseByRule } from "../engine/refusals.ts";
import type { ReportDraft, ReportPanel } from "../render/panels/report-draft.ts";
import { dropReportDraft, type ReportKey, saveReportDraft, storedReportDraft } from "../store/report-drafts.ts";
import { battleSeenBy, battleViewer, speak, speakerIn } from "./battles.ts";
import { type Binder, sceneFor } from "./binder.ts";
import type { Caller } from "./service.ts";
import { wordRefusal } from "./wording.ts";

const storedSchema = outcomeSchema.partial({ winner: true }).extend({ epoch: z.int(), revision: z.int() });

const keyOf = ({ id }: Binder, { userId }: Caller, battle: number): ReportKey => ({ campaignId: id, userId, battle });

const foughtIn = ({ world }: Binder, battle: number): Battle => required(world.campaign.battles[battle - 1], "battle");

function draftOf(binder: Binder, caller: Caller, battle: number): ReportDraft | undefined {
  const stored = storedSchema.safeParse(storedReportDraft(binder.service.db, keyOf(binder, caller, battle))).data;
  // After a rewind, that number is another battle's.
  if (stored?.epoch !== binder.record.epoch) return undefined;
  const { proposal, revision } = foughtIn(binder, battle);
  const hasTypedSince = proposal?.by === speakerIn(binder, caller, battle) && revision > stored.revision;
  return hasTypedSince ? undefined : stored;
}

/** The caller's unsent report. It starts from the one that waits to be confirmed, if any. */
export function reportPanelOf(binder: Binder, caller: Caller, number: number): ReportPanel {
  speakerIn(binder, caller, number);
  const viewer = battleViewer(binder, caller);
  const battle = battleSeenBy(binder, viewer, number);
  if (battle.status === "done") refuseByRule({ kind: "battle-over", number });
  const { forces = [], proposal } = battle.inside ?? {};
  const ships = forces.flatMap(({ house, ships }) => ships.map((ship) => ({ ...ship, house })));
  const begun = draftOf(binder, caller, number) ?? (proposal?.kind === "report" ? proposal.outcome : undefined);
  const { winner, stakes = [] } = begun ?? {};
  const losses = (begun?.losses ?? []).filter((loss) =>
    ships.some(({ house, name }) => house === loss.house && name === loss.ship),
  );

  const { campaign } = binder.world;
  const fought = foughtIn(binder, number);
  // A referee who may not look inside is not told what is at stake either.
  const implied =
    winner === undefined || !battle.inside
      ? undefined
      : attempt(() => binder.game.ruleset.completeOutcome(campaign, fought, copyOf({ winner, losses, stakes })));
  return {
    scene: sceneFor(binder, viewer),
    battle,
    ships,
    draft: { winner, losses, stakes: battle.inside ? stakes : [] },
    preview: implied?.ok ? implied.value : { losses, stakes: [] },
    fault: implied && !implied.ok ? wordRefusal(implied.refusal) : undefined,
    wrecksKeepDrive: binder.game.ruleset.wrecksKeepDrive ?? false,
    hint: binder.game.voice.reportHint,
    hasPilots: !binder.game.noPilots,
  };
}

export function keepReport(binder: Binder, caller: Caller, battle: number, draft: ReportDraft): void {
  const { revision } = foughtIn(binder, battle);
  saveReportDraft(binder.service.db, keyOf(binder, caller, battle), { ...draft, epoch: binder.record.epoch, revision });
}

export function sendReport(binder: Binder, caller: Caller, battle: number, draft: ReportDraft): Binder {
  const { winner = null, losses, stakes } = draft;
  const by = speakerIn(binder, caller, battle);
  dropReportDraft(binder.service.db, keyOf(binder, caller, battle));
  return speak(binder, caller, { kind: "report", battle, by, outcome: { winner, losses, stakes } });
}

import { z } from "zod";
import { resultOf } from "../combat/rules/views.ts";
import { type Battle, isSettled, outcomeSchema } from "../engine/battle.ts";
import { copyOf } from "../engine/copy.ts";
import { required } from "../engine/lists.ts";
import { attempt } from "../engine/refusal.ts";
import { refuse as refuseByRule } from "../engine/refusals.ts";
import type { BattleView } from "../engine/view.ts";
import type { ReportDraft, ReportPanel } from "../render/panels/report-draft.ts";
import { dropReportDraft, type ReportKey, saveReportDraft, storedReportDraft } from "../store/report-drafts.ts";
import { battleFor, speak, speakerIn } from "./battles.ts";
import { combatOfBattle } from "./combat/of-battle.ts";
import type { LoadedCampaign } from "./loaded-campaign.ts";
import type { Caller } from "./service.ts";
import { wordRefusal } from "./wording.ts";

const storedSchema = outcomeSchema
  .partial({ winner: true })
  .extend({ epoch: z.int(), revision: z.int(), combat: z.string().optional() });

const keyOf = ({ id }: LoadedCampaign, { userId }: Caller, battle: number): ReportKey => ({
  campaignId: id,
  userId,
  battle,
});

const foughtIn = ({ world }: LoadedCampaign, battle: number): Battle =>
  required(world.campaign.battles[battle - 1], "battle");

function draftOf(loaded: LoadedCampaign, caller: Caller, battle: number): z.infer<typeof storedSchema> | undefined {
  const stored = storedSchema.safeParse(storedReportDraft(loaded.service.db, keyOf(loaded, caller, battle))).data;
  // After a rewind, that number is another battle's.
  if (stored?.epoch !== loaded.record.epoch) return undefined;
  const { proposal, disputed, revision } = foughtIn(loaded, battle);
  const hasTypedSince =
    (proposal?.by ?? disputed?.reporter) === speakerIn(loaded, caller, battle) && revision > stored.revision;
  return hasTypedSince ? undefined : stored;
}

/** A draft that the battle's combat has left behind gives way to the combat's losses. */
function begunBy(loaded: LoadedCampaign, caller: Caller, { number, inside }: BattleView): ReportDraft | undefined {
  const draft = draftOf(loaded, caller, number);
  if (!inside) return draft;
  const reported = inside.proposal?.kind === "report" ? inside.proposal.outcome : inside.disputed?.outcome;
  const fought = combatOfBattle(loaded, number);
  if (reported || !fought || draft?.combat === fought.mark) return draft ?? reported;
  const outcome = loaded.game.combat?.outcome(loaded.world.campaign, foughtIn(loaded, number), resultOf(fought.combat));
  return outcome && { ...outcome, winner: draft?.winner };
}

/** The caller's unsent report. It starts from one that is pending or disputed, or else from the battle's combat. */
export function reportPanelOf(loaded: LoadedCampaign, caller: Caller, number: number): ReportPanel {
  speakerIn(loaded, caller, number);
  const { scene, battle } = battleFor(loaded, caller, number);
  if (isSettled(battle)) refuseByRule({ kind: "battle-over", number });
  const { forces = [] } = battle.inside ?? {};
  const ships = forces.flatMap(({ house, ships }) => ships.map((ship) => ({ ...ship, house })));
  const begun = begunBy(loaded, caller, battle);
  const { winner, stakes = [] } = begun ?? {};
  const losses = (begun?.losses ?? []).filter((loss) =>
    ships.some(({ house, name }) => house === loss.house && name === loss.ship),
  );

  const { campaign } = loaded.world;
  const fought = foughtIn(loaded, number);
  const grades = loaded.game.ruleset.battles.grades?.(campaign) ?? [];
  const grade = winner ? (grades.find((each) => each === begun?.grade) ?? grades[0]) : undefined;
  // A referee who may not look inside is not told what is at stake either.
  const implied =
    winner === undefined || !battle.inside
      ? undefined
      : attempt(() => loaded.game.ruleset.battles.complete(campaign, fought, copyOf({ winner, losses, stakes })));
  return {
    scene,
    battle,
    ships,
    draft: { winner, losses, stakes: battle.inside ? stakes : [], ...(grade && { grade }) },
    grades,
    preview: implied?.ok ? implied.value : { losses, stakes: [] },
    fault: implied && !implied.ok ? wordRefusal(implied.refusal) : undefined,
    wrecksKeepDrive: loaded.game.ruleset.battles.fields.includes("wreck-drive"),
    hint: loaded.game.presenter.reportHint,
    hasPilots: loaded.game.ruleset.battles.fields.includes("pilot"),
  };
}

export function updateReportDraft(loaded: LoadedCampaign, caller: Caller, battle: number, draft: ReportDraft): void {
  const { revision } = foughtIn(loaded, battle);
  saveReportDraft(loaded.service.db, keyOf(loaded, caller, battle), {
    ...draft,
    epoch: loaded.record.epoch,
    revision,
    combat: combatOfBattle(loaded, battle)?.mark,
  });
}

export function sendReport(loaded: LoadedCampaign, caller: Caller, battle: number, draft: ReportDraft): LoadedCampaign {
  const { winner = null, losses, stakes, grade } = draft;
  const by = speakerIn(loaded, caller, battle);
  dropReportDraft(loaded.service.db, keyOf(loaded, caller, battle));
  return speak(loaded, caller, {
    kind: "report",
    battle,
    by,
    outcome: { winner, losses, stakes, ...(grade && { grade }) },
  });
}

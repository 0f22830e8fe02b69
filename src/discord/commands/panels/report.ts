import { killsPanelPost } from "../../../render/panels/kills-panel.ts";
import { OUT_OF_DATE } from "../../../render/panels/order-panel.ts";
import { MENU_SIZE } from "../../../render/panels/paging.ts";
import {
  FATES,
  lossOf,
  type PickedFate,
  type ReportDraft,
  type ReportPanel,
  withFate,
  withKiller,
  wrecksOf,
} from "../../../render/panels/report-draft.ts";
import {
  reportDigest,
  reportForm,
  reportPanelPost,
  rosterDigest,
  shipPanelPost,
  verdictPicked,
} from "../../../render/panels/report-panel.ts";
import type { Post } from "../../../render/post.ts";
import { questionRepairs } from "../../../service/confirmations.ts";
import type { LoadedCampaign } from "../../../service/loaded-campaign.ts";
import { reportPanelOf, sendReport, updateReportDraft } from "../../../service/report-drafts.ts";
import {
  type Call,
  type Command,
  campaignCommand,
  type FormCommand,
  findCampaign,
  flag,
  optionalInteger,
  optionalText,
} from "../../command.ts";
import { BATTLE, battleNow, battleOf } from "../battle.ts";

const panelOf = (loaded: LoadedCampaign, call: Call): ReportPanel =>
  reportPanelOf(loaded, call.caller, battleOf(loaded, call));

function fateIn(call: Call): PickedFate | undefined {
  const [damage, drive] = [optionalInteger(call, "damage"), optionalInteger(call, "drive")];
  if (damage !== undefined) return { damage };
  return drive === undefined ? FATES.find((fate) => fate === call.options.fate) : { drive };
}

/** The ticks of one page replace that page's, and keep what is known of the pilots of ships that stay ticked. */
function withTicks(
  { ships, draft, wrecksKeepDrive }: ReportPanel,
  page: number,
  ticked: readonly string[],
): ReportDraft {
  const first = page * MENU_SIZE;
  return ships.slice(first, first + MENU_SIZE).reduce((sofar, ship, i) => {
    const isTicked = ticked.includes(String(first + i));
    const isAsBefore = isTicked === (lossOf(sofar, ship)?.destroyed ?? false);
    return isAsBefore ? sofar : withFate(sofar, ship, isTicked ? "destroyed" : "unharmed", wrecksKeepDrive);
  }, draft);
}

/** The draft as the control changes it, if it does. */
function edited(panel: ReportPanel, call: Call): ReportDraft | undefined {
  const { draft, ships, preview } = panel;
  const winner = optionalText(call, "winner");
  // What falls follows from who won, until the player says otherwise again.
  if (winner !== undefined) return { ...draft, ...verdictPicked(panel, winner), stakes: [] };
  if (call.options.ticks)
    return withTicks(panel, optionalInteger(call, "page") ?? 0, optionalText(call, "lost")?.split(",") ?? []);
  const stake = optionalInteger(call, "stake");
  if (stake !== undefined) {
    const destroyed = call.options.falls === 1;
    return { ...draft, stakes: preview.stakes.map((each, i) => (i === stake ? { ...each, destroyed } : each)) };
  }
  const [wreck, killer] = [ships[optionalInteger(call, "wreck") ?? -1], optionalInteger(call, "killer")];
  if (wreck && killer !== undefined) return withKiller(draft, wreck, ships[killer]);
  const [ship, fate] = [ships[optionalInteger(call, "ship") ?? -1], fateIn(call)];
  return ship && fate && withFate(draft, ship, fate, panel.wrecksKeepDrive);
}

/** The wreck that was asked for. Once that has its answer, the next one that nobody is credited with. */
function killsPanel(panel: ReportPanel, call: Call, index: number): Post {
  const wrecks = wrecksOf(panel);
  const asked = wrecks.find((wreck) => wreck === panel.ships[index]);
  const open = wrecks.slice(asked ? wrecks.indexOf(asked) + 1 : 0).find((wreck) => !lossOf(panel.draft, wreck)?.by);
  const wreck = optionalInteger(call, "killer") === undefined ? (asked ?? open ?? wrecks[0]) : open;
  const turned = { wrecks: optionalInteger(call, "wrecks"), killers: optionalInteger(call, "killers") };
  return wreck ? killsPanelPost(panel, wreck, turned) : reportPanelPost(panel);
}

function edit(loaded: LoadedCampaign, call: Call): Post {
  const before = panelOf(loaded, call);
  if (optionalText(call, "v") !== rosterDigest(before)) return reportPanelPost(before, 0, OUT_OF_DATE);
  const draft = edited(before, call);
  if (draft) updateReportDraft(loaded, call.caller, before.battle.number, draft);
  const panel = draft ? panelOf(loaded, call) : before;
  const wreck = optionalInteger(call, "wreck");
  if (wreck !== undefined) return killsPanel(panel, call, wreck);
  const index = optionalInteger(call, "ship");
  if (index === undefined) return reportPanelPost(panel, optionalInteger(call, "page"));
  const ship = panel.ships[index];
  if (!ship || call.options.fate) return reportPanelPost(panel, Math.floor(index / MENU_SIZE));
  return shipPanelPost(panel, ship, {
    damage: optionalInteger(call, "damages"),
    drive: optionalInteger(call, "drives"),
  });
}

export const REPORT_PANEL_COMMANDS: Command[] = [
  campaignCommand({
    name: "battle form",
    options: [BATTLE],
    run: (loaded, call) => reportPanelPost(panelOf(loaded, call)),
  }),
  campaignCommand({ name: "result", run: edit }),
  campaignCommand({
    name: "result send",
    run(loaded, call) {
      const panel = panelOf(loaded, call);
      const { draft, battle } = panel;
      if (draft.winner === undefined || optionalText(call, "v") !== reportDigest(panel))
        return reportPanelPost(panel, 0, OUT_OF_DATE);
      if (!flag(call, "sure")) questionRepairs(battle.number, battle.inside?.forces ?? [], draft.losses);
      return battleNow(sendReport(loaded, call.caller, battle.number, draft), call, battle.number);
    },
  }),
];

/** Typing starts from what the menus have gathered. */
export const resultForm: FormCommand = {
  name: "result form",
  form(call) {
    const loaded = findCampaign(call);
    const flags = (loaded.game.marks ?? []).flatMap(({ mark, flag }) => (flag ? [mark] : []));
    return reportForm(panelOf(loaded, call), flags);
  },
};

import { PUBLIC } from "../../../engine/view.ts";
import type { Scene } from "../../../render/scene.ts";
import { calendarForm, calendarPanel } from "../../../render/time/calendar-panel.ts";
import { type LoadedCampaign, requireReferee, sceneFor } from "../../../service/loaded-campaign.ts";
import { refuse } from "../../../service/refusals.ts";
import { type Call, campaignCommand, type FormCommand, findCampaign, text } from "../../command.ts";

function sceneOf(loaded: LoadedCampaign, { caller }: Call): Scene {
  requireReferee(loaded, caller);
  return sceneFor(loaded, PUBLIC);
}

export const refCalendar = campaignCommand({
  name: "ref calendar",
  forReferee: true,
  run: (loaded, call) => calendarPanel(sceneOf(loaded, call)),
});

export const refCalendarForm: FormCommand = {
  name: "ref calendar form",
  form: (call) =>
    calendarForm(sceneOf(findCampaign(call, true), call), text(call, "which")) ?? refuse({ kind: "spent-button" }),
};

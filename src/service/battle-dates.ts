import { seatsLeft } from "../engine/battle.ts";
import { required } from "../engine/lists.ts";
import { nextDue } from "../intake/time/schedule.ts";
import { parseWhen } from "../intake/time/when.ts";
import { speak, speakerIn } from "./battles.ts";
import type { LoadedCampaign } from "./loaded-campaign.ts";
import { teamOf } from "./seats/teams.ts";
import type { Caller } from "./service.ts";
import { refuse } from "./time/refusals.ts";

function speakOfDate(
  loaded: LoadedCampaign,
  caller: Caller,
  battle: number,
  at: number,
  agrees: boolean,
): LoadedCampaign {
  const by = speakerIn(loaded, caller, battle);
  if (at <= loaded.service.now()) refuse({ kind: "date-is-past" });
  const sides = seatsLeft(required(loaded.world.campaign.battles[battle - 1], "battle"));
  const unmanned = sides.filter((house) => teamOf(loaded, house).length === 0);
  return speak(loaded, caller, { kind: "date", battle, by, at, agrees, unmanned });
}

/** `Saturday 19:00 London` is the next one. */
export function proposeDate(loaded: LoadedCampaign, caller: Caller, battle: number, text: string): LoadedCampaign {
  const now = loaded.service.now();
  const when = parseWhen(text, now);
  if (when.kind === "off") refuse({ kind: "needs-a-date" });
  return speakOfDate(loaded, caller, battle, when.kind === "once" ? when.at : nextDue(when, now), false);
}

export const agreeToDate = (loaded: LoadedCampaign, caller: Caller, battle: number, at: number): LoadedCampaign =>
  speakOfDate(loaded, caller, battle, at, true);

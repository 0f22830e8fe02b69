import { byTeamMate, type TeamMateAction } from "../../render/seats/teams.ts";
import { type LoadedCampaign, seatOf } from "../loaded-campaign.ts";
import { mailSeat } from "../mail/mail.ts";
import type { Notice } from "../mail/notice.ts";
import { wordsOf } from "../words.ts";

/** Sends the others who play this user's house what came of the user's change, under a line that says whose it was. */
export function tellTeamMates(
  loaded: LoadedCampaign,
  userId: string | null,
  did: TeamMateAction,
  result: () => Notice,
): void {
  const own = userId === null ? undefined : seatOf(loaded, userId);
  if (!own) return;
  const others = { ...loaded, seats: loaded.seats.filter((seat) => seat !== own) };
  mailSeat(
    others,
    own.house,
    () => ({ ...result(), heading: byTeamMate(own.userName, did, wordsOf(loaded)) }),
    "answer",
  );
}

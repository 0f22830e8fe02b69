import { takesSeals } from "../../engine/turn.ts";
import { hindsightPost } from "../../render/referee/going-back.ts";
import { recordAction } from "../act.ts";
import { type LoadedCampaign, type StoredCampaign, seatOf } from "../loaded-campaign.ts";
import { announce } from "../mail/mail.ts";
import type { Caller } from "../service.ts";

// A referee who plays can reveal a turn, rewind it and order again. That is as good as a peek, and is treated as one.

/** The caller's house, if it has rivals. */
export function contenderOf(stored: StoredCampaign, { userId }: Caller): string | undefined {
  const house = seatOf(stored, userId)?.house;
  return stored.seats.some((seat) => seat.house !== house) ? house : undefined;
}

/** The caller's house, if a rewind to that turn lets it order again after its rivals' orders have been shown. */
export const hindsightFor = (loaded: LoadedCampaign, caller: Caller, turn: number): string | undefined =>
  turn === loaded.world.campaign.turn && takesSeals(loaded.world) ? undefined : contenderOf(loaded, caller);

export function declareHindsight(rewound: LoadedCampaign, { userId }: Caller, house: string): void {
  recordAction(rewound, { userId, override: true }, { kind: "hindsight", house });
  announce(rewound, hindsightPost(userId, house));
}

import type { Action } from "../engine/decide.ts";
import { speakerIn } from "./battles.ts";
import type { LoadedCampaign } from "./loaded-campaign.ts";
import type { Caller } from "./service.ts";

/** The caller's word for a postponement. Only the battle's own computer houses are named, as they agree to any. */
export function postponementBy(loaded: LoadedCampaign, caller: Caller, battle: number): Action & { kind: "postpone" } {
  const sides = loaded.world.campaign.battles[battle - 1]?.sides ?? [];
  const isComputer = (house: string): boolean => loaded.seats.some((seat) => seat.house === house && seat.computer);
  const agreeing = sides.map(({ house }) => house).filter(isComputer);
  return { kind: "postpone", battle, by: speakerIn(loaded, caller, battle), agreeing };
}

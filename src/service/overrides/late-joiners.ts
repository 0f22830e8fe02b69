import type { World } from "../../engine/campaign.ts";
import { refuseOverride } from "../../engine/override-refusals.ts";
import { entriesAfter } from "../../store/overrides.ts";
import type { Binder } from "../binder.ts";
import { deedOf } from "./deeds.ts";

/** A rewind keeps today's seats, so it cannot go back to before one of today's houses was there. */
export function withLateJoiners(binder: Binder, then: World): World {
  const house = binder.world.campaign.houses.find((each) => !then.campaign.houses.includes(each));
  if (house === undefined) return then;
  const joined = entriesAfter(binder.service.db, binder.id).findLast((entry) => {
    const deed = deedOf(entry);
    return deed.kind === "add-house" && deed.house === house;
  });
  return refuseOverride({ kind: "joined-since", house, turn: joined?.turn ?? binder.world.campaign.turn });
}

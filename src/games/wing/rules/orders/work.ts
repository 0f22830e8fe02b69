import { only } from "../../../../engine/events.ts";
import type { Hex } from "../hex.ts";
import { type Duty, HOLD, type Mission } from "../order.ts";
import type { Flight, Wing } from "../state.ts";
import type { WingPlay } from "../types.ts";
import { isFlying, type Placed, shipsNamed } from "../wing.ts";

/** A force that is free to carry out its mission, now that the battles are over. */
export interface Party<Kind extends Mission["kind"] = Mission["kind"]> {
  wing: Wing;
  flight: Flight;
  mission: Mission & { kind: Kind };
  /** Those on this mission: a carrier may also have ships in its repair bay. */
  ships: Placed[];
  at: Hex;
}

export function partiesOf<Kind extends Mission["kind"]>(wing: Wing, kind: Kind): Party<Kind>[] {
  return wing.flights.flatMap((flight) => {
    const mission = flight.duty.mission as Party<Kind>["mission"];
    if (mission.kind !== kind || flight.spent || flight.held) return [];
    const ships = shipsNamed(wing, flight.ships)
      .filter(isFlying)
      .filter((ship) => ship.duty.mission.kind === kind);
    return ships[0] ? [{ wing, flight, mission, ships, at: ships[0].hex }] : [];
  });
}

const WORK = ["capture", "purge", "deploy", "fetch"] as const;
export type Work = (typeof WORK)[number];
export const isWork = (kind: Mission["kind"]): kind is Work => WORK.some((work) => work === kind);

/** Only a battle's winner goes on to its work. */
export function reportFoiled(play: WingPlay, wing: Wing): void {
  for (const { name, ships, duty, spent, held } of wing.flights) {
    if (held || spent !== "beaten" || !isWork(duty.mission.kind) || !shipsNamed(wing, ships).some(isFlying)) continue;
    play.tell(only(wing.house), { kind: "foiled", force: name, mission: duty.mission });
  }
}

/** The mission is over. The stance stays. */
export function standDown(ships: readonly { duty: Duty }[], mission: Mission = HOLD): void {
  for (const ship of ships) ship.duty = { mission, stance: ship.duty.stance };
}

import { only } from "../../../../engine/events.ts";
import { enter } from "../../../../engine/ledger.ts";
import { isAtStake } from "../battles/held.ts";
import { destroy } from "../losses.ts";
import type { Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { isHostile } from "../wing.ts";
import { partiesOf } from "./work.ts";

/** A force that attacks or captures a hex, and holds it, shoots down the hostile satellites there. */
export function shootSatellites(play: WingPlay, wing: Wing): void {
  const raiders = [...partiesOf(wing, "attack"), ...partiesOf(wing, "capture")].filter(
    (party) => !isAtStake(play.campaign, party.at, party),
  );
  for (const hex of new Set(raiders.filter(({ at, mission }) => at === mission.hex).map(({ at }) => at))) {
    for (const rival of play.campaign.game.wings.filter(({ house }) => isHostile(wing, house))) {
      const satellites = rival.ships.filter((ship) => ship.type === "satellite" && ship.hex === hex);
      if (satellites.length === 0) continue;
      for (const satellite of satellites) destroy(play, rival, satellite);
      const count = satellites.length;
      enter(wing.vp, "kills", count * tablesOf(play.campaign).kills.satellite);
      play.tell(only(wing.house, rival.house), {
        kind: "satellites-shot",
        by: wing.house,
        house: rival.house,
        hex,
        count,
      });
    }
  }
}

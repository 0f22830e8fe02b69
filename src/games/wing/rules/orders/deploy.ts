import { only } from "../../../../engine/events.ts";
import { groupBy } from "../../../../engine/lists.ts";
import type { Installation } from "../figures.ts";
import { freshName } from "../names.ts";
import type { Wing } from "../state.ts";
import { tablesOf } from "../tables.ts";
import type { WingPlay } from "../types.ts";
import { commission } from "../wing.ts";
import { partiesOf, standDown } from "./work.ts";

const CLASSES: Record<Installation, string> = {
  satellite: "Satellite",
  outpost: "Outpost",
  whisper: "Whisper outpost",
  mines: "Minefield",
};

/** One of a kind to a hex, however many forces are there with the order. */
export function deploy(play: WingPlay, wing: Wing): void {
  const parties = partiesOf(wing, "deploy").filter(({ at, mission }) => at === (mission.hex ?? at));
  for (const crew of groupBy(parties, ({ at, mission }) => `${at} ${mission.what}`)) {
    const [{ at: hex, mission, ships }] = crew;
    const { what } = mission;
    const name = wing.stores[what] > 0 ? freshName(wing, CLASSES[what]) : null;
    if (name) {
      const figures = tablesOf(play.campaign).installations[what];
      const design = {
        ...figures,
        class: CLASSES[what],
        type: what,
        drive: 0,
        lyd: null,
        control: null,
        custom: false,
      };
      wing.ships.push({ ...commission(design, name, ships[0]?.squadron ?? "", hex), element: name });
      wing.stores[what] -= 1;
      wing.deeds.push("picket");
    }
    play.tell(only(wing.house), { kind: "deployed", what, name, hex });
    standDown(crew.flatMap((party) => party.ships));
  }
}

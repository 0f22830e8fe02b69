import type { GameChronicle } from "../../../render/standings.ts";
import type { Missions } from "../rules/types.ts";
import { missionTitle, RESULT_WORDS } from "./words.ts";

export const missionsChronicle: GameChronicle<Missions> = {
  gauges: ({ game }) => [
    { title: "Your morale", of: () => game.morale.player },
    { title: "Enemy morale", of: () => game.morale.enemy },
    {
      title: "Warships",
      of: (house) => game.forces.filter((force) => force.house === house).flatMap(({ ships }) => ships).length,
    },
  ],
  digest: (_chapters, { game }) => [
    {
      title: "Missions",
      lines: game.record.map(
        ({ kind, result }, at) => `${missionTitle({ number: at + 1, kind })}, ${RESULT_WORDS[result]}`,
      ),
    },
  ],
};

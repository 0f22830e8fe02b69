import { REFEREE } from "../../src/engine/view.ts";
import { clubMap } from "../../src/games/custom/render/map/picture.ts";
import type { Picture } from "../../src/render/post.ts";
import { act } from "../../src/service/act.ts";
import { createCampaign } from "../../src/service/campaigns.ts";
import { loadCampaign, viewFor } from "../../src/service/loaded-campaign.ts";
import { seatComputer } from "../../src/service/seats/computers.ts";
import { IN_MEMORY, Service } from "../../src/service/service.ts";
import { crowdedView, gridEdition } from "../../tests/games/custom/map/views.ts";
import { callerAt, median, NOBODY } from "./belt.ts";

const [WARM_UP_ROUNDS, ROUNDS] = [5, 11];

/** The referee's whole map of 12 wings, in turn 1. */
function hexCampaign(): () => Picture {
  const service = new Service({ databasePath: IN_MEMORY, newSecret: () => "5e".repeat(32) });
  const referee = callerAt(service, { guildId: "1", channelId: "1" }, "100");
  const { id } = createCampaign(service, referee, "Marches", "wing");
  for (let wing = 0; wing < 12; wing++) seatComputer(loadCampaign(service, id), referee);
  const { loaded } = act(loadCampaign(service, id), NOBODY, { kind: "start" });
  const view = viewFor(loaded, REFEREE);
  return () => loaded.game.presenter.map(view);
}

function clubCampaign(columns: number, rows: number): () => Picture {
  const view = crowdedView(gridEdition("hex", columns, rows), { houses: 12, forces: 100, viewer: REFEREE });
  return () => clubMap(view);
}

/** Median milliseconds from a view to its picture's bytes. The maps take turns. */
export async function mapTimes(): Promise<Record<"hex" | "thousand" | "hundred", number>> {
  const maps = [hexCampaign(), clubCampaign(40, 25), clubCampaign(10, 10)];
  const times = maps.map((): number[] => []);
  for (let round = 0; round < WARM_UP_ROUNDS + ROUNDS; round++) {
    for (const [at, map] of maps.entries()) {
      const start = performance.now();
      await map().draw();
      times[at]?.push(performance.now() - start);
    }
  }
  const [hex = 0, thousand = 0, hundred = 0] = times.map((each) => median(each.slice(WARM_UP_ROUNDS)));
  return { hex, thousand, hundred };
}

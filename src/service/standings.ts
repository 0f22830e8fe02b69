import type { World } from "../engine/campaign.ts";
import { type Refuse, refuser } from "../engine/refusal.ts";
import { PUBLIC, REFEREE, seat, type Viewer } from "../engine/view.ts";
import { chronicleOf } from "../render/chronicle.ts";
import { type Chapter, chartOf, type StandingsNotice } from "../render/standings.ts";
import { eventsOfTurn, storedSnapshot } from "../store/history.ts";
import { type LoadedCampaign, parseWorld, sceneFor, viewFor } from "./loaded-campaign.ts";
import type { StandingsRefusal } from "./refusals.ts";

const refuse: Refuse<StandingsRefusal> = refuser("standings");

/** The world just before each reveal so far. An imported campaign has none from before its import. */
function beforeReveals({ service, id, game, world }: LoadedCampaign): World[] {
  const { turn, phase } = world.campaign;
  if (turn === 0) refuse({ kind: "never-started", ended: phase === "over" });
  const revealed = phase === "battles" || phase === "over" ? turn : turn - 1;
  return Array.from({ length: revealed }, (_, at) => storedSnapshot(service.db, id, at + 1))
    .filter((stored) => stored !== undefined)
    .map((stored) => parseWorld(game, stored));
}

function noticeOf(loaded: LoadedCampaign, viewer: Viewer, worlds: readonly World[]): StandingsNotice {
  const { turn, phase } = loaded.world.campaign;
  const now = viewFor(loaded, PUBLIC);
  // What a turn left behind is what the next one began with.
  const ends = worlds.map((world) => ({ turn: world.campaign.turn - 1, view: viewFor(loaded, PUBLIC, world) }));
  const isRevealed = worlds.at(-1)?.campaign.turn === turn;
  if (phase !== "battles" || !isRevealed) ends.push({ turn: isRevealed ? turn : turn - 1, view: now });
  return {
    kind: "standings",
    scene: sceneFor(loaded, viewer),
    chart: chartOf(now, ends, loaded.game.presenter),
    chronicle: null,
  };
}

/** The chart is the same for everybody. The viewer decides only the next step under it. */
export const standings = (loaded: LoadedCampaign, viewer: Viewer): StandingsNotice =>
  noticeOf(loaded, viewer, beforeReveals(loaded));

/** Discloses every house's secrets, which is why it waits for the end. */
export function chronicle(loaded: LoadedCampaign): StandingsNotice {
  const { service, id, game, world } = loaded;
  if (world.campaign.phase !== "over") refuse({ kind: "not-over" });
  const worlds = beforeReveals(loaded);
  const chapters = worlds.map(
    (then): Chapter => ({
      turn: then.campaign.turn,
      houses: then.campaign.houses,
      viewOf: (house) => viewFor(loaded, seat(house), then),
      told: eventsOfTurn(service.db, id, then.campaign.turn),
    }),
  );
  return {
    ...noticeOf(loaded, PUBLIC, worlds),
    chronicle: chronicleOf(chapters, viewFor(loaded, REFEREE), game.presenter),
  };
}

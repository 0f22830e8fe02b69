import { type Refuse, refuser } from "../engine/refusal.ts";
import { PUBLIC } from "../engine/view.ts";
import { type ClosedTurn, type GazetteRefusal, gazettePost } from "../render/gazette/post.ts";
import type { Post } from "../render/post.ts";
import { eventsOfTurn } from "../store/history.ts";
import { storedSnapshot } from "../store/snapshots.ts";
import { campaignStamp, type LoadedCampaign, parseWorld, viewFor } from "./loaded-campaign.ts";
import { visibleTo } from "./mail/visible-events.ts";
import { storiesOf } from "./stories/stories.ts";

const refuse: Refuse<GazetteRefusal> = refuser("gazette");

export function closedTurn(loaded: LoadedCampaign, turn: number): ClosedTurn {
  const { service, id, game, world } = loaded;
  // The next turn's snapshot is the world that this turn left behind.
  const next = turn < world.campaign.turn ? storedSnapshot(service.db, id, turn + 1) : undefined;
  const heard = visibleTo(PUBLIC, eventsOfTurn(service.db, id, turn));
  const battles = heard.flatMap(({ event }) => ("number" in event ? [event.number] : []));
  return {
    turn,
    heard,
    told: battles.length > 0 ? storiesOf(loaded).filter(({ battle }) => battles.includes(battle ?? 0)) : [],
    ...(next !== undefined && { view: viewFor(loaded, PUBLIC, { ...parseWorld(game, next), drafts: [] }) }),
  };
}

/** A closed turn's gazette, by default the latest. It is the same for every reader. */
export function gazetteFor(loaded: LoadedCampaign, asked?: number): Post {
  const { turn: current, phase } = loaded.world.campaign;
  const latest = phase === "over" ? current : Math.max(0, current - 1);
  const turn = asked ?? latest;
  if (turn < 1 || turn > latest) refuse({ kind: "no-gazette", turn, latest });
  const { heard, told = [], view = viewFor(loaded, PUBLIC) } = closedTurn(loaded, turn);
  return gazettePost({ turn, heard, view, told }, campaignStamp(loaded), loaded.game.presenter);
}

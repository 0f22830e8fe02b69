import { refuse as refuseByRule } from "../engine/refusals.ts";
import type { Viewer } from "../engine/view.ts";
import { eventsOfTurn } from "../store/history.ts";
import { snapshotRow, storedSnapshot } from "../store/snapshots.ts";
import { type LoadedCampaign, parseWorld, sceneFor } from "./loaded-campaign.ts";
import type { Notice } from "./mail/notice.ts";
import { visibleTo } from "./mail/visible-events.ts";
import { refuse } from "./refusals.ts";

/** All that a viewer was told of a turn, by default the last that was revealed: the same whether or not DMs arrive. */
export function turnReport(loaded: LoadedCampaign, viewer: Viewer, asked?: number, hearer = viewer): Notice {
  const { service, id, game, world } = loaded;
  const { turn: current, phase } = world.campaign;
  if (current === 0) refuseByRule({ kind: "wrong-phase", phase });
  const isRevealed = phase !== "orders" && snapshotRow(service.db, id, current) !== undefined;
  const turn = asked ?? Math.max(1, isRevealed ? current : current - 1);
  if (turn < 1 || turn > current) refuse({ kind: "no-such-turn", turn, latest: current });

  // The next turn's snapshot is the world that this turn left behind.
  const next = turn < current ? storedSnapshot(service.db, id, turn + 1) : undefined;
  const then = next === undefined ? world : { ...parseWorld(game, next), drafts: [] };
  // A live message tells of the open turn's first rolls too, so the report behind it has them.
  const turns = asked === undefined && game.presenter.live && turn < current ? [turn, current] : [turn];
  const heard = visibleTo(
    hearer,
    turns.flatMap((each) => eventsOfTurn(service.db, id, each)),
  );
  return { kind: "report", scene: sceneFor(loaded, viewer), mapView: sceneFor(loaded, viewer, then).view, turn, heard };
}

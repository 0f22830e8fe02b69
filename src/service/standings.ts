import { createHash } from "node:crypto";
import { LRUCache } from "lru-cache";
import { type Refuse, refuser } from "../engine/refusal.ts";
import { PUBLIC, type Viewer } from "../engine/view.ts";
import { processIn } from "../platform/child-process.ts";
import { pauses } from "../platform/pauses.ts";
import { chartOf, type Readings, type StandingsNotice } from "../render/standings.ts";
import { eventTexts } from "../store/history.ts";
import { unpackJson } from "../store/packing.ts";
import { pictureSizes, pictureWith } from "../store/pictures.ts";
import { saveSnapshot, snapshotReadings, snapshotRow, snapshotRows, storedSnapshot } from "../store/snapshots.ts";
import type { ChronicleJob, WrittenChronicle } from "./chronicler.node.ts";
import { doneAtOnce } from "./done-at-once.ts";
import { type LoadedCampaign, parseWorld, reload, sceneFor, viewFor } from "./loaded-campaign.ts";
import type { StandingsRefusal } from "./refusals.ts";
import { publicReadings } from "./snapshots.ts";
import { storiesOf } from "./stories/stories.ts";

const refuse: Refuse<StandingsRefusal> = refuser("standings");

const writeChronicle = processIn<ChronicleJob, WrittenChronicle>("chronicler.js", { idleMs: 5000 });

/** A long book takes half a minute to make, and a whole club asks for it on the same evening. */
const books = new LRUCache<string, WrittenChronicle, ChronicleJob>({
  max: 2,
  ttl: 60 * 60_000,
  ttlAutopurge: true,
  ignoreFetchAbort: true,
  fetchMethod: (_key, _stale, { context }) => writeChronicle(context),
});

async function bookOf(job: ChronicleJob): Promise<WrittenChronicle> {
  const pause = pauses();
  const { pictures, snapshots, events, end, ...rest } = job;
  const hash = createHash("sha256").update(JSON.stringify([rest, [...pictures.keys()]]));
  for (const text of [end, ...snapshots.map(({ world }) => world), ...events.map((row) => row.events)])
    hash.update(text);
  await pause();
  return books.forceFetch(hash.digest("hex"), { context: job });
}

function lastRevealed({ world }: LoadedCampaign): number {
  const { turn, phase } = world.campaign;
  if (turn === 0) refuse({ kind: "never-started", ended: phase === "over" });
  return phase === "battles" || phase === "over" ? turn : turn - 1;
}

/** Works out, once, the readings of snapshots that an earlier version stored. Requests are answered between two. */
export async function fillReadings({ service: { db }, id, game }: LoadedCampaign): Promise<void> {
  const pause = pauses();
  for (const { turn } of snapshotReadings(db, id).filter(({ readings }) => !readings)) {
    await pause();
    const row = snapshotRow(db, id, turn);
    if (row && !row.readings)
      saveSnapshot(db, { ...row, readings: publicReadings(game, parseWorld(game, unpackJson(row.world))) });
  }
}

/** The chart is the same for everybody. The viewer decides only the next step under it. */
export function standings(loaded: LoadedCampaign, viewer: Viewer): StandingsNotice {
  const { service, id, game, world } = loaded;
  const { turn, phase } = world.campaign;
  const last = lastRevealed(loaded);
  const readingsAt = (then: number): Readings =>
    publicReadings(game, parseWorld(game, storedSnapshot(service.db, id, then)));
  const revealed = snapshotReadings(service.db, id).filter((each) => each.turn >= 1 && each.turn <= last);
  // What a turn left behind is what the next one began with.
  const ends = revealed.map((each) => ({ turn: each.turn - 1, readings: each.readings ?? readingsAt(each.turn) }));
  const isRevealed = revealed.at(-1)?.turn === turn;
  if (phase !== "battles" || !isRevealed)
    ends.push({ turn: isRevealed ? turn : turn - 1, readings: publicReadings(game, world) });
  return {
    kind: "standings",
    scene: sceneFor(loaded, viewer),
    chart: chartOf(viewFor(loaded, PUBLIC), ends, game.presenter),
    chronicle: null,
  };
}

/** Discloses every house's secrets, which is why it waits for the end. */
export async function chronicle(asked: LoadedCampaign): Promise<StandingsNotice & { chronicle: WrittenChronicle }> {
  await fillReadings(asked);
  const pause = pauses();
  // The end may have been taken back meanwhile. All that is told is read in one go, after this check.
  const loaded = reload(asked);
  const { service, id, record, world } = loaded;
  if (world.campaign.phase !== "over") refuse({ kind: "not-over" });
  const notice = standings(loaded, PUBLIC);
  const snapshots = snapshotRows(service.db, id);
  const pictures = pictureSizes(service.db, id).flatMap(({ hash }) => pictureWith(service.db, hash) ?? []);
  const job = {
    rules: record.rules,
    end: JSON.stringify(world),
    snapshots,
    events: eventTexts(service.db, id),
    done: doneAtOnce(loaded, snapshots),
    stories: storiesOf(loaded),
    pictures: new Map(pictures.map((picture) => [picture.hash, picture])),
    chart: notice.chart,
    drawsMaps: !service.skipPicture,
  };
  await pause();
  const written = await bookOf(job);
  // A story that was taken down meanwhile must not come out in it.
  const standing = storiesOf(reload(loaded)).map(({ number }) => number);
  return job.stories.every(({ number }) => standing.includes(number))
    ? { ...notice, chronicle: written }
    : chronicle(loaded);
}

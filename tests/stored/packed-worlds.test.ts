import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { Service } from "../../src/service/service.ts";
import { fillReadings, standings } from "../../src/service/standings.ts";
import { unpackJson } from "../../src/store/packing.ts";
import { scratchFolder } from "../support/table.ts";

/** `before` is the database as the release left it, and `service` has migrated a copy. */
function migrated() {
  const bytes = gunzipSync(readFileSync(join(import.meta.dirname, "mid-battle/0.2.0/campaigns.db.gz")));
  const [old, databasePath] = ["old.db", "new.db"].map((name) => join(scratchFolder(), name));
  for (const path of [old, databasePath]) writeFileSync(path, bytes);
  return { before: new Sqlite(old), service: new Service({ databasePath }) };
}

const cutBy = (sqlite, id) =>
  sqlite
    .prepare("SELECT events FROM events JOIN cut_events ON event_id = id WHERE override_id = ? ORDER BY id")
    .pluck()
    .all(id)
    .map((json) => JSON.parse(json));

function worldsIn(sqlite, read) {
  const overrides = sqlite.prepare("SELECT * FROM overrides ORDER BY id").all();
  return {
    snapshots: sqlite
      .prepare("SELECT campaign_id, turn, entry, world FROM snapshots ORDER BY 1, 2")
      .all()
      .map((row) => ({ ...row, world: read(row.world) })),
    overrides: overrides.map((row) => {
      const traces = JSON.parse(row.traces);
      traces.events.cut ??= cutBy(sqlite, row.id);
      const snapshots = traces.snapshots.map(({ readings: _, world, ...rest }) => ({
        ...rest,
        world: typeof world === "string" ? read(world) : world,
      }));
      return { ...row, before: read(row.before), after: read(row.after), traces: { ...traces, snapshots } };
    }),
  };
}

test("compression keeps every snapshot and undo step, also the snapshots and events that a rewind holds for its undo", () => {
  const { before, service } = migrated();
  const then = worldsIn(before, JSON.parse);
  expect(then.overrides.flatMap(({ traces }) => traces.snapshots)).toHaveLength(1);
  expect(then.overrides.flatMap(({ traces }) => traces.events.cut)).not.toEqual([]);
  expect(worldsIn(service.db.$client, unpackJson)).toEqual(then);
  expect(service.db.$client.prepare("SELECT traces FROM overrides").pluck().all().join()).not.toMatch(
    /"world":\{|"cut":/,
  );
  before.close();
  service.close();
});

test("the standings of older turns are worked out once, and then need no snapshot's world", async () => {
  const { before, service } = migrated();
  const ore = () => standings(loadCampaign(service, 1), { kind: "public" }).chart.panels[0].series;
  // Colos, Espan and Sigurd, just before the reveals of turns 1 to 3.
  const expected = [
    [0, 0, 5],
    [0, 7, 11],
    [0, 0, 0],
  ];
  expect(ore()).toEqual(expected);
  await fillReadings(loadCampaign(service, 1));
  service.db.$client.exec("UPDATE snapshots SET world = ''");
  expect(ore()).toEqual(expected);
  before.close();
  service.close();
});

import { expect, test } from "vitest";
import { attempt } from "../../src/engine/refusal.ts";
import { bundled, snapshotsIn } from "../../src/service/data/bundles.ts";
import { readArchive } from "../../src/service/data/read.ts";
import { packJson, packText } from "../../src/store/packing.ts";
import { dataTable, forged, MID_CAMPAIGN } from "./support.ts";

const MB = 2 ** 20;

test.each([
  [0, 0, []],
  [2, 10, ["object", "object"]],
  [2, MB, ["string"]],
  [3, 7 * MB, ["string", "string"]],
])("%i snapshots of %i characters come back as they went in", (count, length, kinds) => {
  const given = Array.from({ length: count }, (_, at) => ({
    turn: at + 1,
    entry: at || null,
    world: { name: "Þór\n🚀", padding: "x".repeat(length) },
  }));
  const rows = bundled(given.map((each) => ({ ...each, world: packJson(each.world) })));
  expect(rows.map((row) => typeof row)).toEqual(kinds);
  expect([...snapshotsIn(rows)]).toEqual(given);
});

test("a large campaign's export is bundled, imported and rewound, and a bad bundle is refused by name", async () => {
  const { play, exported, testBot } = await dataTable();
  await play(MID_CAMPAIGN);
  const plain = (await exported("ref")).json();
  const padded = { ...plain.snapshots[0].world, padding: "x".repeat(MB) };
  testBot.service.db.$client.prepare("UPDATE snapshots SET world = ?").run(packJson(padded));
  const { bytes, json } = await exported("ref");
  expect([bytes.length < MB / 10, typeof json().snapshots[0]]).toEqual([true, "string"]);
  await play(`ref: /campaign delete
    ref presses: Confirm
    ref: /campaign import file:the-belt.json
    ref: /ref rewind turn:1
    ref presses: Confirm
    public sees campaign.turn = 1
    ana sees Espan.ore = 0`);

  const refusalOf = (bundle) =>
    attempt(() => readArchive(forged(plain, (parts) => Object.assign(parts, { snapshots: [bundle] })))).refusal;
  for (const bundle of ["not packed", packText("{"), packText(`${" ".repeat(65 * MB)}{}`)])
    expect(refusalOf(bundle)).toMatchObject({ kind: "bad-part", part: "snapshots" });
  expect(refusalOf(packJson({ ...plain.snapshots[0], turn: -1 }))).toMatchObject({ part: "snapshots[0].turn" });
});

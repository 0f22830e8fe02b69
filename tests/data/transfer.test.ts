import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { factsInChannel } from "../../src/service/practice.ts";
import { CASES, START, TWO_HOUSES } from "../support/table.ts";
import { dataTable, forged, MID_CAMPAIGN } from "./support.ts";

const THERE = " in other/hall";
const sha256 = (text) => createHash("sha256").update(text).digest("hex");

function factsThere({ testBot, standIn, user }, name) {
  const { id: channelId, guildId } = standIn.channel("other", "hall");
  return Object.fromEntries(factsInChannel(testBot.service, { guildId, channelId }, user(name).id));
}

test("a running campaign's export goes only to a referee, is announced, and has no secret", async () => {
  const { play, exported, testBot } = await dataTable();
  await play(
    `${MID_CAMPAIGN}!(export-is-secret) ana: /campaign export\n!(export-is-secret) ana dm: /campaign export\n!(export-is-secret) cy: /campaign export`,
  );
  const file = await exported("ref");
  expect(file.name).toBe("the-belt.json");
  expect(file.said.to("public")).toContain("exported the campaign");
  expect(file.said.of("public").flatMap(({ files }) => files)).toEqual([]);
  const secret = testBot.service.db.$client.prepare("SELECT secret FROM campaigns").pluck().get();
  expect(file.bytes.includes(secret)).toBe(false);
  expect(file.json().dice).toEqual({ hash: sha256(secret), secret: null, earlier: [] });
});

test("a referee who plays must peek before exporting", async () => {
  const { play, exported } = await dataTable();
  await play(`${TWO_HOUSES.replace("ref:", "ana:")}ana: /campaign start`);
  expect((await play("!(must-peek) ana: /campaign export")).to("ana")).toContain("/ref peek");
  await play("ana: /ref peek");
  expect((await exported("ana")).json().rules).toBe("asteroid");
});

test("an ended campaign's export goes to anyone in it, with the secret that was published", async () => {
  const { play, exported } = await dataTable();
  const end = await play(
    `${MID_CAMPAIGN}ref: /campaign end\nref presses: Confirm\n!(not-a-member) cy: /campaign export`,
  );
  const { secret } = (await exported("bo")).json().dice;
  expect(secret).toMatch(/^[\da-f]{64}$/);
  expect(end.to("public")).toContain(secret);
});

test("a campaign moves to another server whole, and plays on there under a new secret", async () => {
  const table = await dataTable();
  const { play, exported, facts } = table;
  await play(`${MID_CAMPAIGN}ref: /ref deadline when:3d\nref: /ref dice roll:"richness A6" faces:6`);
  const report = (await play("ana: /report turn:1")).of("ana")[0].embeds[0].description;
  const before = (await exported("ref")).json();
  await play(
    "!(channel-taken) cy: /campaign import file:the-belt.json\n!(needs-channel) cy dm: /campaign import file:the-belt.json",
  );
  const arrival = await play(`cy${THERE}: /campaign import file:the-belt.json`);
  for (const name of ["ana", "bo"]) expect(factsThere(table, name)).toEqual(facts(name));
  expect(factsThere(table, "cy")).toEqual(facts("ref"));
  await play(`!(not-referee) ref${THERE}: /ref show`);

  const after = (await exported("cy", THERE)).json();
  expect(after.dice.hash).not.toBe(before.dice.hash);
  expect(arrival.to("public")).toContain(after.dice.hash);
  for (const part of ["world", "seats", "events", "snapshots", "faces"]) expect(after[part]).toEqual(before[part]);
  expect(after.clock.deadlines.dues).toEqual(before.clock.deadlines.dues);
  expect(after.journal.slice(0, -1)).toEqual(before.journal);
  expect(after.clock.schedule).toEqual({ kind: "span", ms: 3 * 24 * 3600 * 1000 });
  expect((await play(`ana${THERE}: /report turn:1`)).of("ana")[0].embeds[0].description).toBe(report);

  // Only Ana has acted there.
  expect(arrival.of("bo")).toEqual([]);
  const reveal = await play(`cy${THERE}: /ref reveal`);
  expect(reveal.to("ana")).toContain("A6");
  expect(reveal.of("bo")).toEqual([]);
  expect(factsThere(table, "ana")).toMatchObject({ "campaign.turn": 3, "A6.richness": "rich" });
  expect(facts("ana")["campaign.turn"]).toBe(2);
});

test("a campaign of another game moves too", async () => {
  const table = await dataTable();
  await table.play(readFileSync(join(CASES, "missions-first-contact.txt"), "utf8"));
  const { service } = table.testBot;
  const referee = service.db.$client.prepare("SELECT user_id FROM referees").pluck().get();
  const { name } = table.standIn.members().find(({ id }) => id === referee);
  await table.play(`${name}: /ref peek`);
  const file = await table.exported(name);
  await table.play(`${name}${THERE}: /campaign import file:${file.name}`);
  expect(factsThere(table, name)).toEqual(table.facts(name));
});

test("an export past a megabyte is compressed, and is taken both so and unpacked, past the size of a sheet", async () => {
  const { play, exported, attach, testBot } = await dataTable();
  await play(`${TWO_HOUSES}${START}`);
  testBot.service.db.$client
    .prepare("UPDATE journal SET action = json_set(action, '$.padding', ?) WHERE id = 1")
    .run("x".repeat(3 * 2 ** 20));
  const packed = await exported("ref");
  expect([packed.name, packed.bytes.length < 2 ** 16]).toEqual(["the-belt.json.gz", true]);
  attach("the-belt.json", gunzipSync(packed.bytes));
  await play(`cy${THERE}: /campaign import file:the-belt.json`);
  await play("cy in other/annex: /campaign import file:the-belt.json.gz");
});

test("a file that does not hang together is refused, and leaves no campaign", async () => {
  const { play, exported, attach } = await dataTable();
  await play(MID_CAMPAIGN);
  const parts = (await exported("ref")).json();
  attach(
    "bad.json",
    forged(parts, ({ world }) => world.campaign.game.houses.pop()),
  );
  const refused = await play(
    `!(unplayable) cy${THERE}: /campaign import file:bad.json\n!(no-campaign-here) cy${THERE}: /status`,
  );
  expect(refused.to("cy")).toContain("does not hang together");
});

test("an imported campaign keeps its log, and can be rewound", async () => {
  const table = await dataTable();
  const { play, exported } = table;
  await play(`${MID_CAMPAIGN}
ref: /ref set key:Espan.ore value:50
ref: /ref set key:Colos.ore value:60
ref: /ref undo
ref presses: Confirm`);
  await exported("ref");
  await play(`ref${THERE}: /campaign import file:the-belt.json`);
  const log = (await play(`ref${THERE}: /ref log`)).to("ref");
  expect(log.match(/.*\n.*since taken back/g)).toEqual([expect.stringContaining("Colos.ore")]);
  await play(`!(no-override) ref${THERE}: /ref undo\nref${THERE}: /ref rewind turn:1\nref presses: Confirm`);
  expect(factsThere(table, "ana")).toMatchObject({ "campaign.turn": 1, "Espan.ore": 0 });
});

import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { tryExport } from "../../src/discord/import-trial.ts";
import { attempt } from "../../src/engine/refusal.ts";
import { MOST_UNPACKED_BYTES } from "../../src/service/data/envelope.ts";
import { readArchive } from "../../src/service/data/read.ts";
import { wordRefusal } from "../../src/service/wording.ts";
import { dataTable, forged, MID_CAMPAIGN } from "./support.ts";

let made;
async function sample() {
  if (!made) {
    const { play, exported } = await dataTable();
    await play(MID_CAMPAIGN);
    made = await exported("ref");
  }
  return made;
}

const refusalOf = (bytes) => attempt(() => tryExport(Buffer.from(bytes))).refusal;

test("layout, key order, encoding and compression make no difference", async () => {
  const { bytes, json } = await sample();
  const reversed = (_key, value) =>
    value?.constructor === Object ? Object.fromEntries(Object.entries(value).reverse()) : value;
  const text = `\ufeff${JSON.stringify(json(), reversed, 2).replaceAll("\n", "\r\n")}`;
  const forms = [
    Buffer.from(text),
    Buffer.from(text, "utf16le"),
    Buffer.from(text, "utf16le").swap16(),
    gzipSync(bytes),
  ];
  const read = (form) => {
    const { events, ...archive } = readArchive(form);
    return { ...archive, events: events.map((row) => JSON.parse(row.events)) };
  };
  for (const form of forms) expect(read(form)).toEqual(read(bytes));
});

test("what is no export, or a damaged or newer one, is refused for what it is", async () => {
  const { bytes, json } = await sample();
  const zeros = gzipSync(Buffer.alloc(2 ** 20));
  const cases = [
    ["", "not-an-export"],
    ["name,class\nDart,scout", "not-an-export"],
    ["[1]", "not-an-export"],
    [bytes.subarray(0, bytes.length / 2), "cut-short"],
    [gzipSync(bytes).subarray(0, 500), "cut-short"],
    [Buffer.concat(Array(MOST_UNPACKED_BYTES / 2 ** 20 + 1).fill(zeros)), "unpacks-too-big"],
    [JSON.stringify({ ...json(), version: 3 }), "newer-format"],
    [bytes.toString().replace('"area":"E3"', '"area":"E4"'), "edited"],
    [JSON.stringify({ ...json(), checksum: undefined }), "edited"],
    [forged(json(), (parts) => Object.assign(parts, { rules: "chess" })), "unknown-game"],
  ];
  for (const [file, kind] of cases) {
    expect(refusalOf(file).kind).toBe(kind);
    expect(wordRefusal(refusalOf(file))).not.toContain("undefined");
  }
});

test.each([
  [
    "world.campaign.game.houses[0].ships[0].area",
    ({ world }) => Object.assign(world.campaign.game.houses[0].ships[0], { area: "Z99" }),
  ],
  ["world.campaign.turn", ({ world }) => Object.assign(world.campaign, { turn: 1e9 })],
  ["world.campaign.houses", ({ world }) => world.campaign.houses.push("espan")],
  ["world.campaign.houseRules", ({ world }) => Object.assign(world.campaign.houseRules, { auto_kill: 1e9 })],
  ["world.campaign.battles", ({ world }) => Object.assign(world.campaign.battles[0], { number: 7 })],
  ["world.drafts", ({ world }) => Object.assign(world.drafts[0], { house: "Nobody" })],
  ["seats", ({ seats }) => Object.assign(seats[0], { userId: seats[1].userId })],
  ["seats[0].userId", ({ seats }) => Object.assign(seats[0], { userId: "@everyone" })],
  ["dice", ({ dice }) => Object.assign(dice, { secret: "0".repeat(64) })],
  ["clock", ({ clock }) => Object.assign(clock, { schedule: { kind: "span", ms: 1 } })],
  [
    "clock",
    ({ clock }) => Object.assign(clock, { schedule: { kind: "weekly", days: [1], hour: 1, minute: 0, zone: "Mars" } }),
  ],
  ["snapshots", ({ snapshots }) => snapshots.push(snapshots[0])],
  ["faces", ({ faces }) => faces.push(faces[0])],
])("with its checksum made good, a fault at %s is still named", async (part, edit) => {
  expect(refusalOf(forged((await sample()).json(), edit))).toMatchObject({ kind: "bad-part", part });
});

test.each([
  ["a house that the game lacks", ({ world }) => world.campaign.game.houses.pop()],
  ["such a house in a snapshot", ({ snapshots }) => snapshots[0].world.campaign.game.houses.pop()],
  ["an event of no known kind", ({ events }) => Object.assign(events.at(-1)[0].event, { kind: "mutiny" })],
  [
    "a private event without its figures",
    ({ events }) =>
      Object.assign(events.flat().find(({ event }) => event.kind === "battle-account").event, { casualties: 1 }),
  ],
])("the trial finds %s", async (_what, edit) => {
  const { bytes, json } = await sample();
  expect(refusalOf(bytes)).toBeUndefined();
  expect(refusalOf(forged(json(), edit))).toMatchObject({ kind: "unplayable" });
});

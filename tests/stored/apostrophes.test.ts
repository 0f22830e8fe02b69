import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { verifyExport } from "../../src/service/data/verify.ts";
import { scratchFolder, startBot } from "../support/table.ts";

const folder = join(import.meta.dirname, "apostrophes");
const unpacked = (name) => gunzipSync(readFileSync(join(folder, name)));

const KEPT_APART = `ana sees O'Rell/Tam'ru.area = E4
  ana sees O'Rell/Tam’ru.area = E2
  ana sees no O’Rell.base
  ana dm: Ka’i: move E1; Tam'ru: move E5
  ana sees O'Rell/Tam’ru.order = move E1
  ana sees O'Rell/Tam'ru.order = move E5
  ref: /ref set key:"O’Rell.ore" value:40
  ref: /ref set key:"O'Rell.ore" value:30
  public sees O’Rell.ore = 40
  public sees O'Rell.ore = 30
  ref: /ref ships house:"O'Rell" add:"Moth (60 pts, drive 15, hull 20)"
  ref: /ref ships house:"O'Rell" remove:"Tam’ru"
  ana sees no O'Rell/Tam’ru.area
  ana sees O'Rell/Tam'ru.area = E4`;

test("houses and ships that differ only by their apostrophe play on, and meet the dice that they always would", async () => {
  const databasePath = join(scratchFolder(), "stored.db");
  writeFileSync(databasePath, unpacked("campaigns.db.gz"));
  const { play } = await startBot({ databasePath });
  // Version 0.2.0 rolls 3 and 10 for O'Rell, whose `+2` set 2; the entered 2 and a 4 for O’Rell; 1 and 6 for the Foxes.
  await play(`cy dm: Miners: mine A1; submit
    public sees O'Rell.ore = 15
    public sees O’Rell.ore = 6
    public sees 🦊 Foxes.ore = 7
    ${KEPT_APART}`);
});

test("their export is imported", async () => {
  const { play } = await startBot({ folder });
  await play(`ref: /campaign import file:twins.json.gz\nana: /status\nref: /ref reveal\n${KEPT_APART}`);
});

test("an ended campaign with a curly apostrophe and an emoji in its rolls' names still verifies", async () => {
  const verdict = await verifyExport(unpacked("ended.json.gz"));
  expect(verdict).toMatchObject({ checked: 5, entered: 1 });
  expect(verdict.fault).toBeUndefined();
});

import { existsSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";
import * as schema from "../../src/store/schema.ts";
import { OWN_ROWS } from "../../src/store/transfer/erase.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { dataTable, MID_CAMPAIGN } from "./support.ts";

/** The bytes on disk, freed pages and the write-ahead log included. */
const isOnDisk = (path, text) =>
  [path, `${path}-wal`].some((file) => existsSync(file) && readFileSync(file).includes(text));

test("deleting a campaign asks first, leaves no trace of it on disk, and spares the others", async () => {
  const { play, databasePath } = await startBot({ onDisk: true });
  await play(
    `${MID_CAMPAIGN}cy in club/annex: /campaign new name:Spared rules:asteroid\n!(not-referee) ana: /campaign delete`,
  );
  await play("ref: /campaign delete\npublic sees campaign.turn = 2");
  expect(isOnDisk(databasePath, "Espan")).toBe(true);
  const deleted = await play("ref presses: Confirm\npublic sees no campaign.turn");
  for (const name of ["public", "ana", "bo"]) expect(deleted.to(name)).toContain("deleted **The Belt**");
  for (const text of ["Espan", "Dart 1", "richness A5"]) expect(isOnDisk(databasePath, text)).toBe(false);
  await play(
    "!(campaign-gone) ref presses: Confirm\n!(no-campaign-of-yours) ana dm: Miners: mine A5\ncy in club/annex: /status",
  );
});

test("a Confirm from an earlier turn deletes nothing", async () => {
  const { play } = await startBot();
  await play(
    `${TWO_HOUSES}${START}ref: /campaign delete\nref: /ref reveal\n!(earlier-turn) ref presses: Confirm\npublic sees campaign.turn = 2`,
  );
});

test("forgetting a user vacates the seats, and takes the id and name off the disk", async () => {
  const { play, user, databasePath, exported } = await dataTable({ onDisk: true });
  const { id } = user("zephyrine");
  await play(`${MID_CAMPAIGN.replaceAll(/^ana\b/gm, "zephyrine")}
ref: /ref add player:@zephyrine
ref: /ref set key:Espan.ore value:9 reason:"as <@${id}> asked"
zephyrine in club/annex: /campaign new name:Other rules:asteroid
zephyrine in club/annex: /join house:Lyra
zephyrine dm: /combat start rules:navy`);
  const question = await play("zephyrine: /forget\nzephyrine sees Espan.base = E3");
  expect(question.to("zephyrine")).toContain(": your seat as **Lyra** and your place as its only referee");
  expect(isOnDisk(databasePath, id)).toBe(true);

  const gone = await play(
    "zephyrine presses: Confirm\nzephyrine sees no Espan.base\npublic sees Espan.submitted = yes",
  );
  expect(gone.to("public")).toContain("The player of **Espan** has had their data deleted");
  for (const text of [id, "zephyrine"]) expect(isOnDisk(databasePath, text)).toBe(false);
  expect((await play("!(not-referee) bo in club/annex: /campaign start")).to("bo")).toContain("Manage Server");

  await exported("ref");
  await play(`
ref in other/hall: /campaign import file:the-belt.json
ref: /ref seat house:Espan player:@cy
bo: /submit
public sees campaign.turn = 3`);
});

test("no table with a user's id is overlooked", () => {
  const known = [schema.seats, schema.journal, ...OWN_ROWS];
  const overlooked = Object.entries(schema).filter(([, table]) => "userId" in table && !known.includes(table));
  expect(overlooked.map(([name]) => name)).toEqual([]);
});

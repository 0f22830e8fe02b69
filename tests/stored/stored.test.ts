import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { scratchFolder, startBot } from "../support/table.ts";

// Each folder holds what that version made of campaigns.txt, gzipped. None is ever made again: they must go on opening.
const VERSIONS = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

// The battle's report stands, Miner 1 rolls the 4 that was entered, and 7 + 4 passes ten.
const BELT = `ana: /battle confirm
  public sees campaign.turn = 3
  ana sees Espan/Condor.damage = 9
  public sees Espan.ore = 11
  public sees Espan.ap = 2
  ref: /ref rewind turn:1
  ref presses: Confirm
  ref: /ref reveal
  public sees Espan.ore = 7`;

describe.for(VERSIONS)("what version %s stored", (version) => {
  const folder = join(import.meta.dirname, version);

  test("its database opens, and every game in it plays on", async () => {
    const databasePath = join(scratchFolder(), "stored.db");
    writeFileSync(databasePath, gunzipSync(readFileSync(join(folder, "campaigns.db.gz"))));
    const { play } = await startBot({ databasePath });
    await play(`${BELT}
      public sees combat/Cruiser.hull = 6
      ana: /combat undo
      public sees combat/Cruiser.hull = 8`);
    const said = await play(`cy in home/rim: /submit
      cy in home/rim: /report turn:1
      eve in home/marches: /submit
      ref in home/marches: /ref show key:"Devon/Dart 1.hex"`);
    expect(said.to("cy")).toContain("3-3 → 2-2");
    expect(said.to("ref")).toContain("A14-2.4");
  });

  test.for([
    ["belt", BELT],
    ["rim", "cy sees Home/Jaguar.box = 3-3\ncy: /submit"],
    ["marches", "eve: /submit\ndee sees Devon/Dart 1.hex = A14-2.4"],
  ])("its export %s is imported, and plays on", async ([name, script]) => {
    const { play } = await startBot({ folder });
    await play(`ref: /campaign import file:${name}.json.gz\n${script}`);
  });
});

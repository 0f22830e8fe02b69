import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { verifyExport } from "../../src/service/data/verify.ts";
import { duel, S } from "../games/wing/table.ts";
import { START, scratchFolder, startBot, THREE_HOUSES, TWO_HOUSES } from "../support/table.ts";
import { refused } from "./support.ts";

/** 800 points attack 360. */
const CLASH = `ana dm: Bravo: move E5; submit
bo dm: Fang: attack Espan at E5; submit
`;
const chances = (text) => [...text.matchAll(/\*\*(\w+)\*\*: (\d+)% to win/g)].map(([, house, wins]) => [house, +wins]);

test("the briefing, the button and the command give the sides the same chances, and nobody else any", async () => {
  const table = await startBot();
  const briefed = await table.play(`${THREE_HOUSES}${START}cy dm: submit\n${CLASH}`);
  const shown = chances(briefed.to("ana"));
  expect(shown.map(([house]) => house)).toEqual(["Colos", "Espan"]);
  expect(shown[0][1]).toBeGreaterThan(90);
  expect(chances(briefed.to("bo"))).toEqual(shown);
  expect(briefed.to("cy") + briefed.to("public")).not.toContain("% to win");
  const asked = await table.play("ana presses: Odds\nbo: /battle odds\nref: /battle odds");
  for (const user of ["ana", "bo", "ref"]) expect(chances(asked.to(user))).toEqual(shown);
  expect(asked.to("ana")).toContain("of 3 ships on average");
  await refused(table, "not-in-battle", "cy: /battle odds battle:1", "battle 1");

  const quick = await table.play("ref: /ref rule name:calculation value:quick\nana: /battle odds");
  expect(chances(quick.to("ana"))).toEqual([
    ["Colos", 69],
    ["Espan", 31],
  ]);
  await table.play("ref: /battle auto");
  await refused(table, "battle-over", "ana: /battle odds battle:1", "attle 1");
});

test("a fought battle credits its kills, meets the same dice after a rewind, and is verified", async () => {
  const table = await startBot();
  await table.play(`${TWO_HOUSES}${START}${CLASH}`);
  await refused(table, "quick-roll", 'ref: /ref dice roll:"hit Espan/Lance 1" faces:1', "value:quick");
  const told = await table.play(`ref: /ref dice roll:"battle 1" faces:1
ref: /battle auto
public sees battle 1.winner = Colos`);
  expect(told.to("ana")).toMatch(/D100: 1 \(table die\)\.\nRound 1: Colos had the edge.*Espan was wiped out/s);
  expect(told.to("public")).not.toContain("Round");
  const kills = [1, 2, 3, 4].map((n) => table.facts("bo")[`Colos/Raider ${n}.kills`]);
  expect(kills.reduce((a, b) => a + b)).toBe(3);

  const again = "ref: /ref rewind turn:1\nref presses: Confirm\nref: /ref reveal\nana: /battle odds\nref: /battle auto";
  const first = table.facts("ref");
  await table.play(again);
  expect(table.facts("ref")).toEqual(first);
  const said = await table.play("ref: /campaign end\nref presses: Confirm\nref: /campaign export");
  const { fault, entered } = verifyExport(said.of("ref").flatMap(({ files }) => files)[0].bytes);
  expect([fault, entered]).toEqual([undefined, 2]);
});

test("the hex campaign is quick unless it chooses, and then takes two rolls for a battle", () => {
  const table = duel();
  expect(table.fact("campaign.calculation")).toBe("quick");
  table.act({ kind: "house-rule", name: "calculation", value: "fought" });
  table.start().turn({ Espan: `Blue: attack ${S(5)} auto`, Colos: `Blue: attack ${S(5)} auto` });
  const rolls = table.rolls.map(({ name }) => name).filter((name) => /^(battle|shots|hit|wound) /.test(name));
  expect(rolls).toEqual(["battle 1", "shots 1"]);
});

test("a campaign of an earlier version is quick, also after a rewind, an undo or an import", async () => {
  const folder = join(import.meta.dirname, "../stored/mid-battle/0.2.0");
  const databasePath = join(scratchFolder(), "stored.db");
  writeFileSync(databasePath, gunzipSync(readFileSync(join(folder, "campaigns.db.gz"))));
  const QUICK = "public sees campaign.calculation = quick";
  const script = `${QUICK}
ref: /ref rule name:calculation value:fought
ref: /ref rewind turn:2
ref presses: Confirm
${QUICK}`;
  await (await startBot({ databasePath })).play(`ref: /ref undo\nref presses: Confirm\n${script}`);
  await (await startBot({ folder })).play(`ref: /campaign import file:belt.json.gz\n${script}`);
});

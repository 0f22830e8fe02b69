import { expect, test } from "vitest";
import { readLosses } from "../../src/intake/losses/read.ts";
import { duel, S } from "../games/wing/table.ts";
import { FORCES } from "../intake/losses-table.ts";
import { handOn, open } from "../panels/hands.ts";
import { startBot } from "../support/table.ts";
import { ASSAULT, refused } from "./support.ts";

function read(text) {
  const result = readLosses(text, FORCES, "Espan", ["base"]);
  if (!result.ok) return result.refusal.kind;
  return result.value.losses
    .map(({ ship, destroyed, pilotKilled, damage, by }) =>
      [ship, destroyed && "x", pilotKilled && "pilot", damage, by && `${by.house}/${by.ship}`]
        .filter(Boolean)
        .join(" "),
    )
    .join("; ");
}

test.each([
  ["Wasp 1 destroyed by Dart 2", "Wasp 1 x Espan/Dart 2"],
  ["Colos/Wasp 1 destroyed pilot killed by Espan/Dart 2", "Wasp 1 x pilot Espan/Dart 2"],
  ["wasp 1 was shot down by my dart 2, pilot killed", "Wasp 1 x pilot Espan/Dart 2"],
  ["wasps 1 and 2 killed by the Condor", "Wasp 1 x Espan/Condor; Wasp 2 x Espan/Condor"],
  ["Wasp 1 destroyed by Dart 2, Wasp 2 destroyed", "Wasp 1 x Espan/Dart 2; Wasp 2 x"],
  ["Wasp 1 destroyed by Dart 2, Dart 3 took 4", "Wasp 1 x Espan/Dart 2; Dart 3 4"],
  ["I lost Dart 1 by Wasp 2, Dart 2 by Wasp 3", "Dart 1 x Colos/Wasp 2; Dart 2 x Colos/Wasp 3"],
  ["Lost:\nDart 1 by Wasp 2", "Dart 1 x Colos/Wasp 2"],
  ["Wasp 1 destroyed by Miner 1", "Wasp 1 x Espan/Miner 1"],
  ["Dart 1 killed by Miner 1", "Dart 1 x Colos/Miner 1"],
  ["Wasp 1 destroyed by Dart 2 and 3", "which-killer"],
  ["Wasp 1 destroyed by Condor and Lance 1, Wasp 2 destroyed", "which-killer"],
  ["Wasp 1 destroyed by Condor, Lance 1, Wasp 2 destroyed", "which-killer"],
  ["Wasp 1 destroyed by the darts", "which-killer"],
  ["Wasp 1 destroyed by Espan", "which-killer"],
  ["Wasp 1 destroyed by", "which-killer"],
  ["Wasp 1 by Dart 2", "which-killer"],
  ["Wasp 1 destroyed by Condor, took 7", "run-on"],
  ["Wasp 1 destroyed by Condor; Wasp 1 destroyed by Dart 1", "said-twice"],
])("%j reads as %j", (text, reading) => expect(read(text)).toBe(reading));

test("a kill is its ship's secret, needs a wreck and an enemy, and follows a corrected report", async () => {
  const table = await startBot();
  const report = (losses) => `ref: /battle report battle:1 winner:Espan losses:"${losses}"`;
  await table.play(ASSAULT);
  await refused(table, "killer-not-enemy", report("Dart 1 destroyed by Condor"), "is no enemy of **Dart 1**");
  await refused(table, "kill-without-wreck", report("Raider 1 damage 3 by Condor"), "is not destroyed");
  const said = await table.play(`${report("Raider 1, 2 destroyed by Condor; Condor destroyed by Raider 1")}
ana sees Espan/Condor.kills = 2
ana sees Espan/Dart 1.kills = 0
bo sees Colos/Raider 1.kills = 1
bo sees no Espan/Condor.kills
public sees no Espan/Condor.kills`);
  expect(said.to("bo")).toContain("**destroyed** by Espan/Condor");
  expect(said.to("public")).not.toContain("by Espan/Condor");
  const shown = await table.play(`${report("Raider 1 destroyed by Dart 1")}
ana sees Espan/Condor.kills = 0
ana sees Espan/Dart 1.kills = 1
bo sees Colos/Raider 1.kills = 0
ref: /ref set key:"Espan/Dart 1.kills" value:5
ana: /fleet show`);
  expect(shown.to("ana")).toContain("hull 20, 5 kills, 60 pts");
  expect(shown.to("ana")).toContain("hull 20, 60 pts");
});

test("the report panel asks who destroyed each wreck in turn", async () => {
  const table = await startBot();
  await table.play(ASSAULT);
  const briefing = await open(table, "ana", "/battle show");
  const panel = handOn(table, "ana", (await briefing.press("Report result")).of("ana")[0]);
  expect(panel.buttons()).not.toContain("Credit kills");
  await panel.pick("Espan wins");
  await panel.tick("Colos/Raider 1", "Colos/Raider 2", "Espan/Dart 1");
  await panel.press("Credit kills");
  expect(panel.labels(1)).not.toContain("Colos/Raider 3");
  await panel.inMenu(1, "Espan/Condor");
  await panel.press("Credit nobody");
  expect(panel.text()).toContain("Pick the ship that destroyed **Espan/Dart 1**");
  await panel.inMenu(1, "Colos/Raider 4");
  await panel.press("Send report");
  await table.play(`bo presses: Confirm
ana sees Espan/Condor.kills = 1
bo sees Colos/Raider 4.kills = 1`);
});

test("in the hex campaign a kill that is given both ways counts once, and teaches the crew", () => {
  const table = duel()
    .start()
    .turn({ Espan: `Blue: attack ${S(5)}`, Colos: `Blue: attack ${S(5)}` });
  const losses = [
    { house: "Colos", ship: "Condor", destroyed: true, by: { house: "Espan", ship: "Condor" } },
    { house: "Espan", ship: "Condor", destroyed: false, marks: { kills: 1 } },
  ];
  const gunnery = table.fact("Espan/Condor.gunnery");
  table.act({ kind: "report", battle: 1, by: null, outcome: { winner: "Espan", losses, stakes: [] } });
  expect([table.fact("Espan/Condor.kills"), table.fact("Espan/Condor.gunnery")]).toEqual([1, gunnery + 1]);
});

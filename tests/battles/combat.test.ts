import { expect, test } from "vitest";
import { startBot } from "../support/table.ts";
import { labelsOf, refused } from "./support.ts";

const dice = (roll, faces) => `ref: /ref dice roll:"${roll}" faces:"${faces}"\n`;

const SOLO = `
ref: /campaign new name:Rim rules:missions
ref: /ref rule name:enemy value:Avarian
ana: /join house:Home
ana sends: fleets/patrol.csv
`;

/** PEFs in 4-4, 6-6 and 6-1. Only the first is good enough to move, and only on the enemy dice given. */
const start = (activation = "") =>
  [
    dice("place PEF 1", "4 4"),
    dice("place PEF 2", "6 6"),
    dice("place PEF 3", "6 1"),
    dice("quality PEF 1", "5 5"),
    dice("quality PEF 2", "1 1"),
    dice("quality PEF 3", "1 1"),
    dice("activation", `${activation} ${"1 6 ".repeat(20)}`),
    "ref: /campaign start\n",
  ].join("");

/** One pass, and half of 5 plus 4 is 7: one ship fewer than the players have. */
const CONTACT = dice("resolve PEF 1", "4 5") + dice("contact PEF 1", "5");
const BATTLE = `${SOLO}ana dm: deploy 3-3\n${start()}${CONTACT}ana dm: move 4-4; submit\n`;
const COMBAT = `${BATTLE}ana: /combat start rules:navy battle:1
ana: /combat fire ship:"Jaguar, Ocelot, Lynx" target:"Enemy 1" dice:"1 1"
`;

test.each(["ana presses: Calculate", "ana: /battle auto", "ana: /battle concede"])(
  "%s asks first while the combat runs, and the dead combat blocks no other",
  async (line) => {
    const table = await startBot();
    await table.play(COMBAT);
    const said = await table.play(`${line}\npublic sees battle 1.status = open`);
    expect(said.to("ana") + said.to("public")).toContain("the damage done there would not count");
    await refused(table, "combat-running", "ana: /combat start rules:knights", "A combat is running");
    await table.play("ana presses: Confirm\npublic sees battle 1.status = done\nana: /combat start rules:knights");
  },
);

test("Report result starts from the running combat", async () => {
  const { play } = await startBot();
  await play(COMBAT);
  expect((await play("ana presses: Report result")).to("ana")).toContain("Enemy/Enemy 1: **destroyed**");
});

test("an overdue battle is not calculated while its combat runs", async () => {
  const { play } = await startBot();
  await play(`${COMBAT}ref: /ref rule name:late_battle value:calculate`);
  expect((await play("wait 8d\npublic sees battle 1.status = open")).to("public")).toContain("is overdue");
});

test("a side added by hand is never the winner, even as the last one left", async () => {
  const table = await startBot();
  await table.play(`${COMBAT}ana: /combat add side:Rebels ship:Pike stats:"class 9; guns 50; shields 0; hull 4"`);
  await refused(table, "no-such-side", "ana: /combat end winner:Rebels", "not one of the battle's own sides");
  for (const target of ["Jaguar", "Ocelot", "Lynx", "Enemy 2"])
    await table.play(`ana: /combat fire ship:Pike target:"${target}" dice:"1 1"`);
  const [question] = (await table.play("ana: /combat end\npublic sees battle 1.status = open")).of("public");
  expect(labelsOf(question).sort()).toEqual(["Draw", "End with no report", "Enemy won", "Home won"]);
  await table.play("ana presses: Enemy won\npublic sees battle 1.winner = Enemy");
});

test("a combat credits a kill to a ship that fired alone, and to nobody in a volley", async () => {
  const { play } = await startBot();
  const shot = 'ana: /combat fire ship:Jaguar target:"Enemy 2" dice:"1 1"\n';
  await play(`${BATTLE}ref: /ref set key:"Enemy/Enemy 1.damage" value:3
ref: /ref set key:"Enemy/Enemy 2.damage" value:3
ana: /combat start rules:navy battle:1
ana: /combat fire ship:"Ocelot, Lynx" target:"Enemy 1" dice:"1 1"
${shot}ana presses: End combat
public sees battle 1.winner = Home
public sees Home/Jaguar.kills = 1
public sees Home/Ocelot.kills = 0`);
});

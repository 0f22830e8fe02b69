import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parseScript } from "../../src/practice/script/parse.ts";
import { ScriptRunner } from "../../src/practice/script/runner.ts";
import { scratchFolder, startBot } from "../support/table.ts";

const KNIGHTS = `
ana: /combat start rules:knights
ana: /combat add side:Red ship:Lancer stats:"profile 4; armor 2; criticals 2; 1-10: beam 4/3/2, missiles"
bo: /combat add side:Blue ship:Bulwark stats:"profile 5; armor 6, 6; criticals 4; 1-10: shield, shield, beam 4/3/2"
`;
const FRIGATE = 'stats:"class 3; guns 2; shields 1; hull 4"';
const NAVY = `
ana: /combat start rules:navy
ana: /combat add side:Red ship:"Frigate 1-3" ${FRIGATE}
bo: /combat add side:Blue ship:Cruiser stats:"class 4; guns 3; shields 2; hull 8"
`;

test("three presses fire: ship, target, range", async () => {
  const { play } = await startBot();
  await play(`${KNIGHTS}ana presses: Lancer\nana presses: Bulwark`);
  const fired = await play("ana presses: 5–12 hexes: beam");
  expect(fired.to("public")).toMatch(/Lancer fires at Bulwark, within 12 hexes\nHits on \*\*6\*\*.*\nBeam 🎲/);
  expect(fired.to("public")).toContain("**Blue** to fire: Bulwark.");
});

test("presses concentrate fire, with fewer guns than all", async () => {
  const { play } = await startBot();
  await play(`${NAVY}ana presses: Frigate 1\nana presses: Frigate 3\nana presses: Frigate 2\nana presses: Cruiser`);
  expect((await play("ana presses: 5 guns")).to("public")).toContain("5 guns − 2 shields: **PV 3**");
});

test("a control that would act on an earlier moment is refused, also after an undo", async () => {
  const { play } = await startBot();
  await play(`${KNIGHTS}ana presses: Lancer\nana presses: Bulwark\nbo: /combat next\nbo: /combat undo`);
  expect((await play("!(stale-control) ana presses: 0–4 hexes: beam")).to("ana")).toContain("has moved on");
  await play("bo: /combat end\nbo: /combat start rules:navy\n!(stale-control) ana presses: Other target");
});

test("odds are counted on the other thread, and its refusals come back", async () => {
  const { play } = await startBot();
  await play(NAVY);
  const odds = await play('ana: /combat odds ship:"Frigate 1-3" target:Cruiser guns:5');
  expect(odds.to("public")).toContain("Two passes, 3 hits on the hull: **25%**");
  expect((await play("ana presses: Fire")).to("public")).toContain("**PV 3**");
  expect((await play('!(bad-guns) ana: /combat odds ship:"Frigate 1" target:Cruiser guns:3')).to("ana")).toContain(
    "from 0 to 2",
  );
});

test("menus page past 25 ships, and a hundred fit in every control", async () => {
  const { play } = await startBot();
  await play(`
ana: /combat start rules:navy
ana: /combat add side:Red ship:"Red 1-50" ${FRIGATE}
ana: /combat add side:Blue ship:"Blue 1-50" ${FRIGATE}
ana presses: More (2 of 4)
ana presses: More (3 of 4)
ana presses: More (4 of 4)
ana presses: Blue 50
ana presses: More (2 of 2)
ana presses: Red 50`);
  expect((await play("ana presses: All 2 guns")).to("public")).toContain("Blue 50 fires at Red 50");
  await play('ana: /combat odds ship:"Blue 1-50" target:"Red 49" guns:100 weapon:guns range:1000000');
  await play('ana: /combat target ship:"Red 1"\nana presses: More (2 of 2)');
  expect((await play("ana presses: Blue 40")).to("public")).toContain("Target: **Blue 40**");
});

test("the doctrine asks with buttons, and its verdict can be fired", async () => {
  const { play } = await startBot();
  await play(`${NAVY}bo: /combat add side:Blue ship:Sloop ${FRIGATE}\nana: /combat target ship:"Frigate 1"`);
  expect((await play("ana presses: None in range")).to("public")).toContain("**Which is closest:** Cruiser or Sloop?");
  expect((await play("ana presses: Cruiser")).to("public")).toContain("Target: **Cruiser**");
  expect((await play("ana presses: All 2 guns")).to("public")).toContain("Frigate 1 fires at Cruiser");
});

test("a combat survives a restart, and is undone step by step to its start", async () => {
  const folder = scratchFolder();
  async function run(script) {
    const runner = await ScriptRunner.open({ folder, seed: "", databasePath: join(folder, "test.db") });
    const failures = [];
    for (const line of parseScript(script)) failures.push((await runner.play(line)).failure);
    await runner.close();
    expect(failures.filter(Boolean)).toEqual([]);
  }
  await run(`${KNIGHTS}ana: /combat fire ship:Lancer target:Bulwark range:4 dice:6\nana: /combat end`);
  await run(`
public sees combat/Bulwark.armor = 10
!(over) ana: /combat next
ana presses: Undo
ana: /combat undo
public sees combat/Bulwark.armor = 12
ana: /combat undo
public sees no combat/Bulwark.armor
ana: /combat undo
!(nothing-to-undo) ana: /combat undo`);
});

test("each channel has its own combat, and one that is running is never replaced", async () => {
  const { play } = await startBot();
  await play(`${KNIGHTS}
!(combat-running) bo: /combat start rules:navy
!(no-combat) bo in club/annex: /combat show
bo in club/annex: /combat start rules:navy
bo presses: Use sample ships
bo dm: /combat start rules:navy
!(no-combat) ana dm: /combat show
public sees combat.rules = knights
public sees no combat/Resolute.hull`);
});

test("a sheet adds many ships, whole or not at all", async () => {
  const folder = scratchFolder();
  const rows = 'Name,Count,Stats\n\nDart,2,"class 3, guns 2, shields 1, hull 4"\n';
  writeFileSync(join(folder, "good.csv"), rows);
  writeFileSync(join(folder, "bad.csv"), `${rows}Wasp,1,class 3; guns 2\n`);
  writeFileSync(join(folder, "spilt.csv"), `${rows}Wasp,1,class 3; guns 2; shields 1; hull 8, hangars 1\n`);
  const { play } = await startBot({ folder });
  await play("ana: /combat start rules:navy");
  expect((await play("!(bad-stats) ana: /combat add side:Red file:bad.csv")).to("ana")).toContain(
    "Row 4: The stats do not give",
  );
  expect((await play("!(spilt-row) ana: /combat add side:Red file:spilt.csv")).to("ana")).toContain(
    "Row 4 has more cells",
  );
  await play(`
public sees no combat/Dart 1.hull
!(empty-cell) ana: /combat add file:good.csv
ana: /combat add side:Red file:good.csv
public sees combat/Dart 2.hull = 4`);
});

test("a form adds a ship, though another was added while it was open", async () => {
  const { play, act, facts } = await startBot();
  await play(`ana: /combat start rules:navy\nana presses: Add a ship\nbo: /combat add side:Blue ship:Sloop ${FRIGATE}`);
  const fields = { side: "Red", ship: "__proto__", stats: "class 1; guns 1; shields 0; hull 2" };
  await act("ana", (standIn, ana) => standIn.submitModal(ana, fields));
  expect(facts("public")["combat/__proto__.hull"]).toBe(2);
});

test("ships, lists of ships, targets and weapons autocomplete", async () => {
  const { play, standIn, user, channel } = await startBot();
  const offered = async (options, focused) =>
    (await standIn.autocomplete(user("ana"), channel, "combat fire", options, focused)).map(({ value }) => value);
  expect(await offered({ ship: "" }, "ship")).toEqual([]);
  await play(NAVY);
  expect(await offered({ ship: "Frigate 2, fr" }, "ship")).toEqual(["Frigate 2, Frigate 1", "Frigate 2, Frigate 3"]);
  expect(await offered({ ship: "frigate 1", target: "" }, "target")).toEqual(["Cruiser"]);
  await play(`ana: /combat end${KNIGHTS}`);
  expect(await offered({ ship: "Lancer", weapon: "" }, "weapon")).toEqual(["beam", "missiles", "all"]);
});

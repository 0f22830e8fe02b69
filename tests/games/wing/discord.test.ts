import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { handOn, open } from "../../panels/hands.ts";
import { START, scratchFolder, startBot } from "../../support/table.ts";

const JOINED = `
ref: /campaign new name:Marches rules:wing
ref: /ref rule name:galaxy value:empty
ref: /ref rule name:brood value:0
ref: /ref rule name:echelon value:0
ana: /join house:Espan
bo: /join house:Colos
ana sends: fleets/wing.csv
bo sends: fleets/wing.csv
bo dm: capital A21-2.3
`;
const STARTED = `${JOINED}ana dm: capital A14-2.3\n${START}`;
const AT_WAR = `${STARTED}ana dm: submit\nbo dm: Blue: attack A14-2.3; submit\n`;

test("a capital, supplies and a roster are all picked from menus", async () => {
  const table = await startBot();
  await table.play(JOINED);
  const setup = await open(table, "ana", "/orders");
  await setup.pick("Quadrant A", "Zone A14…", "A14-2.3", "Buy…", "Replenishment Points", "20", "Faction…", "Espan");
  expect(table.facts("ana")).toMatchObject({
    "Espan.capital": "A14-2.3",
    "Espan.cash": 4900,
    "Espan.faction": "Espan",
  });

  await table.play(`ref: /ref set key:A14-3.3.contents value:system\n${START}`);
  const panel = await open(table, "ana", "/orders");
  await panel.pick("Red");
  expect(panel.labels()).toEqual(["Move", "Scout", "Capture", "Attack", "Sneak", "Hold"]);
  await panel.pick("Capture");
  expect(panel.about("A14-3.3")).toBe("1 hex away · system");
  await panel.press("Back");
  await panel.press("Capture A14-3.3");
  await panel.press("Fight");
  await panel.pick("Blue");
  expect(panel.buttons()).not.toContain("Capture A14-3.3");
  await panel.press("Scout");
  await panel.pick("Any other hex…", "Quadrant D", "Zone D1…", "D1-5.5");
  await panel.press("Retreat");
  await panel.pick("Buy…", "Ships: Dart", "2");
  expect(table.facts("ana")).toMatchObject({ "Espan/Condor.order": "scout D1-5.5", "Espan/Condor.stance": "retreat" });
  await panel.press("Submit");
  await table.play("bo dm: submit\nana sees A14-3.3.owner = Espan\nana sees Espan/Dart 6.status = reserve");
});

test("Luck and regrouping are picked from menus too, and the panels tell how to type the rest", async () => {
  const table = await startBot();
  const ready = await table.play(`${JOINED}ana dm: capital A14-2.3\nana presses: Buy supplies`);
  const setup = handOn(table, "ana", ready.of("ana").at(-1));
  await setup.pick("Buy Luck…");
  await setup.tick("Dart 1", "Dart 2");
  // Their Piloting is 5.
  expect(setup.labels().at(-1)).toBe("5 Luck");
  await setup.pick("3 Luck");
  expect(table.facts("ana")).toMatchObject({ "Espan/Dart 2.luck": 3, "Espan/Dart 3.luck": 0, "Espan.cash": 4994 });

  await table.play(START);
  const panel = await open(table, "ana", "/orders");
  await panel.pick("Regroup…");
  await panel.tick("Dart 1", "Dart 2");
  await panel.pick("Form Green", "Regroup…", "Dart 3", "Join Blue", "Green", "Move");
  const typed = /`(Green: move .* via .*)`/.exec(panel.text())[1];
  await table.play(`ana dm: ${typed}`);
  expect(table.facts("ana")).toMatchObject({
    "Espan/Dart 2.order": "move A14-2.3 via A14-1.1",
    "Espan/Dart 3.element": "Blue",
  });

  await table.play("ana dm: submit\nbo dm: Blue: attack A14-2.3; submit");
  const report = (await table.play("ana presses: Report result")).to("ana");
  const marks = /add such as `(.+?)`/.exec(report)[1];
  await table.play(`ref: /battle report winner:Espan losses:"Espan/Condor ${marks}"\nana sees Espan/Condor.luck = 1`);
});

test("the map zooms in on a zone, a hex or a force of one's own, and on no rival's", async () => {
  const table = await startBot();
  await table.play(STARTED);
  const titleOf = async (line) => (await table.play(line)).to("ana").split("\n")[0];
  expect(await titleOf("ana dm: /map at:b23")).toContain("Map round B23-3.3");
  expect(await titleOf("ana presses: ▶ East")).toContain("Map round B24-3.3");
  expect(await titleOf("ana dm: map red")).toContain("Map round A14-2.3");
  await table.play(
    "!(nothing-to-zoom-on) ana dm: /map at:Colos\n!(nothing-to-zoom-on) ana dm: /map at:Colos/Condor\n!(nothing-to-zoom-on) cy: /map at:Red",
  );
});

test("the channel hears a battle's sides and the score, and no hex or ship", async () => {
  const table = await startBot();
  const said = await table.play(`${AT_WAR}ref: /battle report winner:Espan losses:"Colos/Condor destroyed"`);
  expect(said.to("public")).toContain("**Espan** 3\n");
  expect(said.to("public")).not.toMatch(/[A-D]\d+-\d\.\d|Condor|Dart/);
});

test("a wreck's drive can be reported from menus, and so salvaged", async () => {
  const table = await startBot();
  await table.play(AT_WAR);
  const briefing = await open(table, "ana", "/battle show");
  const [message] = (await briefing.press("Report result")).of("ana");
  const panel = handOn(table, "ana", message);
  await panel.pick("Espan wins", "Colos/Condor");
  await panel.inMenu(2, "Colos/Condor");
  await panel.pick("Drive 3");
  await panel.press("Done");
  await panel.press("Send report");
  await table.play("bo presses: Confirm\nana sees Espan/Prize Condor 1.drive = 3");
});

test("the Night Brood wait for nobody's word", async () => {
  const table = await startBot();
  const said = await table.play(
    `${STARTED}ref: /ref rule name:brood value:100\nana dm: Blue: move A14-2.1; submit\nbo dm: submit`,
  );
  expect(said.to("ana")).toContain("the referee commands the Night Brood.");
  await table.play(
    "public sees battle 1.houses = Espan, Night Brood\nana dm: /battle auto\npublic sees campaign.turn = 2",
  );
});

test("tables are replaced from a file, which is checked first", async () => {
  const folder = scratchFolder();
  writeFileSync(join(folder, "good.yaml"), "sneaking: { spac: 4, shuttle: 2 }\n");
  writeFileSync(
    join(folder, "bad.yaml"),
    "terrain:\n  - { to: 9, kind: terrain, name: fog }\n  - { to: 5, kind: belt, name: belt }\n",
  );
  const table = await startBot();
  await table.play(STARTED);
  const said = await table.play(
    `!(bad-tables) ref: /ref tables file:${folder}/bad.yaml\nref: /ref tables file:${folder}/good.yaml`,
  );
  expect(said.to("ref")).toContain("must be above the last");
  expect((await table.play("ana dm: Red, Blue: form Gold; Gold: sneak A14-2.4")).to("ana")).not.toContain(
    "cannot pass unseen",
  );
  expect((await table.play("ana dm: First: sneak A14-2.4")).to("ana")).toContain("would have to exceed 29");
});

test("a rewind brings back the ships, the books and the fog", async () => {
  const table = await startBot();
  await table.play(STARTED);
  const before = table.facts("bo");
  await table.play(
    `ana dm: submit\nbo dm: Blue: attack A14-2.3; submit\nref: /battle report winner:Espan losses:"Colos/Condor destroyed"`,
  );
  expect(table.facts("bo")["A14-2.3.owner"]).toBe("Espan");
  await table.play("ref: /ref rewind turn:1\nref presses: Confirm\nbo dm: clear");
  expect(table.facts("bo")).toEqual(before);
});

test("a sample wing plays against computer wings", async () => {
  const table = await startBot();
  await table.play(`
ref: /campaign new name:Reach rules:wing
ana: /join house:Espan
ana dm: /fleet sample name:Pathfinders
ana dm: capital B17-3.3
ref presses: Add computer
ref presses: Add computer
${START}`);
  for (let turn = 1; turn <= 3; turn++) {
    await table.play(
      `ana dm: Anvil: scout B18-3.3 auto; Sabre: scout B16-3.3 auto; submit\npublic sees campaign.turn = ${turn + 1}`,
    );
  }
  const owners = Object.entries(table.facts("ref")).filter(
    ([key, value]) => key.endsWith(".owner") && value !== "Espan",
  );
  expect(owners.length).toBeGreaterThan(6);
});

test("two reports of the same result settle a battle, also with a restart between them", async () => {
  const { play, testBot } = await startBot({ onDisk: true });
  const report = '/battle report winner:Espan losses:"Colos/Condor destroyed drive 4"';
  await play(`${AT_WAR}ana dm: ${report}`);
  await testBot.restart();
  await play(`bo dm: ${report}\npublic sees battle 1.status = done`);
});

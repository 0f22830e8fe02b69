import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { quickStart } from "../../../../src/practice/quick-start.ts";
import { textOf } from "../../../../src/practice/standin/standin.ts";
import { cli, dataTable } from "../../../data/support.ts";

const VALE = `rules: { forces: banners, last_turn: 3 }
places:
  Keep: { home: yes, score: 1, links: [Mill] }
  Mill: { score: 2, links: [Tower] }
  Tower: { home: yes, score: 1 }
  Isle: {}
`;

const START = `ana: /join house:Espan
bo: /join house:Colos
ana dm: home Keep
bo dm: home Tower
ref: /campaign start`;

const wordsOf = (said, user) => said.of(user).map(textOf).join("\n");

test("a new file says what changes, and undo and rewind bring the old one back", async () => {
  const { play, attach } = await dataTable();
  attach("vale.yaml", VALE);
  attach("richer.yaml", VALE.replace("score: 2", "score: 7"));
  attach("no-mill.yaml", VALE.replaceAll("Mill", "Weir"));
  attach("typo.yaml", VALE.replace("[Mill]", "[Mil]"));
  await play(`!(takes-no-file) ref: /campaign new name:Vale rules:wing file:vale.yaml
!(file-mistakes) ref: /campaign new name:Vale rules:custom file:typo.yaml`);
  const opened = await play("ref: /campaign new name:Vale rules:custom file:vale.yaml");
  expect(wordsOf(opened, "ref")).toContain("No route leads from the rest of the map to Isle.");
  await play(`${START}
ana dm: Banner 1: move Mill; submit
bo dm: submit
public sees Espan.score = 3
!(not-referee) ana: /ref tables
!(no-defaults) ref: /ref tables reset:true
!(in-use) ref: /ref tables file:no-mill.yaml`);
  const replaced = await play("ref: /ref tables file:richer.yaml\npublic sees Espan.score = 8");
  expect(wordsOf(replaced, "ref")).toMatch(/The new file is in force.*\n.*Mill/);
  expect(wordsOf(replaced, "public")).toContain("changed Mill.");
  expect(wordsOf(replaced, "public")).not.toContain("house defaults");
  await play(`ref: /ref undo
ref presses: Confirm
public sees Espan.score = 3
ref: /ref tables file:richer.yaml
ref: /ref rewind turn:1
ref presses: Confirm
ana dm: submit
bo dm: submit
public sees Espan.score = 3`);
});

test("a ready-made campaign is downloaded or played, and the fetched file has the rules in force", async () => {
  const { play, attach } = await dataTable();
  const filesIn = (said) => said.of("ref").flatMap(({ files }) => files);
  await play("ref: /campaign new name:Autumn rules:custom deadline:7d\npublic sees no campaign.name");
  const downloaded = filesIn(await play("ref presses: Download"));
  expect(downloaded.map(({ name }) => name)).toEqual(["the-ember-reach.xlsx", "the-ember-reach.yaml"]);
  await play(`ref presses: Play Lanternside
public sees campaign.name = Autumn
public sees campaign.forces = none
ref: /ref rule name:attacks value:2`);
  const [workbook, yaml] = filesIn(await play("ref: /ref tables"));
  expect(yaml.bytes.toString()).toMatch(/attacks: 2 /);
  attach("autumn.xlsx", workbook.bytes);
  expect(wordsOf(await play("ref: /ref tables file:autumn.xlsx"), "ref")).toContain("in force already");
});

test.each([
  ["ember-reach", "units"],
  ["saltmarch", "banners"],
  ["lanternside", "none"],
])("%s starts with one press on the practice page", async (game, forces) => {
  const { play, user, testBot, channel } = await dataTable();
  const [you, friend, referee] = ["ana", "bo", "ref"].map(user);
  const club = { testBot, channel, you, friend, referee, deal: () => 0 };
  await quickStart(club, you, { game, withFriend: false, replace: false });
  await play(`ana sees campaign.turn = 1\nana sees campaign.forces = ${forces}`);
});

test("check draws the map, warns and plays, or lists the mistakes", async () => {
  const { attach } = await dataTable();
  const path = attach("vale.yaml", VALE);
  const { status, stdout } = await cli(["check", path, "--out", dirname(path), "--games", "2"]);
  expect([status, existsSync(join(dirname(path), "vale-map.png"))]).toEqual([0, true]);
  expect(stdout).toContain("Warning: No route leads from the rest of the map to Isle.");
  expect(stdout).toMatch(/2 computer houses played 2 games.*\n.*\n {2}Keep +2 .*\n {2}Tower +2 /);
  expect(await cli(["check", attach("typo.yaml", VALE.replace("[Mill]", "[Mil]"))])).toMatchObject({
    status: 1,
    stderr: "That file has 1 mistake:\nLine 3: There is no place called “Mil”. Did you mean “Mill”?\n",
  });
});

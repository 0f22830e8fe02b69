import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { everyComponent, textOf } from "../../../src/practice/standin/standin.ts";
import { open } from "../../panels/hands.ts";
import { scratchFolder, startBot } from "../../support/table.ts";

const dice = (roll, faces) => `ref: /ref dice roll:"${roll}" faces:"${faces}"\n`;

const SOLO = `
ref: /campaign new name:Rim rules:missions
ref: /ref rule name:enemy value:Avarian
ana: /join house:Home
ana sends: fleets/patrol.csv
`;
const KIN = "bo: /join house:Kin\nbo sends: fleets/patrol.csv\n";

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

const inChannel = (table) =>
  table.standIn.messagesSeenBy(table.user("cy")).filter(({ audience }) => audience === "public");
const board = (table) => inChannel(table).findLast((message) => message.components.length > 0);
const buttonOf = (message, label) => [...everyComponent(message.components)].find((each) => each.label === label);
const press = (table, name, label, message = board(table)) =>
  table.act(name, (standIn, user) => standIn.press(user, message, buttonOf(message, label).custom_id));

describe("alone, in the channel", () => {
  test("a press moves, the enemy answers, and the same message shows it with nothing else sent", async () => {
    const table = await startBot();
    await table.play(SOLO + start("3 2") + dice("move PEF 1", "2 6"));
    const before = board(table);
    const { messages } = await press(table, "ana", "← 2-1");
    expect(messages.map(({ id }) => id)).toEqual([before.id]);
    expect(messages[0].files).toHaveLength(1);
    expect(textOf(messages[0])).toContain("**Alpha** 1-1 → 2-1");
    expect(textOf(messages[0])).toContain("**PEF 1** 4-4 → 3-3\n");
    expect((await press(table, "ana", "Report")).to("ana")).toContain(
      "**PEF 1** 4-4 → 3-3 · `2 6` (table dice) v 4, 1 pass: towards the nearest player force",
    );
  });

  test("a stranger's press, and a second tap on the old pad, move nothing", async () => {
    const table = await startBot();
    await table.play(SOLO + start());
    const old = structuredClone(board(table));
    expect((await press(table, "cy", "↖ 2-2")).to("cy")).toContain("⛔");
    const both = await table.act("ana", (standIn, ana) =>
      Promise.all([0, 1].map(() => standIn.press(ana, old, buttonOf(old, "↖ 2-2").custom_id))).then(
        ([, second]) => second,
      ),
    );
    expect(both.to("ana")).toContain("⛔");
    expect(table.facts("ana")).toMatchObject({ "Home/Alpha.box": "2-2", "campaign.turn": 2 });
  });

  test("a whole Patrol is four presses, and the next mission two more", async () => {
    const table = await startBot();
    const won =
      "ref: /ref rule name:calculation value:quick\n" +
      dice("battle 1", "1") +
      ["Enemy 1", "Enemy 2"].map((ship) => dice(`hit Enemy/${ship}`, "1") + dice(`wound Enemy/${ship}`, "1")).join("");
    const unhurt = ["Jaguar", "Ocelot", "Lynx"].map((ship) => dice(`hit Home/${ship}`, "10")).join("");
    const after = dice("morale player", "1 1 1") + dice("morale enemy", "6 6") + dice("next mission", "4");
    await table.play(
      SOLO + start() + CONTACT + won + unhurt + dice("resolve PEF 2", "5 6") + dice("resolve PEF 3", "5 6") + after,
    );
    const contact = await table.play("ana presses: Pursue PEF 1");
    expect(contact.to("public")).toContain("**Contact in 4-4!** PEF 1 is **2 ships**");
    const rest = await table.play("ana presses: Calculate\nana presses: Pursue PEF 2\nana presses: Pursue PEF 3");
    expect(rest.to("public")).toContain("**Mission 1: Patrol is a success.**");
    expect(table.facts("public")).toMatchObject({
      "player.morale": 5,
      "enemy.morale": 3,
      "campaign.mission": "convoy",
    });
    await table.play("ana presses: 2-1\nana presses: Begin");
    expect(table.facts("public")).toMatchObject({
      "campaign.phase": "orders",
      "Home/Lynx.box": "2-1",
      "convoy.box": "1-1",
    });
    expect(inChannel(table).filter((message) => buttonOf(message, "Give orders"))).toHaveLength(1);
  });
});

describe("together", () => {
  test("the last seal reveals, and nobody else is shown an order before it", async () => {
    const table = await startBot();
    await table.play(SOLO + KIN + start());
    const sealed = await table.play("ana dm: head for 1-3; submit");
    expect(sealed.to("public") + sealed.to("bo")).not.toContain("1-3");
    await table.play("bo sees no Home/Alpha.order\npublic sees Home/Lynx.box = 1-1");
    const revealed = await table.play("bo presses: ← 2-1");
    expect(revealed.to("bo")).toContain("**Home/Alpha** 1-1 → 1-2");
    expect((await table.play("cy presses: Report")).to("cy")).toContain("**Home/Alpha** 1-1 → 1-2");
    await table.play("public sees Kin/Lynx.box = 2-1\npublic sees Home.submitted = yes");
  });
});

test("the largest campaign, with the longest names, still has one board with its map and its buttons", async () => {
  const table = await startBot();
  const long = (text) => text.padEnd(40, "*");
  const rows = Array.from(
    { length: 15 },
    (_, at) => `${long(`Ship ${at}`).slice(0, 37)},Frigate,raw,3,${long(`Force ${at}`)}`,
  );
  const players = Array.from({ length: 8 }, (_, at) => `p${at}`);
  const sheet = ["name,class,quality,count,squadron", ...rows].join("\\n");
  const joins = players.map((name) => `${name}: /join house:"${long(name)}"\n${name} dm: ${sheet}\n`).join("");
  await table.play(`ref: /campaign new name:"${long("Rim")}" rules:missions\n${joins}${start()}`);
  await table.play(players.map((name) => `${name} dm: all: head for 1-5; submit\n`).join(""));
  await table.play("public sees campaign.turn = 2");
  expect(board(table).files).toHaveLength(1);
  const { messages } = await press(table, "p0", "My pad");
  expect(messages.map(({ files, components }) => [files.length, components.length])).toEqual([[1, 5]]);
});

test("a house can join in mid-mission, and moves from the next round", async () => {
  const table = await startBot();
  await table.play(`${SOLO}${start()}ref: /ref seat house:Kin player:@bo\nbo: /status\nbo sends: fleets/patrol.csv`);
  await table.play(
    "ana dm: hold; submit\nbo dm: submit\nbo dm: move 2-2; submit\nana dm: submit\npublic sees Kin/Lynx.box = 2-2",
  );
});

describe("a rewind", () => {
  const REWIND = "ref: /ref rewind turn:1\nref presses: Confirm\n";

  test("brings back the PEF, and the same move meets the same ships", async () => {
    const table = await startBot();
    await table.play(BATTLE);
    const met = table.facts("public");
    await table.play(`ana: /battle auto\n${REWIND}public sees PEF 1.box = 4-4\npublic sees no Enemy/Enemy 1.box`);
    expect(textOf(board(table))).not.toContain("Contact");
    await press(table, "ana", "↖ 4-4");
    expect(table.facts("public")).toEqual(met);
  });

  test("of a battle that came before any order goes back to the deployment", async () => {
    const table = await startBot();
    await table.play(`${SOLO}ana dm: deploy 3-3\n${CONTACT}${dice("move PEF 1", "1 1")}${start("1 2")}`);
    const met = table.facts("public");
    expect(met["battle 1.box"]).toBe("3-3");
    await table.play(`ana: /battle concede\n${REWIND}public sees campaign.phase = setup\nana presses: Begin`);
    expect(table.facts("public")).toEqual({ ...met, "Home.submitted": "yes" });
  });
});

describe("the order panel", () => {
  const TASK_FORCE = SOLO.replace("ana sends: fleets/patrol.csv", "ana presses: Sample fleet\nana presses: Task force");

  test("deploys, joins and splits without typing", async () => {
    const table = await startBot();
    await table.play(TASK_FORCE);
    const hand = await open(table, "ana", "/orders");
    expect(hand.labels()).toEqual(["Alpha", "Beta", "Gamma", "Delta"]);
    await hand.pick("Alpha", "Deploy", "2-3", "Beta", "Join", "Alpha", "Delta", "Reserve", "Alpha", "Split");
    await hand.tick("Monarch", "Lynx 1", "Lynx 2");
    expect(table.facts("ana")).toMatchObject({
      "Home/Lynx 1.squadron": "Beta",
      "Home/Beta.box": "2-3",
      "Home/Beta.quality": 5,
    });
    expect(table.facts("ana")["Home/Delta.box"]).toBeUndefined();
  });

  test("offers a move only to a force that activated, and an abort", async () => {
    const table = await startBot();
    await table.play(TASK_FORCE + start("3 6"));
    const hand = await open(table, "ana", "/orders");
    await hand.pick("Delta");
    expect(hand.labels()).toEqual(["Head for", "Pursue", "Hold", "Wait", "Join"]);
    await hand.press("Back");
    await hand.pick("Alpha", "Move");
    expect(hand.labels()).toEqual(["1-2", "2-1", "2-2"]);
    await hand.pick("2-2", "Abort the mission");
    await hand.press("Submit");
    expect(table.facts("ana")["campaign.last_result"]).toBe("failure");
  });
});

describe("a battle", () => {
  test("is settled by one player's report", async () => {
    const table = await startBot();
    await table.play(`${BATTLE}ana: /battle report winner:Home losses:"Enemy 1 destroyed; Lynx damage 2"`);
    expect(table.facts("public")).toMatchObject({
      "battle 1.status": "done",
      "Enemy/Enemy 1.status": "destroyed",
      "Enemy/Enemy 2.box": "5-5",
      "Home/Lynx.damage": 2,
    });
  });

  test("cannot be created, and the refusal's way brings one about, for a referee who plays too", async () => {
    const table = await startBot();
    await table.play(`${SOLO}${start()}${CONTACT}ref: /ref add player:@ana`);
    const refused = await table.play('!(not-in-this-game) ana: /battle create houses:"Home, Enemy" at:1-1');
    expect(refused.to("ana")).toContain("Put them in one place with `/ref set`");
    await table.play("ref: /ref set key:Home/Alpha.box value:4-4\nana dm: submit\npublic sees battle 1.box = 4-4");
  });

  test("is loaded into /combat with its damage, and reported from it", async () => {
    const table = await startBot();
    await table.play(`${BATTLE}
      ref: /ref set key:Home/Lynx.damage value:1
      ana: /combat start rules:navy battle:1 double_hull:true
      public sees combat/Lynx.hull = 6
      ana: /combat fire ship:"Jaguar, Ocelot, Lynx" target:"Enemy 1" dice:"1 1"
      ana: /combat fire ship:"Jaguar, Ocelot, Lynx" target:"Enemy 1" dice:"1 1"
      ana: /combat fire ship:"Jaguar, Ocelot" target:"Enemy 2" dice:"1 1"
      ana: /combat fire ship:"Enemy 2" target:Lynx dice:"1 1"
      ana: /combat fire ship:"Enemy 2" target:Lynx dice:"1 1"
      ana: /combat end winner:Home`);
    // Of 8 boxes: Enemy 1 lost 5 + 5, Enemy 2 lost 3, and Lynx 2 + 1 + 1.
    expect(table.facts("public")).toMatchObject({
      "battle 1.winner": "Home",
      "Enemy/Enemy 1.status": "destroyed",
      "Enemy/Enemy 2.damage": 2,
      "Home/Lynx.damage": 2,
      "Home/Jaguar.damage": 0,
    });
  });

  test("of allies with the same ship names is one side in /combat", async () => {
    const table = await startBot();
    await table.play(`${SOLO}${KIN}${start()}${CONTACT}ana dm: head for 4-4; submit\nbo dm: head for 4-4; submit`);
    await press(table, "bo", "Knights gunfire");
    await table.play(
      "public sees combat/Kin/Lynx.criticals = 4\nbo: /combat end winner:Players\npublic sees battle 1.status = done",
    );
    expect(table.facts("public")["Enemy/Enemy 5.box"]).toBe("5-5");
  });
});

describe("the referee's tables", () => {
  function fileOf(name, text) {
    const path = join(scratchFolder(), name);
    writeFileSync(path, text);
    return `file:"${path}"`;
  }

  test("come as a file that is taken back as it is", async () => {
    const table = await startBot();
    const [{ files }] = (await table.play(`${SOLO}ref: /ref tables`)).of("ref").slice(-1);
    const text = files[0].bytes.toString();
    expect(text).toContain("station: { points: 400, hull: 12 }");
    expect((await table.play(`ref: /ref tables ${fileOf("t.yaml", text)}`)).to("ref")).toContain("in force already");
  });

  test("are replaced one at a time, announced, used and reset", async () => {
    const table = await startBot();
    const file = fileOf(
      "t.yaml",
      "next_mission:\n  after_success: [hunt, hunt, hunt, hunt, hunt, hunt]\n  after_failure: [attack, attack, attack, attack, attack, attack]\n",
    );
    expect((await table.play(`${SOLO}ref: /ref tables ${file}`)).to("public")).toContain(
      "house defaults: next\\_mission",
    );
    await table.play(`${start()}ana dm: abort; submit\npublic sees campaign.mission = attack`);
    await table.play(
      `ref: /ref tables reset:true\n${dice("next mission", "3")}ana dm: submit\nana dm: abort; submit\npublic sees campaign.mission = convoy`,
    );
  });

  test.each([
    ["sizes:\n  squadron: 3\n  task_force: many\n", "Line 3, **sizes › task\\_force**"],
    ["sizes:\n  squadron: 3\n", "Missing"],
    ["size: { squadron: 3 }\n", 'Unrecognized key: "size"'],
    ["sizes: [1, 2\n", "not YAML"],
    ["just words", "none of the tables"],
    ["enemy_sheet:\n  - class: Talon\n    stats: guns many\n", "Row 1"],
  ])("refuse %j", async (text, reason) => {
    const table = await startBot();
    await table.play(SOLO);
    const refused = await table.play(`! ref: /ref tables ${fileOf("t.yaml", text)}`);
    expect([refused.to("ref"), refused.to("public")]).toEqual([expect.stringContaining(reason), ""]);
  });

  test("take the enemy's ships as a sheet, from the referee alone", async () => {
    const table = await startBot();
    const file = fileOf("enemy.csv", "name,class,points\nTalon,Raider,70\nBeak,Scout,30\n");
    await table.play(
      `${SOLO}!(not-referee) ana: /ref enemy ${file}\n!(not-referee) ana: /ref tables\nref: /ref enemy ${file}\nana dm: deploy 3-3\n${start()}${CONTACT}ana dm: move 4-4; submit`,
    );
    expect(table.facts("public")).toMatchObject({ "Enemy/Enemy 1.points": 70, "Enemy/Enemy 2.class": "Scout" });
  });
});

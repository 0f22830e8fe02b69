import { expect, test } from "vitest";
import { cli, dataTable } from "../../data/support.ts";
import { bookIn, wordsOf } from "../../stories/support.ts";

const dice = (roll, faces) => `ref: /ref dice roll:"${roll}" faces:"${faces}"\n`;

const HOME = `
ref: /campaign new name:Rim rules:missions deadline:2d
ref: /ref rule name:enemy value:Avarian
ana: /join house:Home
ana sends: fleets/patrol.csv
`;
const KIN = "bo: /join house:Kin\nbo sends: fleets/patrol.csv\n";
const mission = (kind) => `ref: /ref set key:campaign.mission value:${kind}\n`;

/** Raw PEFs in 5-5, 6-1 and 1-6, which an enemy die of 6 never lets move. */
const START = [
  ...["5 5", "6 1", "1 6"].flatMap((box, at) => [
    dice(`place PEF ${at + 1}`, box),
    dice(`quality PEF ${at + 1}`, "1 1"),
  ]),
  dice("activation", "1 6 ".repeat(20)),
  dice("resolve PEF 1", "4 5"),
  dice("contact PEF 1", "5"),
  "ref: /campaign start\n",
].join("");

test("a deadline plays the drafts, and the campaign survives export, import and verify", async () => {
  const { play, exported, attach } = await dataTable();
  const started = await play(`${HOME}${KIN}ana dm: deploy 3-3\n${START}
ana dm: head for 6-6
bo dm: move 2-2; submit
wait 47h
public sees Home/Jaguar.box = 3-3
wait 2h
public sees Home/Jaguar.box = 4-4
public sees Kin/Jaguar.box = 2-2
bo dm: hold; submit
public sees Home/Jaguar.box = 5-5
# Half of 5, rounded up, and morale 4 make 7: one ship fewer than three.
public sees battle 1.enemy_ships = 2`);
  const posted = /SHA-256 is `(\w{64})`/.exec(started.to("public"))[1];

  await play("ana: /battle auto\nref: /ref set key:player.morale value:2");
  const running = await exported("ref");
  const ended = await play("ref: /campaign end\nref presses: Confirm");
  const file = await exported("ref");
  const verified = await cli(["verify", attach("ended.json", file.bytes), "--hash", posted]);
  expect([verified.status, verified.stderr]).toEqual([0, ""]);
  const altered = file.json();
  const roll = altered.journal.flatMap(({ rolls }) => rolls).find(({ name }) => name === "battle 1");
  roll.face = (roll.face % roll.sides) + 1;
  const caught = await cli(["verify", attach("altered.json", JSON.stringify(altered))]);
  expect([caught.status, caught.stderr]).toEqual([1, expect.stringContaining('roll "battle 1"')]);

  const chronicle = wordsOf(bookIn(ended.messages));
  expect(chronicle).toContain("\nRound 1: you 1 (table dice), enemy 6 (table dice)\n");
  expect(chronicle).not.toMatch(/\*|`|__|~~|-# |<[t@]|\\/);

  const copy = await dataTable();
  copy.attach("running.json", running.bytes);
  await copy.play(`ref: /campaign import file:running.json
public sees battle 1.status = done
public sees battle 1.enemy_ships = 2
public sees player.morale = 2
public sees PEF 2.box = 6-1
ana: /status
bo: /status
bo dm: move 2-3
ref: /ref reveal
public sees Kin/Jaguar.box = 2-3`);
});

test("allies are named as one side, and win together", async () => {
  const { play } = await dataTable();
  const met = await play(`${HOME}${KIN}${mission("attack")}${START}ana dm: move 5-5; submit\nbo dm: move 5-5; submit`);
  expect(met.to("public")).toContain("Battle 1 in 5-5: **Enemy** v **Home** & **Kin**");
  expect(met.to("bo")).not.toContain("**Home** v **Kin**");
  const slip = await play(`!(unknown-word) bo: /battle report winner:Kin losses:"Zebra destroyed"`);
  // Ships here have no drive, so the example must not give one.
  expect(slip.to("bo")).toContain("Write it like `Dart 1 destroyed; Dart 2 damage 7`.");
  const won = await play("bo: /battle report winner:Kin");
  expect(won.to("bo")).toContain("Battle 1 is settled: **Home** & **Kin** win.");
  expect(won.to("public")).toMatch(/⚔️ \*\*Home\*\* and \*\*Kin\*\* [a-z ]+ \*\*Enemy\*\* in 5-5\./);
  expect((await play("bo: /report")).to("bo")).toContain("**Enemy** v **Home** & **Kin**: **Home** & **Kin** win.");
});

test("an escort that heads for 6-6 fetches the convoy first, and nothing claims that it has it yet", async () => {
  const { play } = await dataTable();
  const started = await play(`${HOME}${mission("convoy")}ana dm: deploy 2-2\n${START}`);
  expect(started.to("public")).toContain("The convoy waits in 1-1 for an escort.");
  const ordered = await play("ana dm: Alpha: escort convoy; Alpha: head for 6-6");
  expect(ordered.to("ana")).toContain("head for 6-6 (2-2 → 1-1, yet to fetch the convoy from 1-1)");
  // One move back, and four out to the PEF in 5-5.
  const met = await play("ana dm: submit\npublic sees convoy.box = 5-5\npublic sees Home/Jaguar.box = 5-5");
  expect(met.to("ana")).not.toContain("The station never falls back");
});

test("a battle with the station says that only its loss counts", async () => {
  const { play } = await dataTable();
  const met = await play(`${HOME}${mission("attack")}${START}
ref: /ref set key:Home/Alpha.box value:2-2
ana dm: move 1-1; submit`);
  expect(met.to("ana")).toContain("The station never falls back");
});

test("a combat under the wrong rules names the ship and the rules that fit", async () => {
  const { play } = await dataTable();
  const refused = await play(`${HOME}${mission("attack")}${START}
ref: /ref set key:Home/Lynx.stats value:"class 3; guns 2; shields 1; hull 4"
ana dm: move 5-5; submit
!(ship-of-other-game) ana: /combat start rules:knights battle:1
public sees no combat.rules`);
  expect(refused.to("ana")).toContain("**Lynx** has Star Navy stats. Start with `rules:navy`");
});

import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { hashOfSecret, sealedFace } from "../../src/engine/dice.ts";
import { verifyExport } from "../../src/service/data/verify.ts";
import { storedCampaign } from "../../src/service/loaded-campaign.ts";
import { announce } from "../../src/service/mail/mail.ts";
import { Service } from "../../src/service/service.ts";
import { backUp } from "../../src/store/backups/copy.ts";
import { RAID } from "../battles/support.ts";
import { HOUR, underWay, watchLog } from "../outages/support.ts";
import { START, scratchFolder, startBot, TWO_HOUSES } from "../support/table.ts";

const RESTORED = "I was restored from a backup";

/** All that the `backup` command of 0.2.0 did to the file. */
function backUpAsReleased(from, to) {
  const source = new Sqlite(from, { readonly: true });
  source.prepare("VACUUM INTO ?").run(to);
  source.close();
}

/** As a disk snapshot has it: nothing in the file says that it is a copy. */
function snapshot(from, to) {
  const source = new Sqlite(from);
  source.pragma("wal_checkpoint(TRUNCATE)");
  source.close();
  copyFileSync(from, to);
}

async function backedUp(make = backUp) {
  const t = await underWay(TWO_HOUSES.replace("rules:asteroid", "rules:asteroid deadline:2d") + START);
  const copy = `${t.databasePath}.copy`;
  await t.play("ana dm: Alpha: patrol E4");
  make(t.databasePath, copy);
  const restore = (meanwhile = () => {}) =>
    t.testBot.restart(async () => {
      t.pass(HOUR);
      copyFileSync(copy, t.databasePath);
      meanwhile();
    });
  return { ...t, copy, restore, minute: Math.floor(t.runner.clock.now / 60_000) };
}

test.for([
  ["this version", backUp],
  ["an earlier release", backUpAsReleased],
  ["another tool", snapshot],
])("a bot on a backup by %s replays no DM, pauses, and says to when it is back", async ([, make]) => {
  const t = await backedUp(make);
  await t.play(`bo dm: submit
    ana: /submit
    ana dm: Alpha: patrol E9; submit
    public sees campaign.turn = 2`);
  await t.restore();
  await t.testBot.restart();
  await t.play(`wait 9d
    public sees campaign.turn = 1
    public sees Colos.submitted = no
    ana sees Espan/Dart 1.order = patrol E4`);
  const minuteIn = (text) => Math.floor(/stood on \*\*<t:(\d+):f>/.exec(text)[1] / 60);
  expect(t.posted(t.channel, RESTORED).map(minuteIn)).toEqual([t.minute]);
  expect(t.posted("ana", RESTORED)).toEqual([expect.stringContaining("E4")]);

  // An outage after the restore is an outage like any other.
  await t.testBot.restart(() => t.say("ana", "Alpha: patrol E5"));
  await t.play(`ana sees Espan/Dart 1.order = patrol E5
    ref: /ref resume
    wait 47h
    public sees campaign.turn = 1
    wait 2h
    public sees campaign.turn = 2`);
});

/** Copied while the bot was stopped, so that no mail waits in the copy. */
async function copiedAtRest() {
  const t = await backedUp(() => {});
  await t.testBot.restart(async () => copyFileSync(t.databasePath, t.copy));
  return t;
}

test("a receipt that a copy never sent gives it away, though the turn is the same", async () => {
  const t = await copiedAtRest();
  await t.play('ana dm: Alpha: patrol E9; submit\nana: /orders text:"Alpha: patrol E5"');
  await t.restore();
  await t.play("ana sees Espan/Dart 1.order = patrol E4\npublic sees Espan.submitted = no");
  expect(t.posted(t.channel, RESTORED)).toHaveLength(1);
});

test("the channel gives a copy away where no DM does, and what waits for the catching up is dropped", async () => {
  const t = await copiedAtRest();
  for (const name of ["ana", "bo"]) t.standIn.closeDms(t.user(name), true);
  await t.play("wait 2m\nana: /submit\nbo: /submit");
  await t.down();
  for (const name of ["ana", "bo"]) t.standIn.closeDms(t.user(name), false);
  await t.say("ana", "Alpha: patrol E9");
  copyFileSync(t.copy, t.databasePath);
  watchLog();
  t.standIn.injectFaults(({ method, path }) => (method === "GET" && path.endsWith("/messages") ? "500" : undefined));
  const bot = await t.up();
  await t.say("bo", "submit");
  await t.standIn.flush();
  t.pass(1000);
  t.standIn.injectFaults(undefined);
  await bot.idle();
  await t.testBot.restart();
  await t.play("ana sees Espan/Dart 1.order = patrol E4\npublic sees Colos.submitted = no");
  expect(t.posted(t.channel, RESTORED)).toHaveLength(1);
});

test("a kill before the marks are saved is not taken for a copy, and nor is a move to another machine", async () => {
  const t = await copiedAtRest();
  await t.crashAfter(() => t.play("ana dm: submit\nbo dm: submit"));
  await t.say("ana", "Alpha: patrol E9");
  await (await t.up()).idle();
  await t.testBot.restart(async () => {
    copyFileSync(t.databasePath, t.copy);
    await t.say("bo", "submit");
    copyFileSync(t.copy, t.databasePath);
  });
  await t.play("ana sees Espan/Dart 1.order = patrol E9\npublic sees Colos.submitted = yes");
  expect(t.posted(t.channel, RESTORED)).toEqual([]);
});

test("a post by an ended campaign in the same channel is not taken for a copy's loss", async () => {
  const t = await underWay();
  await t.play(`ref: /campaign end\nref presses: Confirm\n${TWO_HOUSES.replace("The Belt", "Again")}`);
  t.pass(HOUR);
  const { service, bot } = t.testBot;
  service.commit(() => announce(storedCampaign(service, 1), { text: "A late chronicle" }));
  await bot.idle();
  await t.testBot.restart();
  expect([t.posted(t.channel, "A late chronicle").length, t.posted(t.channel, RESTORED).length]).toEqual([1, 0]);
});

test("a campaign that ended after the backup rolls nothing more from the published secret, even in that turn", async () => {
  const t = await underWay(RAID);
  const copy = `${t.databasePath}.copy`;
  const END = "ref: /campaign end\nref presses: Confirm";
  const secret = () => t.sql("SELECT secret FROM campaigns").pluck().get();
  const rolls = () =>
    t
      .sql("SELECT rolls FROM journal ORDER BY id")
      .pluck()
      .all()
      .flatMap((text) => JSON.parse(text));
  backUp(t.databasePath, copy);
  const [published, earlier] = [secret(), rolls()];
  expect(earlier.map(({ turn }) => turn)).toContain(1);
  expect((await t.play(END)).to("public")).toContain(published);
  await t.testBot.restart(async () => {
    t.pass(HOUR);
    copyFileSync(copy, t.databasePath);
  });
  expect(secret()).not.toBe(published);
  expect(t.posted(t.channel, RESTORED)).toEqual([expect.stringContaining(hashOfSecret(secret()))]);
  await t.play("ref: /battle auto");
  const later = rolls().slice(earlier.length);
  expect(later.map(({ turn }) => turn)).toContain(1);
  for (const { turn, name, count, sides, face } of later)
    expect(face).toBe(sealedFace(secret(), turn, name, count, sides));

  const exported = async (play) =>
    (await play("ref: /campaign export")).of("ref").flatMap(({ files }) => files)[0].bytes;
  const folder = scratchFolder();
  writeFileSync(join(folder, "belt.json"), await exported(t.play));
  await t.play(END);
  expect(verifyExport(await exported(t.play))).toMatchObject({ checked: earlier.length + later.length });
  // An import has only the earlier secret.
  const { play } = await startBot({ folder });
  await play(`ref: /campaign import file:belt.json\n${END}`);
  const { fault, checked, uncheckable } = verifyExport(await exported(play));
  expect([fault, checked, uncheckable]).toEqual([undefined, earlier.length, later.length]);
});

test("a backup that another command has opened first is still known for one, and so is the same one again", async () => {
  const t = await backedUp();
  await t.restore(() => new Service({ databasePath: t.databasePath }).close());
  await t.restore();
  expect(t.posted(t.channel, RESTORED)).toHaveLength(2);
});

test("a button from the lost time does nothing, in the old campaign or in a new one", async () => {
  const t = await backedUp();
  const [receipt] = (await t.play("ana dm: Alpha: patrol E9")).of("ana");
  const [question] = (
    await t.play("zed in home/annex: /campaign new name:Lost rules:asteroid\nzed in home/annex: /campaign delete")
  )
    .of("zed")
    .slice(-1);
  await t.restore();
  await t.play("zed in home/annex: /campaign new name:Fresh rules:asteroid");
  const press = async (name, message, label) => {
    const { custom_id } = message.components[0].components.find((button) => button.label === label);
    return (await t.act(name, (standIn, user) => standIn.press(user, message, custom_id))).to(name);
  };
  expect(await press("ana", receipt, "Submit")).toContain("restored from a backup, so it did nothing");
  expect(await press("zed", question, "Confirm")).toContain("a campaign that is gone");
  await t.play("public sees Espan.submitted = no\nana dm: submit\npublic sees Espan.submitted = yes");
});

test("a backup is not opened beside the log of the database that it replaced", async () => {
  const t = await backedUp();
  await t.play("ana dm: Alpha: patrol E9");
  writeFileSync(`${t.copy}-wal`, readFileSync(`${t.databasePath}-wal`));
  const before = readFileSync(t.copy);
  expect(() => new Service({ databasePath: t.copy })).toThrow("is left from the database that it replaced");
  expect(readFileSync(t.copy).equals(before)).toBe(true);
});

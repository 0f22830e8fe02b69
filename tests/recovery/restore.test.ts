import { copyFileSync, readFileSync, writeFileSync } from "node:fs";
import Sqlite from "better-sqlite3";
import { expect, test } from "vitest";
import { Service } from "../../src/service/service.ts";
import { backUp } from "../../src/store/backups/copy.ts";
import { HOUR, underWay } from "../outages/support.ts";
import { START, TWO_HOUSES } from "../support/table.ts";

const RESTORED = "I was restored from a backup";

/** All that the `backup` command of 0.2.0 did to the file. */
function backUpAsReleased(from, to) {
  const source = new Sqlite(from, { readonly: true });
  source.prepare("VACUUM INTO ?").run(to);
  source.close();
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
  expect(t.posted(t.channel, RESTORED)).toEqual([expect.stringContaining(`stood on **<t:${t.minute * 60}:f>**`)]);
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

import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { log } from "../../src/platform/log.ts";
import { cli } from "../data/support.ts";
import { underWay, watchLog } from "../outages/support.ts";
import { START, scratchFolder, startBot, TWO_HOUSES } from "../support/table.ts";

const UNREADABLE = "I cannot read my record of **The Belt**";

const BELT_IN_TURN_3 = `${TWO_HOUSES.replace("rules:asteroid", "rules:asteroid deadline:2d")}${START}
ana dm: Alpha: patrol E4
ref: /ref reveal
ana dm: Alpha: patrol E5; submit
ref: /ref reveal
`;
const RIM = `
ref in home/annex: /campaign new name:Rim rules:asteroid deadline:2d
ana in home/annex: /join house:Yoka
dee in home/annex: /join house:Devon
dee sends: fleets/colos.csv
dee dm: base E1
ana in home/annex: /fleet import file:fleets/espan.csv
ana in home/annex: /orders text:"base E20"
ref in home/annex: /campaign start
`;

const CUT_SHORT = "UPDATE states SET state = substr(state, 1, 200) WHERE campaign_id = 1";
const MISSHAPEN = "UPDATE states SET state = json_set(state, '$.battles', 7) WHERE campaign_id = 1";

async function damaged(damage = CUT_SHORT, script = BELT_IN_TURN_3) {
  const warnings = vi.spyOn(log, "warn").mockImplementation(() => {});
  onTestFinished(() => warnings.mockRestore());
  const t = await underWay(script);
  t.sql(damage).run();
  const logged = () => warnings.mock.calls.filter(([, message]) => message.includes("set aside")).length;
  return { ...t, logged };
}

test.for([
  ["text cut short", CUT_SHORT],
  ["a state of the wrong shape", MISSHAPEN],
  ["unreadable orders", "INSERT INTO drafts VALUES (1, 'Nobody', '{')"],
  ["unreadable past secrets", "UPDATE campaigns SET past_secrets = '[{' WHERE id = 1"],
  ["an unknown game", "UPDATE campaigns SET rules = 'chess' WHERE id = 1"],
])("a campaign with %s breaks no other, and its referee and the log hear of it once", async ([, damage]) => {
  const t = await damaged(damage, BELT_IN_TURN_3 + RIM);
  await t.testBot.restart(() => t.say("ana", "Heavy: move A1"));
  expect(t.posted("ana", "Rim · Yoka").at(-1)).toContain("A1");
  for (const where of ["ana", "ana dm"])
    expect((await t.play(`${where}: /campaign list`)).to("ana")).toMatch(/Rim.*turn 1.*The Belt.*set aside/s);
  expect((await t.play("!(set-aside) bo dm: submit")).to("bo")).toContain(UNREADABLE);
  expect((await t.play("!(set-aside) bo: /status")).to("bo")).toContain(UNREADABLE);
  await t.testBot.restart();
  await t.play("wait 49h\nref in home/spare: /campaign move");
  expect(t.posted(t.standIn.channel("home", "annex"), "Turn 1 gazette")).toHaveLength(1);
  expect([t.posted("ref", UNREADABLE).length, t.posted(t.channel, UNREADABLE).length, t.logged()]).toEqual([1, 1, 1]);
});

test("a DM from a player who last chose the campaign that is set aside does not slip into the other", async () => {
  const t = await damaged(CUT_SHORT, `${BELT_IN_TURN_3}${RIM}ana dm: /status campaign:"The Belt"`);
  expect((await t.play("!(which-campaign) ana dm: Heavy: move A1")).to("ana")).toContain("Which campaign is this for");
  await t.play("ana presses: Rim\nana dm: Heavy: move A2");
});

test("the clock finds it too, and the referee's DM takes it back to the last turn that loads", async () => {
  const t = await damaged();
  await t.play("wait 3d");
  expect((await t.play("!(not-referee) ana: /ref rewind turn:2")).to("ana")).toContain("Only the referee");
  await t.play(`ref presses: Rewind to turn 2
    ref presses: Confirm
    public sees campaign.turn = 2
    public sees Espan.submitted = no
    ana sees Espan/Dart 1.order = patrol E5
    ref: /ref resume
    ana dm: submit
    bo dm: submit
    public sees campaign.turn = 3`);
  expect((await t.play("!(no-override) ref: /ref undo")).to("ref")).toMatch(/no override|nothing/i);
});

test.for([
  ["UPDATE campaigns SET past_secrets = '7'", "earlier secrets"],
  ["UPDATE clocks SET schedule = '{'", "/ref deadline"],
  ["UPDATE clocks SET schedule = '{}'", "/ref deadline"],
])("after %s, a rewind mends it and says what is lost", async ([damage, lost]) => {
  const t = await damaged(damage);
  await t.play("!(set-aside) bo dm: submit\nref: /campaign export\nref presses: Rewind to turn 2");
  expect((await t.play("ref presses: Confirm\nbo dm: submit")).to("public")).toContain(lost);
});

test("unreadable mail holds up no other, and an unreadable journal does not stop a restored bot", async () => {
  const t = await damaged("UPDATE journal SET rolls = '[' WHERE id = 1");
  t.sql("INSERT INTO outbox (lane, rank, notice, created_at) VALUES ('channel:1', 0, '{', 0)").run();
  t.sql("PRAGMA user_version = 1").run();
  await t.testBot.restart();
  expect(t.posted(t.channel, "restored from a backup")).toHaveLength(1);
});

test.for([
  ["text that is no JSON", "'{'"],
  ["the wrong shape", "'7'"],
])("a history with %s breaks no other campaign, no list and no /forget", async ([, junk]) => {
  watchLog();
  const t = await underWay(BELT_IN_TURN_3 + RIM);
  t.sql(`UPDATE journal SET action = ${junk}, rolls = ${junk} WHERE campaign_id = 1`).run();
  t.sql(`UPDATE events SET events = ${junk} WHERE campaign_id = 1`).run();
  await t.testBot.restart(() => t.say("dee", "submit"));
  await t.play("wait 49h");
  expect(t.posted(t.standIn.channel("home", "annex"), "Turn 1 gazette")).toHaveLength(1);
  for (const where of ["ana", "ana dm"])
    expect((await t.play(`${where}: /campaign list`)).to("ana")).toMatch(/Rim.*The Belt|The Belt.*Rim/s);
  for (const name of ["ana", "ref"]) {
    await t.play(`${name}: /forget\n${name} presses: Confirm`);
    for (const table of ["seats", "referees", "journal"])
      expect(t.sql(`SELECT 1 FROM ${table} WHERE user_id = ?`).all(t.user(name).id)).toEqual([]);
  }
});

test("a snapshot that does not load either is passed over", async () => {
  const t = await damaged();
  t.sql("UPDATE snapshots SET world = '{' WHERE turn = 2").run();
  await t.play(`ref: /ref rewind turn:2
    ref presses: Rewind to turn 1
    ref presses: Confirm
    ana sees Espan/Dart 1.order = patrol E4
    public sees campaign.turn = 1`);
});

test("one that had ended gets new dice with its rewind, as the old are published", async () => {
  const t = await damaged("UPDATE states SET state = '', phase = 'over'");
  const secret = () => t.sql("SELECT secret FROM campaigns").pluck().get();
  const before = secret();
  await t.play("ref: /ref rewind turn:2\nref presses: Confirm");
  expect(secret()).not.toBe(before);
});

test("its export opens at the last good turn, has no dice's secret, and leaves the campaign as it was", async () => {
  const t = await damaged();
  expect((await t.play("!(not-referee) ana: /campaign export")).to("ana")).toContain("Only the referee");
  const said = await t.play("ref: /campaign export");
  expect(said.to("public")).toContain("exported the campaign");
  const [{ bytes }] = said.of("ref").flatMap(({ files }) => files);
  expect(bytes.includes(t.sql("SELECT secret FROM campaigns").pluck().get())).toBe(false);
  expect(t.sql("SELECT length(state) FROM states").pluck().get()).toBe(200);
  const folder = scratchFolder();
  writeFileSync(join(folder, "belt.json"), bytes);
  const { play } = await startBot({ folder });
  await play("ref: /campaign import file:belt.json\nana sees Espan/Dart 1.order = patrol E5");
});

test("a referee who plays is asked before an export, and one with no snapshot can still be exported", async () => {
  const t = await damaged(MISSHAPEN, `${TWO_HOUSES}ref: /ref add player:@ana`);
  const files = async (line) => (await t.play(line)).of("ana").flatMap(({ files }) => files);
  expect(await files("ana: /campaign export")).toEqual([]);
  expect(`${(await files("ana presses: Confirm"))[0].bytes}`).toContain("Condor");
});

test("it can be deleted, which frees its channel", async () => {
  const t = await damaged();
  expect((await t.play("!(not-referee) ana: /campaign delete")).to("ana")).toContain("Only the referee");
  expect((await t.play("ref: /campaign delete")).to("ref")).toContain("up to 30 days");
  expect((await t.play("ref presses: Confirm")).to("bo")).toContain("deleted **The Belt**");
  await t.play("ref: /campaign new name:Again rules:asteroid");
});

test("/forget and the forget command reach into it", async () => {
  const t = await damaged();
  const rowsNaming = (name) =>
    ["seats", "journal"].flatMap((table) => t.sql(`SELECT 1 FROM ${table} WHERE user_id = ?`).all(t.user(name).id));
  expect((await t.play("ana: /forget")).to("ana")).toMatch(/The Belt.*Espan.*up to 30 days/s);
  await t.play("ana presses: Confirm");
  expect([rowsNaming("ana").length, rowsNaming("bo").length > 0]).toEqual([0, true]);
  const forget = (...args) => cli(["forget", ...args], { DATABASE_PATH: t.databasePath });
  await t.testBot.restart(async () => {
    expect((await forget("user", t.user("bo").id)).stdout).toContain("is forgotten");
    expect((await forget("server", t.channel.guildId)).stdout).toContain("1 campaign");
  });
});

test("one that loads again says so, and no deadline has fallen meanwhile", async () => {
  const t = await damaged(MISSHAPEN);
  await t.play("!(set-aside) bo dm: submit\nwait 9d");
  t.sql("UPDATE states SET state = json_set(state, '$.battles', json('[]'))").run();
  await t.play("bo dm: submit\nwait 1h\npublic sees campaign.turn = 3");
  expect(t.posted(t.channel, "I can read **The Belt** again")).toHaveLength(1);
});

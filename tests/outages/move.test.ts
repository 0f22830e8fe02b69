import { expect, test } from "vitest";
import { PERMISSION, USUAL_PERMISSIONS } from "../../src/practice/standin/standin.ts";
import { START, TWO_HOUSES } from "../support/table.ts";
import { ANNEX, underWay } from "./support.ts";

test("the referee hears at once of a deleted channel, and the campaign goes on elsewhere with its missed news", async () => {
  const t = await underWay();
  t.standIn.deleteChannel(t.channel);
  await t.standIn.flush();
  await t.testBot.bot.idle();
  expect(t.posted("ref", "/campaign move")).toHaveLength(1);
  await t.play("ana dm: submit\nbo dm: submit");
  expect(t.posted("ref", "/campaign move")).toHaveLength(1);

  const said = await t.play("ref in home/refuge: /campaign move");
  const refuge = t.standIn.channel("home", "refuge");
  expect(t.posted(refuge, "")).toEqual([
    expect.stringContaining("Turn 1 gazette"),
    expect.stringContaining("has moved **The Belt** to this channel"),
    expect.stringContaining("Turn 2: orders"),
  ]);
  expect(said.to("ana")).toContain(`has moved to <#${refuge.id}>`);
  await t.play("ana in home/refuge: /submit\nbo presses: Submit");
  expect(t.posted(refuge, "Turn 2 gazette")).toHaveLength(1);
});

test("only a referee or a server's manager moves a campaign, within its server, to a channel that can take it", async () => {
  const t = await underWay(TWO_HOUSES + START + ANNEX);
  t.standIn.setPermissions(t.standIn.channel("home", "mute"), USUAL_PERMISSIONS & ~PERMISSION.attachFiles);
  const refusal = async (line) => (await t.play(`! ${line}`)).to(line.split(/[ :]/)[0]);
  expect(await refusal("ana in home/refuge: /campaign move")).toContain("You referee no running campaign");
  expect(await refusal("ref in away/refuge: /campaign move")).toContain("You referee no running campaign");
  expect(await refusal("ref in home/refuge: /campaign move campaign:Annex")).toContain("pick The Belt");
  expect(await refusal("ref: /campaign move")).toContain("in this channel already");
  expect(await refusal("ref in home/annex: /campaign move")).toContain("**Annex** is running in this channel");
  expect(await refusal("ref in home/mute: /campaign move")).toContain("Attach Files");
  expect(await refusal("admin in home/refuge: /campaign move")).toContain("Say which campaign");
  await refusal("ref dm: /campaign move");
  await t.play('admin in home/refuge: /campaign move campaign:"the belt"');
  expect(await refusal("ana: /status")).toContain("no campaign in this channel");
});

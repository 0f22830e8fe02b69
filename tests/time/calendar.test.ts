import { expect, test } from "vitest";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { RAID, stamp, started } from "./support.ts";

const rule = (name, value) => `ref: /ref rule name:${name} value:"${value}"\n`;
const set = (key, value) => `ref: /ref set key:${key} value:${value}\n`;
const turnIs = (turn) => `public sees campaign.turn = ${turn}\n`;
const ALL_IN = "ana dm: submit\nbo dm: submit\n";
const CLUB_NIGHT = rule("reveal", "at_deadline");

test("a turn waits for club night, and sealed orders can be changed until then", async () => {
  const { play } = await started("2d");
  const sealed = await play(`${CLUB_NIGHT}${ALL_IN}${turnIs(1)}`);
  expect(sealed.to("bo")).toContain("Sealed until the deadline");
  expect(sealed.to("bo")).not.toContain("Yours were the last");
  await play(
    `ana dm: Miners: mine A5; submit\nwait 47h\n${turnIs(1)}wait 2h\n${turnIs(2)}ana sees Espan/Miner 1.area = A5`,
  );
});

test.each([
  ["the deadline is taken away", "ref: /ref deadline when:off\n"],
  ["the rule is changed back", rule("reveal", "when_ready")],
  ["the rule is set back as a fact", set("campaign.reveal", "when_ready")],
  ["the referee reveals", "ref: /ref reveal\n"],
])("a turn that is all sealed is revealed when %s", async (_, line) => {
  await (await started("2d")).play(`${CLUB_NIGHT}${ALL_IN}${turnIs(1)}${line}${turnIs(2)}`);
});

test("with no deadline the last seal reveals, and a single moment holds back one turn", async () => {
  await (await started("off")).play(`${CLUB_NIGHT}${ALL_IN}${turnIs(2)}ref: /ref deadline when:"in 2 days"
    ${ALL_IN}${turnIs(2)}wait 49h\n${turnIs(3)}${ALL_IN}${turnIs(4)}`);
});

// Two houses need one base, and with `victory_bases` 2, one base is half the way, as 75 of 150 ore is.
test.each([
  ["74 ore to a base", 74, 0, "Colos"],
  ["76 ore over a base", 76, 0, "Espan"],
  ["an equal share by the ore", 75, 0, "Espan"],
  ["an equal share and equal ore to both", 75, 75, "Colos, Espan"],
])("the last turn gives %s", async (_, espan, colos, winner) => {
  const { play } = await started("off");
  await play(`${rule("victory_bases", 2)}${rule("last_turn", 2)}ref: /ref reveal
    ${set("Espan.ore", espan)}${set("Colos.ore", colos)}${set("Colos.bases_destroyed", 1)}
    ${set("Espan.ap", 5)}${set("Colos.ap", 5)}ref: /ref reveal\n${turnIs(2)}public sees campaign.winner = ${winner}`);
});

test("the status counts down, and a last turn in the past is refused", async () => {
  const { play } = await started("off");
  expect((await play(`${rule("last_turn", 3)}ana: /status`)).to("ana")).toContain("2 more turns after this one");
  const late = await play(`ref: /ref reveal\nref: /ref reveal\n!(turn-is-past) ${rule("last_turn", 2)}ana: /status`);
  expect(late.to("ref")).toContain("Turn 2 is already over");
  expect(late.to("ana")).toContain("This is the last turn");
});

test("an end date is moved by no extension or pause, and its last turn outlasts a rewind", async () => {
  const { play } = await started("30d");
  const weekly = await play(`!(needs-one-date) ${rule("end_date", "Sundays 20:00 UTC")}`);
  expect(weekly.to("ref")).toContain("give one date");
  await play(`${rule("end_date", "15 January 13:00 Berlin")}public sees campaign.end_date = 2026-01-15 12:00 UTC
    ref: /ref reveal\nref: /ref extend by:5d\nref: /ref pause\nwait 3d\nref: /ref resume`);
  expect((await play("ana: /status")).to("ana")).toContain(stamp(Date.UTC(2026, 0, 15, 12)));
  expect((await play("wait 167h")).to("public")).not.toContain("last turn");
  expect((await play("wait 1h")).to("public")).toContain("This is the last turn");
  await play(`ref: /ref rewind turn:1\nref presses: Confirm\nwait 1h\nref: /ref reveal\n${turnIs(2)}
    ref: /ref reveal\npublic sees campaign.phase = over`);
});

test("a later end date lets the campaign go on after the first has passed", async () => {
  const { play } = await started("off");
  await play(
    `${rule("end_date", "in 1 day")}wait 2d\n${set("campaign.end_date", "30d")}ref: /ref reveal\n${turnIs(2)}`,
  );
});

test.each([
  [4, 3, "Espan"],
  [3, 4, "Enemy"],
  [3, 3, "none"],
])("missions that run out of turns with morale %i to %i go to %s", async (own, enemy, winner) => {
  const { play, facts } = await startBot();
  await play(`ref: /campaign new name:Watch rules:missions\nana: /join house:Espan\nana: /fleet sample name:Squadron
    ${START}${set("player.morale", own)}${set("enemy.morale", enemy)}${rule("last_turn", 1)}ref: /ref reveal`);
  expect(facts("public")["campaign.phase"]).toBe("over");
  expect(facts("public")["campaign.winner"] ?? "none").toBe(winner);
});

test("a late house gets the story so far, and the channel hears what victory now takes", async () => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES}${START}${RAID}ref: /battle report battle:1 winner:Colos
    ref: /ref seat house:Dorn player:di`);
  const seated = (await play("di presses: Take my seat")).to("di");
  expect(seated).toContain("1 turn played, and 1 battle fought");
  expect(seated).toMatch(/Turn 1: .*Battle 1.*Colos/);
  expect((await play("di sends: fleets/sigurd.csv\ndi dm: base E22")).to("public")).toContain("takes 2 bases, not 1");
});

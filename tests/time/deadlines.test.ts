import { expect, test } from "vitest";
import { holdClockWhile } from "../../src/service/time/hold.ts";
import { DAY, RAID, stamp, started } from "./support.ts";

test("the opening, the status, a receipt and the reminder name one moment, and it does as they said", async () => {
  const { play, opening, opened } = await started();
  const due = stamp(opened + 7 * DAY);
  expect(opening.to("public")).toContain(due);
  expect(opening.to("ana")).toContain(due);
  expect((await play("bo: /status")).to("bo")).toContain(due);
  await play('ref: /ref dice roll:"richness A5" faces:1\nref: /ref dice roll:"mine Espan/Miner 1" faces:3');
  const receipt = (await play("ana dm: Miner 1: mine A5")).to("ana");
  expect(receipt).toContain(due);
  expect(receipt).toContain("these orders are played");

  // Submitting no orders is a move, and earns no reminder.
  await play("bo dm: submit");
  expect((await play("wait 5d")).messages).toEqual([]);
  const reminded = await play("wait 1d");
  expect(reminded.messages).toHaveLength(1);
  expect(reminded.to("ana")).toContain(due);
  expect(reminded.to("ana")).toContain("the orders that you have saved are played");
  expect((await play("wait 23h")).messages).toEqual([]);
  const fallen = await play("wait 1h\npublic sees campaign.turn = 2\npublic sees Espan.ore = 3");
  expect(fallen.to("public")).toContain("Espan had not submitted");
  expect(fallen.to("public")).not.toMatch(/Colos (had not|and Espan had not)/);
});

test("a player with closed DMs, or a substitute who has not yet acted, is reminded in the channel", async () => {
  const { play, standIn, user } = await started();
  await play("ana dm: Miners: mine A5\nref: /ref seat house:Colos player:@cy");
  standIn.closeDms(user("ana"));
  const said = await play("wait 6d");
  expect(said.of("public")).toHaveLength(2);
  expect(said.messages).toHaveLength(2);
  for (const name of ["ana", "cy"]) expect(said.to("public")).toContain(`<@${user(name).id}>`);
  expect(said.to("public")).not.toContain("A5");
  await play("wait 1d\npublic sees campaign.turn = 2");
});

test("extended a second before it falls, the old moment passes, and the players are told the new one", async () => {
  const { play, opened, runner, user } = await started();
  runner.clock.now = opened + 7 * DAY - 2000;
  const told = (await play("ref: /ref extend by:2d")).of("public").find(({ content }) => content.includes("more"));
  expect(told.content).toContain(stamp(opened + 9 * DAY));
  expect(told.content).toContain(`<@${user("bo").id}>`);
  const later = await play("wait 47h\npublic sees campaign.turn = 1");
  expect(later.to("bo")).toContain(stamp(opened + 9 * DAY));
  await play("wait 1h\npublic sees campaign.turn = 2");
});

test("a bot that was down for three deadlines keeps the orders, and reveals once", async () => {
  const { play, testBot, runner } = await started("7d", { onDisk: true });
  await play("ana dm: Miner 1: mine A5");
  await testBot.restart(async () => {
    runner.clock.now += 22 * DAY;
  });
  const said = await play("wait 1h\nwait 1h\npublic sees campaign.turn = 2\nana sees Espan/Miner 1.area = A5");
  expect(said.to("public").match(/gazette/g)).toHaveLength(1);
  expect(said.to("bo")).not.toContain("Reminder");
});

test("a pause keeps the time that was left, also for a turn that opens in it", async () => {
  await (await started()).play(`
    wait 5d
    ref: /ref pause
    !(already-paused) ref: /ref pause
    wait 30d
    ref: /ref resume
    !(not-paused) ref: /ref resume
    wait 47h
    public sees campaign.turn = 1
    wait 2h
    public sees campaign.turn = 2
    ref: /ref pause
    wait 10d
    ref: /ref reveal
    wait 10d
    ref: /ref resume
    wait 167h
    public sees campaign.turn = 3
    wait 2h
    public sees campaign.turn = 4`);
});

test("set days hold through a pause, a single moment lasts one turn, and off is off", async () => {
  const { play, opening } = await started("Sundays 20:00 Lisbon time");
  expect(opening.to("public")).toContain(stamp(Date.UTC(2026, 0, 11, 20)));
  const resumed = await play("ref: /ref pause\nwait 9d\nref: /ref resume");
  expect(resumed.to("ref")).toContain(stamp(Date.UTC(2026, 0, 18, 20)));
  const once = await play('ref: /ref deadline when:"tomorrow 8pm Europe/Berlin"');
  expect(once.to("ref")).toContain(stamp(Date.UTC(2026, 0, 15, 19)));
  expect((await play("wait 32h\npublic sees campaign.turn = 2")).to("ana")).toContain(stamp(Date.UTC(2026, 0, 18, 20)));
  await play("ref: /ref deadline when:off\n!(nothing-to-extend) ref: /ref extend");
  expect((await play("wait 60d")).messages).toEqual([]);
});

test("only a referee moves the clock, and a refused deadline opens no campaign", async () => {
  await (await started()).play(`
    !(not-referee) ana: /ref deadline when:1h
    !(not-referee) ana: /ref extend
    !(not-referee) ana: /ref pause
    !(not-a-span) ref: /ref extend by:soon
    !(no-zone) ref in home/annex: /campaign new name:Two rules:asteroid deadline:"Sundays 20:00"
    !(no-campaign-here) ref in home/annex: /status
    ref: /campaign end
    ref presses: Confirm
    !(wrong-phase) ref: /ref deadline when:1d`);
});

test("the referee is asked once about an overdue battle, and a button gives more time", async () => {
  const { play, user, runner } = await started();
  const briefed = await play(RAID);
  expect(briefed.to("ana")).toContain(`Battle 1 is due ${stamp(runner.clock.now + 7 * DAY)}`);
  expect((await play("wait 6d")).to("bo")).toContain("then I ask the referee");
  expect((await play("wait 1d")).to("public")).toContain(`<@${user("ref").id}> Battle 1 (Colos and Espan) is overdue`);
  expect((await play("wait 30d")).messages).toEqual([]);
  await play("!(not-referee) ana presses: 3 more days\nref presses: 3 more days");
  expect((await play("wait 3d")).to("public")).toContain("overdue");
  await play("ref: /ref rule name:late_battle value:calculate\npublic sees battle 1.status = done");
});

test("a report made on the last day is not replaced by dice, and a new report has a new day", async () => {
  await (await started()).play(`${RAID}
    ref: /ref rule name:late_battle value:calculate
    wait 166h
    ana: /battle report winner:Espan
    wait 20h
    bo: /battle report winner:none
    wait 23h
    public sees battle 1.status = reported
    wait 1h
    public sees battle 1.winner = none`);
});

test("a question's reminder names its default by DM, and never in the channel", async () => {
  const { play, standIn, user } = await started();
  await play(`${RAID.replace("submit", "Alpha: protect Miners; submit")}ref: /battle report winner:Colos`);
  expect((await play("wait 13h")).to("bo")).toContain("Silence means **withdraw**");
  standIn.closeDms(user("bo"));
  const ping = (await play("ref: /ref extend\nwait 20h")).of("public").at(-1).content;
  expect(ping).toContain("Answer before then");
  expect(ping).not.toContain("withdraw");
});

test("a house with nothing to order is in already, and is not reminded", async () => {
  const { play } = await started();
  await play(`ref: /ref seat house:Sigurd player:@cy
    cy: /status
    cy sends: fleets/sigurd.csv
    cy dm: base E10; all: move out; submit
    ref: /ref reveal
    public sees Sigurd.submitted = yes`);
  const said = await play("wait 6d");
  expect(said.to("ana")).toContain("Reminder");
  expect(said.of("cy")).toEqual([]);
});

test("no deadline falls while the clock is held", async () => {
  const { play, testBot } = await started();
  const [first, second] = [() => true, (id) => id === 1].map((isHeld) => holdClockWhile(testBot.service, isHeld));
  await play("wait 8d");
  first();
  await play("public sees campaign.turn = 1");
  second();
  await play("public sees campaign.turn = 2");
});

test("five turns without a seal pause a campaign, and a seal or the referee's word starts the count again", async () => {
  const { play, facts } = await started();
  const weeks = (count) => play("wait 7d\n".repeat(count));
  await weeks(1);
  await play("bo dm: submit");
  // Bo sealed turn 2, so turns 3 to 7 are the five. Orders that are only saved are a secret, and must not count.
  await weeks(4);
  await play("ana dm: Heavy: move E4");
  expect((await weeks(1)).to("public")).not.toContain("paused");
  expect((await weeks(1)).to("public")).toContain("Nobody has submitted for 5 turns");
  expect((await weeks(3)).messages).toEqual([]);
  expect(facts("ana")["campaign.turn"]).toBe(8);
  await play("ref presses: Resume");
  expect((await weeks(1)).to("public")).toContain("Turn 9 is open");
  expect((await weeks(1)).to("public")).toContain("Turn 10 is open");
});

test("silence is counted in deadlines that have fallen, whatever the referee does to the turn's number", async () => {
  const { play } = await started();
  const weeks = async (count) => (await play("wait 7d\n".repeat(count))).to("public");
  await play("ref: /ref set key:campaign.turn value:20");
  expect(await weeks(4)).not.toContain("paused");
  await play("ana dm: submit\nbo dm: submit\nref: /ref rewind turn:20\nref presses: Confirm");
  // Turns 20 to 24 are played again, and what was sealed the first time does not count.
  expect(await weeks(4)).not.toContain("paused");
  expect(await weeks(1)).toContain("paused");
});

test("players who report their battles have not left, though they never submit", async () => {
  const { play } = await started();
  const weeks = async (count) => (await play("wait 7d\n".repeat(count))).to("public");
  await weeks(3);
  await play(`${RAID.replaceAll("; submit", "")}wait 7d`);
  await play("ana: /battle report winner:none\nbo: /battle confirm\nana dm: all hold\nbo dm: all hold");
  expect(await weeks(4)).not.toContain("paused");
  expect(await weeks(1)).toContain("paused");
});

import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { act } from "../../src/service/act.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { emptySeat, fillSeat } from "../../src/service/seats/seats.ts";
import { CASES, START, scratchFolder, startBot, TWO_HOUSES } from "../support/table.ts";
import { RAID, started } from "../time/support.ts";

test("a removed player's submitted orders stand: the notice, the status and the reveal agree", async () => {
  const { play } = await started();
  await play("bo dm: Miners: mine A8; submit");
  const said = (await play("ref: /ref seat house:Colos\npublic sees Colos.submitted = yes")).to("public");
  expect(said.match(/Its submitted orders stand/g)).toHaveLength(1);
  expect((await play("eve: /status")).to("eve")).toContain("**Colos** (vacant) has submitted");
  expect(said).not.toContain("A8");
  const reveal = await play("!(already-vacant) ref: /ref seat house:Colos\nana dm: submit");
  expect((await play("eve: /report")).to("eve")).toContain("**Colos**: mine A8");
  expect(reveal.of("bo")).toEqual([]);
});

test("an empty seat is announced once, and then played at each deadline", async () => {
  const { play } = await started();
  expect((await play("bo: /leave")).to("public")).toContain("I play its saved and standing orders at each deadline");
  expect((await play("!(already-started) cy: /join house:Colos\nana dm: submit\nwait 6d")).to("public")).not.toContain(
    "Nobody",
  );
  const said = await play("wait 1d\nwait 1d\npublic sees campaign.turn = 2");
  expect(said.to("public").match(/Nobody commands Colos/g)).toHaveLength(1);
});

test("the referee is told once of a player who has left the server, whether or not DMs still arrive", async () => {
  const { play, standIn, user, channel } = await started("off");
  const told = async (script) => (await play(script)).to("ref").match(/\w+ has left the server.*?\*\*\w+\*\*/g);
  standIn.leaveServer(user("bo"), channel.guildId);
  standIn.closeDms(user("ana"));
  expect(await told("ref: /ref reveal")).toEqual(["bo has left the server, but still plays **Colos**"]);
  standIn.leaveServer(user("ana"), channel.guildId);
  expect(await told("wait 1d\nref: /ref reveal")).toEqual(["ana has left the server, but still plays **Espan**"]);
});

test("with no deadline, a turn waits a day for empty seats alone, and a substitute stops that", async () => {
  await (await started("off")).play(`
    bo: /leave
    wait 9d
    ana dm: submit
    wait 23h
    ana dm: unsubmit
    wait 9d
    ana dm: submit
    wait 23h
    public sees campaign.turn = 1
    wait 1h
    public sees campaign.turn = 2
    ana dm: submit
    ref: /ref seat house:Colos player:@cy
    wait 9d
    public sees campaign.turn = 2`);
});

test("an empty seat's battle ends on the opponent's report", async () => {
  await (await started()).play(`${RAID}
    bo: /leave
    !(not-in-battle) bo: /battle report winner:Colos
    ana: /battle report winner:Espan
    wait 24h
    public sees campaign.turn = 2`);
});

test("a substitute is listed once, has one set of orders, and gets DMs only after acting in the channel", async () => {
  const { play, user } = await started();
  await play("bo dm: Miners: mine A8\nref: /ref seat house:colos player:@cy\n!(act-in-channel) cy dm: submit");
  expect((await play("ref: /ref reveal")).of("cy")).toEqual([]);
  const status = (await play("cy presses: Take my seat")).to("cy");
  expect(status.match(/\*\*Colos\*\*/g)).toHaveLength(1);
  expect(status).not.toContain(user("bo").id);
  await play("cy sees Colos/Miner 1.order = mine A8\ncy dm: submit\npublic sees campaign.turn = 2");
  expect((await play("ana dm: submit")).to("cy")).toContain("Turn 3 is open");
});

test("whoever leaves loses the seat's secrets: commands, old buttons and a kept correction", async () => {
  const { play } = await started();
  expect((await play("!(unknown-unit) bo dm: Minres: mine A8")).to("bo")).toContain("Yes, use that");
  const said = await play(`
    ref: /ref seat house:Colos player:@cy
    !(campaign-gone) bo presses: Yes, use that
    !(not-seated) bo presses: Submit
    !(no-campaign-of-yours) bo dm: status
    !(not-seated) bo: /fleet show
    !(not-referee) bo: /report house:Colos
    bo: /status
    bo: /report
    bo sees no Colos.base
    cy sees Colos/Miner 1.order = hold`);
  expect(said.to("bo")).not.toContain("E17");
});

test("a report that is still in the outbox does not follow a player out of the seat", async () => {
  const { play, testBot, user } = await started();
  const { service } = testBot;
  const referee = { userId: user("ref").id };
  service.commit(() => emptySeat(act(loadCampaign(service, 1), referee, { kind: "reveal" }).loaded, referee, "Colos"));
  const said = await play("wait 1h");
  expect(said.to("ana")).toContain("Turn 2 is open");
  expect(said.of("bo")).toEqual([]);
});

test("no bot, nobody in two seats, and only by a referee", async () => {
  const { play, testBot, user } = await started();
  await play(`
    !(two-seats) ref: /ref seat house:Colos player:@ana
    !(two-seats) ref: /ref seat house:Sigurd player:@ana
    !(same-seat) ref: /ref seat house:Colos player:@bo
    !(no-such-house) ref: /ref seat house:Nobody
    !(bad-name) ref: /ref seat house:A5 player:@cy
    !(not-referee) ana: /ref seat house:Colos player:@cy
    !(not-referee) ana: /ref seat house:Colos
    bo sees Colos.base = E17`);
  const bot = { id: "1", name: "bot", isBot: true };
  expect(() => fillSeat(loadCampaign(testBot.service, 1), { userId: user("ref").id }, "Colos", bot)).toThrow(
    "seats/bot",
  );
});

test("a house that has not played goes with its player", async () => {
  await (await startBot()).play(`${TWO_HOUSES}
    ref: /ref seat house:Sigurd player:@cy
    !(not-ready) ref: /campaign start
    ref: /ref seat house:Sigurd
    ref: /campaign start
    ref: /ref seat house:Colso player:@cy
    !(same-seat) ref: /ref seat house:colso player:@cy
    ref: /ref seat house:Colso
    ref: /ref seat house:Colos player:@cy
    cy sees Colos.base = E17`);
});

test("a house that is still joining does not stand in the way of a conquest", async () => {
  await (await started()).play(`
    ref: /ref seat house:Sigurd player:@cy
    cy: /orders text:"base E10"
    bo dm: all: move out
    ref: /ref reveal
    public sees campaign.winner = Espan
    cy: /status`);
});

test("a late house joins the missions campaign", async () => {
  await (await startBot()).play(`
    ref: /campaign new name:Front rules:missions
    ana: /join house:First
    ana sends: fleets/patrol.csv
    ref: /campaign start
    ref: /ref seat house:Second player:@bo
    bo presses: Take my seat
    bo: /map
    bo: /orders
    bo sends: fleets/patrol.csv
    public sees Second.submitted = no
    bo: /status
    ref: /ref reveal`);
});

test("a late house joins the hex campaign, and owns its capital unless a rival holds that hex", async () => {
  const opening = readFileSync(join(CASES, "wing-first-turn.txt"), "utf8").split(START)[0];
  const arrive = (user, house, hex) => `
    ref: /ref seat house:${house} player:@${user}
    ${user} presses: Take my seat
    ${user}: /map
    ${user} sends: fleets/wing.csv
    ${user} dm: capital ${hex}`;
  await (await startBot()).play(`${opening}${START}${arrive("cy", "Sigurd", "B11-3.3")}
    cy sees Sigurd.cash = 5000
    ana sees no Sigurd.capital
    cy sees B11-3.3.owner = Sigurd
    ref: /ref reveal
    cy sees Sigurd.cash = 5040
    ${arrive("di", "Tarn", "C32-4.2")}
    ref sees C32-4.2.owner = Colos`);
});

test("a rewind to before a late house keeps its seat, and can be undone", async () => {
  const { play } = await started();
  await play(`
    ref: /ref reveal
    ref: /ref seat house:Sigurd player:@cy
    cy: /orders text:"base E10"
    cy sends: fleets/sigurd.csv
    ref: /ref seat house:Tarn player:@di
    di: /orders text:"base E20"
    ref: /ref rewind turn:1`);
  expect((await play("ref presses: Confirm")).to("cy")).toContain("hold in E10");
  await play(`
    public sees campaign.turn = 1
    di sees Tarn.base = E20
    ref: /ref undo
    ref presses: Confirm
    cy sees Sigurd/Psalm 1.area = E10
    public sees campaign.turn = 2
    ref: /ref log`);
});

test("undo takes back the override before a late house was added, and leaves the house", async () => {
  await (await started()).play(`
    ref: /ref set key:Espan.ore value:5
    ref: /ref seat house:Sigurd player:@cy
    cy: /orders text:"base E10"
    ref: /ref undo
    ref presses: Confirm
    public sees Espan.ore = 0
    cy sees Sigurd.base = E10`);
});

test("a house that is still joining travels with an export", async () => {
  const folder = scratchFolder();
  cpSync(join(CASES, "fleets"), join(folder, "fleets"), { recursive: true });
  const { play } = await started("7d", { folder });
  const said = await play(`
    ref: /ref seat house:Sigurd player:@cy
    cy: /orders text:"base E10"
    ref: /campaign export`);
  writeFileSync(join(folder, "belt.json"), said.of("ref").flatMap(({ files }) => files)[0].bytes);
  await play("ref in other/hall: /campaign import file:belt.json");
  expect((await play("cy in other/hall: /status")).to("cy")).toContain("E10");
});

test("a late house can be set up with buttons alone", async () => {
  await (await started()).play(`
    ref: /ref seat house:Sigurd player:@cy
    cy presses: Take my seat
    cy presses: Sample fleet
    cy presses: Swarm
    cy presses: Choose base
    cy presses: E10
    cy sees Sigurd.base = E10
    public sees Sigurd.submitted = no`);
});

test("a referee's move between seats, and out of one, is announced", async () => {
  const { play } = await started();
  const sat = await play("ref: /ref seat house:Colos player:@ref\nref sees no Espan.base");
  expect(sat.to("public")).toContain("is a referee, and may have seen other houses' secrets");
  const moved = await play("ref: /ref seat house:Espan player:@ref\nref sees no Colos.base");
  expect(moved.to("public")).toContain("no longer commands **Colos**");
  expect(moved.to("public")).toContain("may have seen other houses' secrets");
  expect((await play("ref: /leave\nref presses: Confirm")).to("public")).toContain("can now see every house's secrets");
  const handed = await play(
    "ref: /ref seat house:Colos player:@ref\nref: /ref computer house:Colos\nref presses: Confirm",
  );
  expect(handed.to("public")).toContain("can now see every house's secrets");
});

test("referees are added and step down, and Manage Server replaces one who has vanished", async () => {
  const { play } = await started();
  await play(
    "!(not-referee) ana: /ref add player:@ana\n!(not-referee) admin: /ref add player:@cy\n!(not-referee) admin: /ref show\n!(last-referee) ref: /ref remove",
  );
  expect((await play("admin: /ref add player:@admin")).to("public")).toContain("used Manage Server");
  await play(`
    !(already-referee) admin: /ref add player:@ref
    admin: /ref remove player:@ref
    ref sees no Colos.base
    !(not-referee) ref: /ref reveal
    admin: /ref add player:@ana
    ana sees no Colos.base
    !(no-referee) ana: /ref remove player:@bo
    admin: /ref remove
    !(not-referee) admin: /ref show
    ana: /ref reveal`);
});

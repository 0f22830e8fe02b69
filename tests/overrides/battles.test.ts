import { expect, test } from "vitest";
import { eventsOfTurn } from "../../src/store/history.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { RAID, SIEGE, STARTED, UNDO } from "./table.ts";

const RIGHT = 'winner:Espan losses:"Raider 1 destroyed; Miner 2 damage 3"';
const WRONG = 'winner:Colos losses:"Espan/Miner 1 destroyed"';

async function played(script) {
  const table = await startBot();
  await table.play(script);
  return table;
}

const reportOf = async (table) => (await table.play("ana: /report turn:1")).to("ana");

test("a result gives the same books from the players, from the referee, or as a correction", async () => {
  const agreed = await played(`${STARTED}${RAID}ana: /battle report ${RIGHT}\nbo: /battle confirm`);
  const entered = await played(`${STARTED}${RAID}ref: /battle report ${RIGHT}`);
  const corrected = await played(`${STARTED}${RAID}bo: /battle report ${WRONG}\nana: /battle confirm`);
  const wrong = [corrected.facts("ref"), await reportOf(corrected)];
  await corrected.play(`ref: /battle report battle:1 ${RIGHT}`);
  // Espan: +1 turn, -1 battle won, and no less than 0. Colos: +1 turn, +1 ship, +1 battle lost.
  expect(agreed.facts("ref")).toMatchObject({ "Espan.ap": 0, "Colos.ap": 3, "Espan/Miner 2.damage": 3 });
  expect(entered.facts("ref")).toEqual(agreed.facts("ref"));
  expect(corrected.facts("ref")).toEqual(agreed.facts("ref"));
  expect(await reportOf(corrected)).toBe(await reportOf(entered));
  await corrected.play(UNDO);
  expect([corrected.facts("ref"), await reportOf(corrected)]).toEqual(wrong);
});

test("every total is its opening value plus its lines, through overrides and corrections", async () => {
  const table = await played(`${STARTED}ref: /ref set key:Espan.ore value:8
    ${RAID}ref: /battle report ${WRONG}
    ref: /battle report battle:1 ${RIGHT}
    ref: /ref set key:Colos.ap value:1
    ref: /ref reveal`);
  const totals = new Map();
  for (const turn of [1, 2]) {
    const books = eventsOfTurn(table.testBot.service.db, 1, turn).filter(({ event }) => event.event?.kind === "books");
    expect(books).toHaveLength(1);
    for (const { house, ...accounts } of books[0].event.event.houses) {
      for (const name of ["ore", "ap"]) {
        const { opening, lines } = accounts[name];
        expect(opening).toBe(totals.get(`${house}.${name}`) ?? 0);
        totals.set(`${house}.${name}`, opening + lines.reduce((total, { amount }) => total + amount, 0));
      }
    }
  }
  expect(table.facts("public")).toMatchObject({ ...Object.fromEntries(totals), "Colos.ap": 2 });
});

test("another winner saves the base and takes back the victory", async () => {
  const table = await played(`${STARTED}${SIEGE}bo: /battle report winner:Colos losses:"Dart 1 destroyed"
    ana: /battle confirm
    public sees campaign.winner = Colos`);
  const said = await table.play('ref: /ref set key:"battle 1.winner" value:espan');
  const first = await played(`${STARTED}${SIEGE}ref: /battle report winner:Espan losses:"Dart 1 destroyed"`);
  expect(table.facts("ref")).toEqual(first.facts("ref"));
  expect(table.facts("ref")).toMatchObject({ "Espan.base": "E3", "campaign.turn": 2, "Colos.bases_destroyed": 0 });
  expect(said.to("public")).toContain("new secret");
});

test("a reopened battle is reported anew, and can be corrected after that", async () => {
  const table = await played(`${STARTED}${RAID}bo: /battle report ${WRONG}
    ana: /battle confirm
    ref: /ref set key:"battle 1.status" value:open
    public sees campaign.phase = battles
    ana sees Espan/Miner 1.status = active
    bo: /battle report winner:none
    ana: /battle confirm
    ref: /battle report battle:1 ${RIGHT}`);
  expect(table.facts("ref")).toEqual((await played(`${STARTED}${RAID}ref: /battle report ${RIGHT}`)).facts("ref"));
});

test("a result that a second battle or a reveal rests on names the rewind", async () => {
  const table = await played(`${STARTED}ana dm: Miners: mine A5; Alpha: protect Miners; submit
    bo dm: Fang: attack Espan miners at A5; submit
    ref: /battle report winner:Colos
    bo dm: /choose option:"press on"
    ref: /battle report winner:Colos`);
  const said = await table.play(`!(battle-built-on) ref: /battle report battle:1 winner:Espan
    ref: /battle report battle:1 winner:Colos losses:"Dart 1 destroyed"
    ana sees Espan/Dart 1.status = destroyed
    ref: /ref reveal
    !(battle-built-on) ref: /battle report battle:2 winner:Espan`);
  expect(said.to("ref").match(/`\/ref rewind turn:1`/g)).toHaveLength(2);
});

test("a computer house plans the next turn from the corrected result", async () => {
  const start = `${TWO_HOUSES}ref: /ref computer house:Vega\n${START}ref: /ref orders house:Vega text:"all: hold; submit"${RAID}`;
  const corrected = await played(`${start}ref: /battle report battle:1 ${WRONG}
    ref: /battle report battle:1 winner:none
    ref: /battle report battle:1 ${RIGHT}`);
  expect(corrected.facts("ref")).toEqual((await played(`${start}ref: /battle report battle:1 ${RIGHT}`)).facts("ref"));
});

test("a cancelled raid costs nobody anything, and the miners mine", async () => {
  const table = await played(`${STARTED}ref: /ref dice roll:"mine Espan/Miner 1" faces:2
    ref: /ref dice roll:"mine Espan/Miner 2" faces:3
    ${RAID}!(not-referee) bo: /battle cancel
    ref: /ref desk`);
  expect((await table.play("ref presses: Cancel battle")).to("public")).toContain("cancelled by the referee");
  expect(table.facts("public")).toMatchObject({ "Espan.ore": 5, "Espan.ap": 1, "Colos.ap": 1, "campaign.turn": 2 });
});

test("a created battle can be settled before the reveal, and counts in that turn's books", async () => {
  const table = await played(`${STARTED}ref: /ref set key:"Colos/Raider 1.area" value:E3
    !(needs-two-houses) ref: /battle create houses:Espan at:E3
    ref: /battle create houses:"espan, colos" at:e3
    !(nobody-to-fight) ref: /battle create houses:"Espan, Colos" at:E3
    bo: /battle report winner:Espan losses:"Raider 1 destroyed"
    ana: /battle confirm
    ref: /ref reveal`);
  expect(table.facts("public")).toMatchObject({ "Espan.ap": 0, "Colos.ap": 3, "campaign.turn": 2 });
});

test("the rules go on without the free ships, which can be given back", async () => {
  const table = await played(`${TWO_HOUSES}ref: /ref computer house:Vega\n${START}
    ana dm: Miners: mine A5; Alpha: protect Miners; Bravo: protect Transport
    ref: /ref ships house:Espan remove:"Miners, Transport"
    ref: /ref ships house:Vega remove:"Miners, Transport"
    !(no-such-ships) ref: /ref ships house:Espan remove:Miners
    !(name-in-use) ref: /ref ships house:Espan add:"Dart 1 (60 pts, drive 15, hull 20)"
    !(add-or-remove) ref: /ref ships house:Espan
    ana sees Espan/Dart 1.order = hold
    !(needs-transport) ana dm: Alpha: move out
    !(no-repair-here) ana dm: Alpha: repair at A1
    !(no-who) ana dm: change base E9
    !(no-who) ana dm: mine A5
    ana dm: Heavy: repair at base
    ana: /orders
    ana: /map
    ref: /ref orders house:Vega text:"all: hold; submit"
    bo dm: Fang: attack Espan repair at E3
    ref: /ref set key:"Espan/Condor.damage" value:5
    ref: /ref reveal
    ref: /battle report battle:1 winner:none
    public sees Espan.ap = 1
    ref: /ref ships house:Espan file:fleets/free-ships.csv
    ana dm: Digger: mine A5; Hauler: change base E9
    ref: /ref reveal`);
  const said = await table.play("!(transport-busy) ref: /ref ships house:Espan remove:Hauler");
  expect(said.to("ref")).toMatch(/base/);
});

test("a winner that was set as a fact can be corrected too", async () => {
  const table = await played(`${STARTED}${RAID}ref: /ref set key:"battle 1.winner" value:Colos
    !(winner-not-in-battle) ref: /ref set key:"battle 1.winner" value:Sigurd
    ref: /ref set key:"battle 1.winner" value:Espan`);
  expect(table.facts("public")).toMatchObject({ "Espan.ap": 0, "Colos.ap": 2 });
});

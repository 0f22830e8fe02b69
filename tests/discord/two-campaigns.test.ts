import { expect, test } from "vitest";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const RIM = `
ref in club/annex: /campaign new name:Rim rules:asteroid deadline:2d
ana in club/annex: /join house:Yoka
dee in club/annex: /join house:Devon
dee sends: fleets/colos.csv
dee dm: base E1
ana in club/annex: /fleet import file:fleets/espan.csv
ana in club/annex: /orders text:"base E20"
ref in club/annex: /campaign start
`;
const CHOOSES_THE_BELT = `ana dm: /orders text:"Heavy: move A1" campaign:"The Belt"\n`;

async function inBoth() {
  const table = await startBot();
  await table.play(TWO_HOUSES + START + RIM + CHOOSES_THE_BELT);
  return table;
}

async function expectAsked(play, line) {
  expect((await play(`!(which-campaign) ${line}`)).to(line.split(" ")[0])).toContain("Which campaign is this for");
}

test.for([
  ["a new turn", "ref in club/annex: /ref reveal"],
  ["a reminder", "wait 25h"],
  ["a rewind", "ref in club/annex: /ref rewind turn:1\nref presses: Confirm"],
])("after %s in the other campaign, a DM is asked about once, and changes nothing until then", async ([, news]) => {
  const { play } = await inBoth();
  await play(`ana dm: Heavy: move A2\n${news}`);
  await expectAsked(play, "ana dm: Heavy: move A3");
  await play(`ana sees Espan/Condor.order = move A2
    ana presses: The Belt
    ana sees Espan/Condor.order = move A3
    ana dm: Heavy: move A4
    ana sees Espan/Condor.order = move A4`);
});

test("a sheet sent after joining a second campaign does not replace the fleet in the first", async () => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES}
    ana dm: /status campaign:"The Belt"
    ref in club/annex: /campaign new name:Rim rules:asteroid
    ana in club/annex: /join house:Yoka`);
  await expectAsked(play, "ana sends: fleets/colos.csv");
  await play("ana presses: Rim\nana sees Espan/Condor.damage = 0");
});

test("a player who has sealed one campaign and never chosen is asked, although only the other waits", async () => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES + START + RIM}ana: /submit`);
  await expectAsked(play, "ana dm: Heavy: move A3");
});

test("a battle report in a DM is asked about too", async () => {
  const { play } = await inBoth();
  await play("ref in club/annex: /ref reveal");
  await expectAsked(play, "ana dm: /battle report winner:Espan");
});

test("a choice counts although its request is refused, so that the correction goes to the same campaign", async () => {
  const { play } = await inBoth();
  const refused = await play(`!(no-such-area) ana dm: /orders text:"Heavy: move Q99" campaign:Rim`);
  expect(refused.to("ana")).toContain("Q99");
  const said = await play("ana dm: Heavy: move A2\nana sees Espan/Condor.order = move A1");
  expect(said.to("ana")).toContain("Rim · Yoka");
});

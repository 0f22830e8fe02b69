import { expect, test } from "vitest";
import { START, startBot, THREE_HOUSES } from "../../support/table.ts";

/** Espan, played by ana and di, meets the screen of Colos's miners. */
const SCREENED = `${THREE_HOUSES}ana: /team add player:@di
  di presses: Accept
  ${START}
  ana dm: Heavy: attack Colos at A5; submit
  bo dm: Miners: mine A5; Fang: protect Miners; submit
  cy dm: submit
`;
const POSTPONED = `${SCREENED}ref: /battle postpone\n`;

test.each([
  ["/battle postpone", "di asked to postpone it"],
  ['/battle when time:"Saturday 19:00 London"', "di proposed to play on"],
  ["/battle auto", "di asked to have it calculated"],
  ["/battle concede", "di offered to concede"],
  ["/battle report winner:Colos", "di reported the result"],
  ["/pact offer house:Sigurd", "**di** spoke for your house on a pact"],
])("a team-mate's %s is told to the rest of the team alone", async (command, words) => {
  const { play } = await startBot();
  await play(SCREENED);
  const said = await play(`di: ${command}`);
  expect(said.to("ana")).toContain(words);
  for (const other of ["di", "bo", "cy", "public"]) expect(said.to(other)).not.toContain(words);
});

test("a stand-in is reminded of the date, and the house hears of their report", async () => {
  const { play } = await startBot();
  await play(`${POSTPONED}bo: /battle stand-in player:@ed\nref: /battle when time:"Saturday 19:00 London"`);
  expect((await play("wait 110h")).to("public")).toMatch(/🎭 .* Battle 1 is to be played on/);
  expect((await play("ed: /battle report winner:Espan")).to("bo")).toContain("ed reported the result");
});

test("a pact calls off a postponed battle at the reveal, and frees its ships", async () => {
  const { play } = await startBot();
  await play(`${POSTPONED}ana: /pact offer house:Colos`);
  expect((await play("bo presses: Accept")).to("bo")).toContain("The pact calls off battle 1");
  const said = await play(`public sees battle 1.status = postponed
    ref: /ref reveal
    public sees battle 1.status = done
    public sees campaign.turn = 3
    public sees no battle 2.status
    bo dm: Fang: move A6
    ana dm: Heavy: move A6`);
  for (const reader of ["public", "bo"]) expect(said.to(reader)).toContain("their pact");
});

test.each([
  ["another house's pact", "ana: /pact offer house:Sigurd\ncy presses: Accept"],
  ["a pact that is broken at once", "ana: /pact offer house:Colos\nbo presses: Accept\nana dm: break with Colos"],
])("%s calls nothing off", async (_, script) => {
  await (await startBot()).play(`${POSTPONED}${script}\nref: /ref reveal\npublic sees battle 1.status = postponed`);
});

test("a pact leaves a reported battle standing, and its winner is not asked to press on against an ally", async () => {
  const { play } = await startBot();
  await play(`${POSTPONED}ana: /pact offer house:Colos\nbo presses: Accept\nana: /battle report winner:Espan`);
  const said = await play("ref: /ref reveal\nbo: /battle confirm\npublic sees battle 1.winner = Espan");
  expect(said.to("ana")).not.toContain("Press on");
  await play("ref: /ref reveal\npublic sees campaign.turn = 4\npublic sees no battle 2.status");
});

test("the referee is sent to /ref reveal when only a choice holds up the turn", async () => {
  const { play } = await startBot();
  await play(SCREENED);
  expect((await play("ref: /battle report winner:Espan")).to("ref")).toContain("`/ref reveal` moves things on");
});

test("a rewind does not announce a date that has gone by", async () => {
  const { play } = await startBot();
  await play(`${POSTPONED}ref: /battle when time:"Saturday 19:00 London"\nref: /ref reveal\nwait 8d`);
  const said = await play("ref: /battle auto\nref: /ref rewind turn:2\nref presses: Confirm");
  expect(said.to("public")).toContain("rewound the campaign");
  expect(said.to("public")).not.toContain("to be played on");
});

test("a result is corrected after an undo, a pact, a date, a stand-in and the end date", async () => {
  const { play } = await startBot();
  await play(`${POSTPONED}ref: /ref undo\nref presses: Confirm\nref: /battle postpone
    cy: /pact offer house:Espan
    di presses: Accept
    bo: /battle stand-in player:@ed
    ref: /battle when time:"Saturday 19:00 London"
    ref: /ref rule name:end_date value:"in 2 days"
    wait 3d
    ed: /battle report winner:Colos losses:"Condor destroyed"
    ana presses: Confirm
    ref: /battle report battle:1 winner:Colos losses:"Condor damage 9"
    ana sees Espan/Condor.damage = 9`);
});

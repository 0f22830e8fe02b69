import { expect, test } from "vitest";
import { START, startBot, THREE_HOUSES } from "../support/table.ts";

async function started(setup = THREE_HOUSES) {
  const table = await startBot();
  await table.play(setup + START);
  return table;
}

test("only the referee overrides", async () => {
  const { play } = await started();
  const commands = [
    "show",
    "set key:Espan.ore value:9",
    'dice roll:"richness A5" faces:6',
    "reveal",
    'orders house:Colos text:"Fang: hold"',
    "rule name:fog value:on",
    "peek",
  ];
  const said = await play(
    [...commands.map((command) => `!(not-referee) ana: /ref ${command}`), "!(not-referee) ana: /campaign end"].join(
      "\n",
    ),
  );
  expect(said.messages.map(({ content }) => content.slice(0, 18))).toEqual(Array(8).fill("⛔ Only the referee"));
});

test.for([
  ["Espan.ore", "12"],
  ["espan.AP", "3"],
  ["Espan.bases_destroyed", "1"],
  ["Espan.base", "E9"],
  ["Espan.submitted", "yes"],
  ["Espan.absences", "2"],
  ["Espan.scored", "Colos"],
  ["Espan.found_base_of Colos", "E17"],
  ["A3.richness", "rich"],
  ["campaign.turn", "7"],
  ["campaign.winner", "Colos, Espan"],
  ["campaign.fog", "on"],
  ...Object.entries({
    area: "I2",
    damage: 19,
    drive: 0,
    status: "away",
    order: "patrol E4 engage",
    class: "Hawk",
    points: 75,
    hull: 9,
    squadron: "Bravo",
    ftl: "yes",
    piloting: 9,
  }).map(([field, value]) => [`Espan/Dart 1.${field}`, value]),
])("/ref set reaches %s", async ([key, value]) => {
  const { play } = await started();
  const confirm = key === "campaign.winner" ? "ref presses: Confirm\n" : "";
  await play(
    `! ref sees ${key} = ${value}\nref: /ref set key:"${key}" value:"${value}"\n${confirm}ref sees ${key} = ${value}`,
  );
});

test("/ref set refuses an impossible value, and changes nothing", async () => {
  const { play, facts } = await started();
  const before = facts("ref");
  const impossible = [
    ["Espan.ore", -6, "not-a-number"],
    ["Espan.ore", "lots", "not-a-number"],
    ["Espan.ap", 1.5, "not-a-number"],
    ["Espan.base", "A5", "base-not-exterior"],
    ["Espan.painted", "blue", "not-a-choice"],
    ["Espan.exhausted", "yes", "follows-from"],
    ["Espan.bases_destroyed", 3, "not-a-number"],
    ["E3.richness", "rich", "no-such-fact"],
    ["A3.richness", "vast", "not-a-choice"],
    ["Nobody.ore", 1, "no-such-fact"],
    ["campaign.phase", "setup", "use-command"],
    ["campaign.winner", "Yoka", "no-such-house"],
    ["Espan/Dart 1.area", "E25", "no-such-area"],
    ["Espan/Dart 1.damage", 21, "not-a-number"],
    ["Espan/Dart 1.drive", 16, "not-a-number"],
    ["Espan/Dart 1.status", "lost", "not-a-choice"],
    ["Espan/Dart 1.order", "move E15", "too-far"],
    ["Espan/Dart 1.hull", 0, "not-a-number"],
    ["Espan/Dart 1.squadron", "Condor", "name-in-use"],
  ];
  const said = await play(
    impossible.map(([key, value, refusal]) => `!(${refusal}) ref: /ref set key:"${key}" value:"${value}"`).join("\n"),
  );
  expect(said.to("public")).toBe("");
  expect(facts("ref")).toEqual(before);
});

test("an override is announced, and its secret goes only to the house that it concerns", async () => {
  const { play } = await started();
  const open = await play('ref: /ref set key:Espan.ore value:7 reason:"miscounted"');
  expect(open.to("public")).toMatch(/Espan\.ore: 0 → \*\*7\*\*\nReason: “miscounted”/);

  const hidden = await play(`ref: /ref set key:Espan.base value:E9 reason:"meant E9"
    ref: /ref set key:"Espan/Condor.area" value:E9
    ref: /ref orders house:Espan text:"Heavy: patrol E9"
    ref: /ref dice roll:"patrol Espan E9" faces:1`);
  expect(hidden.of("public")).toHaveLength(4);
  expect(hidden.to("public") + hidden.to("bo")).not.toMatch(/E9|E3|Condor|Heavy/);
  expect(hidden.to("ana")).toMatch(/Espan\.base: E3 → \*\*E9\*\*.*gave orders for your house.*patrol E9/s);
});

test("/ref dice and /ref rule refuse what they do not know", async () => {
  const { play } = await started();
  await play(`!(no-such-roll) ref: /ref dice roll:"richnes A5" faces:4
    !(no-such-roll) ref: /ref dice roll:"mine Espan/Dart 1" faces:4
    !(not-a-number) ref: /ref dice roll:"richness A5" faces:"4 x"
    !(not-a-number) ref: /ref dice roll:"richness A5" faces:0
    !(no-such-rule) ref: /ref rule name:mist value:on
    !(no-such-house) ref: /ref rule name:merchant value:Yoka
    ref: /ref dice roll:"RICHNESS a5" faces:1
    ana dm: Miners: mine A5
    ref: /ref reveal
    public sees A5.richness = poor`);
});

test("a referee who plays sees that seat only, until an announced step", async () => {
  const { play } = await startBot();
  await play((THREE_HOUSES + START).replaceAll("ref:", "ana:"));
  const blind = await play(`ana: /ref show
    ana: /ref show key:Colos.base
    !(must-peek) ana: /ref show key:"Colos/Wasp 1.area"
    !(must-peek) ana: /ref orders house:Colos text:"Fang: hold"
    !(must-peek) ana: /ref set key:Sigurd.base value:E11
    ana: /ref set key:Sigurd.ore value:3`);
  expect(blind.to("ana")).not.toMatch(/E17|E10|Wasp/);

  const peeked = await play("ana: /ref peek\nana: /ref show key:Colos.base");
  expect(peeked.to("public")).toContain("is looking at every house's secrets");
  expect(peeked.to("ana")).toContain("Colos.base = **E17**");

  await play(`ana dm: Heavy: attack Colos at E17
    ana: /ref reveal
    ana: /battle report winner:Espan
    public sees battle 1.status = reported
    bo: /battle confirm
    !(must-peek) ana: /ref show key:"Colos/Wasp 1.area"`);
});

test("a result gives the same books whether the players report it or the referee does", async () => {
  const outcomes = [];
  for (const closing of ["bo: REPORT\nana: /battle confirm", "ref: REPORT"]) {
    const { play, facts } = await started();
    const report =
      '/battle report winner:Colos losses:"Dart 1 destroyed pilot killed; Raider 2 damage 7; base destroyed"';
    await play(
      `bo dm: Fang: attack Espan base at E3\nref: /ref reveal\n${closing.replace("REPORT", report)}\npublic sees Espan.ap = 3`,
    );
    outcomes.push(facts("ref"));
  }
  expect(outcomes[0]).toEqual(outcomes[1]);
});

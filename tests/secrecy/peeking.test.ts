import { expect, test } from "vitest";
import { START, startBot, THREE_HOUSES } from "../support/table.ts";

/** Ana plays Espan, and is a referee too. */
const BELT = `${THREE_HOUSES}ref: /ref add player:@ana\n`;
const FOG = "ref: /ref rule name:fog value:on\n";

const HEXES = `ref: /campaign new name:Rim rules:wing
ref: /ref rule name:galaxy value:empty
ref: /ref rule name:brood value:0
ana: /join house:Espan
bo: /join house:Colos
ana dm: name,class,type,bpv,piloting,gunnery,drive,hull,lyd\\nDart,Dart,spac,30,5,5,15,20,5
bo dm: name,class,type,bpv,piloting,gunnery,drive,hull,lyd\\nWasp,Wasp,spac,30,5,5,15,20,5
ana dm: capital A14-2.3
bo dm: capital D20-2.3
ref: /ref add player:@ana
${START}`;

async function mustPeek({ play }, ...commands) {
  for (const command of commands)
    expect((await play(`!(must-peek) ana: ${command}`)).to("ana"), command).toContain("`/ref peek`");
}

test.for(["", "bo dm: Miners: mine A1\n"])(
  "an undo does not tell whether a rival has given orders: %j",
  async (rival) => {
    const table = await startBot();
    await table.play(`${BELT}${START}ana: /ref reveal\n${rival}`);
    await mustPeek(table, "/ref undo");
    await table.play(`ana: /ref peek\n${rival ? "!(built-on) " : ""}ana: /ref undo`);
  },
);

test("a public figure is taken back without a peek, from under any sealed orders", async () => {
  const { play } = await startBot();
  await play(`${BELT}${START}ana: /ref set key:Colos.ore value:9
    bo dm: Miners: mine A1
    ana: /ref undo
    ana presses: Confirm
    public sees Colos.ore = 0
    bo sees Colos/Miner 1.order = mine A1`);
});

test("nor does a corrected battle, and a battle's hidden area is not set unseen", async () => {
  const table = await startBot();
  await table.play(`${BELT}${FOG}${START}bo dm: Fang: attack Sigurd at E10
    ref: /ref reveal`);
  await mustPeek(table, '/ref set key:"battle 1.area" value:A1', "/ref set key:Sigurd.base value:E4");
  await table.play("ana: /battle report winner:none");
  await mustPeek(table, '/ref set key:"battle 1.status" value:open', "/battle report battle:1 winner:Colos");
});

test("the secret map and a rival's cash are not set unseen", async () => {
  const table = await startBot();
  await table.play(`${HEXES}ana: /ref set key:Colos.vp value:2\nana: /ref set key:Espan.cash value:5`);
  await mustPeek(table, "/ref set key:D20-2.3.owner value:none", "/ref set key:Colos.cash value:0");
});

test.for([
  ["", "yes", 1],
  [FOG, "no", undefined],
])("a fleet that is wholly away shows as such only without fog: %j", async ([fog, submitted, absences]) => {
  const { play, facts } = await startBot();
  await play(`${BELT}${fog}${START}cy dm: all: move out\nref: /ref reveal`);
  expect(facts("cy")["Sigurd.absences"]).toBe(1);
  expect([facts("bo")["Sigurd.submitted"], facts("bo")["Sigurd.absences"]]).toEqual([submitted, absences]);
  await play("ref: /ref rewind turn:2\nref presses: Confirm");
  expect(facts("bo")["Sigurd.submitted"]).toBe(submitted);
});

test("a wing with no ship left does not show as submitted", async () => {
  const { play } = await startBot();
  await play(`${HEXES}ref: /ref set key:Colos/Wasp.status value:destroyed
    ref: /ref set key:"Colos/First Carrier.status" value:destroyed
    ref: /ref reveal
    public sees Colos.submitted = no`);
});

test("a dropped face does not tell a referee who plays that a rival made that roll", async () => {
  const { play } = await startBot();
  const said = await play(`${BELT}${FOG}${START}ana: /ref dice roll:"patrol Colos E3" faces:13
    bo dm: Fang: patrol E3
    ref: /ref reveal`);
  expect(["ref", "ana"].map((user) => said.to(user).includes("I dropped the 13"))).toEqual([true, false]);
});

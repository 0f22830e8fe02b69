import { expect, test } from "vitest";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const ODD_HOUSES = `
ref: /campaign new name:"Ka'i" rules:asteroid
ana: /join house:"O'Rell"
bo: /join house:"🦊 Foxes"
ana sends: input/kites.csv
bo sends: input/kites.csv
`;

test("a phone's apostrophe makes no second house, ship or squadron", async () => {
  const { play } = await startBot();
  const said = await play(`${ODD_HOUSES}
    !(house-taken) cy: /join house:"O’Rell"
    ana: /fleet add text:"name,class,points,drive,hull,squadron\\nTam'ru,Kite,60,15,20,Ka'i"
    ana: /fleet add text:"name,class,points,drive,hull,squadron\\nTam’ru,Kite,70,15,20,Ka’i"
    !(duplicate-name) ana: /fleet add text:"name,class,points,drive,hull\\nL'a,Kite,60,15,20\\nL’a,Kite,60,15,20"
    ana dm: E–3
    bo dm: base E17
    ${START}
    ana sees O'Rell/Tam'ru.points = 70
    ana sees O'Rell/Tam'ru.squadron = Ka'i
    !(name-in-use) ref: /ref ships house:"O’Rell" add:"Tam’ru (60 pts, drive 15, hull 20)"
    ref: /ref ships house:"O’Rell" remove:"Ka’i"
    ana sees no O'Rell/Tam'ru.points
    ana: /combat start rules:navy
    ana: /combat add side:"Ka'i" ship:"Tam'ru" stats:"class 3; guns 2; shields 1; hull 4"
    !(name-taken) ana: /combat add side:"Ka’i" ship:"Tam’ru" stats:"class 3; guns 2; shields 1; hull 4"`);
  expect(said.to("cy")).toContain("O'Rell");
  expect(said.to("ref")).toMatch(/⛔.*Tam'ru/);
});

test("the referee's commands find a name without its emoji, and add and subtract", async () => {
  const { play } = await startBot();
  const said = await play(`${ODD_HOUSES}
    ana dm: base E3
    bo dm: base E17
    ${START}
    ref: /ref set key:Foxes.ore value:"1 000"
    ref: /ref set key:foxes.ore value:−990
    public sees 🦊 Foxes.ore = 10
    !(not-a-number) ref: /ref set key:Foxes.ore value:-11
    ref: /ref rule name:confirm_hours value:+12
    public sees campaign.confirm_hours = 36
    ref: /ref show key:"O’Rell/Kite 1.area"
    ref: /ref dice roll:"richness A5" faces:６
    ref: /ref dice roll:"mine O’Rell/Miner 1" faces:"７"
    ref: /ref dice roll:"mine O’Rell/Miner 2" faces:4
    ref: /ref orders house:Foxes text:"submit"
    ana dm: /orders text:"Miners: mine A5; submit" campaign:"Ka’i"
    public sees O'Rell.ore = 11`);
  expect(said.to("ref")).toContain("“\\-1” is impossible here");
});

test("a key that names one house exactly is never another's", async () => {
  const { play } = await startBot();
  const said = await play(`${ODD_HOUSES}
    cy: /join house:Foxes
    cy sends: fleets/espan.csv
    !(no-such-fact) ref: /ref set key:"Foxes/Kite 1.damage" value:3
    ref: /ref set key:"Foxes/Dart 1.damage" value:3
    bo sees 🦊 Foxes/Kite 1.damage = 0`);
  expect(said.to("ref")).toMatch(/⛔.*Foxes\/Kite 1.damage/);
});

test("a report is shared with a house by any of its names", async () => {
  const { play } = await startBot();
  const said = await play(`${ODD_HOUSES}
    ana dm: base E3
    bo dm: base E17
    ${START}
    ref: /ref dice roll:"patrol O’Rell E4" faces:1
    ana dm: Red: patrol E4; submit
    bo dm: submit
    ana: /share place:E–4 house:Foxes
    ana: /share place:e4 house:"@bo"
    !(no-such-house) ana: /share place:E4 house:"Foxes; submit"
    public sees O'Rell.submitted = no`);
  expect(said.to("ana").match(/Your report of E4 has gone to \*\*🦊 Foxes/g)).toHaveLength(2);
});

test("the bot takes its own receipt back, buttons and all", async () => {
  const { play, act, facts } = await startBot();
  await play(TWO_HOUSES + START);
  const receipt = (await play("ana dm: Miners: mine A2; darts 1-3 move I1; Bravo guard the miners")).to("ana");
  const before = facts("ana");
  await play("ana dm: clear");
  const again = await act("ana", (standIn, ana) => standIn.say(ana, receipt));
  expect(again.to("ana")).toContain("Saved, not yet submitted");
  expect(facts("ana")).toEqual(before);
});

test("orders beside a file are taken or answered for, and never dropped in silence", async () => {
  const { play, act } = await startBot();
  await play(TWO_HOUSES + START);
  const png = Buffer.from("89504e470d0a1a0a0000000d4948445200000001000000010806000000", "hex");
  const screenshot = { name: "Screenshot 1.PNG", bytes: Buffer.concat([png, Buffer.alloc(3 * 2 ** 20)]) };
  const send = async (text, ...files) => (await act("ana", (standIn, ana) => standIn.say(ana, text, files))).to("ana");

  expect(await send("Heavy: move E4", screenshot, screenshot)).toMatch(/move E4.*cannot read its picture/s);
  const pdf = { name: "plan.pdf", bytes: Buffer.from("%PDF-1.7\n") };
  expect(await send("Heavy: move E2", pdf)).toContain("Nothing in that message was saved");
  expect(await send("thanks!", screenshot)).toMatch(/^⛔.*picture/);
  await play("ana sees Espan/Condor.order = move E4");
});

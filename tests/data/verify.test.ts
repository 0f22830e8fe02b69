import { createHmac } from "node:crypto";
import { expect, test } from "vitest";
import { sealedFace } from "../../src/engine/dice.ts";
import { verifyExport } from "../../src/service/data/verify.ts";
import { cli, dataTable, forged, MID_CAMPAIGN } from "./support.ts";

async function ended() {
  const table = await dataTable();
  const said = await table.play(`${MID_CAMPAIGN}ref: /campaign end\nref presses: Confirm`);
  const posted = /SHA-256 is `(\w{64})`/.exec(said.to("public"))[1];
  return { ...table, posted, file: await table.exported("ana") };
}

const rollsOf = (parts) => parts.journal.flatMap(({ rolls }) => rolls);
const battleRoll = (parts) => rollsOf(parts).find(({ name }) => name === "battle 1");

test("verify passes a true export, and exits 1 naming an altered roll or secret", async () => {
  const { file, attach, posted } = await ended();
  const parts = file.json();
  const sound = await cli(["verify", attach("true.json", file.bytes), "--hash", posted]);
  expect(sound.status).toBe(0);
  expect(sound.stdout).toContain(`gives them: ${rollsOf(parts).length - 1} dice`);
  expect(sound.stdout).toContain("entered by the referee: 1 die");

  const { face, sides } = battleRoll(parts);
  const other = (face % sides) + 1;
  const altered = file.json();
  battleRoll(altered).face = other;
  const roll = await cli(["verify", attach("roll.json", JSON.stringify(altered))]);
  expect([roll.status, roll.stderr.trim()]).toEqual([
    1,
    `Turn 1, roll "battle 1", die 1 differs: the export has ${other} on a D${sides}, and the secret gives ${face}.`,
  ]);

  const swapped = file.bytes.toString().replace(parts.dice.secret, "ab".repeat(32));
  const secret = await cli(["verify", attach("secret.json", swapped)]);
  expect([secret.status, secret.stderr]).toEqual([1, expect.stringContaining("The secret differs")]);
  expect((await cli(["verify", attach("fleet.csv", "name\nDart")])).status).toBe(2);
});

test("a roll is what the manual's formula gives", async () => {
  const parts = (await ended()).file.json();
  const { face, sides } = battleRoll(parts);
  const digest = createHmac("sha256", parts.dice.secret).update('[1,"battle 1",1,0]').digest();
  expect(face).toBe((digest.readUIntBE(0, 6) % sides) + 1);
});

test("a checksum made good hides no altered, relabelled or dropped roll", async () => {
  const { file } = await ended();
  const faultOf = (edit) => verifyExport(forged(file.json(), edit)).fault?.kind;
  expect(faultOf(() => {})).toBeUndefined();
  expect(faultOf((parts) => Object.assign(battleRoll(parts), { face: 0 }))).toBe("differs");
  expect(faultOf((parts) => Object.assign(battleRoll(parts), { entered: true }))).toBe("never-entered");
  expect(faultOf((parts) => Object.assign(battleRoll(parts), { count: 2 }))).toBe("missing");
  expect(faultOf((parts) => Object.assign(parts.dice, { secret: null }))).toBe("no-secret");
  expect(verifyExport(file.bytes, "0".repeat(64)).fault.kind).toBe("not-posted");
  expect(verifyExport(Buffer.from(file.bytes.toString().replace("The Belt", "The Bolt"))).fault.kind).toBe("edited");
});

test("rolls from before an import are uncheckable, and those after it are checked", async () => {
  const { play, exported } = await dataTable();
  await play(MID_CAMPAIGN);
  const running = await exported("ref");
  expect(verifyExport(running.bytes).fault.kind).toBe("running");
  await play(`
ref in other/hall: /campaign import file:the-belt.json
ref in other/hall: /ref reveal
ref in other/hall: /campaign end\nref presses: Confirm`);
  const file = await exported("ref", " in other/hall");
  const [before, all] = [running, file].map(({ json }) => rollsOf(json()).length);
  expect(all).toBeGreaterThan(before);
  const verdict = { lost: [running.json().dice.hash], uncheckable: before - 1, entered: 1, checked: all - before };
  expect(verifyExport(file.bytes)).toEqual({ ...verdict, hashes: [file.json().dice.hash] });

  // An ended campaign takes its secret along.
  await play("ref in other/annex: /campaign import file:the-belt.json");
  expect(verifyExport((await exported("ref", " in other/annex")).bytes)).toEqual(verifyExport(file.bytes));
});

test("a campaign that was rewound from its end is checked against both its secrets", async () => {
  const { play, exported, posted } = await ended();
  await play("ref: /ref rewind turn:1\nref presses: Confirm");
  expect((await exported("ref")).json().dice).toMatchObject({ secret: null, earlier: [{ hash: posted }] });
  await play("ref: /ref reveal\nref: /battle auto\nref: /ref reveal\nref: /campaign end\nref presses: Confirm");
  const file = await exported("ref");
  expect(rollsOf(file.json()).some(({ turn }) => turn === 2)).toBe(true);
  const { fault, hashes, uncheckable } = verifyExport(file.bytes, posted);
  expect([fault, hashes.length, uncheckable]).toEqual([undefined, 2, 0]);
});

test("a count that goes on past a turn that the referee skipped is no missing die", async () => {
  const { play, exported } = await dataTable();
  await play(`${MID_CAMPAIGN}ref: /ref set key:campaign.turn value:9\nref: /campaign end\nref presses: Confirm`);
  const withSecondDie = forged((await exported("ref")).json(), ({ journal, dice }) => {
    const face = sealedFace(dice.secret, 9, "battle 1", 2, 6);
    journal.at(-1).rolls.push({ turn: 9, name: "battle 1", count: 2, sides: 6, face, entered: false });
  });
  expect(verifyExport(withSecondDie).fault).toBeUndefined();
});

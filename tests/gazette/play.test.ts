import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { open } from "../panels/hands.ts";
import { START, scratchFolder, startBot, THREE_HOUSES, TWO_HOUSES } from "../support/table.ts";

const MINING = `ref: /ref dice roll:"richness A5" faces:6
  ref: /ref dice roll:"mine Espan/Miner 1" faces:7
  ref: /ref dice roll:"mine Espan/Miner 2" faces:2
  ana dm: Miners: mine A5; submit
  bo dm: submit`;

const gazetteIn = (messages) => messages.flatMap(({ embeds }) => embeds).find(({ title }) => / gazette$/.test(title));

test("the gazette closes a turn, /gazette shows it again, and the working is one press away", async () => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES}${START}!(no-gazette) ana: /gazette`);
  const closing = await play(MINING);
  const { description } = gazetteIn(closing.of("public"));
  expect(description).toContain("Prospectors found rich ore in A5.");
  expect(description).toContain("**Espan** 9\n● **Colos** 0");
  expect(closing.to("ana")).toContain("**9 ore** from A5.");
  expect(`${closing.to("public")}${closing.to("ana")}`).not.toMatch(/Miner 1 rolled|D6|was 0/);

  const report = (await play("ana presses: Full report")).to("ana");
  for (const working of ["Miner 1 rolled 7", "A5 is **rich** (D6: 6", "(was 0, +9 mined)", "**Miners**: mine A5"])
    expect(report).toContain(working);

  await play("ref: /ref reveal\nref: /ref reveal\n!(no-gazette) eve: /gazette turn:4");
  expect(gazetteIn((await play("eve: /gazette turn:1")).of("eve")).description).toBe(description);
  expect(gazetteIn((await play("bo: /gazette")).of("bo")).title).toBe("The Belt · Turn 3 gazette");
});

test("a battle that is settled early is told once, by the gazette", async () => {
  const { play } = await startBot();
  await play(`${THREE_HOUSES}${START}
    ana dm: Alpha: move A2; Bravo: move A3; submit
    bo dm: Fang: attack Espan at A2; submit
    cy dm: all: attack Espan at A3; submit
    bo: /battle report battle:1 winner:Colos losses:"Espan/Dart 1 destroyed"`);
  const early = await play("ana: /battle confirm battle:1");
  expect(early.of("public").map(({ embeds }) => embeds[0].title)).toEqual(["Turn 1: battles"]);
  expect(early.to("public")).toContain("**Colos** wins");

  const closing = await play("ref: /battle report battle:2 winner:none");
  expect(gazetteIn(closing.of("public")).description).toMatch(/Espan lost Dart 1\.\n.*fought to a draw in A3/);
});

test("six lost ships are one line of a DM", async () => {
  const { play } = await startBot();
  const said = await play(`${TWO_HOUSES}${START}
    ana dm: Alpha: move A2; submit
    bo dm: Fang: attack Espan at A2; submit
    ref: /battle report winner:Colos losses:"Espan/Dart 1-6 destroyed"`);
  expect(said.to("ana").match(/.*replaced at.*/g)).toEqual(["🛠️ **Dart 1–6** will be replaced at the end of turn 3."]);
});

test("a receipt leaves out the standing orders, keeps them one press away, and pastes back", async () => {
  const table = await startBot();
  await table.play(`${TWO_HOUSES}${START}${MINING}`);
  const receipt = (await table.play("ana dm: Alpha: patrol E4")).to("ana");
  expect(receipt).toContain("Your standing orders go on.");
  expect(receipt).not.toContain("mine A5");
  expect((await table.play("ana presses: All orders")).to("ana")).toContain("**Miners**: mine A5");

  await table.play("ana dm: clear");
  const pasted = await table.act("ana", (standIn, ana) => standIn.say(ana, receipt));
  expect(pasted.to("ana")).toContain("not yet submitted");
  await table.play("ana sees Espan/Dart 1.order = patrol E4\nana sees Espan/Miner 1.order = mine A5");
});

test("the miners are sent by one button and one pick", async () => {
  const table = await startBot();
  await table.play(`${TWO_HOUSES}${START}`);
  const panel = await open(table, "ana", "/orders");
  await panel.press("Send miners");
  await panel.tick("A5");
  await table.play("ana sees Espan/Miner 1.order = mine A5\nana sees Espan/Miner 2.order = mine A5");
});

test("a turn that the last release played has a gazette", async () => {
  const databasePath = join(scratchFolder(), "stored.db");
  writeFileSync(databasePath, gunzipSync(readFileSync(join(import.meta.dirname, "../stored/0.2.0/campaigns.db.gz"))));
  const { play } = await startBot({ databasePath });
  expect(gazetteIn((await play("ana: /gazette turn:1")).of("ana")).description).toContain("**Espan** 7");
});

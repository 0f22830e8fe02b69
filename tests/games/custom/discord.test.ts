import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { textOf } from "../../../src/practice/standin/standin.ts";
import { inClubWords, rewordedFrom } from "../../../src/render/club-words.ts";
import { scratchFolder, startBot } from "../../support/table.ts";

const fileWith = (rules, more = "") => `
words: { place: shire, force: army, unit: regiment, money: crowns }
rules: { ${rules} }
every_place: { income: 10, score: 1 }
units: { Pikes: { points: 100, hull: 6 }, Horse: { points: 150, speed: 2 } }
results: { victory: { loser: retreats }, rout: { loser: destroyed, score: 2 } }
places:
  Ash: { home: yes, links: [Old_Mill] }
  Old_Mill: { links: [Dale] }
  Dale: { home: yes }
${more}`;

async function opened(rules) {
  const folder = scratchFolder();
  writeFileSync(join(folder, "club.yaml"), fileWith(rules));
  writeFileSync(join(folder, "wider.yaml"), fileWith(rules, "  Fen: { links: [Ash] }"));
  const table = await startBot({ folder });
  const setup = await table.play(`
    ref: /campaign new name:Shires rules:custom file:club.yaml
    ana: /join house:Espan
    bo: /join house:Colos
    ana presses: ${rules.includes("forces") ? "Choose home" : "Sample army"}`);
  return { table, setup };
}

const SHIP_WORDS = /\b(ships?|fleets?|squadrons?|areas?|bases?)\b(?!\.csv|-template)/i;
const withoutCode = (message) => textOf(message).replace(/`[^`]*`/g, "");

test("a campaign of units is played with buttons alone, and every message speaks the club's words", async () => {
  const { table, setup } = await opened("money: 200, fleet_points: 500");
  const said = await table.play(`
    ana presses: Mixed
    ana presses: Change army
    ana presses: Choose home
    ana presses: Dale
    ana: /help
    bo: /fleet template
    !(over-budget) bo dm: 6x Pikes (100 pts)
    bo dm: /fleet sample name:Light
    !(not-on-sheet) bo: /fleet remove ships:Nobody
    ref: /campaign start
    ana presses: Give orders
    ana presses: Alpha
    ana presses: Move
    ana presses: Via…
    ana presses: Old_Mill
    ana presses: Ash
    ana presses: Alpha
    ana presses: Move
    ana presses: Old_Mill
    ana presses: Build
    ana presses: Pikes
    ana presses: Dale
    ana presses: 2 Pikes
    ana presses: Reserve
    !(unknown-unit) bo dm: Zulu: move Dale
    !(no-who) bo dm: move Dale
    bo dm: Alpha: move Old_Mill; note We burn the bridge; submit
    ana presses: Submit
    public sees battle 1.place = Old_Mill
    ana presses: Odds
    !(no-such-grade) ana: /battle report winner:Espan result:triumph
    bo presses: Concede
    bo presses: Postpone
    ana presses: Report result
    ana presses: Espan wins: rout
    ana presses: Send report
    bo presses: Confirm
    public sees battle 1.result = rout
    public sees Espan.score = 4
    public sees Espan.money = 20
    public sees no Colos/Alpha.place
    ref: /ref ships house:Colos add:"2x Horse (150 pts, force Charlie)"
    bo dm: Charlie: move Old_Mill; submit
    ana dm: submit
    ref: /battle auto
    ana: /rules topic:movement
    ana: /rules topic:"this campaign"
    ana: /fleet show
    ana: /help
    ana: /standings
    ref: /campaign end
    ref presses: Confirm`);
  const all = [...setup.messages, ...said.messages].map(withoutCode);
  expect(all.flatMap((text) => text.split("\n")).filter((line) => SHIP_WORDS.test(line))).toEqual([]);
  expect(said.to("ana")).toContain("Battle 1 in Old\\_Mill");
  expect(said.to("ana")).toContain("move Ash via Old\\_Mill");
  expect(said.to("bo")).toContain("You have no army or regiment called");
  expect(said.to("ref")).toContain("We burn the bridge");
  expect(said.to("ana") + said.messages.filter((message) => message.audience === "public").map(textOf)).not.toContain(
    "We burn the bridge",
  );
});

test("a note that only a rival could read is not passed on, and its writer is told", async () => {
  const { table } = await opened("forces: banners");
  const said = await table.play(`
    ref: /join house:Sigurd
    ref: /campaign start
    ana dm: note We bribe the reeve; note And the miller; submit
    bo dm: submit
    ref dm: note We dig a well; submit`);
  expect(said.to("ana").match(/was not passed on/g)).toHaveLength(1);
  expect(said.to("ref")).toContain("**Sigurd** notes: We dig a well");
  expect(said.to("ref") + said.to("bo")).not.toMatch(/reeve|passed on/);
  expect((await table.play("ref: /ref peek\nref: /ref log")).to("ref")).toContain("We bribe the reeve");
});

test("a campaign of banners asks for no sheet, keeps books, and rewinds across a new file", async () => {
  const { table, setup } = await opened("forces: banners, fog: contents");
  expect(setup.messages.map(textOf).join("\n")).not.toMatch(/sheet|Change army/i);
  await table.play(`
    ana dm: Ash
    !(not-under-forces) ana: /fleet sample
    ref: /campaign start
    ana dm: Banner 1: move Old Mill
    ref: /ref reveal
    ref: /ref tables file:wider.yaml
    ana dm: Banner 1: move Fen
    ref: /ref reveal`);
  const [{ files }] = (await table.play("ana: /ledger")).messages;
  expect(`${files[0].bytes ?? files[0].data}`.trim().split("\r\n").slice(1)).toEqual([
    "1,Espan,money,opening,0,0",
    "1,Espan,money,income,20,20",
    "2,Espan,money,income,20,40",
  ]);
  await table.play(`
    ref: /ref rewind turn:1
    ref presses: Confirm
    public sees no Fen.owner
    public sees Espan/Banner 1.place = Ash`);
});

test("a referee who plays under fog must peek before a file that drops a place", async () => {
  const { table } = await opened("forces: none, fog: 1");
  await table.play(`
    ref: /ref add player:@ana
    ref: /campaign start
    ana: /ref tables file:wider.yaml
    !(must-peek) ana: /ref tables file:club.yaml
    ref: /ref tables file:club.yaml`);
});

test("the club's words replace the bot's own, and leave users' text and commands alone", () => {
  const noun = (one, many) => ({ one, many });
  const holder = {
    words: { unit: noun("elephant", "elephants"), force: noun("**host**", "hosts"), place: noun("isle", "isles") },
  };
  expect(
    inClubWords(holder, "A ship of a fleet. Ships: `/fleet show`, /fleet add, “my ship”, an area, shipping."),
  ).toBe("An elephant of a host. Elephants: `/fleet show`, /fleet add, “my ship”, an isle, shipping.");
  expect(rewordedFrom(holder, "**Mother Ship** is no ship.", { kind: "ship", ship: "Mother Ship" })).toBe(
    "**Mother Ship** is no elephant.",
  );
  expect(inClubWords({}, "A ship")).toBe("A ship");
});

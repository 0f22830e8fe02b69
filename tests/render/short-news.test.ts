import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { newCampaign } from "../../src/engine/campaign.ts";
import { PUBLIC, viewOf } from "../../src/engine/view.ts";
import { conquestLines, customBrief } from "../../src/games/custom/render/brief.ts";
import { missionsPresenter } from "../../src/games/missions/render/presenter.ts";
import { wingPresenter } from "../../src/games/wing/render/presenter.ts";
import { textOf } from "../../src/practice/standin/standin.ts";
import { waitingLine } from "../../src/render/board.ts";
import { briefPassages } from "../../src/render/brief.ts";
import { numberRuns, shipRoll } from "../../src/render/text.ts";
import { timetableLines } from "../../src/render/time/timetable.ts";
import { gameOf } from "../../src/service/games.ts";
import { scratchFolder, startBot } from "../support/table.ts";

const housesOf = (...names) => names.map((name) => ({ name }));

function told(presenter, ...events) {
  const heard = events.map((event) => ({ turn: 1, isPublic: false, event: { kind: "game", event } }));
  const view = { houses: housesOf("Espan", "Colos") };
  return briefPassages(heard, view, presenter, "Espan").flatMap(({ lines }) => lines);
}

test("long lists lose no name and no number", () => {
  expect(numberRuns([9, 3, 4, 5])).toBe("3–5, 9");
  expect(shipRoll(["Dart 1", "Dart 2", "Dart 5", "Crown", "Lance 1", "Lance 3"])).toBe(
    "Dart 1–2, 5, Crown, Lance 1, 3",
  );
});

test.for([
  [[], "everyone"],
  [["A"], "all but A"],
  [["A", "B"], "C, D and E"],
])("with %j submitted, the status waits for %s", ([done, awaited]) => {
  const names = ["A", "B", "C", "D", "E"];
  const houses = names.map((name) => ({ name, lacks: [], submitted: done.includes(name) }));
  const seats = names.map((house) => ({ house, userId: house, computer: false }));
  const view = { phase: "orders", turn: 2, houses, battles: [], deciding: [] };
  expect(waitingLine({ view, seats })).toBe(`➡️ Waiting for ${awaited}.`);
});

test("battles share a deadline's line only if they share the moment and what follows it", () => {
  const due = (battle, at, calculated = false) => ({ kind: "battle", battle, at, calculated, passed: false });
  const dues = [due(3, 1000), due(4, 1000), due(5, 2000), due(6, 1000, true), due(7, 1000, true)];
  expect(timetableLines({ schedule: null, paused: false, dues }, true)).toEqual([
    "⏰ Battles 3–4 are due <t:1:f>.",
    "⏰ Battle 5 is due <t:2:f>.",
    "⏰ Battles 6–7 are due <t:1:f>; then I calculate each.",
  ]);
});

test("each force of a wing is named once, by how its meeting ended", () => {
  const halted = (name, to) => ({ name, to, halt: "met" });
  const lines = told(
    wingPresenter,
    { kind: "brood-met", force: "Port", hex: "A1-1.1" },
    { kind: "moved", passages: [halted("Port", "A1-1.1"), halted("Red", "A2-1.1"), halted("Aft", "A3-1.1")] },
    { kind: "retreated", force: "Port", hex: "A1-1.1", to: "A1-1.2" },
    { kind: "gave-chase", house: "Colos", hex: "A2-1.1", caught: false },
  );
  expect(lines).toEqual([
    "🪲 **Port** fled the Night Brood.",
    "⛔ **Aft** met hostiles.",
    "💨 **Colos** fled from **Red**.",
  ]);
});

test("a force that is scanned twice is counted once", () => {
  const scan = (hex, count) => ({
    kind: "sighted",
    sites: [],
    forces: [{ house: "Colos", hex, types: [{ type: "spac", count }] }],
  });
  expect(told(wingPresenter, scan("A1-1.1", 4), scan("A1-1.1", 3), scan("A1-2.2", 2))).toEqual([
    "👁️ **Colos**: 5 units in **A1-1.1** and **A1-2.2**.",
  ]);
});

test("a mission's rounds of moves are one path for each force", () => {
  const move = (house, from, to) => ({ kind: "force-moved", force: { house, name: "Alpha" }, from, to });
  const round = (from, to) => [{ kind: "activation" }, move("Espan", from, to), move("Colos", from, to)];
  expect(told(missionsPresenter, ...round("1-1", "2-2"), ...round("2-2", "3-3"))).toEqual([
    "🔹 **Espan/Alpha** and **Colos/Alpha** 1-1 → 2-2 → 3-3",
  ]);
});

test("a mission's briefing says whose each flagship is", () => {
  const crews = [
    { house: "Espan", force: "Alpha", quality: 4 },
    { house: "Colos", force: "Alpha", quality: 3 },
  ];
  const inside = {
    forces: crews.map(({ house }) => ({ house, ships: [] })),
    briefing: { mission: "patrol", crews, qualities: [] },
  };
  const sections = missionsPresenter.briefing(inside, () => ({ title: "", lines: [] }));
  expect(sections.find(({ title }) => title === "Flagships").lines).toEqual([
    "**Espan/Alpha**: veteran (4)",
    "**Colos/Alpha**: green (3)",
  ]);
});

test("a conquest says which places were whose", () => {
  const taken = (place, from) => ({ house: "Espan", place, from });
  expect(conquestLines([taken("Ash", "Colos"), taken("Fen", null), taken("Dale", "Colos")])).toEqual([
    "🚩 **Espan** takes Ash and Dale from Colos; Fen.",
  ]);
});

test("a club's short receipt has its routes one press away, and the referee's notices speak the club's words", async () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, "club.yaml"),
    `words: { place: shire, force: army, unit: regiment, money: crowns }
rules: { fleet_points: 500 }
units: { Pikes: { points: 100, hull: 6 } }
places: { Ash: { home: yes, links: [Mill] }, Mill: { links: [Dale] }, Dale: { home: yes } }`,
  );
  const { play } = await startBot({ folder });
  await play(`ref: /campaign new name:Shires rules:custom file:club.yaml
    ana: /join house:Espan
    bo: /join house:Colos
    ana dm: /fleet import text:"2x Pikes (100 pts)"
    bo dm: /fleet import text:"2x Pikes (100 pts)"
    ana dm: home Ash
    ref: /campaign start`);
  expect((await play("ana dm: all: move Mill")).to("ana")).toMatch(/: move Mill$/m);
  expect((await play("ana presses: All orders")).to("ana")).toContain("move Mill · from Ash, arriving this turn");

  const said = await play(`ref: /ref ships house:Espan add:"1x Pikes (100 pts)"
    ref: /ref ships house:Espan remove:"Pikes 1"
    ref: /ref show
    ref: /ref desk
    ref: /campaign delete
    ana: /forget
    ana: /help
    ref: /campaign end`);
  for (const message of said.messages)
    expect(textOf(message).replace(/`[^`]*`/g, ""), textOf(message)).not.toMatch(
      /\b(ships?|fleets?|squadrons?|bases?)\b(?!\\_)/i,
    );
});

test("a few neglected ships are named, and many are counted", () => {
  const line = (...unserviced) => told(wingPresenter, { kind: "upkeep", repairs: [], unserviced })[0];
  expect(line("Gnat 1", "Gnat 2", "Gnat 3", "Queen")).toContain("unreliable: **Gnat 1–3, Queen**.");
  expect(line("Gnat 1", "Gnat 3", "Gnat 5", "Gnat 6", "Queen")).toContain("unreliable: **5 ships**.");
});

test("a house's own retreat is told, and several rivals' are counted", () => {
  const { ruleset } = gameOf("custom");
  const open = viewOf(ruleset, { campaign: newCampaign(ruleset, "Reach"), drafts: [] }, PUBLIC);
  const view = { ...open, game: { ...open.game, rules: { ...open.game.rules, fog: 1 } } };
  const lines = (...houses) =>
    customBrief
      .events(
        houses.map((house) => ({ kind: "retreated", house, force: "Host", place: "Ash", to: "Fen" })),
        view,
        "Espan",
      )
      .flatMap((passage) => passage.lines);
  const told = (house) => `${house}/**Host** retreats from Ash to Fen.`;
  expect(lines("Colos", "Espan")).toEqual([told("Colos"), told("Espan")]);
  expect(lines("Colos", "Espan", "Tarn")).toEqual([told("Espan"), "2 other forces retreat."]);
});

import { describe, expect, test } from "vitest";
import { newCampaign } from "../../src/engine/campaign.ts";
import { decide } from "../../src/engine/decide.ts";
import { nameFault } from "../../src/engine/names.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { seat, viewOf } from "../../src/engine/view.ts";
import { GAMES } from "../../src/games/registry.ts";
import { readOrders } from "../../src/intake/orders/read.ts";
import { readFleet } from "../../src/intake/sheet/read.ts";
import { textTable } from "../../src/intake/table/parse.ts";
import { smallestGame } from "./smallest-game.ts";

test("a game without fleets, battles or questions plays on the defaults, and refuses a sheet", () => {
  const { ruleset, vocabulary, practice, sheet } = smallestGame;
  let world = { campaign: newCampaign(ruleset, "Downs"), drafts: [] };
  const tried = (action) => decide(ruleset, world, action, { secret: "hills", entered: [] });
  world = unwrap(tried({ kind: "add-house", house: "Espan" })).world;
  const { ships } = unwrap(readFleet(textTable({ text: "name,class,points,hull\nDart,Scout,60,20" }), sheet));
  expect(tried({ kind: "fleet", house: "Espan", ships }).refusal.kind).toBe("no-fleets");
  world = unwrap(tried({ kind: "start" })).world;
  const view = viewOf(ruleset, world, seat("Espan"));
  const { orders } = unwrap(readOrders("claim h2", vocabulary(view, [])));
  world = unwrap(tried({ kind: "orders", house: "Espan", orders, submit: true })).world;
  expect(world.campaign).toMatchObject({ turn: 2, game: { claims: ["Espan H2"] } });
  expect([view.words.takesNoSheet, practice.sample]).toEqual([true, null]);
});

/** The words with which the manual's spelling begins: `repair at` of `repair at <house>`. */
const headOf = ({ fixed }) => fixed.replace(/ ?[<[].*/, "");

describe.for(GAMES.map((game) => [game.ruleset.id, game]))("the order words of the %s campaign", ([, game]) => {
  const { ruleset } = game;
  const empty = { campaign: newCampaign(ruleset, "Words"), drafts: [] };
  const { world } = unwrap(decide(ruleset, empty, { kind: "add-house", house: "Espan" }, { secret: "", entered: [] }));
  const vocabulary = game.vocabulary(viewOf(ruleset, world, seat("Espan")), []);
  const { forms, places } = vocabulary.grammar;

  test("no order has another's own word as a synonym", () => {
    const clashes = forms.flatMap((form) =>
      forms
        .filter((other) => !other.forHouse === !form.forHouse)
        .filter((other) => other.verbs.includes(headOf(form)) && !headOf(form).startsWith(headOf(other).split(" ")[0]))
        .map((other) => `${other.name}: ${headOf(form)}`),
    );
    expect(clashes).toEqual([]);
  });

  const inExamples = forms.flatMap(({ example }) => example.toLowerCase().match(places.pattern)?.[0] ?? []);
  const place = places.named?.names[0] ?? inExamples[0];
  const VALUES = { place, unit: "Dart", ship: "Dart", house: "Colos", class: "Lance", number: "2", money: "$2" };
  const valueFor = ({ takes, words }) => (takes ? (VALUES[takes[0]] ?? "Zed") : Object.keys(words)[0]);

  test("each order is read as itself, even where a squadron has its word for a name", () => {
    for (const form of forms) {
      const squadron = nameFault(headOf(form), ruleset.names.isReserved) ? "Alpha" : headOf(form);
      const order = form.fixed.replace(/ \[.*?\]/g, "").replace(/<(\w+)>/g, (_, key) => valueFor(form.slots[key]));
      const said = form.forHouse ? order : `${squadron}: ${order}`;
      const reading = readOrders(said, {
        ...vocabulary,
        houses: ["Espan", "Colos"],
        ships: [{ name: "Dart", class: "Lance", squadron }],
        classes: ["Lance"],
        isMeant: () => true,
        placesOf: () => [],
        build: (phrase) => [phrase.form],
      });
      expect.soft(reading.value?.orders ?? reading.refusal, said).toEqual([form.name]);
    }
  });
});

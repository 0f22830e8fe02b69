import { expect, test } from "vitest";
import { readOrders } from "../../src/intake/orders/read.ts";

const place = { what: "place", takes: ["place"] };
const stance = { what: "stance", words: { fight: [], auto: [], retreat: ["flee"] } };

function gameOf(pattern, forms) {
  const vocabulary = {
    grammar: {
      places: { pattern, parse: (text) => text.toUpperCase() },
      forms: forms.map((form) => ({ slots: {}, example: form.fixed, verbs: [form.name], ...form })),
    },
    turn: 1,
    house: "Home",
    houses: ["Home"],
    players: [],
    ships: [
      ...["Jaguar", "Lynx"].map((name) => ({ name, class: "Frigate", squadron: "Alpha" })),
      ...["Dart 1", "Dart 2", "Dart 3"].map((name) => ({ name, class: "Dart", squadron: "Red" })),
    ],
    classes: [],
    isMeant: () => true,
    build: ({ form, parts }, ships) => [
      `${ships.join("+")} ${form}${[...parts]
        .sort()
        .map(([slot, values]) => ` ${slot}=${values}`)
        .join("")}`.trim(),
    ],
  };
  return (text) => {
    const result = readOrders(text, vocabulary);
    return result.ok ? result.value.orders.join("; ") : `refused: ${result.refusal.kind}`;
  };
}

const boxes = gameOf(/\d-\d/, [
  { name: "move", verbs: ["move", "go"], fixed: "move <box>", slots: { box: place }, motion: "goes" },
  { name: "head for", fixed: "head for <box>", slots: { box: place } },
  { name: "form", fixed: "form <name>", slots: { name: { what: "name", takes: ["text"] } } },
  { name: "join", fixed: "join <force>", slots: { force: { what: "force", takes: ["unit"] } } },
  { name: "escort", fixed: "escort <charge>", slots: { charge: { what: "charge", words: { convoy: ["merchants"] } } } },
  { name: "abort", fixed: "abort", forHouse: true },
]);

test.each([
  ["Alpha: move 3-3", "Jaguar+Lynx move box=3-3"],
  ["go to 3–3 with alpha", "Jaguar+Lynx move box=3-3"],
  ["darts 1-2 head for 6-6", "Dart 1+Dart 2 head for box=6-6"],
  ["2-2: alpha move", "Jaguar+Lynx move box=2-2"],
  ["Jaguar, Lynx: form Beta", "Jaguar+Lynx form name=Beta"],
  ["**jaguar and lynx form Task Force 9**, please.", "Jaguar+Lynx form name=Task Force 9"],
  ["Jaguar: form Beta // for now", "Jaguar form name=Beta"],
  ["Jaguar: form Beta and move 3-3", "refused: run-on"],
  ["red join alpha", "Dart 1+Dart 2+Dart 3 join force=Alpha"],
  ["alpha escort the merchants", "Jaguar+Lynx escort charge=convoy"],
  ["Abort!", "abort"],
  ["Alpha: move 3-3 or 3-4", "refused: one-only"],
])("a game of boxes reads %j", (text, meaning) => expect(boxes(text)).toBe(meaning));

const hexes = gameOf(/[a-d]\d+-\d\.\d/, [
  {
    name: "move",
    fixed: "move <hex> [via <via>] [<stance>]",
    slots: { hex: place, via: { ...place, labels: ["via", "by way of"], many: true }, stance },
  },
  {
    name: "buy",
    fixed: "buy <count> <goods>",
    forHouse: true,
    slots: {
      count: { what: "number", takes: ["number"] },
      goods: { what: "goods", words: { satellite: ["satellites"] } },
    },
  },
]);

test.each([
  ["Jaguar: move A14-2.3", "Jaguar move hex=A14-2.3"],
  ["Jaguar: move A14-2.3 via B8-1.3 retreat", "Jaguar move hex=A14-2.3 stance=retreat via=B8-1.3"],
  ["jaguar, via b8-1.3 and b9-1.1, move to a14-2.3. flee", "Jaguar move hex=A14-2.3 stance=retreat via=B8-1.3,B9-1.1"],
  ["Jaguar: move A14-2.3 via B8-1.3, B9-1.1", "Jaguar move hex=A14-2.3 via=B8-1.3,B9-1.1"],
  ["buy 2 satellites", "buy count=2 goods=satellite"],
  ["Jaguar: move A14-2.3 via", "refused: missing"],
  ["Jaguar: move A14-2.3 fight retreat", "refused: one-only"],
])("a game of hexes reads %j", (text, meaning) => expect(hexes(text)).toBe(meaning));

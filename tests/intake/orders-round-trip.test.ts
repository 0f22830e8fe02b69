import fc from "fast-check";
import { expect, test } from "vitest";
import { fold, foldTyped, nameFault } from "../../src/engine/names.ts";
import { AREAS } from "../../src/games/asteroid/rules/map.ts";
import { formatOrder, isGameWord, TARGETS } from "../../src/games/asteroid/rules/order.ts";
import { runs } from "../support/runs.ts";
import { read, sheetShip, viewIn, worldWith } from "./orders-table.ts";

const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 5), numRuns: runs(40, 200) };

const TIMEOUT = 60_000 + 100 * RUNS.numRuns;

const ODD =
  `@everyone|**x**|=SUM(A1)|__proto__|constructor|<script>|Red and Black|Red|Black|Guard|Scouts|St. Anne/2|Dart|Darts|Dart 1|Dart 2|Dart 10|Dart-1|Élan|Ярость|龍 3|Done|Undo|Home|Never|Turn 3|1. Wing|- Dash|a//b|Rock 🚀|O'Neil|Fleet|The Other One|Go|2 Darts|Repair Crew|A5 Wing|Miner|Colos|K9|T3`.split(
    "|",
  );
const TAKEN = ["miner 1", "miner 2", "miners", "transport"];

const anyName = fc
  .oneof(
    fc.constantFrom(...ODD),
    fc.string({ minLength: 1, maxLength: 12 }),
    fc.string({ unit: "grapheme", minLength: 1, maxLength: 6 }),
  )
  .map((name) => name.trim().replace(/\s+/g, " "));

const legal = (names, count) =>
  fc.uniqueArray(
    names.filter((name) => !nameFault(name, isGameWord) && !TAKEN.includes(fold(name))),
    // Houses may not look alike, nor may one be `A` beside `A/B`.
    { selector: (name) => foldTyped(name).split("/")[0], minLength: count, maxLength: count },
  );

const area = fc.constantFrom(...AREAS);
const kind = (name, fields = {}) => fc.record({ kind: fc.constant(name), ...fields }, { noNullPrototype: true });

function ordersFor(ships, squadrons, rivals, classes) {
  const house = fc.constantFrom(...rivals);
  const shipOrder = fc.oneof(
    ...["mine", "change-base", "move"].map((name) => kind(name, { area })),
    ...["move-out", "hold"].map((name) => kind(name)),
    kind("protect", { charge: fc.constantFrom("base", "Miners", ...ships, ...squadrons), intercept: fc.boolean() }),
    kind("patrol", { area, engage: fc.boolean(), quarry: fc.constant(null) }),
    kind("patrol", { area, engage: fc.constant(true), quarry: house }),
    kind("attack", { area, house, target: fc.constantFrom(...TARGETS) }),
    kind("repair", { at: fc.oneof(fc.constantFrom(null, "base"), area) }),
    kind("buy-repair", { merchant: house }),
    kind("move-in", { area: fc.option(area) }),
  );
  const figure = fc.integer({ min: 1, max: 999 });
  const design = fc.record(
    {
      class: fc.constantFrom("Hawk", "Sea Hawk 2", ...classes),
      points: figure,
      drive: figure,
      hull: figure,
      ftl: fc.boolean(),
    },
    { noNullPrototype: true },
  );
  const own = fc.tuple(
    kind("base", { area }),
    kind("share", { area, house }),
    kind("replace", { ship: fc.constantFrom(...ships), design: fc.oneof(fc.constantFrom(...classes), design) }),
  );
  return fc
    .tuple(
      fc.shuffledSubarray([...ships, "Miner 1", "Transport"], { minLength: 1 }),
      fc.array(shipOrder, { minLength: 1, maxLength: 4 }),
      own.chain((orders) => fc.subarray(orders)),
    )
    .map(([named, given, others]) => [
      ...given
        .map((order, i) => ({ kind: "assign", ships: named.filter((_, j) => j % given.length === i), order }))
        .filter((order) => order.ships.length > 0),
      ...others,
    ]);
}

const campaigns = (names, classNames) =>
  fc.tuple(legal(names, 8), legal(names, 3), legal(classNames, 2)).chain(([own, houses, classes]) => {
    const [squadrons, ships] = [own.slice(0, 2), own.slice(2)];
    const sheet = ships.map((name, i) => sheetShip(name, squadrons[i % 2], classes[i % 2]));
    return fc.record({
      sheet: fc.constant(sheet),
      houses: fc.constant(houses),
      orders: ordersFor(ships, squadrons, houses.slice(1), classes),
    });
  });

const viewFor = ({ sheet, houses }) => viewIn(worldWith(sheet, houses), houses[0]);

const respelling = fc.record({
  capitals: fc.array(fc.boolean(), { minLength: 1, maxLength: 7 }),
  space: fc.constantFrom(" ", "  ", "\u00a0", "\t"),
  colon: fc.constantFrom(": ", ":", " : "),
  comma: fc.constantFrom(", ", ",", " , "),
});

const respell = (text, { capitals, space, colon, comma }) =>
  text
    .replace(/[a-z]/gi, (letter, at) => (capitals[at % capitals.length] ? letter.toUpperCase() : letter.toLowerCase()))
    .replaceAll(": ", colon)
    .replaceAll(", ", comma)
    .replaceAll(" ", space);

/** A new class keeps the letter case in which it was typed. */
const comparable = (orders) =>
  orders?.map((order) =>
    order.design?.class ? { ...order, design: { ...order.design, class: fold(order.design.class) } } : order,
  );

function expectRead(text, campaign) {
  const result = read(text, viewFor(campaign));
  expect(comparable(result.value?.orders) ?? result, text).toEqual(comparable(campaign.orders));
}

test(
  "any orders, with any legal names, read back the same in any case and spacing",
  () => {
    fc.assert(
      fc.property(
        campaigns(anyName, anyName),
        respelling,
        fc.constantFrom("\n", "; ", "\r\n\r\n"),
        (campaign, style, between) => {
          const text = campaign.orders.map(formatOrder).join(between);
          expect(read(text, viewFor(campaign)).value?.orders, text).toEqual(campaign.orders);
          expectRead(respell(text, style), campaign);
        },
      ),
      RUNS,
    );
  },
  TIMEOUT,
);

const decoration = fc.record({
  heading: fc.constantFrom("", "Turn 1 orders:\n", "**Orders**\n"),
  fence: fc.constantFrom("", "```"),
  mark: fc.constantFrom("", "- ", "• ", "* ", "> ", "7. ", "> 2) "),
  wrap: fc.constantFrom("", "**", "||", "`", "__"),
  tail: fc.constantFrom("", ".", "!", " 🚀", " // a note", " please"),
});

test(
  "and with any decoration",
  () => {
    // With a ship called `- Dash` beside one called `Dash`, a list mark would make a second meaning; these have none.
    const names = fc.constantFrom(...ODD);
    fc.assert(
      fc.property(
        campaigns(names, names),
        respelling,
        decoration,
        (campaign, style, { heading, fence, mark, wrap, tail }) => {
          const lines = campaign.orders.map(
            (order) => `${mark}${wrap}${respell(formatOrder(order), style)}${wrap}${tail}`,
          );
          expectRead(`${heading}${fence}\n${lines.join("\n")}\n${fence}`, campaign);
        },
      ),
      RUNS,
    );
  },
  TIMEOUT,
);

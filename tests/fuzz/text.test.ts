import fc from "fast-check";
import { expect, test } from "vitest";
import { asteroidVocabulary } from "../../src/games/asteroid/intake/vocabulary.ts";
import { formatOrder } from "../../src/games/asteroid/rules/order.ts";
import { readLosses } from "../../src/intake/losses/read.ts";
import { readOrders } from "../../src/intake/orders/read.ts";
import { LOSS_REFUSALS, ORDER_REFUSALS } from "../../src/render/intake/order-refusals.ts";
import { word } from "../../src/render/wording.ts";
import { FORCES } from "../intake/losses-table.ts";
import { act, PLAYERS, viewIn, worldWith } from "../intake/orders-table.ts";
import { runs } from "../support/runs.ts";

// A long run: FUZZ_RUNS=200000 FUZZ_SEED=1 npx vitest run tests/fuzz/text
const RUNS = { seed: Number(process.env.FUZZ_SEED ?? 5), numRuns: runs(500, 2000) };
/** A hang shows as a timeout. */
const TIMEOUT = 60_000 + 20 * RUNS.numRuns;

/** Any change to what a reader was given throws. */
function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

const SIGNS = [
  ..."\n;:,.-+/&?!#*>()'\"→🚀\u0000\ud83d\u202e",
  "//",
  "~~",
  "```",
  "0",
  "1",
  "2",
  "3",
  "7",
  "1-3",
  "1e9",
  "99999999999999999999",
  "__proto__",
  "constructor",
];

/** Real messages, with words put in, taken out and swapped; and now and then sheer noise. */
function texts(samples, extra) {
  const piece = fc.oneof(
    fc.constantFrom(...samples.join(" ").split(" "), ...extra.split("|")),
    fc.constantFrom(...SIGNS),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const change = fc.tuple(fc.nat(), fc.nat(2), fc.array(piece, { maxLength: 2 }));
  const mutated = fc
    .tuple(
      fc.array(fc.constantFrom(...samples), { minLength: 1, maxLength: 3 }),
      fc.constantFrom(" \n ", " ; ", " , ", " "),
      fc.array(change, { maxLength: 3 }),
    )
    .map(([lines, between, changes]) =>
      changes
        .reduce(
          (words, [at, cut, put]) => words.toSpliced(at % (words.length + 1), cut, ...put),
          lines.join(between).split(" "),
        )
        .join(" "),
    );
  const noise = fc
    .tuple(fc.array(piece, { maxLength: 30 }), fc.constantFrom(" ", ""))
    .map(([pieces, between]) => pieces.join(between));
  return fc.oneof({ arbitrary: mutated, weight: 4 }, { arbitrary: noise, weight: 1 });
}

function checkRefusal(refusal, table, read) {
  expect(refusal).not.toHaveProperty("edit");
  if (refusal.suggestion !== undefined) expect(read(refusal.suggestion).ok).toBe(true);
  if (refusal.scope === "asteroid") return;
  const words = word(table, refusal);
  expect(words).not.toMatch(/undefined|NaN|\[object|\n/);
  expect(words.length).toBeLessThan(1500);
}

test(
  "any text is read as orders that the rules can judge, or refused in words",
  () => {
    const world = frozen(worldWith());
    const vocabulary = asteroidVocabulary(frozen(viewIn(world)), PLAYERS);
    const read = (text) => readOrders(text, vocabulary);
    const samples = [
      "Miners : mine A5",
      "alpha escort the miners intercept",
      "Heavy : hit Colos 's base in E17",
      "darts 1 - 3 patrol E4 engage <@102>",
      "everyone else stays put",
      "2 lances return to base",
      "all except Condor repair at Colos",
      "replace Dart 1 with Hawk points 55 drive 14 hull 22 ftl",
      "share E9 with @bo",
      "base E3",
      "turn 1 orders",
      "submit",
    ];
    let accepted = 0;
    fc.assert(
      fc.property(
        texts(samples, "Alhpa|or|don't|undo|go home|move in|Transport|both|of|a|first|A13|squadron"),
        (text) => {
          const result = read(text);
          if (!result.ok) return checkRefusal(result.refusal, ORDER_REFUSALS, read);
          const { orders = [] } = result.value;
          if (orders.length === 0) return;
          accepted++;
          const ships = orders.flatMap((order) => order.ships ?? []);
          expect(new Set(ships).size).toBe(ships.length);
          expect(read(orders.map(formatOrder).join("\n")).value?.orders).toEqual(orders);
          act(world, { kind: "orders", house: "Espan", orders, submit: false });
        },
      ),
      RUNS,
    );
    expect(accepted).toBeGreaterThan(RUNS.numRuns / 20);
  },
  TIMEOUT,
);

test(
  "any text is read as losses of ships in the battle, or refused in words",
  () => {
    const forces = frozen(structuredClone(FORCES));
    const samples = [
      "Colos / Wasp 1 destroyed",
      "I lost dart 1 and 2 , lance 1 took 7 ( drive 11 )",
      "Dart 3 dead , pilot too",
      "their miners took 3 each",
      "7 damage to Condor",
      "Colos : no losses",
      "base stands",
      "Lost : all wasps",
    ];
    let accepted = 0;
    fc.assert(
      fc.property(
        texts(samples, "Drat|my|they killed|hull|total|down|everything|of|a|both|with|pilots"),
        fc.constantFrom("Espan", null),
        (text, reporter) => {
          const read = (report) => readLosses(report, forces, reporter, ["base"]);
          const result = read(text);
          if (!result.ok) return checkRefusal(result.refusal, LOSS_REFUSALS, read);
          const { losses } = result.value;
          if (losses.length > 0) accepted++;
          expect(new Set(losses.map((loss) => `${loss.house}/${loss.ship}`)).size).toBe(losses.length);
          for (const { house, ship, damage = 0, drive = 0 } of losses) {
            expect(forces.find((force) => force.house === house).ships.map(({ name }) => name)).toContain(ship);
            expect([damage, drive].every((figure) => Number.isSafeInteger(figure) && figure >= 0)).toBe(true);
          }
        },
      ),
      RUNS,
    );
    expect(accepted).toBeGreaterThan(RUNS.numRuns / 20);
  },
  TIMEOUT,
);

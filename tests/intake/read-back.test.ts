import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { paginate } from "../../src/discord/pages.ts";
import { newCampaign } from "../../src/engine/campaign.ts";
import { decide } from "../../src/engine/decide.ts";
import { sealedFace } from "../../src/engine/dice.ts";
import { factsOf } from "../../src/engine/facts.ts";
import { findName, foldTyped, nameFault } from "../../src/engine/names.ts";
import { unwrap } from "../../src/engine/refusal.ts";
import { wholeIn } from "../../src/engine/values.ts";
import { PUBLIC, seat, viewOf } from "../../src/engine/view.ts";
import { GAMES } from "../../src/games/registry.ts";
import { cash } from "../../src/games/wing/render/words.ts";
import { parseDice } from "../../src/intake/numbers/dice.ts";
import { readOrders } from "../../src/intake/orders/read.ts";
import { readFleet } from "../../src/intake/sheet/read.ts";
import { readTable } from "../../src/intake/table/read.ts";
import { parseWhen } from "../../src/intake/time/when.ts";
import { openRollPost } from "../../src/render/open-roll.ts";
import { receiptPost } from "../../src/render/receipt.ts";
import { figure, moment, plain, signed } from "../../src/render/text.ts";
import { byWhen, scheduleWords, spanWords } from "../../src/render/time/timetable.ts";
import { IS_BULK, runs } from "../support/runs.ts";

const SEED = Number(process.env.FUZZ_SEED ?? 15);
const RUNS = { seed: SEED, numRuns: runs(50, 200) };
const NOW = Date.parse("2026-01-05T12:00Z");
const holds = (...parts) => fc.assert(fc.property(...parts), RUNS);

/** As Discord shows it, and so as a selection with the mouse copies it. */
const shown = (markdown) => markdown.replace(/\\(.)|\*\*|__|`|^-# /gm, (_, escaped = "") => escaped);

test("numbers read back as they are printed", () => {
  holds(fc.integer({ min: -(10 ** 9), max: 10 ** 9 }), (number) => {
    const printed = [figure(number), signed(number), ...(number < 0 ? [] : [cash(number)])];
    for (const text of printed) expect(wholeIn(text), text).toBe(number);
  });
});

test("dice read back as they are printed", () => {
  const term = fc.record({
    count: fc.integer({ min: -20, max: 20 }).filter(Boolean),
    sides: fc.integer({ min: 2, max: 1000 }),
  });
  holds(fc.array(term, { minLength: 1, maxLength: 5 }), fc.integer({ min: -9999, max: 9999 }), (dice, bonus) => {
    const rolled = dice.map((each) => ({ ...each, faces: [1] }));
    expect(parseDice(openRollPost(rolled, bonus).text.split(":")[0])).toEqual({ dice, bonus });
  });
});

test("names read back as they are shown", () => {
  const name = fc
    .oneof(fc.string({ maxLength: 12 }), fc.string({ unit: "grapheme", maxLength: 6 }))
    .filter((text) => !nameFault(text, () => false));
  holds(fc.uniqueArray(name, { selector: foldTyped, minLength: 1, maxLength: 5 }), (names) => {
    for (const each of names) expect(findName(names, shown(plain(each)))).toBe(each);
  });
});

test("times read back as they are printed", () => {
  holds(fc.integer({ min: 1, max: 366 * 1440 }), (minutes) => {
    const span = { kind: "span", ms: minutes * 60_000 };
    for (const text of [spanWords(span.ms), scheduleWords(span)]) expect(parseWhen(text, NOW), text).toEqual(span);
    const at = NOW + span.ms;
    for (const text of [moment(at), byWhen(at)]) expect(parseWhen(text, NOW)).toEqual({ kind: "once", at });
  });
  const zones = ["UTC", "UTC+5:30", "UTC-3", ...Intl.supportedValuesOf("timeZone")];
  const days = fc.subarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1 });
  holds(days, fc.nat(23), fc.nat(59), fc.constantFrom(...zones), (days, hour, minute, zone) => {
    const schedule = { kind: "weekly", days, hour, minute, zone };
    expect(parseWhen(shown(scheduleWords(schedule)), NOW), zone).toEqual(schedule);
  });
});

const byText = (a, b) => (JSON.stringify(a) < JSON.stringify(b) ? -1 : 1);

const HOUSES = ["O’Rell", "🦊 Foxes"];
const ODD_NAMES = ["Tam’ru", "🦊 Fox", "X_Wing", "St. Anne", "Fire and Fury", "<Ace>", "Guard", "Élan (old)"];
const TURNS = Number(process.env.FUZZ_TURNS ?? (IS_BULK ? 3 : 2));

/**
 * A game may have a `tests/games/ID/read-back.ts`. Its `extras(who, rival)` are what a player might add to a computer's
 * plan, less those that the rules refuse. It may name a `sample` fleet, and a sum of `money` that pays for any plan.
 */
const OWN = import.meta.glob("../games/*/read-back.ts", { eager: true });

// The computer plays the turns, and `spell` prints its orders.
const PLAYED = GAMES.filter(({ computer, presenter }) => computer && presenter.spell);

describe.for(PLAYED.map((game) => [game.ruleset.id, game]))("in the %s campaign", async ([id, game]) => {
  const { ruleset, presenter } = game;
  const own = OWN[`../games/${id}/read-back.ts`] ?? {};
  const folder = new URL(`../../src/games/${id}/samples/`, import.meta.url);
  const file = () => readFileSync(new URL(own.sample ?? readdirSync(folder)[0], folder), "utf8");
  const made = game.samples?.(viewOf(ruleset, { campaign: newCampaign(ruleset, id), drafts: [] }, PUBLIC));
  const sample = made
    ? (made[0]?.ships ?? [])
    : unwrap(readFleet(unwrap(await readTable({ text: file() })), game.sheet)).ships;

  test.for([0, 1])("orders and whole receipts read back as they are printed (%d)", { timeout: 60_000 }, (run) => {
    const secret = `${SEED} ${run}`;
    let count = 0;
    const face = (sides) => sealedFace(secret, 0, "choice", ++count, sides);
    const pick = (items) => items[face(items.length) - 1];
    const privateDice = { roll: (_, sides) => ({ sides, face: face(sides), entered: false }) };
    const tried = (world, action) => decide(ruleset, world, action, { secret, entered: [] });
    const give = (world, house, orders, submit = false) => tried(world, { kind: "orders", house, orders, submit });
    const viewIn = (world, house) => viewOf(ruleset, world, seat(house));
    const read = (world, house, said) => readOrders(said, game.vocabulary(viewIn(world, house), []));

    function after(world, house, said) {
      const reading = read(world, house, said);
      expect(reading.refusal, said).toBeUndefined();
      if (reading.value.kind === "chat") return world;
      expect(reading.value, said).toMatchObject({ kind: "orders", submit: false });
      const decided = give(world, house, reading.value.orders);
      expect(decided.refusal, said).toBeUndefined();
      return decided.value.world;
    }

    function planOf(world, house) {
      const view = viewIn(world, house);
      const { purchases, aborts, forces, tasks, forms, notes } = ruleset.orders.review(view);
      const courses = forces?.map(({ name, course, box, reserve }) => ({ name, course, box, reserve }));
      const paths = tasks?.map(({ force, task, path }) => ({ force, task, path }));
      return {
        // As text, which is far quicker to compare for a map of thousands of hexes.
        facts: factsOf(ruleset, view)
          .map(({ key, value }) => `${key} = ${value}`)
          .join("\n"),
        purchases,
        deals: view.deals?.toSorted(byText),
        aborts,
        courses,
        paths,
        forms,
        notes,
      };
    }

    let pasted = 0;
    function giveAndPaste(before, house, orders) {
      const decided = give(before, house, orders);
      if (!decided.ok) return before;
      const { world, receipt } = decided.value;
      const plan = planOf(world, house);
      const spelled = orders.map((order) => presenter.spell(order)).join("\n");
      expect(planOf(after(before, house, spelled), house), spelled).toEqual(plan);

      const timetable = { schedule: null, paused: false, dues: [{ kind: "orders", turn: receipt.turn, at: NOW }] };
      const copies = [false, true].flatMap((isBrief) => {
        const stamp = { campaign: 1, epoch: 0 };
        const post = receiptPost({ receipt, stamp, playsSeveral: run === 1, timetable, isBrief }, presenter);
        const markdown = paginate(post)
          .flatMap(({ embeds }) => embeds.flatMap(({ title, description }) => [title, description]))
          .join("\n");
        return [markdown, [shown(markdown), ...post.controls.flat().map(({ label }) => label)].join("\n")];
      });
      const cleared = tried(world, { kind: "clear", house });
      for (const copy of new Set(copies)) {
        expect(planOf(after(world, house, copy), house), copy).toEqual(plan);
        if (cleared.ok) expect(planOf(after(cleared.value.world, house, copy), house), copy).toEqual(plan);
        pasted++;
      }
      return world;
    }

    function plan(start, house) {
      const orders = game.computer.orders(viewIn(start, house), privateDice);
      let world = orders.length > 0 ? giveAndPaste(start, house, orders) : start;
      for (let extra = 0; extra < 2 && own.extras && house === HOUSES[0]; extra++) {
        const { name, squadron } = pick(game.vocabulary(viewIn(world, house), []).ships);
        const reading = read(world, house, pick(own.extras(pick([name, squadron, squadron]), HOUSES[1])));
        if (reading.ok) world = giveAndPaste(world, house, reading.value.orders);
      }
      if (!ruleset.diplomacy || house !== HOUSES[1] || world.campaign.turn !== 2) return world;
      world = unwrap(tried(world, { kind: "set", key: `${house}.allies`, value: HOUSES[0], reason: null })).world;
      const money = `${house}.${ruleset.diplomacy.money.currency(viewIn(world, house))}`;
      world = unwrap(tried(world, { kind: "set", key: money, value: own.money ?? "100", reason: null })).world;
      for (const said of [`give 3 to ${HOUSES[0]}`, `give *Nova* 1 to ${HOUSES[0]}`, `betray ${HOUSES[0]}`])
        world = giveAndPaste(world, house, unwrap(read(world, house, said)).orders);
      expect(viewIn(world, house).deals).toHaveLength(3);
      return world;
    }

    const names = new Map();
    const odd = (name) =>
      name && (names.get(name) ?? names.set(name, ODD_NAMES[(SEED + run * 3 + names.size) % 8]).get(name));
    const ships = sample.map((ship, at) => ({
      ...ship,
      squadron: odd(ship.squadron),
      ...(ship.force && { force: odd(ship.force) }),
      ...(at === 1 && { name: "*Nova* 1" }),
    }));
    let world = { campaign: newCampaign(ruleset, "The · Belt"), drafts: [] };
    const act = (action) => {
      world = unwrap(tried(world, action)).world;
    };
    for (const house of HOUSES) {
      act({ kind: "add-house", house });
      if (ships.length > 0) act({ kind: "fleet", house, ships });
      world = plan(world, house);
    }
    act({ kind: "start" });
    while (world.campaign.turn <= TURNS && world.campaign.phase !== "over") {
      const { questions, battles, phase } = world.campaign;
      const [question] = questions;
      if (question) {
        const option = game.computer.answer(viewIn(world, question.house), question);
        act({ kind: "answer", house: question.house, option, question: question.id });
      } else if (phase === "battles") {
        act({ kind: "auto", battle: battles.find(({ status }) => status !== "done").number, by: null });
      } else {
        const house = HOUSES.find((name) => !world.drafts.some((draft) => draft.house === name && draft.submitted));
        world = unwrap(give(plan(world, house), house, [], true)).world;
      }
    }
    expect(pasted).toBeGreaterThan(8);
  });
});

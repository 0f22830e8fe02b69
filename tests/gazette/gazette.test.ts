import { describe, expect, test } from "vitest";
import { asteroidPresenter } from "../../src/games/asteroid/render/presenter.ts";
import { wingPresenter } from "../../src/games/wing/render/presenter.ts";
import { gazetteOf } from "../../src/render/gazette/gazette.ts";
import { turnsClosedBy } from "../../src/render/gazette/post.ts";

const HOUSES = ["Colos", "Espan", "Sigurd"];

const viewOf = (battles = []) => ({
  name: "The Belt",
  viewer: { kind: "public" },
  houses: HOUSES.map((name) => ({ name })),
  houseRules: {},
  battles: battles.map((battle, at) => ({ number: at + 1, status: "done", place: "A5", ...battle })),
  game: { standings: HOUSES.map((name) => ({ name, basesDestroyed: 0 })) },
});

const heard = (turn, ...events) => events.map((event) => ({ turn, event, isPublic: true }));
const game = (event) => ({ kind: "game", event });
const deal = (kind, by, to, more) => ({ kind: "diplomacy", event: { kind, by, to, ...more } });
const account = (opening, amount) => ({ opening, lines: [{ cause: "mined", amount }] });

/** Each house's ore before the turn and its haul, and perhaps the same of its AP. */
const books = (...rows) =>
  game({
    kind: "books",
    houses: rows.map(([was, gain, ap = 0, apGain = 1], at) => ({
      house: HOUSES[at],
      ore: account(was, gain),
      ap: account(ap, apGain),
      apLimit: 15,
    })),
  });

const STEADY = books([30, 5], [20, 5], [10, 5]);
const duel = (turn, winner) => ({ turn, houses: ["Colos", "Espan"], winner });
const darts = (house, count) => ({ house, ships: Array.from({ length: count }, (_, at) => `Dart ${at + 1}`) });

/** The gazette of the turn of the last of these battles. */
function after(battles, done = {}, ...others) {
  const { turn, houses, winner } = battles.at(-1);
  const event = {
    kind: "battle-done",
    number: battles.length,
    houses,
    winner,
    ending: "agreed",
    destroyed: [],
    ...done,
  };
  return gazetteOf(turn, heard(turn, ...others, event, STEADY), viewOf(battles), asteroidPresenter);
}

const textOf = ({ stories }) => stories.flatMap(({ lines }) => lines).join("\n");
const quiet = (...events) => gazetteOf(4, heard(4, ...events), viewOf(), asteroidPresenter);

describe("the headline goes to what mattered most", () => {
  const fell = game({ kind: "base-fell", house: "Espan", scorer: "Colos", scores: true });
  const opened = { kind: "battle-opened", number: 1, houses: ["Colos", "Espan"], place: "A5" };
  const broken = deal("pact-broken", "Colos", "Espan");

  test.for([
    ["the first battle", [duel(1, "Espan")], {}, [], /^First blood to Espan$/],
    ["a revenge", [duel(1, "Espan"), duel(2, "Colos")], {}, [], /Revenge for Colos|turned on Espan|score settled/],
    ["a third win", [1, 2, 3].map((turn) => duel(turn, "Espan")), {}, [], /Three in a row for Espan|stop Espan/],
    ["a draw", [duel(1, null)], {}, [], /^(Stalemate|Honours even|Nothing settled) in A5$/],
    ["a dear win", [duel(1, "Espan")], { destroyed: [darts("Espan", 2)] }, [], /(dear victory|price) for Espan/],
    ["a base", [duel(1, "Colos")], {}, [fell], /^Espan.*(base|homeless)/],
    ["a betrayal", [duel(1, "Colos")], {}, [broken, opened, fell], /Colos (betrays|turns on) Espan/],
    ["the end", [duel(1, "Colos")], {}, [fell, { kind: "ended", winners: ["Colos"] }], /^The Belt goes to Colos$/],
  ])("%s", ([, battles, done, others, headline]) => {
    expect(after(battles, done, ...others).headline).toMatch(headline);
  });

  test("a new leader, and by how much", () => {
    const gazette = quiet(books([30, 2], [28, 9], [10, 5]));
    expect(gazette.headline).toMatch(/^Espan (takes the lead from|overtakes|passes) Colos$/);
    expect(textOf(gazette)).toContain("**Espan** now leads by 5 ore.");
    expect(gazette.standings).toEqual({
      title: "Ore: 150 to win",
      lines: ["▲ **Espan** 37 (+9)", "● **Colos** 32 (+2)", "■ **Sigurd** 15 (+5)"],
    });
  });
});

test("a victory in sight and exhaustion are told, and a weary house's AP are shown", () => {
  const gazette = quiet(books([115, 12], [20, 5, 13, 2], [10, 5, 9, 1]));
  expect(textOf(gazette)).toContain("**Colos** is 23 ore from victory.");
  expect(textOf(gazette)).toContain("The crews of **Espan** are exhausted");
  expect(gazette.standings.lines.slice(1)).toEqual([
    "▲ **Espan** 25 (+5) · 😵 exhausted",
    "■ **Sigurd** 15 (+5) · AP 10 of 15",
  ]);
});

test("eleven lost ships are one line", () => {
  const scattered = { house: "Colos", ships: [1, 3, 5, 7, 9].map((number) => `Wasp ${number}`) };
  const { stories } = after([duel(1, "Colos")], { destroyed: [darts("Espan", 11), scattered] });
  expect(stories[0].lines).toEqual([expect.stringMatching(/ Espan lost Dart 1–11; Colos lost 5 ships\.$/)]);
});

test("pacts, gifts and a postponed battle are told", () => {
  const text = textOf(
    quiet(
      deal("pact-made", "Colos", "Sigurd"),
      deal("money-given", "Espan", "Sigurd", { amount: 5, currency: "ore" }),
      deal("ships-given", "Espan", "Colos", { ships: ["Dart 1", "Dart 2"] }),
      { kind: "postponed", number: 1, houses: ["Colos", "Espan"], until: 6 },
      STEADY,
    ),
  );
  expect(text).toContain("**Colos** and **Sigurd** are now allies.");
  expect(text).toContain("**Espan** gave 5 ore to **Sigurd**.");
  expect(text).toContain("**Espan** gave **Dart 1–2** to **Colos**.");
  expect(text).toContain("have yet to fight battle 1. Turn 6 will not close without it.");
});

test("neither a private event nor another turn's is read", () => {
  const pact = deal("pact-made", "Colos", "Sigurd");
  const others = [{ turn: 4, event: pact, isPublic: false }, ...heard(3, pact), ...heard(4, STEADY)];
  expect(gazetteOf(4, others, viewOf(), asteroidPresenter)).toEqual(quiet(STEADY));
});

test("later battles do not change an old gazette", () => {
  const then = [duel(1, "Espan"), duel(2, "Espan")];
  const done = { kind: "battle-done", number: 2, ...duel(2, "Espan"), ending: "agreed", destroyed: [] };
  const of = (battles) => gazetteOf(2, heard(2, done, STEADY), viewOf(battles), asteroidPresenter);
  expect(of([...then, duel(3, "Espan"), duel(4, "Colos")])).toEqual(of(then));
});

test("two like turns running are worded differently", () => {
  const headlines = [4, 5, 6].map((turn) => gazetteOf(turn, heard(turn, STEADY), viewOf(), asteroidPresenter).headline);
  expect(headlines[0]).not.toBe(headlines[1]);
  expect(headlines[1]).not.toBe(headlines[2]);
});

test("a house's name stays text", () => {
  const gazette = quiet(deal("pact-broken", "*Stars*", "@everyone"));
  expect(`${gazette.headline} ${textOf(gazette)}`).not.toMatch(/@everyone|[^\\]\*Stars/);
});

test("the hex campaign's many battles with the Night Brood are one story", () => {
  const battles = [
    ["Colos", "Colos"],
    ["Colos", "Colos"],
    ["Espan", "Night Brood"],
  ].map(([house, winner]) => ({ turn: 2, houses: [house, "Night Brood"], winner, place: null }));
  const done = battles.map((each, at) => ({
    kind: "battle-done",
    number: at + 1,
    ending: "calculated",
    destroyed: [],
    ...each,
  }));
  const [story] = gazetteOf(2, heard(2, ...done), viewOf(battles), wingPresenter).stories;
  expect(story.lines).toEqual(["⚔️ **Colos** (twice) beat Night Brood; **Espan** lost."]);
  expect(story.battles).toEqual([1, 2, 3]);
});

test("a game that writes nothing itself has the battles and its standings", () => {
  const bare = { standing: (_, house) => `${house.length} letters` };
  const done = { kind: "battle-done", number: 1, ...duel(1, "Espan"), ending: "conceded", destroyed: [] };
  const gazette = gazetteOf(1, heard(1, done), viewOf([duel(1, "Espan")]), bare);
  expect(textOf(gazette)).toBe("⚔️ **Colos** conceded to **Espan** in A5.");
  expect(gazette.standings.lines).toContain("■ **Sigurd**: 6 letters");
});

test("a turn is closed by the next one's opening or by a victory, and not by the referee's end", () => {
  const [revealed, opened] = [{ kind: "revealed" }, { kind: "turn-opened" }];
  expect(turnsClosedBy([...heard(0, { kind: "started" }), ...heard(1, opened)])).toEqual([]);
  expect(turnsClosedBy([...heard(1, revealed), ...heard(2, opened, revealed)])).toEqual([1]);
  expect(turnsClosedBy(heard(3, revealed, { kind: "ended", byReferee: false }))).toEqual([3]);
  expect(turnsClosedBy(heard(3, { kind: "ended", byReferee: true }))).toEqual([]);
});

test("after the chief battle, bare results are one sentence", () => {
  const battles = ["Colos", "Espan", "Colos"].map((winner, at) => ({ ...duel(1, winner), place: `A${at + 1}` }));
  const done = battles.map((each, at) => ({
    kind: "battle-done",
    number: at + 1,
    ending: "agreed",
    destroyed: [],
    ...each,
  }));
  const [chief, rest] = gazetteOf(1, heard(1, ...done), viewOf(battles), { standing: () => "" }).stories;
  expect(chief.battles).toEqual([1]);
  expect(rest.lines).toEqual(["⚔️ Elsewhere, **Espan** beat **Colos** in A2; **Colos** beat **Espan** in A3."]);
  expect(rest.battles).toEqual([2, 3]);
});

test.for([
  ["Espan", "A2", [[1], [2]]],
  ["Sigurd", "A1", [[1], [2]]],
  ["Sigurd", "A2", [[2], [1]]],
])("the headline's battle against %s in %s is told first only if it is no sequel", ([foe, place, order]) => {
  const battles = [
    { ...duel(1, "Colos"), place: "A1" },
    { ...duel(1, "Colos"), houses: ["Colos", foe], place },
  ];
  const done = battles.map((each, at) => ({
    kind: "battle-done",
    number: at + 1,
    ending: "agreed",
    destroyed: [darts(each.houses[1], at === 0 ? 1 : 9)],
    ...each,
  }));
  const { stories } = gazetteOf(1, heard(1, ...done), viewOf(battles), { standing: () => "" });
  expect(stories.map((story) => story.battles)).toEqual(order);
});

test("a second win in one place and turn is told as that", () => {
  const inA5 = (turn, winner) => ({ ...duel(turn, winner), place: "A5" });
  const told = (...battles) => textOf(after(battles));
  expect(told(inA5(2, "Colos"), inA5(2, "Colos"))).toContain("**Espan** again in A5");
  expect(told(inA5(1, "Colos"), inA5(2, "Colos"))).not.toContain("again");
  expect(told(inA5(2, "Espan"), inA5(2, "Colos"))).not.toContain("again");
});

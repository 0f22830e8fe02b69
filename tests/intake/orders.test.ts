import { describe, expect, test } from "vitest";
import { answer, ESPAN, numbered, read, said, sheetShip, viewIn, worldWith } from "./orders-table.ts";

const MINERS = "Miner 1, Miner 2";
const ALPHA = "Dart 1, Dart 2, Dart 3, Dart 4, Dart 5, Dart 6";
const BRAVO = "Lance 1, Lance 2, Lance 3";
const FREE = `${MINERS}, Transport`;

const spellings = (table) => Object.entries(table).flatMap(([meaning, texts]) => texts.map((text) => [text, meaning]));

describe("orders with one meaning", () => {
  test.each(
    spellings({
      [`${MINERS}: mine A5`]: [
        "Miners: mine A5",
        "miners mine a5",
        "MINERS - Mine A-5.",
        "mine A05 with the miners please",
        "Miners → A5, mining",
        "Miners -> mine at a 5",
        "send the miners to A5 to mine",
        "miners go to A5 and mine",
        "both miners dig in A5",
        "mining ships mine A5",
        "Miner 1 + 2 mine A5",
        "A5: miners mine",
        "mine A5: Miners",
        "my miners will mine ore in A5!",
        "Miners:mine A5",
        "Espan/Miners: mine A5",
        "“Miners”\u00a0—\u00a0mine\u00a0A‑5 ⛏️",
        "Miners: mine A5 👍🏽",
        "Miners: mine A5 <:ore:123456789> :)",
        "Ｍｉｎｅｒｓ： mine Ａ５",
        "**Miners: mine A5**",
        "**Miners:** _mine_ `A5`",
        "||Miners: mine A5||",
        "> Miners: mine A5",
        ">>> Miners: mine A5",
        "```\nMiners: mine A5\n```",
        "```text\nMiners: mine A5```",
        "1) Miners: mine A5",
        "1️⃣ miners mine a5",
        "b) miners mine a5",
        "hi!\nMiners: mine A5\nthanks",
        "Miners: mine A5\nminers dig a5",
        "Miners:\n  mine A5",
      ],
      [`${ALPHA}: protect Miners`]: [
        "alpha escort the miners",
        "alpha guard the miners",
        "Alpha covers Miners",
        "Alpha squadron defends our miners",
        "escort the miners with alpha",
        "protect Miners: Alpha",
        "Alpha, go protect the mining ships",
        "the darts guard miners",
        "all darts escort miners",
        "all of Alpha: escort miners",
        "all 6 darts escort miners",
      ],
      [`${ALPHA}: protect base intercept`]: ["Alpha: protect base intercept", "alpha guards the base and intercepts"],
      [`${ALPHA}: protect Lance 2`]: ["alpha cover lance #2", "Alpha: protect lance-2"],
      [`${BRAVO}: patrol E5`]: [
        "Bravo scouts E 5",
        "Bravo recon E5",
        "bravo search e5",
        "patrol E5 with lances",
        "patrol E5 bravo",
      ],
      [`${BRAVO}: patrol E5 engage`]: [
        "Bravo: patrol E5 engage",
        "Bravo patrol E5 (engage)",
        "Bravo sweep E5, engage anyone",
      ],
      [`${BRAVO}: patrol E5 engage Colos`]: ["Bravo: patrol E5 engage Colos", "bravo patrols e5 and engages @bo"],
      "Condor: attack Colos base at E17": [
        "Heavy: hit Colos’s base in E17",
        "Heavy raid E17, Colos' base",
        "attack the base of Colos at E17 with Heavy",
        "Condor: go to E17 and attack house Colos base",
      ],
      "Condor: attack Colos at A8": [
        "Heavy attack @bo at A8",
        "Heavy attack <@102> at A8",
        "heavy hit bo's fleet at A8",
        "heavy strikes <@!102> a8",
      ],
      "Condor: attack Colos miners at A5": [
        "heavy attack colos miners a5",
        "attack Colos's mining ships at A5 with Heavy",
      ],
      "Condor: attack Sigurd repair at A5": ["Heavy: attack Sigurd repair at A5", "heavy ambush sigurd repairs in a5"],
      "Condor: attack Sigurd transport at A5": ["heavy hit sigurd’s transport at A5"],
      "Dart 1, Dart 2, Dart 3: patrol E4": [
        "darts 1-3 patrol E4",
        "Dart 1–3: patrol E4",
        "darts 1 to 3 patrol E4",
        "Dart 1 through Dart 3 patrol E4",
        "dart1, dart2, dart3 patrol e4",
        "darts 1 2 3 patrol E4",
        "patrol E4 with darts 1/2/3",
        "Alpha except darts 4-6: patrol E4",
        "3 ships from Alpha patrol E4",
      ],
      "Dart 1, Dart 2, Dart 5: move A2": [
        "Dart 1, 2 and 5: move A2",
        "move darts 1, 2, & 5 to A2",
        "darts 1-2, 5 fly to A2",
      ],
      "Dart 1, Dart 2: move A2": [
        "2 darts: move A2",
        "two darts go to A2",
        "2x Dart move A2",
        "send the first two darts to A2",
      ],
      "Dart 1, Lance 1, Lance 2: hold": ["Dart 1 and 2 lances hold"],
      "Dart 1: move A2": ["send a dart to A2"],
      "Lance 3, Dart 2, Condor: repair at Colos": [
        "Lance 3, Dart 2, Heavy: repair at Colos",
        "fix lance 3, dart 2 and condor at @bo's base",
      ],
      "Lance 1: repair": ["Lance 1: repair", "repair lance 1"],
      "Lance 1: repair at base": [
        "Lance 1: repair at base",
        "Lance 1: repair at Espan",
        "lance 1 return to base for repairs",
      ],
      "Lance 1: repair A5": ["Lance 1: repair A5", "Lance 1: repair at A5"],
      [`${ALPHA}, ${BRAVO}: hold`]: [
        "Alpha & Bravo hold",
        "alpha bravo stay put",
        "Alpha and Bravo: hold position",
        "Alpha, Bravo stay at E3",
      ],
      [`${ALPHA}, ${BRAVO}, Condor, ${FREE}: hold`]: [
        "all: hold",
        "everyone hold",
        "all ships stand by",
        "the whole fleet waits",
      ],
      [`${ALPHA}, ${BRAVO}, Transport: hold`]: ["everyone but the miners and Condor hold"],
      "Condor: move out": [
        "Condor go home",
        "Heavy: move out",
        "send Condor home",
        "move Condor out",
        "condor move-out",
      ],
      "Condor: move in": ["Condor: move in", "Condor come back", "Condor: move in at base"],
      "Condor: move in A5": ["Condor: move in A5", "condor comes in at A5"],
      "Condor: move E3": ["Condor return to base", "condor go back to E3", "Condor: move to base"],
      "Transport: change base E9": [
        "Transport: change base E9",
        "move the base to E9",
        "transport relocates base to e9",
      ],
      "base E3": ["base E3", "Base: e3", "my base is at E-3", "put my base in E3", "base E3; base e3"],
      "replace Dart 1 with Lance": ["replace Dart 1 with Lance", "Dart 1: replace with a lance"],
      "replace Dart 1 with Hawk points 55 drive 14 hull 22 ftl": [
        "replace Dart 1 with Hawk points 55 drive 14 hull 22 ftl",
        "replace dart 1 with a Hawk (55 pts, speed 14, hull 22, FTL)",
      ],
      "replace Dart 1 with Hawk Mk 2 points 55 drive 14 hull 22": [
        "- replace Dart 1 with Hawk Mk 2 points 55 drive 14 hull 22",
      ],
      "share E9 with Colos": ["share E9 with Colos", "share my E9 report with @bo"],
      [`${ALPHA}: patrol E4`]: ["Alpha: patrol E4 // hunting for their base", "Alpha: patrol E4 // if not; then what?"],
      [`${MINERS}: mine A5; ${ALPHA}: protect Miners; submit`]: [
        "Miners: mine A5; Alpha: protect Miners; submit",
        "Turn 1 orders:\r\n- Miners: mine A5\r\n- Alpha: protect Miners\r\n\r\ndone",
        "## Espan's orders for turn 1\n• Miners: mine A5\n• Alpha: protect Miners\n**SUBMIT**",
        "T1:\n1. Miners: mine A5\n2. Alpha: protect Miners\n3. submit",
        "miners mine a5, alpha guards miners, submit",
        "Miners mine A5. Alpha escorts the miners. Done!",
        "miners go to a5 and mine and alpha guards miners then submit",
        "Miners: mine A5 Alpha: protect Miners submit",
      ],
      submit: [
        "submit",
        "done",
        "that's all, submit",
        "That’s it, I'm done!",
        "/submit",
        "ok submit my orders please",
        "submit turn 1",
      ],
      "/undo": ["undo", "Undo!", "/undo", "undo that please"],
      "/clear": ["clear", "clear my orders", "clear all"],
      "/status": ["status", "status?"],
      "/map": ["map", "show me the map"],
      "/help": ["help", "!help", "?"],
      "/report": ["report"],
      "/fleet": ["fleet", "show my fleet"],
      "/unsubmit": ["unsubmit", "unseal"],
      chat: ["thanks!", "", "👍", "good game everyone", "how are you?", "ok", "not done yet", "well done", "// a note"],
    }),
  )("%j", (text, meaning) => expect(said(text)).toBe(meaning));

  test("the more specific order wins, whichever line comes first", () => {
    const lines = ["Dart 2: hold", "Alpha: patrol E4", "everyone else move A2"];
    const orders = [
      "Dart 2: hold",
      "Dart 1, Dart 3, Dart 4, Dart 5, Dart 6: patrol E4",
      `${BRAVO}, Condor, ${FREE}: move A2`,
    ];
    expect(said(lines.join("\n"))).toBe(orders.join("; "));
    expect(said(lines.toReversed().join("\n"))).toBe(orders.toReversed().join("; "));
    expect(said("Alpha & Bravo hold\neveryone else stays put")).toBe(`${ALPHA}, ${BRAVO}: hold; Condor, ${FREE}: hold`);
  });

  test("a count takes ships that the message has not otherwise named", () => {
    expect(said("2 darts move A2; Dart 1 hold; 2 darts patrol E4; the other darts guard base")).toBe(
      "Dart 2, Dart 3: move A2; Dart 1: hold; Dart 4, Dart 5: patrol E4; Dart 6: protect base",
    );
  });

  test("a base can be chosen before there is a fleet", () => {
    expect(said("base E3", viewIn(worldWith(null)))).toBe("base E3");
  });
});

describe("which ships a group stands for", () => {
  const view = viewIn(worldWith());
  const [fleet] = view.game.fleets;
  const change = (name, fields) =>
    Object.assign(
      fleet.ships.find((ship) => ship.name === name),
      { area: null, ...fields },
    );
  view.turn = 3;
  for (const name of ["Dart 1", "Dart 2", "Dart 3", "Dart 4", "Condor"])
    change(name, { status: "destroyed", dueOn: 4 });
  change("Lance 1", { status: "away", dueOn: 4 });
  change("Lance 2", { status: "away", dueOn: 3 });
  fleet.base = { state: "lifted", area: "E3", to: "E9", standsOn: 4 };

  test.each([
    ["Alpha: hold", "Dart 5, Dart 6: hold"],
    ["2 darts: hold", "Dart 5, Dart 6: hold"],
    ["Bravo: hold", "Lance 2, Lance 3: hold"],
    ["Dart 1, Lance 1: hold", "Dart 1, Lance 1: hold"],
    ["Heavy: hold", "Condor: hold"],
    ["all: move A2", `Dart 5, Dart 6, Lance 3, ${MINERS}: move A2`],
    ["all: hold", `Dart 5, Dart 6, Lance 2, Lance 3, ${MINERS}: hold`],
    ["Transport: hold", "Transport: hold"],
    ["Bravo return to base", "Lance 2: move in; Lance 3: move E9"],
    ["Turn 3 orders:\n- Alpha: hold", "Dart 5, Dart 6: hold"],
    ["3 darts: hold", "refused: too-few"],
  ])("%j", (text, meaning) => expect(said(text, view)).toBe(meaning));
});

describe("orders to refuse", () => {
  test.each(
    spellings({
      "no-such-area": ["Miners: mine A13", "miners dig a 0", "Alpha: patrol B5", "base E25"],
      "one-only": [
        "Alpha: patrol E4 or E5",
        "Alpha patrol E4 and E5",
        "alpha move to E4 and patrol E5",
        "Alpha guard Miners and Transport",
        "Heavy hit Colos or Sigurd at A5",
      ],
      "two-orders": [
        "Alpha: patrol E4\nDart 1: hold\nAlpha: hold",
        "Dart 1: hold; darts 1-2 patrol E4",
        "Alpha: hold; darts: patrol E4",
        "all: hold; everyone else move A2",
        "base E3; base E4",
        "replace Dart 1 with Lance; replace Dart 1 with Condor",
      ],
      condition: [
        "Alpha: don't patrol E4",
        "if they come, attack",
        "Alpha hold unless attacked",
        "Alpha or Bravo hold",
        "~~Alpha: hold~~",
        "don't submit",
        "miners stop mining A5",
        "Alpha patrol E4 next turn",
      ],
      "wrong-turn": ["Turn 3 orders:\n- Alpha: hold", "T2: Alpha hold", "Alpha patrol E4 on turn 2", "submit turn 4"],
      "run-on": ["Alpha: patrol E4 then hold", "Alpha: move E4 and hold"],
      "left-over": [
        "Alpha: patrol E4 5",
        "Alpha: move to Colos base",
        "Alpha protect their miners",
        "Heavy: move out E4",
        "Alpha Dart 1: hold",
        "attack Colos Miner 1 at A5",
      ],
      missing: [
        "Alpha: patrol",
        "Alpha: patrol 5",
        "Alpha move from E3",
        "Heavy: attack E17",
        "Alpha: patrol E4 Colos",
        "Alpha Miners protect",
        "replace Dart 1 with Hawk",
      ],
      "no-who": ["patrol E4", "attack Colos miners at A5", "protect Miners"],
      "no-order": ["Alpha", "Alpha:", "Alpha:\nBravo: hold"],
      "no-such-ship": ["Dart 7: hold", "darts 5-9 hold", "darts 1-999999999 hold"],
      "backward-range": ["darts 3-1 hold"],
      "too-few": ["7 darts hold"],
      "unknown-unit": ["Zulu: hold", "zulu patrol e4"],
      "unknown-word": ["Alpha: patrol E4 quickly", "Alpha: hold\nand wish me luck", "Heavy attack <@999> at A8"],
      "not-there": ["Alpha: hold at E5"],
      "nobody-left": ["Heavy except Condor: hold"],
      "command-among-orders": ["clear\nAlpha: hold", "undo; undo", "undo; status"],
      "order-in-comment": ["Alpha: hold // for now; Bravo: hold"],
    }),
  )("%j", (text, kind) => expect(said(text)).toBe(`refused: ${kind}`));

  test.each([
    "Alpha protect Miners and Transport, Bravo hold",
    "patrol E4 with Dart 1, Dart 2, Dart 3 hold",
    "Alpha hold, Bravo",
    "Alpha move, Bravo patrol E4",
    "Alpha: patrol E4; both hold",
    "Miners go to A5 with Alpha guarding",
    "Alpha: repair done",
  ])("no part of %j is guessed or dropped", (text) => expect(read(text).ok).toBe(false));

  test.each([
    ["Miners: mine 5", "Miners: mine A5"],
    ["Alhpa: patrol E4", "Alpha: patrol E4"],
    ["base 3", "base E3"],
    ["Alpha patrol 20", "Alpha patrol E20"],
    ["Alpha: patorl E4", "Alpha: patrol E4"],
    ["Drat 1: hold", "Dart 1: hold"],
    ["Heavy: attack Colus at A5", "Heavy: attack Colos at A5"],
    ["Alpha: protect Minors", "Alpha: protect Miners"],
    ["replace Dart 1 with Lanse", "replace Dart 1 with Lance"],
    ["mine A5", "Miners: mine A5"],
    ["Alpha → E4", "Alpha → move E4"],
    ["Miners: A5", "Miners: mine A5"],
    ["Alpha protect Miners at A5", "Alpha protect Miners"],
    ["Dart: hold", "Darts: hold"],
    ["Alpha patrol E4?", "Alpha patrol E4"],
    ["sumbit", "submit"],
    [
      "- Bravo: hold\n- Minrs: mine 5 // ore!\n- Alhpa: hold",
      "- Bravo: hold\n- Miners: mine A5 // ore!\n- Alpha: hold",
    ],
  ])("%j gets the suggestion %j", (text, suggestion) => {
    expect(read(text).refusal.suggestion).toBe(suggestion);
    expect(read(suggestion).ok).toBe(true);
  });

  test.each(["Alpha: patrol 5", "Alhpa: patrol E4 or E5", "Miners: mine 13"])("%j gets no suggestion", (text) => {
    expect(read(text).refusal).not.toHaveProperty("suggestion");
  });

  test.each([
    ["vipers stay", "Pit Vipers stay", ["Pit Vipers"]],
    ["viprs stay", "Pit Vipers stay", ["Pit Vipers"]],
    ["pitt vipers stay", "Pit vipers stay", ["Pit"]],
    ["grey geese protect vipers", "Old Grey Geese protect Pit Vipers", ["Old Grey Geese", "Pit Vipers"]],
    ["sea stay", undefined, undefined],
  ])("part of a name, as in %j, suggests the whole if it fits no other", (text, suggestion, guesses) => {
    const squadrons = ["Pit Vipers", "Old Grey Geese", "Sea Wolves", "Sea Hawks"];
    const view = viewIn(worldWith(squadrons.map((squadron, i) => sheetShip(`Dart ${i + 1}`, squadron))));
    const { refusal } = read(text, view);
    expect([refusal.suggestion, refusal.guesses]).toEqual([suggestion, guesses]);
  });

  test("a lone rival is suggested, never assumed", () => {
    const view = viewIn(worldWith(ESPAN, ["Espan", "Colos"]));
    expect(read("Heavy: attack base at E17", view).refusal.suggestion).toBe("Heavy: attack Colos base at E17");
  });

  test.each([
    ["Miners: mine 5", "Did you mean A5?"],
    ["Alhpa: patrol E4", "no squadron or ship called “Alhpa”. Did you mean Alpha?"],
    ["Alpha: patrol 5", "A5 or E5"],
    ["Alpha: patrol E4 or E5", "one area"],
    ["Alpha: patrol E4\nDart 1: hold\nAlpha: hold", "Alpha has two orders"],
    ["Alpha: don't patrol E4", "cannot take conditions or negations"],
    ["Turn 3 orders:\n- Alpha: hold", "for turn 3, but it is turn 1"],
    ["Alpha: hold @here **now** x", "@\u200bhere \\*\\*now"],
  ])("the answer to %j says %j", (text, words) => expect(answer(text)).toContain(words));

  test("an area off the map is refused with its ring", () => {
    expect(read("Miners: mine a-13").refusal).toEqual({
      scope: "asteroid",
      kind: "no-such-area",
      text: "A13",
      ring: "A",
    });
  });
});

describe("odd names", () => {
  const ships = [
    ...[
      "@everyone",
      "**x**",
      "x",
      "=SUM(A1)",
      "__proto__",
      "St. Anne/2",
      "Dart",
      "Dart 1",
      "a//b",
      "Done",
      "Never",
    ].map((name) => sheetShip(name, "Odd")),
    ...["Red", "Black", "Red and Black", "Guard", "Scouts", "Red intercept"].map((name, i) =>
      sheetShip(`Hawk ${i + 1}`, name, "Hawk"),
    ),
  ];
  const view = viewIn(worldWith(ships));

  test.each([
    ["@everyone, **x**, =SUM(A1), __proto__: hold", "@everyone, **x**, =SUM(A1), __proto__: hold"],
    ["- **x** and __proto__ hold", "**x**, __proto__: hold"],
    ["x hold", "x: hold"],
    ["st anne 2 hold", "St. Anne/2: hold"],
    ["Dart: hold; dart 1 patrol E4", "Dart: hold; Dart 1: patrol E4"],
    ["a//b hold // quietly", "a//b: hold"],
    ["Done: hold; done", "Done: hold; submit"],
    ["never hold", "Never: hold"],
    ["Red and Black: hold", "Hawk 3: hold"],
    ["Red, Black: hold", "Hawk 1, Hawk 2: hold"],
    ["Guard: protect Scouts", "Hawk 4: protect Scouts"],
    ["guard guard scouts", "Hawk 4: protect Scouts"],
    ["scouts scout E4", "Hawk 5: patrol E4"],
    ["red scouts E4", "Hawk 1: patrol E4"],
    ["Guard: protect Red intercept", "refused: two-meanings"],
    ['Guard: protect "Red" "intercept"', "Hawk 4: protect Red intercept"],
    ["constructor: hold", "refused: unknown-unit"],
  ])("%j", (text, meaning) => expect(said(text, view)).toBe(meaning));

  test("each reading of an order with two can be sent as it is shown", () => {
    const { readings } = read("Guard: protect Red intercept", view).refusal;
    expect(readings.map((reading) => read(reading, view).value.orders[0].order)).toEqual([
      { kind: "protect", charge: "Red", intercept: true },
      { kind: "protect", charge: "Red intercept", intercept: false },
    ]);
  });
});

describe("limits", () => {
  const view = viewIn(worldWith(numbered("Dart", 997, "Alpha")));
  const orders = (count, order) => Array.from({ length: count }, (_, i) => `Dart ${i + 1}${order}`);

  test.each([
    [": hold", "\n"],
    [" stays put", "\n"],
    [" patrol E4", ", "],
  ])("500 orders like %j are read, and 501 refused", (order, between) => {
    expect(read(orders(500, order).join(between), view).value.orders).toHaveLength(500);
    expect(said(orders(501, order).join(between), view)).toBe("refused: too-many-orders");
  });

  test("one order can name every ship of the largest fleet", () => {
    expect(read(`${orders(997, "").join(" and ")} hold`, view).value.orders[0].ships).toHaveLength(997);
  });

  test("text that is too long, or names the fleet over and over, is refused", () => {
    expect(said("x".repeat(2 ** 21), view)).toBe("refused: too-long");
    expect(said(`${"darts 1-997, ".repeat(5000)} hold`, view)).toBe("refused: too-involved");
  });
});

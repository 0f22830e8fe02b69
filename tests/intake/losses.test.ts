import { describe, expect, test } from "vitest";
import { readLosses } from "../../src/intake/losses/read.ts";
import { LOSS_REFUSALS } from "../../src/render/intake/order-refusals.ts";
import { word } from "../../src/render/wording.ts";
import { FORCES, fighter } from "./losses-table.ts";

const read = (text, reporter = "Espan", forces = FORCES) => readLosses(text, forces, reporter, ["base"]);

function said(...report) {
  const result = read(...report);
  if (!result.ok) return `refused: ${result.refusal.kind}`;
  const losses = result.value.losses.map(({ house, ship, destroyed, damage, drive, pilotKilled }) =>
    [
      `${house}/${ship}`,
      destroyed && "destroyed",
      damage !== undefined && `damage ${damage}`,
      drive !== undefined && `drive ${drive}`,
      pilotKilled && "pilot killed",
    ]
      .filter(Boolean)
      .join(" "),
  );
  const stakes = result.value.stakes.map(
    ({ house, what, destroyed }) => `${house ?? "?"}/${what} ${destroyed ? "destroyed" : "stands"}`,
  );
  return [...losses, ...stakes].join("; ");
}

const spellings = (table) => Object.entries(table).flatMap(([meaning, texts]) => texts.map((text) => [text, meaning]));

test("the fixed form", () => {
  const text = "Colos/Wasp 1 destroyed; Dart 2 damage 7 drive 11; Dart 3 destroyed pilot killed; base destroyed";
  expect(read(text, null).value).toEqual({
    losses: [
      { house: "Colos", ship: "Wasp 1", destroyed: true },
      { house: "Espan", ship: "Dart 2", destroyed: false, damage: 7, drive: 11 },
      { house: "Espan", ship: "Dart 3", destroyed: true, pilotKilled: true },
    ],
    stakes: [{ what: "base", house: null, destroyed: true }],
  });
});

describe("reports with one meaning", () => {
  test.each(
    spellings({
      "Espan/Dart 1 destroyed; Espan/Dart 2 destroyed; Espan/Lance 1 damage 11 drive 11": [
        "lost dart 1 and 2, lance 1 took 7 (drive 11)",
        "I lost darts 1-2. Lance 1 takes 7 damage, drive down to 11",
        "Losses:\n- Dart 1, Dart 2 dead\n- Lance 1: damage 11, drive: 11",
        "darts 1 & 2 both destroyed and lance 1 took 7 drive 11",
        "Lost:\n1. Dart 1\n2. Dart 2\nLance 1 took 7, drive 11",
        "Destroyed: dart 1, dart 2; lance 1 +7 dmg, lost 2 drive",
        "dart 1 dead dart 2 dead lance 1 now at 11 damage 11 drive",
        "**Dart 1** 💀, Dart 2 KIA, Lance 1 took 7 more hits, drive -2 // ouch",
      ],
      "Espan/Dart 3 destroyed pilot killed": [
        "Dart 3 dead, pilot too",
        "lost dart 3 (pilot killed)",
        "lost Dart 3 with its pilot",
        "Dart 3 and its pilot are dead",
        "Dart 3 was destroyed. Pilot died too.",
      ],
      "Espan/Dart 3 destroyed": [
        "Dart 3 destroyed, pilot ejected",
        "they killed dart 3",
        "Dart 3 lost, no other losses",
        "Dart 3 dead; Dart 2 is fine",
        "Dart 3 dead, Condor got away, darts 1 and 2 withdrew",
        "lost dart 3, no losses for them",
        "lost dart 3; Dart 3 destroyed",
        "I lost Dart 3, they lost nothing",
      ],
      "Espan/Dart 1 destroyed pilot killed; Espan/Dart 2 destroyed pilot killed": ["lost darts 1 and 2, pilots too"],
      "Espan/Lance 1 damage 7": [
        "Lance 1 damage 7",
        "lance 1 has 7 damage",
        "Lance 1: 7 damage total",
        "lance 1 total damage 7",
      ],
      "Espan/Lance 1 drive 11": [
        "Lance 1 down 2 drive",
        "Lance 1 lost 2 drive",
        "Lance 1 drive down 2",
        "Lance 1 down to drive 11",
      ],
      "Espan/Lance 1 damage 11": ["Lance 1 took 7", "7 damage to lance 1", "Lance 1 lost 7 hull", "lance 1 damage +7"],
      "Espan/Dart 1 damage 3": [
        "Dart 1 3 damage",
        "Dart 1 - 3 dmg",
        "Dart 1, 3 hits",
        "Dart 1 (3 damage)",
        "no losses, Dart 1 took 3",
      ],
      "Espan/Dart 1 damage 3; Espan/Dart 2 damage 3": [
        "darts 1 and 2 took 3 each",
        "Dart 1, 2 damage 3",
        "Dart 1 and Dart 2 each took 3",
      ],
      "Espan/Miner 1 destroyed": [
        "I lost Miner 1",
        "my miner 1 is dead",
        "we lost our miner 1",
        "Espan/Miner 1 destroyed",
        "Colos killed miner 1",
      ],
      "Colos/Miner 1 destroyed": [
        "their miner 1 destroyed",
        "they lost Miner 1",
        "we killed miner 1",
        "Colos’s Miner 1 dead",
        "Miner 1 (Colos) destroyed",
        "Colos lost miner 1",
        "Colos:\nMiner 1 destroyed",
        "Colos: Miner 1 dead",
      ],
      "Colos/Miner 1 destroyed; Colos/Miner 2 destroyed": [
        "destroyed both their miners",
        "Colos/Miner 1 and Miner 2 destroyed",
        "they lost 2 miners",
      ],
      "Colos/Wasp 1 destroyed; Colos/Wasp 2 destroyed; Colos/Wasp 3 destroyed": [
        "all wasps destroyed",
        "killed all 3 wasps",
        "wasps wiped out",
      ],
      "Colos/Wasp 1 destroyed; Colos/Wasp 2 destroyed; Colos/Wasp 3 destroyed; Colos/Miner 1 destroyed; Colos/Miner 2 destroyed":
        [
          "they lost everything",
          "all their ships destroyed",
          "Colos destroyed",
          "Colos was wiped out!",
          "all of theirs dead",
          "all Colos lost",
          "enemy annihilated, no losses for us",
          "no losses for Espan. Colos destroyed",
          "Colos's fleet destroyed",
        ],
      "Espan/Miner 1 destroyed; Colos/Miner 2 destroyed": [
        "I lost miner 1 and they lost miner 2",
        "Espan: miner 1 dead, Colos: miner 2 dead",
      ],
      "Colos/base stands": ["Colos/base stands", "their base survived", "Colos base still standing"],
      "?/base destroyed": ["base destroyed", "the base fell"],
      "Colos/base destroyed": ["we destroyed the base"],
      "": ["no losses", "None.", "", "nothing lost", "Colos: no losses; Espan: none", "no damage"],
    }),
  )("%j", (text, meaning) => expect(said(text)).toBe(meaning));
});

describe("reports to refuse", () => {
  test.each(
    spellings({
      whose: [
        "Miner 1 destroyed",
        "lost miner 1",
        "lost everything",
        "I lost Dart 1, Miner 1 took 3",
        "Colos: Wasp 1 dead; Dart 1 dead; Miner 1 dead",
      ],
      "not-theirs": ["I lost Wasp 1", "Colos/Dart 1 destroyed", "we killed Dart 1"],
      "which-ship": ["lost 2 darts", "lost a dart", "dart destroyed"],
      "no-such-ship": ["Dart 4 destroyed", "lost darts 1-6"],
      "no-fate": ["Dart 1", "Dart 1 destroyed, Dart 2", "Dart 1 took 3, pilot too"],
      "no-ship": ["took 7", "pilot killed", "Dart 1 destroyed; pilot too"],
      "run-on": [
        "Dart 1 killed Wasp 2, Wasp 3 took 4",
        "Dart 1 killed 3 wasps, Condor took 4",
        "lost dart 1, dart 2 and lance 1 took 7",
        "lost dart 1 and 2 took 7",
      ],
      "which-pilot": ["lost dart 1 and 2, pilot too"],
      "added-or-total": ["Lance 1 7 damage"],
      "said-twice": [
        "Dart 1 damage 3; Dart 1 damage 4",
        "Dart 1 took 3; Dart 1 took 3",
        "Dart 1 dead; Dart 1 survived",
        "base stands; Colos/base destroyed",
        "Dart 1 took 20 but survived",
      ],
      "stake-fate": ["base took 5"],
      "losses-after-all": ["no losses; Dart 1 destroyed", "no losses for Colos; Colos wiped out"],
      unsure: ["Dart 1 almost destroyed", "Dart 1 or 2 destroyed", "Dart 1 dead?", "~~Dart 1 destroyed~~"],
      "left-over": [
        "Colos lost",
        "Colos fell",
        "Colos destroyed:",
        "darts 1-3 took 4, they were destroyed",
        "Dart 1 damage -3",
        "Dart 1 lost drive 2",
        "Dart 1 7 hull",
        "Dart 1 damage 2.5",
        "lost all darts but dart 1",
        "Dart 1 (3) drive 11 7",
      ],
      "unknown-word": ["Maul 1 destroyed"],
      "too-long": ["x".repeat(2 ** 21)],
    }).map(([text, kind]) => [text.slice(0, 70), text, kind]),
  )("%j", (_, text, kind) => expect(said(text)).toBe(`refused: ${kind}`));

  test("a referee has no side", () => {
    expect(said("I lost Miner 1", null)).toBe("refused: whose");
    expect(said("I lost Dart 1", null)).toBe("Espan/Dart 1 destroyed");
  });

  test("with three sides, 'their' must still leave one", () => {
    const forces = [...FORCES, { house: "Sigurd", ships: [fighter("Miner 1")] }];
    expect(said("their Miner 1 dead", "Espan", forces)).toBe("refused: whose");
    expect(said("their base destroyed", "Espan", forces)).toBe("refused: whose");
    expect(said("their Miner 2 dead", "Espan", forces)).toBe("Colos/Miner 2 destroyed");
  });

  test("a misspelling is corrected, but one ship is never made all of them", () => {
    expect(read("Drat 1 destoryed; Wasp 1 took 3").refusal.suggestion).toBe("Dart 1 destroyed; Wasp 1 took 3");
    expect(read("dart destroyed").refusal).not.toHaveProperty("suggestion");
  });

  test.each([
    ["2 wasps destroyed", "Wasp 1, 2 destroyed"],
    ["lost a dart, dart 1 took 3", "lost Dart 2, dart 1 took 3"],
    ["2 darts dead; 1 dart took 5", "Dart 1, 2 dead; Dart 3 took 5"],
    ["lost dart 1, 2 wasps took 3", "lost dart 1, Wasp 1, 2 took 3"],
    ["they lost 1 miner", "they lost Miner 1"],
    ["lost 4 darts", undefined],
    ["lost 2 darts; darts 1-2 took 3", undefined],
  ])("for the count in %j it proposes %j", (text, suggestion) => {
    expect(read(text).refusal.kind).toBe("which-ship");
    expect(read(text).refusal.suggestion).toBe(suggestion);
  });

  test("it proposes nothing where the ships differ", () => {
    const forces = [
      FORCES[0],
      { house: "Espan", ships: [fighter("Dart 1"), fighter("Dart 2", "Dart", { damage: 3 })] },
    ];
    expect(read("lost a dart", "Espan", forces).refusal).not.toHaveProperty("suggestion");
  });

  test.each([
    ["Miner 1 destroyed", "could belong to Colos or Espan. Put the house first, as in `Colos/Miner 1`"],
    ["Lance 1 7 damage", "`took 7` if it now has 11, or `damage 7` if it has 7"],
    ["lost 2 darts", "Did you mean Dart 1, 2?"],
    ["dart destroyed", "Name them from Dart 1–3, or write `all Dart`"],
  ])("the answer to %j says %j", (text, words) => expect(word(LOSS_REFUSALS, read(text).refusal)).toContain(words));
});

test.each(["@everyone", "**x**", "=SUM(A1)", "__proto__", "Lost", "St. Anne/2", "My Pilot", "Red and Black", "a//b"])(
  "a ship called %s can be reported",
  (name) => {
    const forces = [FORCES[0], { house: "A/B", ships: [fighter(name, "Dart")] }];
    expect(said(`${name} destroyed`, null, forces)).toBe(`A/B/${name} destroyed`);
    expect(said(`A/B/${name} damage 7 drive 11`, null, forces)).toBe(`A/B/${name} damage 7 drive 11`);
    expect(said(`- ${name} took 7`, null, forces)).toBe(`A/B/${name} damage 7`);
  },
);

describe("a whole side or squadron", () => {
  const of = (squadron, ...names) => names.map((name) => fighter(name, undefined, { squadron }));
  const forces = [
    { house: "Espan", ships: [fighter("Dart 1"), fighter("Miner 1")] },
    {
      house: "Night Brood",
      ships: [
        ...of("Red Claw", "Queen", "Drone 1"),
        ...of("Atlas", "Atlas 1", "Atlas 2"),
        ...of("Pit Vipers", "Pit Vipers 1", "Pit Vipers 2"),
        ...of("Miners", "Miner 1"),
      ],
    },
  ];
  const lost = (...ships) => ships.map((ship) => `Night Brood/${ship} destroyed`).join("; ");

  test.each([
    [
      "Night Brood destroyed",
      lost("Queen", "Drone 1", "Atlas 1", "Atlas 2", "Pit Vipers 1", "Pit Vipers 2", "Miner 1"),
    ],
    ["Night Brood destroyed Dart 1", "Espan/Dart 1 destroyed"],
    ["Miner 1 (Night Brood) destroyed", lost("Miner 1")],
    ["red claw wiped out", lost("Queen", "Drone 1")],
    ["lost Red Claw", lost("Queen", "Drone 1")],
    ["Pit Vipers destroyed", lost("Pit Vipers 1", "Pit Vipers 2")],
    ["Pit Vipers 2 destroyed", lost("Pit Vipers 2")],
    ["all Atlas destroyed", lost("Atlas 1", "Atlas 2")],
    ["Atlas destroyed", "refused: which-ship"],
    ["miners destroyed", "refused: whose"],
    ["their miners destroyed", "Espan/Miner 1 destroyed"],
    ["Queen - Night Brood destroyed", "refused: left-over"],
  ])("%j", (text, meaning) => expect(said(text, "Night Brood", forces)).toBe(meaning));
});

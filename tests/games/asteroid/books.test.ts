import { expect, test } from "vitest";
import { basesToWin } from "../../../src/games/asteroid/rules/house-rules.ts";
import { START, TWO_HOUSES } from "../../support/table.ts";
import { dice, REVEAL, result, rule, set } from "./rule.ts";

const CLASH = `ana dm: Alpha: move E4\nbo dm: Fang: attack Espan at E4\n${REVEAL}`;

rule(
  "attrition starts at 0 and rises by 1 a turn",
  `public sees Espan.ap = 0\n${REVEAL}\n${REVEAL}\npublic sees Espan.ap = 2`,
);

rule(
  "+1 for each ship and battle lost, −1 for a battle won, with each line in the books",
  `${set("Colos.ap", 5)}
  ${CLASH}
  ${result(1, "Colos", "Dart 1 destroyed; Dart 2 destroyed; Dart 3 damage 19")}
  public sees Espan.ap = 4
  public sees Colos.ap = 5
  eve: /report`,
  (said) => {
    expect(said.to("eve")).toContain("AP **4** (was 0, +1 for the turn, +2 for ships lost, +1 for battles lost)");
    expect(said.to("eve")).toContain("AP **5** (was 0, +5 by the referee, +1 for the turn, −1 for battles won)");
  },
);

rule(
  "−1 for each ten of ore passed, and never below 0",
  `${set("A5.richness", "rich")}
  ${set("Espan.ore", 9)}
  ${set("Espan.ap", 6)}
  ${["Espan", "Colos"].flatMap((house) => [1, 2].map((n) => dice(`mine ${house}/Miner ${n}`, 10))).join("\n")}
  ana dm: Miners: mine A5
  bo dm: Miners: mine A5
  ${REVEAL}
  public sees Espan.ore = 29
  public sees Espan.ap = 5
  public sees Colos.ap = 0`,
);

rule(
  "a ten that is passed again earns nothing",
  `${set("A5.richness", "rich")}
  ${set("Espan.ap", 5)}
  ${dice("mine Espan/Miner 1", "10 4")}
  ana dm: Miner 1: mine A5
  ${REVEAL}
  public sees Espan.ap = 5
  ${set("Espan.ore", 8)}
  ${REVEAL}
  public sees Espan.ore = 12
  public sees Espan.ap = 6`,
);

rule(
  "at 15 AP piloting and gunnery drop by 2, to no less than 1",
  `${set("Espan.ap", 14)}
  public sees Espan.exhausted = no
  ${set("Espan.ap", 15)}
  public sees Espan.exhausted = yes
  ${set("Espan/Dart 6.gunnery", 2)}
  ${CLASH}`,
  (said) => {
    expect(said.to("bo")).toMatch(/Dart 1–5.*piloting 4, gunnery 4/);
    expect(said.to("bo")).toMatch(/Dart 6.*piloting 4, gunnery 1/);
    expect(said.to("bo")).toMatch(/Raider 1–4.*piloting 7, gunnery 6/);
  },
);

rule(
  "a painted fleet, and one of house ships, each raise the limit by 1",
  `${set("Espan.ap", 15)}
  ${set("Espan.painted", "yes")}
  public sees Espan.exhausted = no
  ${set("Espan.ap", 16)}
  public sees Espan.exhausted = yes
  ${set("Espan.house_ships", "yes")}
  public sees Espan.exhausted = no
  ${set("Espan.ap", 17)}
  public sees Espan.exhausted = yes`,
);

// Each absence: +1 as it leaves, then two turns that open with it away, at −3 each while rest is allowed.
const ABSENCE = `cy dm: all: move out\n${REVEAL}\n${REVEAL}\n${REVEAL}\ncy sees Sigurd/Psalm 1.status = active`;

rule(
  "a fleet at home rests for −4 a turn, in its first two absences",
  `${set("Sigurd.ap", 14)}
  ${ABSENCE}
  public sees Sigurd.ap = 9
  ${ABSENCE}
  public sees Sigurd.ap = 4
  ${ABSENCE}
  public sees Sigurd.ap = 7`,
  (said) => expect(said.to("cy")).toContain("it wins by conquest"),
);

rule(
  "a fleet that leaves a ship behind does not rest",
  `${set("Sigurd.ap", 10)}\ncy dm: Choir, Miners: move out\n${REVEAL}\n${REVEAL}\npublic sees Sigurd.ap = 12`,
);

rule(
  "a free ship comes back as it was, at the base, two turns after its loss",
  `ana dm: Transport: move E4
  bo dm: Fang: attack Espan transport at E4
  ${REVEAL}
  ${result(1, "Colos", "Transport destroyed")}
  !(ship-destroyed) ana dm: Transport: hold
  ${REVEAL}
  ana sees Espan/Transport.status = destroyed
  ${REVEAL}
  ana sees Espan/Transport.area = E3
  ana sees Espan/Transport.damage = 0
  ana sees Espan/Transport.class = Transport`,
);

const lose = (ship, face, fate = "destroyed") => `${dice(`replacement Espan/${ship}`, face)}
  ana dm: Alpha, Bravo, Heavy: move E4
  bo dm: Fang: attack Espan at E4
  ${REVEAL}
  ${result(1, "Colos", `${ship} ${fate}`)}`;
const WAIT = `${REVEAL}\n${REVEAL}`;

for (const [face, budget, kind] of [
  [1, 90, "Dart"],
  [2, 120, "Lance"],
  [5, 120, "Lance"],
  [6, 180, "Lance"],
]) {
  rule(
    `on a ${face}, a lost ship of 120 points has a budget of ${budget}, and the dearest class that fits comes`,
    `${lose("Lance 1", face)}
    ana sees Espan/Lance 1.budget = ${budget}
    ${WAIT}
    ana sees Espan/Lance 1.class = ${kind}
    ana sees Espan/Lance 1.squadron = Bravo
    ana sees Espan/Lance 1.gunnery = 7
    ana sees Espan/Lance 1.order = hold`,
  );
}

rule(
  "where no class fits the budget, the cheapest comes",
  `${lose("Dart 1", 1)}\nana: /report\n${WAIT}\nana sees Espan/Dart 1.points = 60`,
  (said) => expect(said.to("ana")).toMatch(/budget 45 points .* Dart \(60\) .*nothing on your sheet fits/),
);

rule(
  "the player may pick a class, or name any ship within the budget",
  `${lose("Condor", 1)}
  !(too-dear) ana dm: replace Condor with Condor
  ana: /choose option:Dart
  ana sees Espan/Condor.replacement = Dart
  !(too-dear) ana dm: replace Condor with Hawk points 301 drive 14 hull 22
  ana dm: replace Condor with Hawk points 300 drive 14 hull 22
  ${WAIT}
  ana sees Espan/Condor.class = Hawk
  ana sees Espan/Condor.drive = 14
  ana sees Espan/Condor.ftl = no`,
);

rule(
  "a killed pilot's successor has 1D4+2 in each skill",
  `${dice("pilot Espan/Dart 1", "1 3")}
  ${lose("Dart 1", 2, "destroyed pilot killed")}
  ${WAIT}
  ana sees Espan/Dart 1.piloting = 3
  ana sees Espan/Dart 1.gunnery = 5`,
);

const race = (espan, colos) => `${set("A5.richness", "good")}
  ${set("Espan.ore", espan - 1)}
  ${set("Colos.ore", colos - 1)}
  ${dice("mine Espan/Miner 1", 1)}
  ${dice("mine Colos/Miner 1", 1)}
  ana dm: Miner 1: mine A5
  bo dm: Miner 1: mine A5`;

rule("150 ore wins, and 149 does not", `${race(149, 150)}\n${REVEAL}\npublic sees campaign.winner = Colos`);

rule(
  "with equal ore the lower AP wins",
  `${race(150, 150)}\n${set("Colos.ap", 3)}\n${REVEAL}\npublic sees campaign.winner = Espan`,
);

rule(
  "with equal ore and AP the victory is shared",
  `${race(150, 150)}\n${REVEAL}\npublic sees campaign.winner = Colos, Espan`,
);

test.for([
  [2, 1],
  [3, 2],
  [4, 2],
  [6, 2],
  [7, 3],
  [10, 3],
  [11, 4],
  [24, 4],
])("%i houses: %i bases win", ([houses, bases]) => {
  expect(basesToWin({ houseRules: {}, houses: Array(houses) })).toBe(bases);
});

rule(
  "enough bases win",
  `bo dm: Raider 1, Raider 2: attack Espan base at E3; Raider 3, Raider 4: attack Sigurd base at E10
  ${REVEAL}
  ${result(1, "Colos")}
  public sees campaign.phase = battles
  ${result(2, "Colos")}
  public sees campaign.winner = Colos`,
  (said) => expect(said.to("public")).toContain("A military victory"),
);

rule(
  "the only house in the system as a turn opens wins by conquest",
  `ana dm: all: move out\n${REVEAL}\npublic sees campaign.winner = Colos`,
  (said) => expect(said.to("public")).toContain("conquest"),
  TWO_HOUSES + START,
);

rule(
  "with nobody in the system, nobody wins, and turns pass until the fleets are due",
  `ana dm: all: move out
  bo dm: all: move out
  ${REVEAL}
  public sees no campaign.winner
  public sees campaign.turn = 3`,
  undefined,
  TWO_HOUSES + START,
);

rule(
  "a replacement of the player's own design keeps to the figures that a sheet could have",
  `${set("Espan/Dart 1.status", "destroyed")}
   ${REVEAL}
   !(impossible-figure) ana dm: replace Dart 1 with Hawk points 0 drive 14 hull 22
   !(impossible-figure) ana dm: replace Dart 1 with Hawk points 10 drive 14 hull 0
   !(impossible-figure) ana dm: replace Dart 1 with Hawk points 10 drive 101 hull 22
   ana sees Espan/Dart 1.replacement = Dart
   ana dm: replace Dart 1 with Hawk points 1 drive 0 hull 1
   ana sees Espan/Dart 1.replacement = Hawk`,
  (said) => expect(said.to("ana")).toContain("give its hull as 1 to 10,000"),
);

rule(
  "a fleet that has left wins nothing until it is back",
  `ana dm: all: move out
   ${set("Espan.ore", 150)}
   ${REVEAL}
   ${REVEAL}
   public sees campaign.turn = 3
   # Its FTL ships are back at the end of this turn.
   public sees campaign.phase = orders
   ${REVEAL}
   public sees campaign.winner = Espan`,
);

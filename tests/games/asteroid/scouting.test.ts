import { expect } from "vitest";
import { dice, REVEAL, result, rule, set } from "./rule.ts";

rule(
  "a patrol succeeds on a D12 no higher than its ships, and its owner alone learns what is there",
  `${dice("patrol Colos E3", 4)}
  ${dice("patrol Sigurd E3", 6)}
  bo dm: Fang: patrol E3
  cy dm: Choir: patrol E3
  ${REVEAL}
  bo sees Espan.base = E3
  cy sees no Espan.base
  public sees no battle 1.status`,
  (said) => {
    expect(said.to("bo")).toContain("6 × Dart, 3 × Lance, 1 × Condor");
    for (const other of ["cy", "public"]) expect(said.to(other)).not.toContain("Lance");
    expect(said.to("ana")).not.toContain("Raider");
  },
);

rule(
  "a report can be passed on, and a found base stays as found",
  `${dice("patrol Colos E3", 1)}
  bo dm: Fang: patrol E3
  ${REVEAL}
  !(no-report) cy: /share place:E3 house:Colos
  bo presses: Pass on E3 report
  bo presses: Sigurd
  cy sees Espan.base = E3
  public sees no Espan.base
  bo dm: Fang: hold
  ana dm: Transport: change base E9
  ${REVEAL}
  ${REVEAL}
  ${REVEAL}
  ana sees Espan.base = E9
  bo sees Espan.base = E3`,
);

rule(
  "an attack that finds no target searches at −2",
  `${dice("search Colos E3", 2)}
  ${dice("search Sigurd E3", 4)}
  bo dm: Fang: attack Sigurd miners at E3
  cy dm: Choir: attack Espan repair at E3
  ${REVEAL}
  public sees no battle 1.status
  bo sees Espan.base = E3
  cy sees no Espan.base`,
);

rule(
  "a patrol that engages attacks what it finds, without Attack's benefits",
  `${dice("patrol Colos A2", 1)}
  ana dm: Bravo: move A2
  cy dm: Choir: move A2
  bo dm: Fang: patrol A2 engage Espan
  ${REVEAL}
  public sees battle 1.houses = Colos, Espan`,
  (said) => {
    expect(said.to("ana")).toContain("**Espan** may withdraw after turn 6.");
    expect(said.to("ana")).not.toContain("sets up last");
  },
);

rule(
  "a patrol that fails engages nothing",
  `${dice("patrol Colos E3", 5)}\nbo dm: Fang: patrol E3 engage\n${REVEAL}\npublic sees campaign.turn = 2`,
);

const INTERCEPTION = `${dice("patrol Colos E3", 3)}
  ana dm: Alpha: protect base intercept
  bo dm: Fang: patrol E3
  ${REVEAL}
  public sees battle 1.houses = Colos, Espan
  bo sees no Espan.base`;

rule(
  "a screen can intercept a patrol before it rolls",
  `${INTERCEPTION}\n${result(1, "Espan")}\nbo sees no Espan.base`,
  (said) => expect(said.to("bo")).toContain("Espan: 6 ships"),
);

rule(
  "a patrol that wins the interception rolls",
  `${INTERCEPTION}\n${result(1, "Colos", "Raider 1 destroyed")}\nbo sees Espan.base = E3`,
);

rule(
  "it rolls with the ships that it has left",
  `${INTERCEPTION}\n${result(1, "Colos", "Raider 1 destroyed; Raider 2 destroyed")}\nbo sees no Espan.base`,
);

rule(
  "a screen that is not told to intercept lets a patrol roll",
  `${dice("patrol Colos E3", 3)}
  ana dm: Alpha: protect base
  bo dm: Fang: patrol E3
  ${REVEAL}
  public sees no battle 1.status
  bo sees Espan.base = E3`,
);

rule(
  "the reveal shows orders and areas, and no ship, target, stance or base",
  `${dice("patrol Espan E3", 12)}
  ana dm: Dart 1, Dart 2: move A1; Dart 3: move A1; Bravo: patrol E3 engage Colos; Heavy: attack Sigurd base at E20; Transport: change base E4; Dart 4: move E4; Miners: move out
  ${REVEAL}
  eve presses: Full report`,
  (said) => {
    const [line] = said.to("eve").match(/(?<=\*\*Espan\*\*: ).*/);
    expect(line).toBe("move A1 · patrol E3 · attack E20 · move out · at base");
    expect(said.to("public") + said.to("eve")).not.toMatch(/Dart|Bravo|Heavy|Condor|engage|E4/);
  },
);

rule(
  "under fog, orders and a battle's area go only to those involved",
  `ref: /ref rule name:fog value:on
  ${set("Espan/Condor.area", "E20")}
  bo dm: Fang: attack Espan at E20
  ${REVEAL}
  ana sees battle 1.area = E20
  cy sees no battle 1.area
  public sees battle 1.houses = Colos, Espan
  cy: /report
  cy: /battle show battle:1`,
  (said) => {
    for (const other of ["public", "cy"]) expect(said.to(other)).not.toContain("E20");
  },
);

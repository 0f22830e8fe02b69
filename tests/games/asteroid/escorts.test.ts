import { expect } from "vitest";
import { REVEAL, rule, set } from "./rule.ts";

rule(
  "an escort stays with the ships that it was with, though they are the smaller part",
  `ana dm: Dart 6: move A2; Heavy: protect Dart 6
  ${REVEAL}
  ana dm: Dart 6: move A3; Heavy: protect Alpha
  ${REVEAL}
  ana sees Espan/Dart 1.area = E3
  ana sees Espan/Condor.area = A3`,
);

rule(
  "where those split, it goes with the larger part",
  `ana dm: Dart 1, Dart 2: move A1; Dart 3, Dart 4, Dart 5: move A2; Heavy: protect Alpha
  ${REVEAL}
  ana sees Espan/Condor.area = A2`,
);

rule(
  "an escort that was with none of them goes to the larger part",
  `${set("Espan/Condor.area", "E12")}
  ana dm: Dart 1: move A1; Heavy: protect Alpha
  ${REVEAL}
  ana sees Espan/Condor.area = E3`,
);

rule(
  "of two equal parts it takes the one at work",
  `ana dm: Miner 2: mine A2; Heavy: protect Miners
  ${REVEAL}
  ana sees Espan/Condor.area = A2`,
);

rule(
  "it does not turn to a smaller part because the larger is out of reach",
  `ana dm: Miners: mine A2; Bravo: protect Miners
  ${REVEAL}
  ${set("Espan/Miner 1.area", "E3")}
  ana dm: Miner 2: mine A8; Miner 1: hold
  ${REVEAL}
  ana sees Espan/Lance 1.area = A2`,
  (said) => expect(said.to("ana")).toContain("**Bravo** cannot protect Miners, and will hold"),
);

rule(
  "a ship of the charge that guards the escort does not make a circle of the rest",
  `ana dm: Miner 1: protect Heavy; Miner 2: mine A2; Heavy: protect Miners
  ${REVEAL}
  ana sees Espan/Condor.area = A2
  ana sees Espan/Miner 1.area = A2`,
);

import { expect } from "vitest";
import { dice, REVEAL, rule, set } from "./rule.ts";

rule("an FTL ship moves to any area", `ana dm: Heavy: move E15\n${REVEAL}\nana sees Espan/Condor.area = E15`);

rule(
  "drive 13 moves three areas, and drive 15 four",
  `!(too-far) ana dm: Bravo: move A5
  ana dm: Bravo: move A4; Alpha: move A5
  ${REVEAL}
  ana sees Espan/Lance 3.area = A4
  ana sees Espan/Dart 1.area = A5`,
  (said) => expect(said.to("ana")).toContain("A5 is 4 areas from E3, and **Lance 1** (drive 13) moves 3"),
);

rule(
  "the current drive counts, and a squadron keeps to its slowest ship",
  `${set("Espan/Dart 4.drive", 9)}
  !(too-far) ana dm: Alpha: move A4
  ana dm: Alpha: move A3`,
  (said) => expect(said.to("ana")).toContain("**Dart 4** (drive 9) moves 2"),
);

rule(
  "a ship that ends a turn in the inner zone takes 1D4, and can be lost to it",
  `${set("Espan/Dart 2.damage", 17)}
  ${dice("radiation Espan/Dart 1", "5 4")}
  ${dice("radiation Espan/Dart 2", 3)}
  ana dm: Dart 1, Dart 2: move I1; Dart 3: move A4
  ${REVEAL}
  ana sees Espan/Dart 1.damage = 4
  ana sees Espan/Dart 2.status = destroyed
  ana sees Espan/Dart 3.damage = 0
  public sees Espan.ap = 2`,
  (said) => {
    expect(said.to("ana")).toContain("will take 1D4 damage");
    expect(said.to("ref")).toContain("I dropped the 5");
  },
);

rule(
  "a ship that moves out is back, whole, at the end of the second turn after",
  `${set("Espan/Condor.damage", 30)}
  ${set("Espan/Condor.drive", 4)}
  ana dm: Heavy: move out
  ${REVEAL}
  ana sees Espan/Condor.status = away
  ana sees no Espan/Condor.area
  !(ship-away) ana dm: Condor: move in
  !(ship-away) ana dm: Condor: hold
  ${REVEAL}
  ana sees Espan/Condor.order = move in
  !(must-move-in) ana dm: Condor: patrol A5
  ana dm: Condor: move in A5
  ${REVEAL}
  ana sees Espan/Condor.area = A5
  ana sees Espan/Condor.damage = 0
  ana sees Espan/Condor.drive = 8
  ana sees Espan/Condor.order = hold
  !(not-away) ana dm: Condor: move in`,
);

rule(
  "hold keeps a ship away for one more turn",
  `ana dm: Heavy: move out
  ${REVEAL}
  ${REVEAL}
  ana dm: Heavy: hold
  ${REVEAL}
  ana sees Espan/Condor.status = away
  ${REVEAL}
  ana sees Espan/Condor.area = E3`,
);

rule(
  "ships without FTL go home with the transport, which takes two turns more",
  `!(needs-transport) ana dm: Alpha: move out
  ana dm: Alpha, Transport, Heavy: move out
  ${REVEAL}
  ${REVEAL}
  ${REVEAL}
  ana sees Espan/Condor.status = active
  ana sees Espan/Transport.status = away
  ${REVEAL}
  ana sees Espan/Dart 1.status = away
  ${REVEAL}
  ana sees Espan/Dart 1.area = E3
  ana sees Espan/Transport.area = E3`,
);

rule(
  "the transport carries only ships of its own area",
  `${set("Espan/Transport.area", "E4")}\n!(needs-transport) ana dm: Alpha, Transport: move out`,
);

rule(
  "a base changes in three turns, during which the transport takes no order and nothing is repaired",
  `${set("Espan/Lance 1.damage", 5)}
  !(base-not-exterior) ana dm: Transport: change base A5
  !(base-already-there) ana dm: Transport: change base E3
  !(not-the-transport) ana dm: Heavy: change base E9
  !(base-lifted) ana dm: Transport: change base E9; Lance 1: repair
  ana dm: Transport: change base E9; Heavy: protect Transport
  ${REVEAL}
  ana sees Espan/Transport.area = E3
  !(transport-busy) ana dm: Transport: hold
  !(base-lifted) ana dm: Lance 1: repair at base
  ${REVEAL}
  ana sees Espan/Transport.area = E9
  ana sees Espan/Condor.area = E9
  ana sees Espan.base = E3
  ana sees Espan/Transport.order = change base E9
  ${REVEAL}
  ana sees Espan.base = E9
  ana sees Espan/Transport.order = hold
  ana sees Espan/Lance 1.area = E3`,
);

rule(
  "a base is lifted only from its own area",
  `${set("Espan/Transport.area", "A5")}\n!(transport-not-at-base) ana dm: Transport: change base E9`,
);

rule(
  "a later order for a ship replaces its earlier one, and a refused message changes nothing",
  `ana dm: Alpha: move A3
  ana dm: Alpha: move A4
  ana dm: Dart 6: hold
  !(too-far) ana dm: Heavy: move A1; Bravo: move A9
  ana sees Espan/Condor.order = hold
  ${REVEAL}
  ana sees Espan/Dart 1.area = A4
  ana sees Espan/Dart 6.area = E3
  eve: /report`,
  (said) => expect(said.to("eve")).toContain("**Espan**: move A4 · at base"),
);

rule(
  "Mine, Protect and Patrol stand; Attack and Move do not",
  `ana dm: Miners: mine A2; Alpha: protect Miners intercept; Bravo: patrol E4 engage Colos; Heavy: attack Colos base at E1; Transport: move E5
  ${REVEAL}
  ana sees Espan/Miner 2.order = mine A2
  ana sees Espan/Dart 1.order = protect Miners intercept
  ana sees Espan/Lance 1.order = patrol E4 engage Colos
  ana sees Espan/Condor.order = hold
  ana sees Espan/Transport.order = hold`,
);

rule(
  "a standing Protect that cannot follow its charge becomes Hold, with a warning",
  `ana dm: Miners: mine A2; Bravo: protect Miners
  ${REVEAL}
  !(too-far) ana dm: Miners: mine A8; Bravo: protect Miners
  ana dm: Miners: mine A8
  ana sees Espan/Lance 1.order = hold
  ${REVEAL}
  ana sees Espan/Lance 1.area = A2`,
  (said) => expect(said.to("ana")).toContain("**Bravo** cannot protect Miners, and will hold"),
);

rule(
  "a screen follows a chain of charges, and never a circle",
  `!(protect-circle) ana dm: Alpha: protect Bravo; Bravo: protect Alpha
  !(charge-is-screen) ana dm: Heavy: protect Heavy
  ana dm: Alpha: protect Heavy; Heavy: protect Miners; Miners: mine A3
  ${REVEAL}
  ana sees Espan/Dart 1.area = A3`,
);

rule(
  "a screen is told why it has nothing to protect",
  `!(charge-is-screen) ana dm: Alpha: protect Alpha
   !(charge-absent) bo dm: Fang: move out; Sting: protect Fang
   ana dm: Alpha: protect Heavy
   ${set("Espan/Condor.status", "destroyed")}
   ana: /status`,
  (said) => {
    expect(said.to("ana")).toContain("**Alpha** would be its own screen");
    expect(said.to("bo")).toContain("**Fang** will be out of the system");
    expect(said.to("ana")).toContain("Nothing is left of **Heavy**");
  },
);

import { expect } from "vitest";
import { dice, REVEAL, result, rule, set } from "./rule.ts";

const clash = (area) => `ana dm: Bravo: move ${area}\nbo dm: Fang: attack Espan at ${area}\n${REVEAL}`;

rule("the attacker sets up last, and its enemy must stay until turn 10 and not 6", clash("E4"), (said) => {
  for (const side of ["ana", "bo"]) {
    expect(said.to(side)).toContain("**Colos** sets up last, after Espan, anywhere on the table.");
    expect(said.to(side)).toContain("**Colos** may withdraw after turn 6.");
    expect(said.to(side)).toContain("**Espan** may withdraw after turn 10.");
  }
  expect(said.to("cy")).not.toMatch(/Raider|Lance/);
});

rule("the Exterior has only the ships on the table", clash("E4"), (said) => {
  expect(said.to("ana")).toContain("nothing on the table but the ships");
});

rule("the asteroid field has 4D6+2 asteroids", `${dice("asteroids A2", "1 2 3 6")}\n${clash("A2")}`, (said) =>
  expect(said.to("ana")).toContain("scatter **14 asteroids**"),
);

rule(
  "in the inner zone every ship takes 1D6 first, and missiles and torpedoes are weaker",
  `${set("Espan/Lance 2.damage", 25)}
  ${dice("flare Espan/Lance 1", 6)}
  ${dice("flare Espan/Lance 2", 5)}
  ${dice("flare Colos/Raider 4", 2)}
  ${clash("I1")}
  ana sees Espan/Lance 1.damage = 6
  ana sees Espan/Lance 2.status = destroyed
  bo sees Colos/Raider 4.damage = 2`,
  (said) => {
    expect(said.to("bo")).toContain("Espan: 2 ships");
    expect(said.to("bo")).toMatch(/missiles take 1 off each damage die.*one torpedo fewer/);
  },
);

rule(
  "a side that the star destroys before the battle has lost it",
  `${set("Espan/Condor.damage", 59)}
  ana dm: Heavy: move I2
  bo dm: Fang: attack Espan at I2
  ${REVEAL}
  public sees battle 1.winner = Colos
  public sees Espan.ap = 3`,
);

rule(
  "mutual attacks cancel Attack's benefits",
  `ana dm: Bravo: attack Colos at E4\nbo dm: Fang: attack Espan at E4\n${REVEAL}\npublic sees no battle 2.status`,
  (said) => {
    expect(said.to("ana")).toContain("**Espan** may withdraw after turn 6.");
    expect(said.to("ana")).not.toMatch(/sets up last|turn 10/);
  },
);

rule(
  "all the attacked house's ships in the area fight, and only the attacker's that were sent",
  `${set("Colos/Maul 1.area", "E4")}
  ana dm: Bravo: move E4; Heavy: patrol E4; Transport: move E4
  bo dm: Fang: attack Espan transport at E4
  ${REVEAL}`,
  (said) => {
    expect(said.to("bo")).toContain("Espan: 5 ships, 810 points");
    expect(said.to("bo")).toContain("Colos: 4 ships, 800 points");
  },
);

const SCREEN = `${set("A2.richness", "good")}
  ${dice("mine Espan/Miner 1", 7)}
  ana dm: Miner 1: mine A2; Alpha: protect Miner 1; Bravo: protect Miner 1
  bo dm: Fang: attack Espan miners at A2
  ${REVEAL}`;

rule("all protectors form one screen, fought first and without Attack's benefits", SCREEN, (said) => {
  expect(said.to("bo")).toContain("Espan: 9 ships, 720 points");
  expect(said.to("bo")).not.toMatch(/sets up last|turn 10|Mining ship/);
});

rule(
  "a screen's win is a win for its charge",
  `${SCREEN}\n${result(1, "Espan")}\npublic sees campaign.turn = 2\npublic sees Espan.ore = 7`,
);

rule(
  "an attacker that beats the screen may press on, with its benefits, against the charge alone",
  `${SCREEN}
  ${result(1, "Colos")}
  public sees campaign.phase = battles
  !(no-question) ana: /choose option:"press on"
  !(no-such-option) bo: /choose option:flee
  bo presses: Press on
  public sees battle 2.status = open
  !(no-question) bo presses: Withdraw`,
  (said) => expect(said.to("bo")).toMatch(/Battle 2 in A2.*sets up last.*Espan: 1 ship,/s),
);

rule(
  "an attacker that withdraws never reached the miners",
  `${SCREEN}\n${result(1, "Colos")}\nbo presses: Withdraw\npublic sees Espan.ore = 7\npublic sees Espan.ap = 2`,
);

rule(
  "silence withdraws",
  `${SCREEN}\n${result(1, "Colos")}\n${REVEAL}\npublic sees campaign.turn = 2\npublic sees no battle 2.status`,
);

rule(
  "every battle is played before the next turn",
  `ana dm: Bravo: move E4; Heavy: move E6
  bo dm: Fang: attack Espan at E4
  cy dm: Choir: attack Espan at E6
  ${REVEAL}
  !(which-battle) ana: /battle report winner:Espan
  ${result(2, "Espan")}
  !(wrong-phase) ${REVEAL}
  !(wrong-phase) cy dm: Choir: hold
  !(wrong-phase) cy: /submit
  public sees campaign.turn = 1
  ${result(1, "Espan")}
  public sees campaign.turn = 2`,
);

const THREE_WAY = `ana dm: Bravo: move E4
  bo dm: Fang: attack Espan at E4
  cy dm: Choir: attack Colos at E4
  ${REVEAL}
  public sees battle 1.houses = Colos, Espan, Sigurd`;

rule(
  "houses linked by attacks fight one battle, which every other side confirms and all but the winner lose",
  `${THREE_WAY}
  cy: /battle report winner:Sigurd
  ana: /battle confirm
  public sees battle 1.status = reported
  bo: /battle confirm
  public sees Sigurd.ap = 0
  public sees Espan.ap = 2
  public sees Colos.ap = 2`,
);

rule(
  "a draw counts for nobody",
  `${clash("E4")}\n${result(1, "none")}\npublic sees Espan.ap = 1\npublic sees Colos.ap = 1`,
);

rule(
  "a disputed report changes nothing, and a button confirms only the report that it was made for",
  `${clash("E4")}
  !(not-in-battle) cy: /battle report battle:1 winner:Espan
  !(winner-not-in-battle) bo: /battle report winner:Sigurd
  !(unknown-word) bo: /battle report winner:Colos losses:"Dart 1 destroyed"
  !(impossible-loss) bo: /battle report winner:Colos losses:"Lance 1 drive 14"
  bo: /battle report winner:Colos losses:"Lance 1 destroyed"
  ana presses: Dispute
  public sees battle 1.status = disputed
  ana sees Espan/Lance 1.status = active
  !(nothing-to-confirm) ana presses: Confirm
  ana: /battle report winner:Colos losses:"Lance 1 damage 30"
  bo presses: Confirm
  ana sees Espan/Lance 1.status = destroyed
  !(battle-over) bo: /battle report battle:1 winner:Espan`,
);

rule(
  "two reports that say the same settle the battle",
  `${clash("E4")}
  bo: /battle report winner:Colos losses:"Lance 1 destroyed; Raider 2 damage 3"
  ana: /battle report winner:colos losses:"Raider 2 took 3, lost lance 1"
  public sees battle 1.status = done`,
);

rule(
  "a concession loses the battle and no ship, if the opponent accepts",
  `${clash("E4")}
  ana: /battle concede
  bo: /battle dispute
  public sees campaign.turn = 1
  ana: /battle concede
  bo: /battle confirm
  public sees battle 1.winner = Colos
  public sees Espan.ap = 2`,
);

rule(
  "the other sides fight on after a concession",
  `${THREE_WAY}
  ana: /battle concede
  bo: /battle confirm
  cy: /battle confirm
  public sees battle 1.status = open
  !(winner-not-in-battle) bo: /battle report winner:Espan
  bo: /battle report winner:Colos
  cy: /battle confirm
  public sees Espan.ap = 2
  public sees Colos.ap = 0`,
);

// 800 points against 360 is 20 to 9: a D29, on which Colos wins with 1 to 20. A losing Lance is hit on 1 to 20 of a
// D29, and a winning Raider on 1 to 9 of a D58.
rule(
  "a quick battle, which every side must ask for",
  `ref: /ref rule name:calculation value:quick
  ${set("Espan/Lance 2.damage", 5)}
  ${clash("E4")}
  ${dice("battle 1", 20)}
  ${dice("hit Espan/Lance 1", 20)}
  ${dice("wound Espan/Lance 1", 3)}
  ${dice("hit Espan/Lance 2", 1)}
  ${dice("wound Espan/Lance 2", 4)}
  ${dice("hit Espan/Lance 3", 21)}
  ${dice("hit Colos/Raider 1", 9)}
  ${dice("wound Colos/Raider 1", 6)}
  ${dice("hit Colos/Raider 2", 10)}
  ${dice("hit Colos/Raider 3", 58)}
  bo: /battle auto
  public sees battle 1.status = open
  ana presses: Calculate
  public sees battle 1.winner = Colos
  ana sees Espan/Lance 1.status = destroyed
  ana sees Espan/Lance 2.damage = 17
  ana sees Espan/Lance 3.damage = 0
  bo sees Colos/Raider 1.damage = 15
  bo sees Colos/Raider 2.damage = 0
  bo sees Colos/Raider 3.damage = 0`,
);

rule(
  "the smaller force wins on the high faces",
  `ref: /ref rule name:calculation value:quick\n${clash("E4")}\n${dice("battle 1", 21)}\nref: /battle auto\npublic sees battle 1.winner = Espan`,
);

rule(
  "a report may name the reporter's own squadron or a whole house, but a rival's squadron stays unknown",
  `ana dm: Heavy: attack Colos at E17
   ${REVEAL}
   !(unknown-word) bo: /battle report winner:Colos losses:"Heavy destroyed"
   ana: /battle report winner:Colos losses:"Heavy destroyed"
   bo: /battle report winner:Colos losses:"Espan wiped out"
   public sees battle 1.status = done
   public sees Espan/Condor.status = destroyed
   ana sees Espan/Dart 1.status = active`,
  (said) => expect(said.to("bo")).toContain("“Heavy” is no ship of this battle"),
);

import { expect } from "vitest";
import { dice, REVEAL, result, rule, set } from "./rule.ts";

rule(
  "each face of the D6 gives its richness",
  `${[1, 2, 3, 4, 5, 6].map((face) => dice(`richness A${face}`, face)).join("\n")}
  ana dm: Miner 1: mine A1; Miner 2: mine A2
  bo dm: Miner 1: mine A3; Miner 2: mine A4
  cy dm: Miner 1: mine A5; Miner 2: mine A6
  ${REVEAL}
  public sees A1.richness = poor
  public sees A2.richness = average
  public sees A3.richness = average
  public sees A4.richness = good
  public sees A5.richness = good
  public sees A6.richness = rich
  public sees no A7.richness`,
);

rule(
  "richness is rolled once",
  `${dice("richness A5", "1 6")}
  ana dm: Miners: mine A5
  ${REVEAL}
  bo dm: Miners: mine A5
  ${REVEAL}
  public sees A5.richness = poor`,
);

// Each die's highest face counts, and one more than that is dropped.
for (const [richness, sides] of [
  ["poor", 4],
  ["average", 6],
  ["good", 8],
  ["rich", 10],
]) {
  rule(
    `each mining ship rolls 1D${sides} where it is ${richness}`,
    `${set("A5.richness", richness)}
    ${dice("mine Espan/Miner 1", `${sides + 1} ${sides}`)}
    ${dice("mine Espan/Miner 2", 1)}
    ana dm: Miners: mine A5
    ${REVEAL}
    public sees Espan.ore = ${sides + 1}`,
  );
}

rule(
  "mining takes a mining ship and an asteroid area",
  `!(nothing-to-mine) ana dm: Miners: mine I1
  !(no-miner) ana dm: Alpha: mine A2
  !(no-miner) ana dm: Miners: mine A3; Alpha: mine A2
  ana dm: Miners, Alpha: mine A2`,
);

rule(
  "houses that share an area both mine, and do not fight",
  `${set("A2.richness", "good")}
  ${dice("mine Espan/Miner 1", 3)}
  ${dice("mine Colos/Miner 1", 5)}
  ana dm: Miner 1, Alpha: mine A2
  bo dm: Miner 1: mine A2; Fang: move A2
  ${REVEAL}
  public sees no battle 1.status
  public sees Espan.ore = 3
  public sees Colos.ore = 5`,
);

const RAID = `${set("A2.richness", "good")}
  ${dice("mine Espan/Miner 1", 7)}
  ana dm: Miner 1, Alpha: mine A2
  bo dm: Fang: attack Espan miners at A2
  ${REVEAL}`;

rule("fighters with the miners fight beside them, and the miners are dead in space for two turns", RAID, (said) => {
  expect(said.to("bo")).toContain("Espan: 7 ships");
  expect(said.to("bo")).toContain("**Espan**'s Miner 1: mining, dead in space until turn 2 is over.");
  expect(said.to("bo")).toContain("as an Ushas warhound");
});

rule("attacked miners mine if they win", `${RAID}\n${result(1, "Espan")}\npublic sees Espan.ore = 7`);
rule("attacked miners do not mine if they lose", `${RAID}\n${result(1, "Colos")}\npublic sees Espan.ore = 0`);
rule("attacked miners do not mine after a draw", `${RAID}\n${result(1, "none")}\npublic sees Espan.ore = 0`);

rule(
  "the base repairs 1D10 a ship until it is whole, and then its drive is back",
  `${set("Espan/Lance 1.damage", 14)}
  ${set("Espan/Lance 1.drive", 7)}
  ${dice("repair Espan/Lance 1", "11 10 6")}
  ana dm: Transport: move A1; Lance 1: repair at base
  ${REVEAL}
  ana sees Espan/Lance 1.damage = 4
  ana sees Espan/Lance 1.drive = 7
  ana sees Espan/Lance 1.order = repair at base
  ${REVEAL}
  ana sees Espan/Lance 1.damage = 0
  ana sees Espan/Lance 1.drive = 13
  ana sees Espan/Lance 1.order = hold`,
);

rule(
  "the transport repairs in its own area, and a ship that it protects",
  `${set("Espan/Lance 1.damage", 9)}
  ${dice("repair Espan/Lance 1", 2)}
  !(no-repair-here) ana dm: Lance 1: repair A2
  ana dm: Lance 1: repair A2; Transport: protect Lance 1
  ${REVEAL}
  ana sees Espan/Transport.area = A2
  ana sees Espan/Lance 1.damage = 7`,
);

rule(
  "ships under repair and their transport are dead in space for six turns, and mend nothing if they lose",
  `${set("Espan/Lance 1.damage", 9)}
  ana dm: Lance 1: repair A2; Transport, Dart 1: move A2
  bo dm: Fang: attack Espan repair at A2
  ${REVEAL}
  ${result(1, "Colos")}
  ana sees Espan/Lance 1.damage = 9`,
  (said) =>
    expect(said.to("bo")).toContain("**Espan**'s Lance 1, Transport: repairing, dead in space until turn 6 is over."),
);

rule(
  "the merchant's base is public, and it repairs for 2 ore a ship, in the order named, while the ore lasts",
  `!(not-a-merchant) ana dm: Lance 1: repair at Sigurd
  ref: /ref rule name:merchant value:Sigurd
  public sees Sigurd.base = E10
  ${set("Sigurd.base", "E4")}
  ${set("Espan.ore", 5)}
  ${["Lance 1", "Lance 2", "Lance 3"].map((ship) => set(`Espan/${ship}.damage`, 25)).join("\n")}
  ana dm: Lance 3, Dart 1, Lance 1, Lance 2: repair at Sigurd
  ${REVEAL}
  ana sees Espan/Lance 3.damage = 0
  ana sees Espan/Lance 1.damage = 0
  ana sees Espan/Lance 2.damage = 25
  ana sees Espan/Lance 2.area = E4
  public sees Espan.ore = 1
  public sees Sigurd.ore = 4`,
);

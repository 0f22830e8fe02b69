import { expect } from "vitest";
import { REVEAL, rule, set } from "./rule.ts";

const NO_MINING = "no order, so no mining";

rule("submitting with idle miners warns, and so does each turn's report", "ana dm: submit", async (said, { play }) => {
  expect(said.to("ana")).toContain(`**Miners**: ${NO_MINING}`);
  expect((await play(REVEAL)).to("ana")).toContain(`**Miners**: ${NO_MINING}`);
});

rule(
  "miners that work, or are told to hold, draw no warning",
  "ana dm: Miner 1: mine A2; Miner 2: hold; submit",
  (said) => {
    expect(said.to("ana")).toContain("Submitted");
    expect(said.to("ana")).not.toContain("Warnings");
  },
);

rule(
  "a replacement and a ship back from home are named when they have no order",
  `ana dm: Miners: mine A2; Alpha: patrol A2; Heavy: move out
  ${set("Espan/Miner 1.status", "destroyed")}
  ${set("Espan/Dart 1.status", "destroyed")}
  ${REVEAL}\n${REVEAL}\n${REVEAL}`,
  async (_, { play }) => {
    const receipt = (await play("ana dm: submit")).to("ana");
    expect(receipt).toContain(`**Miner 1**: ${NO_MINING}`);
    expect(receipt).toMatch(/(Dart 1.*Heavy|Heavy.*Dart 1)\W*: just arrived/);
    expect(receipt).not.toMatch(/Bravo.*just arrived/);
  },
);

const everyShipDueOn = (turn) =>
  [
    ["Espan", "Alpha, Bravo, Miners, Transport"],
    ["Colos", "Sting, Hammer, Fang, Miners, Transport"],
    ["Sigurd", "Choir, Miners, Transport"],
  ]
    .map(([house, ships]) => `ref: /ref ships house:${house} remove:"${ships}"`)
    .concat(set("Espan/Condor.status", "away"), set("Espan/Condor.due_turn", turn))
    .join("\n");

rule(
  "turns do not play themselves for a ship that is thousands of turns away, also after a rewind",
  `${everyShipDueOn(9999)}
  ${REVEAL}
  public sees campaign.turn = 2
  public sees Espan.submitted = no
  ${REVEAL}
  ref: /ref rewind turn:2
  ref presses: Confirm
  public sees campaign.turn = 2
  public sees Espan.submitted = no`,
);

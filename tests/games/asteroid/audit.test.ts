import { expect, test } from "vitest";
import { START, startBot, THREE_HOUSES, TWO_HOUSES } from "../../support/table.ts";
import { dice, REVEAL, result, rule, set } from "./rule.ts";

const RAID = `ana dm: Heavy: attack Colos at E17\n${REVEAL}`;
const ANA_REFEREES = (THREE_HOUSES + START).replaceAll("ref:", "ana:");

rule(
  "a referee who plays cannot set the winner or status of that seat's battle, open or settled",
  `ana dm: Heavy: attack Colos at E17
  ana: /ref reveal
  bo: /battle report winner:Colos losses:"Condor destroyed"
  !(own-battle) ana: /ref set key:"battle 1.winner" value:Espan
  !(own-battle) ana: /ref set key:"battle 1.status" value:open
  public sees battle 1.status = reported
  ana: /battle confirm
  !(own-battle) ana: /ref set key:"battle 1.winner" value:Espan
  !(own-battle) ana: /ref set key:"battle 1.status" value:open
  public sees battle 1.winner = Colos`,
  (said) => expect(said.to("ana").match(/you are a player like any other/g)).toHaveLength(4),
  ANA_REFEREES,
);

rule(
  "a referee who plays may set the winner of others' battle",
  `cy dm: Choir: attack Colos at E17
  ana: /ref reveal
  ana: /ref set key:"battle 1.winner" value:Sigurd
  public sees battle 1.winner = Sigurd`,
  undefined,
  ANA_REFEREES,
);

// Colos: +1 for the turn, +1 for the ship, +1 for the battle.
rule(
  "setting the winner of a reported battle keeps the reported losses",
  `${RAID}
  bo: /battle report winner:Colos losses:"Wasp 1 destroyed; Condor damage 9"
  ${set("battle 1.winner", "Espan")}
  bo sees Colos/Wasp 1.status = destroyed
  ana sees Espan/Condor.damage = 9
  public sees Colos.ap = 3`,
);

rule(
  "a side may report `me` as the winner, and a referee may not",
  `${RAID}
  !(winner-not-in-battle) ref: /battle report winner:me
  bo: /battle report winner:Me
  ana: /battle confirm
  public sees battle 1.winner = Colos`,
);

const INTERCEPTED = `bo dm: Sting: protect base intercept
  ${dice("patrol Espan E17", 1)}
  ${set("Espan/Dart 1.area", "E17")}`;

rule(
  "an Attack meets the screen even if its house's patrol has beaten that screen",
  `${INTERCEPTED}
  ana dm: Dart 1: patrol E17; Heavy: attack Colos base at E17
  ${REVEAL}
  ${result(1, "Espan")}`,
  async (_, table) => {
    const briefing = (await table.play("ana: /battle show battle:2")).to("ana");
    expect(briefing).toContain("Screening here: Colos.");
    expect(briefing).toContain("**Colos** protects its base, and so may not withdraw from this battle.");
    expect(briefing).toContain("Colos: 6 ships, 420 points");
    expect(briefing).toContain("Espan: 1 ship, 400 points");
  },
);

// All of Colos but the six Wasps: 2 Mauls, 4 Raiders and the 3 free ships.
rule(
  "a patrol that has beaten the screen goes straight for what it found",
  `${INTERCEPTED}
  ana dm: Dart 1: patrol E17 engage
  ${REVEAL}
  ${result(1, "Espan")}`,
  async (_, table) => {
    const briefing = (await table.play("ana: /battle show battle:2")).to("ana");
    expect(briefing).toContain("Colos: 9 ships, 1,550 points");
    expect(briefing).toContain("**Colos** may withdraw only once its base is destroyed");
  },
);

rule(
  "an attack on a base where none can be is taken, with a warning",
  "ana dm: Heavy: attack Colos base at A8",
  async (said, table) => {
    expect(said.to("ana")).toContain("**Heavy** will only search A8");
    expect((await table.play("ana dm: Heavy: attack Colos base at E8")).to("ana")).not.toContain("only search");
  },
);

test("two campaigns of one name, with the same house in each, are told apart", async () => {
  const table = await startBot();
  await table.play(`${TWO_HOUSES}${START}
    ref in club/annex: /campaign new name:"The Belt" rules:asteroid
    ana in club/annex: /join house:Espan`);
  const question = (await table.play("!(which-campaign) ana dm: Miners: mine A5")).to("ana");
  const channels = [...question.matchAll(/\*\*The Belt \([12]\)\*\* in <#(\d+)>/g)].map(([, id]) => id);
  expect(new Set(channels).size).toBe(2);
  await table.play("ana presses: The Belt (1)\nana sees Espan/Miner 1.order = mine A5");
});

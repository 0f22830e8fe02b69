import { expect } from "vitest";
import { THREE_HOUSES } from "../../support/table.ts";
import { dice, REVEAL, result, rule } from "./rule.ts";

const RAID = `ana dm: Alpha: move A2\nbo dm: Fang: attack Espan at A2\n${REVEAL}`;
const late = (house, user, sheet, base) =>
  `ref: /ref seat house:${house} player:@${user}
   ${user} presses: Take my seat
   ${user} sends: fleets/${sheet}.csv
   ${user} dm: base ${base}`;

rule(
  "late houses take the next emblems in the order in which they came, also after a rewind",
  `${REVEAL}\n${late("Drake", "di", "sigurd", "E5")}\n${late("Aster", "ed", "sigurd", "E7")}`,
  async (_, table) => {
    const emblems = async (script) =>
      [...(await table.play(script)).to("ana").matchAll(/(\S) \*\*(\w+)\*\* \(/g)].map(
        ([, glyph, house]) => glyph + house,
      );
    const seating = ["●Colos", "▲Espan", "■Sigurd", "◆Drake", "★Aster"];
    expect(await emblems("ana: /status")).toEqual(seating);
    await table.play("ref: /ref rewind turn:1\nref presses: Confirm");
    expect(await emblems("ana: /status")).toEqual(seating);
  },
);

rule(
  "a refusal says that the message's other orders were not saved",
  `!(nothing-to-mine) ana dm: Miners: mine A5\\nBravo: mine E4\\nsubmit
   !(nothing-to-mine) bo dm: Miners: mine E4
   ana sees Espan/Miner 1.order = hold`,
  (said) => {
    expect(said.to("ana")).toContain("Nothing in that message was saved");
    expect(said.to("bo")).not.toContain("Nothing in that message");
  },
);

rule("a result sent by DM is answered with the way to report it", RAID, async (_, table) => {
  const said = await table.play(
    `!(not-a-report) ana dm: we won, lost dart 2
     !(not-a-report) bo dm: espan won
     !(chat) cy dm: espan won
     ana presses: Report battle 1`,
  );
  expect(said.to("ana")).toContain("Pick the winner");
  expect(said.to("bo")).toContain("Report battle 1");
  expect(said.to("cy")).not.toContain("Report battle");
});

// A Lance's budget is 120 on a 3, which buys a Lance or a Dart.
const LANCES = `${[1, 2, 3].map((n) => dice(`replacement Espan/Lance ${n}`, 3)).join("\n")}
  ana dm: Bravo: move A2\nbo dm: Fang: attack Espan at A2\n${REVEAL}`;

rule(
  "three replacements to choose come as one message",
  `${LANCES}\n${result(1, "Colos", "lances destroyed")}`,
  async (said, table) => {
    expect(said.to("ana")).toContain("…and 2 more choices.");
    expect(said.to("ana").match(/What replaces/g)).toHaveLength(1);
    expect((await table.play("ana presses: Open choices")).to("ana").match(/What replaces/g)).toHaveLength(3);
  },
);

rule(
  "before the start, an area alone places the base, and after it does nothing",
  `ana dm: e 9
   ana sees Espan.base = E9
   !(base-not-exterior) bo dm: A5
   ref: /campaign start
   !(no-order) ana dm: E4
   ana sees Espan.base = E9`,
  (said) => expect(said.to("bo")).toContain("A base cannot hide in A5"),
  THREE_HOUSES,
);

import { expect, test } from "vitest";
import { CONDOR, duel, refusalOf, S, sheet } from "../games/wing/table.ts";
import { START, startBot, THREE_HOUSES } from "../support/table.ts";
import { labelsOf } from "./support.ts";

const CREATED = `${THREE_HOUSES}${START}
  ana dm: Miners: mine A5; Heavy: move A5; submit
  bo dm: Fang: move A5; submit
  cy dm: submit
  ana dm: Heavy: move A6
  ref: /battle create houses:"Espan, Colos" at:A5
`;

test("the ships of a battle created before the reveal neither leave it nor fight a second one", async () => {
  const { play } = await startBot();
  const said = await play(CREATED);
  expect(said.to("ana")).toContain("count only if it is settled before the reveal");
  const status = said.of("public").at(-1);
  expect(labelsOf(status)).toContain("My battle");
  await play(`!(ship-held) bo dm: Fang: move A9
    cy dm: Choir: attack Colos at A5
    ref: /ref reveal
    ana sees Espan/Condor.area = A5
    public sees no battle 2.status
    ref: /ref dice roll:"mine Espan/Miner 1" faces:1
    ref: /ref dice roll:"mine Espan/Miner 2" faces:2
    ref: /ref set key:Espan.ore value:0
    ref: /battle report winner:Espan
    public sees campaign.turn = 3
    public sees Espan.ore = 3
    bo dm: Fang: move A9`);
});

test.each(["/battle report winner:Espan", "/battle cancel", "/ref undo\nref presses: Confirm"])(
  "they keep their orders if it is over before the reveal: %s",
  async (command) => {
    const { play } = await startBot();
    await play(`${CREATED}ref: ${command}
      bo dm: Fang: move A9
      ana sees Espan/Miner 1.order = mine A5
      ref: /ref reveal
      ana sees Espan/Condor.area = A6
      bo sees Colos/Raider 1.area = A9`);
  },
);

/** Espan has captured a system, and Colos is set down on it. */
function createdOnAHex() {
  const table = duel().join("Sigurd", sheet(CONDOR), S(7)).start();
  table.set({ [`${S(4)}.contents`]: "system" }).turn({ Espan: `Blue: capture ${S(4)}` });
  table.set({ "Colos/Condor.hex": S(4) }).say("Espan", `Blue: move ${S(3)}`);
  table.act({ kind: "create-battle", houses: ["Colos", "Espan"], place: S(4) });
  return table;
}

test("on the hex map they wait too, and a third force does not meet them", () => {
  const table = createdOnAHex();
  expect(refusalOf(() => table.say("Colos", `Blue: move ${S(5)}`))).toMatchObject({ kind: "ship-held", battle: 1 });
  table.say("Sigurd", `Blue: move ${S(4)}`);
  table.act({ kind: "reveal" });
  expect(["Espan", "Sigurd"].map((house) => table.fact(`${house}/Condor.hex`))).toEqual([S(4), S(4)]);
  expect(table.campaign.battles).toHaveLength(1);
  table.report("Espan");
  expect(table.say("Espan", `Blue: move ${S(3)}`).review.held).toBeUndefined();
});

test("on the hex map they keep their orders if it is over before the reveal", () => {
  const table = createdOnAHex();
  table.act({ kind: "cancel-battle", battle: 1 });
  table.act({ kind: "reveal" });
  expect(table.fact("Espan/Condor.hex")).toBe(S(3));
});

import { expect, test } from "vitest";
import { START, startBot } from "../../support/table.ts";

const STARTED = `
ref: /campaign new name:Marches rules:wing deadline:2d
ref: /ref rule name:galaxy value:empty
ana: /join house:Espan
bo: /join house:Colos
ana sends: fleets/wing.csv
bo sends: fleets/wing.csv
ana dm: capital A14-2.3
bo dm: capital C32-4.2
${START}`;
const HOLDS = "A wing that has saved no order at all holds every ship.";

test("the desk, an empty seat and a deadline all say that an absent wing holds", async () => {
  const table = await startBot();
  await table.play(STARTED);
  expect((await table.play("ref: /ref desk")).to("ref")).toContain(HOLDS);
  expect((await table.play("ref: /ref seat house:Colos")).to("public")).toContain(`at each deadline. ${HOLDS}`);
  expect((await table.play("wait 49h")).to("public")).toContain(`standing orders are played. ${HOLDS}`);
});

test("an order that is carried out at once is not taken for a roster", async () => {
  const table = await startBot();
  await table.play(STARTED);
  const shared = (await table.play("ana dm: share A14-2.3 with Colos")).to("ana");
  expect(shared).toContain(`**No order is saved for this turn.** ${HOLDS}`);
  expect(shared).not.toContain("these orders are played");
  expect((await table.play("ana dm: Red: move A14-2.4")).to("ana")).toContain("these orders are played");
  expect((await table.play("ana dm: clear")).to("ana")).toContain("No order is saved");
});

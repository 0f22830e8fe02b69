import { expect, test } from "vitest";
import { START, startBot, THREE_HOUSES } from "../support/table.ts";

test("a betrayed house reads of it once in its own news, and once in its report", async () => {
  const { play } = await startBot();
  const times = (text) => text.split("breaks its pact with").length - 1;
  await play(`${THREE_HOUSES}${START}ana: /pact offer house:Colos\nbo presses: Accept\nref: /ref reveal`);
  const said = await play("ana dm: break with Colos\nref: /ref reveal");
  expect([times(said.to("bo")), times(said.to("cy"))]).toEqual([1, 0]);
  expect(times((await play("bo: /report turn:2")).to("bo"))).toBe(1);
});

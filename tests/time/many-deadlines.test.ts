import { setImmediate } from "node:timers/promises";
import { expect, test } from "vitest";
import { tick } from "../../src/service/time/tick.ts";
import { START, startBot, THREE_HOUSES } from "../support/table.ts";

test("other work gets its turn between one campaign's overdue battles", async () => {
  const { play, runner, testBot } = await startBot();
  await play(`${THREE_HOUSES}${START}
    ref: /ref rule name:late_battle value:calculate
    ana dm: Heavy: move E4; Alpha: move E2; submit
    ref: /ref reveal
    bo dm: Fang: attack Espan at E4
    cy dm: Choir: attack Espan at E2
    ref: /ref reveal`);
  const calculated = testBot.service.db.$client
    .prepare("SELECT count(*) FROM journal WHERE action ->> 'kind' = 'auto'")
    .pluck();
  runner.clock.now += 8 * 24 * 3600 * 1000;
  const seen = new Set();
  let isDone = false;
  const ticking = tick(testBot.service).then(() => {
    isDone = true;
  });
  for (; !isDone; await setImmediate()) seen.add(calculated.get());
  await ticking;
  expect([...seen]).toEqual([0, 1, 2]);
  await testBot.bot.idle();
});

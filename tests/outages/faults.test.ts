import { expect, test } from "vitest";
import { faultRun } from "../../bench/faults/run.ts";
import { IS_BULK } from "../support/runs.ts";

test("the fault run, in short: nothing is lost, applied twice, missing or doubled", async () => {
  const { tally, findings } = await faultRun({ kills: IS_BULK ? 6 : 2, seed: "1" });
  expect(findings).toEqual([]);
  expect(tally.dms).toBeGreaterThan(3);
  expect(tally.unsentRows).toBeGreaterThan(0);
});

test("the fault run fails a bot that skips the DMs of an outage", async () => {
  const { findings } = await faultRun({ kills: 2, seed: "1", plant: "lost" });
  expect(findings).toContainEqual(expect.stringMatching(/^lost: DMs of/));
});

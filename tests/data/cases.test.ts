import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tryExport } from "../../src/discord/import-trial.ts";
import { parseScript } from "../../src/practice/script/parse.ts";
import { act } from "../../src/service/act.ts";
import { archiveOf } from "../../src/service/data/export.ts";
import { readArchive } from "../../src/service/data/read.ts";
import { verifyExport } from "../../src/service/data/verify.ts";
import { writeArchive } from "../../src/service/data/write.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { IS_BULK } from "../support/runs.ts";
import { CASES, startBot } from "../support/table.ts";

const opensCampaign = (name) => readFileSync(join(CASES, name), "utf8").includes("/campaign new");
const scripts = readdirSync(CASES).filter((name) => name.endsWith(".txt") && opensCampaign(name));

test.each(scripts)("the checks and verify pass every true export of %s", async (name) => {
  const { runner, testBot } = await startBot();
  const exported = () => writeArchive(archiveOf(loadCampaign(testBot.service, 1)), "case").content;
  for (const line of parseScript(readFileSync(join(CASES, name), "utf8"))) {
    await runner.play(line);
    if (line.kind !== "sees" && (IS_BULK || line.number % 4 === 0))
      expect(readArchive(exported()).world).toEqual(loadCampaign(testBot.service, 1).world);
  }
  const { archive } = tryExport(exported());
  if (archive.world.campaign.phase !== "over") act(loadCampaign(testBot.service, 1), { userId: null }, { kind: "end" });
  const { fault, checked, entered } = verifyExport(exported());
  expect([fault, checked + entered]).toEqual([
    undefined,
    archive.journal.flatMap(({ rolls }) => JSON.parse(rolls)).length,
  ]);
});

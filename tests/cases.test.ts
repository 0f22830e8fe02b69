import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tryExport } from "../src/discord/import-trial.ts";
import { parseScript } from "../src/practice/script/parse.ts";
import { act } from "../src/service/act.ts";
import { archiveOf } from "../src/service/data/export.ts";
import { readArchive } from "../src/service/data/read.ts";
import { verifyExport } from "../src/service/data/verify.ts";
import { writeArchive } from "../src/service/data/write.ts";
import { loadCampaign } from "../src/service/loaded-campaign.ts";
import { IS_BULK } from "./support/runs.ts";
import { CASES, startBot } from "./support/table.ts";

const scripts = readdirSync(CASES).filter((file) => file.endsWith(".txt"));

test.for(scripts)("%s goes as written, and the checks and verify pass its exports", async (file) => {
  const script = readFileSync(join(CASES, file), "utf8");
  const opensCampaign = script.includes("/campaign new");
  const { runner, testBot } = await startBot();
  const loaded = () => loadCampaign(testBot.service, 1);
  const exported = () => writeArchive(archiveOf(loaded()), "case").content;
  for (const line of parseScript(script)) {
    expect((await runner.play(line)).failure, `line ${line.number}: ${line.source}`).toBeUndefined();
    if (opensCampaign && line.kind !== "sees" && (IS_BULK || line.number % 12 === 0))
      expect(readArchive(exported()).world).toEqual(loaded().world);
  }
  if (!opensCampaign) return;
  // Or it would go on to write the chronicle.
  await testBot.bot.stop();
  const { archive } = tryExport(exported());
  if (archive.world.campaign.phase !== "over") act(loaded(), { userId: null }, { kind: "end" });
  const { fault, checked, entered } = verifyExport(exported());
  expect([fault, checked + entered]).toEqual([
    undefined,
    archive.journal.flatMap(({ rolls }) => JSON.parse(rolls)).length,
  ]);
});

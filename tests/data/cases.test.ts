import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { tryExport } from "../../src/discord/import-trial.ts";
import { parseScript } from "../../src/practice/script/parse.ts";
import { act } from "../../src/service/act.ts";
import { openBinder } from "../../src/service/binder.ts";
import { pack } from "../../src/service/data/envelope.ts";
import { archiveOf } from "../../src/service/data/export.ts";
import { readArchive } from "../../src/service/data/read.ts";
import { verifyExport } from "../../src/service/data/verify.ts";
import { CASES, sitDown } from "../support/table.ts";

const scripts = readdirSync(CASES).filter((name) => name.endsWith(".txt") && !name.startsWith("combat"));

test.each(scripts)("the checks and verify pass every true export of %s", async (name) => {
  const { rehearsal, stage } = await sitDown();
  const exported = async () => (await pack(archiveOf(openBinder(stage.service, 1)), "case")).content;
  for (const line of parseScript(readFileSync(join(CASES, name), "utf8"))) {
    await rehearsal.play(line);
    if (line.kind !== "sees") expect(readArchive(await exported()).world).toEqual(openBinder(stage.service, 1).world);
  }
  const { archive } = tryExport(await exported());
  if (archive.world.campaign.phase !== "over") act(openBinder(stage.service, 1), { userId: null }, { kind: "end" });
  const { fault, checked, entered } = verifyExport(await exported());
  expect([fault, checked + entered]).toEqual([undefined, archive.journal.flatMap(({ rolls }) => rolls).length]);
});

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "vitest";
import { CASES, startBot } from "./support/table.ts";

test.for(readdirSync(CASES).filter((file) => file.endsWith(".txt")))("%s", async (file) => {
  const table = await startBot();
  await table.play(readFileSync(join(CASES, file), "utf8"));
});

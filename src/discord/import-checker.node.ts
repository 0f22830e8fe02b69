import { attempt } from "../engine/refusal.ts";
import { unfiled } from "../service/pictures/transfer.ts";
import { tryExport } from "./import-trial.ts";

// If anything here fails, the process ends without a verdict, and the import is refused.
process.once("message", async (bytes: Buffer) => {
  const tried = attempt(() => tryExport(bytes));
  const carried = new Map((tried.ok ? tried.value.archive.pictures : [])?.map((each) => [each.hash, unfiled(each)]));
  for (const { draw } of tried.ok ? tried.value.pages.flatMap(({ files }) => files) : [])
    await draw((hash) => carried.get(hash));
  process.send?.(tried.ok ? { ok: true, value: tried.value.archive } : tried);
});

process.once("disconnect", () => process.exit());

import { attempt } from "../engine/refusal.ts";
import { tryExport } from "./import-trial.ts";

// If anything here fails, the process ends without a verdict, and the import is refused.
process.once("message", async (bytes: Buffer) => {
  const tried = attempt(() => tryExport(bytes));
  for (const { draw } of tried.ok ? tried.value.pages.flatMap(({ files }) => files) : []) await draw();
  process.send?.(tried.ok ? { ok: true, value: tried.value.archive } : tried);
});

process.once("disconnect", () => process.exit());

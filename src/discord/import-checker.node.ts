import { attempt } from "../engine/refusal.ts";
import { answerParent } from "../platform/child-process.ts";
import { unfiled } from "../service/pictures/transfer.ts";
import { tryExport } from "./import-trial.ts";

answerParent(async (bytes: Buffer) => {
  const tried = attempt(() => tryExport(bytes));
  const carried = new Map((tried.ok ? tried.value.archive.pictures : [])?.map((each) => [each.hash, unfiled(each)]));
  for (const { draw } of tried.ok ? tried.value.pages.flatMap(({ files }) => files) : [])
    await draw((hash) => carried.get(hash));
  return tried.ok ? { ok: true, value: tried.value.archive } : tried;
});

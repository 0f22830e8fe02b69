import { attempt } from "../engine/refusal.ts";
import { answerParent } from "../platform/child-process.ts";
import { unfiled } from "../service/pictures/transfer.ts";
import { tryExport } from "./import-trial.ts";

answerParent(async (bytes: Buffer) => {
  let drawn: Promise<unknown> | undefined;
  const tried = attempt(() =>
    tryExport(bytes, (pages, { pictures }) => {
      const carried = new Map(pictures?.map((each) => [each.hash, unfiled(each)]));
      drawn = Promise.all(pages.flatMap(({ files }) => files).map(({ draw }) => draw((hash) => carried.get(hash))));
    }),
  );
  await drawn;
  return tried.ok ? { ok: true, value: tried.value.archive } : tried;
});

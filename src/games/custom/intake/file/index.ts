import { type Result, unwrap } from "../../../../engine/refusal.ts";
import { refuse } from "../../../../intake/campaign-file.ts";
import { MAX_FILE_BYTES } from "../../../../intake/table/table.ts";
import { isPastCap, workerIn } from "../../../../platform/thread.ts";
import type { CampaignFile } from "../../../campaign-file.ts";
import type { Edition } from "../../rules/edition.ts";
import { mayDropSecret } from "../../rules/replace-edition.ts";
import type { Custom } from "../../rules/types.ts";
import type { ReadJob } from "./campaign-file-reader.node.ts";
import type { Forms } from "./campaign-file-writer.node.ts";
import { Mistakes } from "./raw.ts";
import { READY_MADE } from "./ready-made.ts";
import { summaryOf, warningsOf } from "./warnings.ts";

const CAP = { megabytes: 256, milliseconds: 30_000 };
const readOnWorker = workerIn<ReadJob, Result<Edition>>("campaign-file-reader.js", CAP);
const writeOnWorker = workerIn<Edition, Forms>("campaign-file-writer.js", CAP);

const refuseIfPastCap = (error: unknown): Promise<never> =>
  isPastCap(error) ? refuse({ kind: "file-too-heavy" }) : Promise.reject(error);

/** Where the file marks no homes. */
const USUAL_HOUSES = 4;

export const CLUB_FILE: CampaignFile<Custom, Edition> = {
  readyMade: READY_MADE,
  async read(bytes, current) {
    if (bytes.length > MAX_FILE_BYTES)
      new Mistakes().stop(null, `It is over the limit of ${MAX_FILE_BYTES / 2 ** 20} MB.`);
    return unwrap(await readOnWorker({ bytes, current }).catch(refuseIfPastCap));
  },
  async write(edition) {
    const forms = await writeOnWorker(edition).catch(refuseIfPastCap);
    return Object.entries(forms).map(([extension, content]) => ({ extension, content: Buffer.from(content) }));
  },
  mayDropSecret,
  summary: summaryOf,
  warnings: warningsOf,
  houses: ({ places }) => places.filter(({ home }) => home).length || Math.min(USUAL_HOUSES, places.length),
  scores: ({ game }) => game.standings.map(({ name, home, score }) => ({ house: name, home: home ?? "none", score })),
};

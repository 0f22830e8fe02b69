import { attempt } from "../../engine/refusal.ts";
import { answerParent } from "../../platform/child-process.ts";
import type { Archive } from "./archive.ts";
import { writeArchive } from "./write.ts";

export interface ExportJob {
  archive: Archive;
  stem: string;
}

answerParent(({ archive, stem }: ExportJob) => attempt(() => writeArchive(archive, stem)));

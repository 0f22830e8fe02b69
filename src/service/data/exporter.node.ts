import { attempt, type Result } from "../../engine/refusal.ts";
import type { Archive } from "./archive.ts";
import { type WrittenArchive, writeArchive } from "./write.ts";

export interface ExportJob {
  archive: Archive;
  stem: string;
}

export default ({ archive, stem }: ExportJob): Result<WrittenArchive> => attempt(() => writeArchive(archive, stem));

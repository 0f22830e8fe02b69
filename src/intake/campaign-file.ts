import { type Refuse, refuser } from "../engine/refusal.ts";

/** With `null`, the file as a whole. */
export type Where = { line: number } | { sheet: string; cell: string } | null;

export interface FileMistake {
  at: Where;
  /** The cause and the fix, not yet escaped. */
  problem: string;
}

export type CampaignFileRefusal =
  | { kind: "file-mistakes"; mistakes: FileMistake[]; hasMore: boolean }
  | { kind: "not-a-campaign-file" }
  | { kind: "file-too-heavy" }
  | { kind: "takes-no-file"; game: string }
  | { kind: "no-defaults" };

export const refuse: Refuse<CampaignFileRefusal> = refuser("file");

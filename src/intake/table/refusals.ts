import { type Refuse, refuser } from "../../engine/refusal.ts";

export type ForeignFile = "picture" | "pdf" | "xls" | "ods" | "document" | "archive" | "binary";

export type TableRefusal =
  | { kind: "file-too-big"; bytes: number; most: number }
  | { kind: "unpacks-too-big"; most: number }
  | { kind: "foreign-file"; what: ForeignFile }
  | { kind: "control-character"; line: number }
  | { kind: "damaged-workbook" }
  | { kind: "too-heavy" }
  | { kind: "busy" };

export const refuse: Refuse<TableRefusal> = refuser("sheet");

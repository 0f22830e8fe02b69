import { required } from "../../engine/lists.ts";
import { attempt, type Result, unwrap } from "../../engine/refusal.ts";
import { decodeText } from "../../intake/table/read.ts";
import { readTables } from "../../intake/tables.ts";
import { gameOf } from "../games.ts";

export interface TablesJob {
  rules: string;
  current: object;
  file: Uint8Array;
}

export default ({ rules, current, file }: TablesJob): Result<object> =>
  attempt(() =>
    readTables(
      required(gameOf(rules).ruleset.options.tables, "tables"),
      current,
      unwrap(decodeText(Buffer.from(file))),
    ),
  );

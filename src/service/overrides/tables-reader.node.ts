import { required } from "../../engine/lists.ts";
import { attempt, type Result } from "../../engine/refusal.ts";
import { readTables } from "../../intake/tables.ts";
import { gameOf } from "../games.ts";

export interface TablesJob {
  rules: string;
  current: object;
  text: string;
}

export default ({ rules, current, text }: TablesJob): Result<object> =>
  attempt(() => readTables(required(gameOf(rules).ruleset.options.tables, "tables"), current, text));

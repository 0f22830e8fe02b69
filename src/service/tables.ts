import { unwrap } from "../engine/refusal.ts";
import type { GameTables } from "../engine/ruleset.ts";
import { decodeText } from "../intake/table/read.ts";
import { readTables, refuse, writeTables } from "../intake/tables.ts";
import { act } from "./act.ts";
import { type Binder, requireReferee } from "./binder.ts";
import { asReferee } from "./referee.ts";
import type { Caller } from "./service.ts";

function tablesOf(binder: Binder, caller: Caller): GameTables {
  requireReferee(binder, caller);
  return binder.game.ruleset.tables ?? refuse({ kind: "no-tables" });
}

/** The tables in force, as a file to edit. */
export function tablesFile(binder: Binder, caller: Caller): string {
  const tables = tablesOf(binder, caller);
  return writeTables(tables, tables.of(binder.world.campaign));
}

/** Without a file, the defaults come back. Gives the names of the tables that changed. */
export function setTables(binder: Binder, caller: Caller, file: Buffer | null): string[] {
  const tables = tablesOf(binder, caller);
  const checked = file
    ? readTables(tables, tables.of(binder.world.campaign), unwrap(decodeText(file)))
    : tables.schema.parse(tables.defaults);
  binder.game.checkTables?.(checked);
  const { events } = act(binder, asReferee(binder, caller), { kind: "tables", tables: checked });
  return events.flatMap(({ event }) => (event.kind === "tables-set" ? event.names : []));
}

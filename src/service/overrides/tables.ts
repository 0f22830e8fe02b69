import { unwrap } from "../../engine/refusal.ts";
import type { GameTables } from "../../engine/ruleset.ts";
import type { SheetAccount } from "../../intake/sheet/account.ts";
import { readFleet } from "../../intake/sheet/read.ts";
import { decodeText, type Table } from "../../intake/table/read.ts";
import { readTables, refuse, writeTables } from "../../intake/tables.ts";
import { act } from "../act.ts";
import { type Binder, requireReferee } from "../binder.ts";
import type { Caller } from "../service.ts";
import { asReferee } from "./referee.ts";

function tablesOf(binder: Binder, caller: Caller): GameTables {
  requireReferee(binder, caller);
  return binder.game.ruleset.tables ?? refuse({ kind: "no-tables" });
}

/** The tables in force, as a file to edit. */
export function tablesFile(binder: Binder, caller: Caller): string {
  const tables = tablesOf(binder, caller);
  return writeTables(tables, tables.of(binder.world.campaign));
}

/** Gives the names of the tables that changed. */
function replace(binder: Binder, caller: Caller, tables: object): string[] {
  binder.game.checkTables?.(tables);
  const { events } = act(binder, asReferee(binder, caller), { kind: "tables", tables });
  return events.flatMap(({ event }) => (event.kind === "tables-set" ? event.names : []));
}

/** Without a file, the defaults come back. */
export function setTables(binder: Binder, caller: Caller, file: Buffer | null): string[] {
  const tables = tablesOf(binder, caller);
  if (!file) return replace(binder, caller, tables.schema.parse(tables.defaults));
  return replace(binder, caller, readTables(tables, tables.of(binder.world.campaign), unwrap(decodeText(file))));
}

export function setEnemySheet(binder: Binder, caller: Caller, sheet: Table): SheetAccount {
  const tables = tablesOf(binder, caller);
  const enemy = binder.game.enemySheet ?? refuse({ kind: "no-enemy-sheet" });
  const { ships, account } = unwrap(readFleet(sheet, enemy.sheet));
  replace(binder, caller, tables.schema.parse({ ...tables.of(binder.world.campaign), [enemy.table]: ships }));
  return account;
}

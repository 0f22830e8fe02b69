import { unwrap } from "../../engine/refusal.ts";
import type { GameTables } from "../../engine/ruleset.ts";
import type { SheetAccount } from "../../intake/sheet/account.ts";
import { readFleet } from "../../intake/sheet/read.ts";
import { decodeText, type Table } from "../../intake/table/read.ts";
import { readTables, refuse, writeTables } from "../../intake/tables.ts";
import { act, asReferee } from "../act.ts";
import { type LoadedCampaign, requireReferee } from "../loaded-campaign.ts";
import type { Caller } from "../service.ts";

function tablesOf(loaded: LoadedCampaign, caller: Caller): GameTables {
  requireReferee(loaded, caller);
  return loaded.game.ruleset.options.tables ?? refuse({ kind: "no-tables" });
}

/** The tables in force, as a file to edit. */
export function tablesFile(loaded: LoadedCampaign, caller: Caller): string {
  const tables = tablesOf(loaded, caller);
  return writeTables(tables, tables.of(loaded.world.campaign));
}

/** Gives the names of the tables that changed. */
function replace(loaded: LoadedCampaign, caller: Caller, tables: object): string[] {
  loaded.game.checkTables?.(tables);
  const { events } = act(loaded, asReferee(loaded, caller), { kind: "tables", tables });
  return events.flatMap(({ event }) => (event.kind === "tables-set" ? event.names : []));
}

/** Without a file, the defaults come back. */
export function setTables(loaded: LoadedCampaign, caller: Caller, file: Buffer | null): string[] {
  const tables = tablesOf(loaded, caller);
  if (!file) return replace(loaded, caller, tables.schema.parse(tables.defaults));
  return replace(loaded, caller, readTables(tables, tables.of(loaded.world.campaign), unwrap(decodeText(file))));
}

export function setEnemySheet(loaded: LoadedCampaign, caller: Caller, sheet: Table): SheetAccount {
  const tables = tablesOf(loaded, caller);
  const enemy = loaded.game.enemySheet ?? refuse({ kind: "no-enemy-sheet" });
  const { ships, account } = unwrap(readFleet(sheet, enemy.sheet));
  replace(loaded, caller, tables.schema.parse({ ...tables.of(loaded.world.campaign), [enemy.table]: ships }));
  return account;
}

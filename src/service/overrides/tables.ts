import { type Result, unwrap } from "../../engine/refusal.ts";
import type { GameTables } from "../../engine/ruleset.ts";
import type { SheetAccount } from "../../intake/sheet/account.ts";
import { readFleet } from "../../intake/sheet/read.ts";
import type { Table } from "../../intake/table/read.ts";
import { refuse, writeTables } from "../../intake/tables.ts";
import { isPastCap, workerIn } from "../../platform/thread.ts";
import { act, asReferee } from "../act.ts";
import { type LoadedCampaign, requireReferee } from "../loaded-campaign.ts";
import type { Caller } from "../service.ts";
import { isSame } from "./replay.ts";
import type { TablesJob } from "./tables-reader.node.ts";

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

// Some YAML takes seconds to parse, and anyone can become a referee.
const readOnWorker = workerIn<TablesJob, Result<object>>("tables-reader.js", { megabytes: 256, milliseconds: 30_000 });

/** The tables in the file that differ from those in force. It changes nothing. */
export async function changedTables(loaded: LoadedCampaign, caller: Caller, file: Buffer): Promise<object> {
  const current = tablesOf(loaded, caller).of(loaded.world.campaign);
  const read = await readOnWorker({ rules: loaded.record.rules, current, file }).catch((error: unknown) =>
    isPastCap(error) ? refuse({ kind: "too-heavy" }) : Promise.reject(error),
  );
  const before = new Map(Object.entries(current));
  return Object.fromEntries(Object.entries(unwrap(read)).filter(([name, table]) => !isSame(table, before.get(name))));
}

/** Without changes, the defaults come back. */
export function setTables(loaded: LoadedCampaign, caller: Caller, changes: object | null): string[] {
  const tables = tablesOf(loaded, caller);
  const wanted = changes ? { ...tables.of(loaded.world.campaign), ...changes } : tables.defaults;
  return replace(loaded, caller, tables.schema.parse(wanted));
}

export function setEnemySheet(loaded: LoadedCampaign, caller: Caller, sheet: Table): SheetAccount {
  const tables = tablesOf(loaded, caller);
  const enemy = loaded.game.enemySheet ?? refuse({ kind: "no-enemy-sheet" });
  const { ships, account } = unwrap(readFleet(sheet, enemy.sheet));
  replace(loaded, caller, tables.schema.parse({ ...tables.of(loaded.world.campaign), [enemy.table]: ships }));
  return account;
}

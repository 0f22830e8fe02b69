import { required } from "./lists.ts";
import type { Play } from "./play.ts";

/** The names of the tables in which two sets differ. */
function changedTables(before: object, after: object): string[] {
  const was = new Map(Object.entries(before).map(([name, table]) => [name, JSON.stringify(table)]));
  return Object.entries(after).flatMap(([name, table]) => (was.get(name) === JSON.stringify(table) ? [] : [name]));
}

/** `checked` has passed the game's schema. */
export function replaceTables(play: Play, checked: object): void {
  const tables = required(play.ruleset.options.tables, "tables");
  const names = changedTables(tables.schema.parse(tables.of(play.campaign)), checked);
  tables.replace(play, checked);
  if (!tables.tellsItsChanges) play.announce("public", { kind: "tables-set", names });
}

export function setBackdrop(play: Play, hash: string | null): void {
  required(play.ruleset.options.setBackdrop, "backdrop")(play, hash);
  play.announce("public", { kind: "backdrop-set", isRemoved: hash === null });
}

import { sql } from "drizzle-orm";
import { type Db, prepared } from "./database.ts";

// Building a query and preparing it take many times as long as running it. These do both once. `build` gets a
// placeholder in place of each value, so it may pass values on to the query, and must not look at them.

type Values = Record<string, unknown>;

/** A statement for each shape of the values: a column that is left out or `null` changes the SQL. */
function statementFor<Given extends object, Statement>(
  build: (db: Db, given: Given) => { prepare(): Statement },
): (db: Db, given: Given) => Statement {
  const statementsOf = prepared(() => new Map<string, Statement>());
  return (db, given) => {
    const entries = Object.entries(given).filter(([, value]) => value !== undefined);
    const shape = entries.map(([name, value]) => (value === null ? `no ${name}` : name)).join();
    const known = statementsOf(db).get(shape);
    if (known) return known;
    const placeholders = entries.map(([name, value]) => [name, value === null ? null : sql.placeholder(name)]);
    const statement = build(db, Object.fromEntries(placeholders)).prepare();
    statementsOf(db).set(shape, statement);
    return statement;
  };
}

export function preparedRead<Given extends object, Row>(
  build: (db: Db, given: Given) => { prepare(): { all(values: Values): Row[] } },
): (db: Db, given: Given) => Row[] {
  const statement = statementFor(build);
  return (db, given) => statement(db, given).all(given as Values);
}

export function preparedWrite<Given extends object>(
  build: (db: Db, given: Given) => { prepare(): { run(values: Values): unknown } },
): (db: Db, given: Given) => void {
  const statement = statementFor(build);
  return (db, given) => void statement(db, given).run(given as Values);
}

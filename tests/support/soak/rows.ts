/** Kept by delivery, at moments of its own. */
const POSTAL = ["board_message_id", "board_stage", "last_sent_id", "dm_channel_id", "last_dm_id", "posted_as"];
const UNWATCHED = /^(sqlite_|__|outbox$|handled$|practice_notes$)/;

const isSameRow = (a, b) => a === b || (!!a && !!b && Object.keys(a).every((column) => a[column] === b[column]));

/** A copy of every row of a database, kept up by triggers: it tells what a request changed, and can put that back. */
export class Rows {
  /** By table and rowid. */
  copy = new Map();
  #tables = new Map();
  #touched = new Map();

  constructor(service) {
    this.service = service;
    const sqlite = service.db.$client;
    sqlite.function("touched", (table, rowid) => {
      this.#touched.set(`${table} ${rowid}`, { table, rowid });
      return null;
    });
    const tables = sqlite.prepare("SELECT name FROM sqlite_schema WHERE type = 'table'").pluck().all();
    for (const table of tables.filter((name) => !UNWATCHED.test(name))) {
      const columns = sqlite
        .pragma(`table_info(${table})`)
        .map(({ name }) => name)
        .filter((name) => !POSTAL.includes(name));
      const list = columns.map((name) => `"${name}"`);
      this.#tables.set(table, {
        read: sqlite.prepare(`SELECT ${list} FROM ${table} WHERE rowid = ?`),
        drop: sqlite.prepare(`DELETE FROM ${table} WHERE rowid = ?`),
        add: sqlite.prepare(`INSERT INTO ${table} (rowid, ${list}) VALUES (?, ${columns.map((name) => `@${name}`)})`),
      });
      for (const [change, row] of Object.entries({ INSERT: "NEW", UPDATE: "NEW", DELETE: "OLD" }))
        sqlite.exec(
          `CREATE TEMP TRIGGER soak_${table}_${change} AFTER ${change} ON ${table} BEGIN SELECT touched('${table}', ${row}.rowid); END`,
        );
    }
  }

  /** Since the last call, each with its row `before` and `after`. What was rolled back is no change. */
  changes() {
    const changes = [];
    for (const [key, { table, rowid }] of this.#touched) {
      const [before, after] = [this.copy.get(key)?.row, this.#tables.get(table).read.get(rowid)];
      if (isSameRow(before, after)) continue;
      changes.push({ table, rowid, before, after });
      if (after) this.copy.set(key, { table, rowid, row: after });
      else this.copy.delete(key);
    }
    this.#touched.clear();
    return changes;
  }

  putBack(changes) {
    if (changes.length === 0) return;
    const sqlite = this.service.db.$client;
    sqlite.pragma("foreign_keys = OFF");
    for (const { table, rowid } of changes) this.#tables.get(table).drop.run(rowid);
    for (const { table, rowid, before } of changes) if (before) this.#tables.get(table).add.run(rowid, before);
    // Controls carry these ids, so the next must be the same in both worlds.
    for (const table of ["campaigns", "combats"])
      sqlite.exec(`UPDATE sqlite_sequence SET seq = (SELECT ifnull(max(id), 0) FROM ${table}) WHERE name = '${table}'`);
    sqlite.pragma("foreign_keys = ON");
    this.changes();
  }

  become(other) {
    const differing = [...new Map([...this.copy, ...other.copy])]
      .filter(([key]) => !isSameRow(this.copy.get(key)?.row, other.copy.get(key)?.row))
      .map(([key, { table, rowid }]) => ({ table, rowid, before: other.copy.get(key)?.row }));
    this.putBack(differing);
  }

  /** Gives the change, for `putBack`. */
  swapDice(campaignId, secret) {
    const { table, rowid, row } = this.copy.get(`campaigns ${campaignId}`);
    this.putBack([{ table, rowid, before: { ...row, secret } }]);
    return [{ table, rowid, before: row }];
  }
}

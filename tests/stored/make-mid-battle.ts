// Stores what a built release makes of mid-battle.txt: npx tsx tests/stored/make-mid-battle.ts RELEASE_FOLDER
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { gzipSync } from "node:zlib";
import Sqlite from "better-sqlite3";

const release = resolve(process.argv[2] ?? ".");
const { version } = JSON.parse(readFileSync(join(release, "package.json"), "utf8"));
const scratch = mkdtempSync(join(tmpdir(), "sealed-orders-"));
const databasePath = join(scratch, "campaigns.db");

function play(script) {
  const path = join(scratch, "script.txt");
  writeFileSync(path, script.replaceAll("../cases", join(import.meta.dirname, "../cases")));
  const args = [join(release, "dist/cli.js"), "play", path, "--db", databasePath, "--out", scratch];
  execFileSync(process.execPath, args, { stdio: "inherit" });
}

const [sent, queued] = readFileSync(join(import.meta.dirname, "mid-battle.txt"), "utf8").split(/^# All mail.*$/m);
play(sent);
// A script waits for its mail, so the rows are copied as they are written, and put back afterwards.
const db = new Sqlite(databasePath);
db.exec(`CREATE TABLE queued AS SELECT * FROM outbox;
  CREATE TRIGGER copy AFTER INSERT ON outbox BEGIN INSERT INTO queued SELECT * FROM outbox WHERE id = NEW.id; END`);
play(queued);
db.exec(`DROP TRIGGER copy; INSERT INTO outbox SELECT * FROM queued; DROP TABLE queued;
  UPDATE practice_notes SET note = json_set(note, '$.messages', json_array()) WHERE key = 'world';
  UPDATE campaigns SET board_message_id = NULL, board_stage = NULL; VACUUM`);
db.close();

const folder = join(import.meta.dirname, "mid-battle", version);
mkdirSync(folder, { recursive: true });
for (const name of readdirSync(scratch).filter((each) => /\.(db|json)$/.test(each)))
  writeFileSync(join(folder, `${name}.gz`), gzipSync(readFileSync(join(scratch, name)), { level: 9 }));
rmSync(scratch, { recursive: true });

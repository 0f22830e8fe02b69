import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { StandIn } from "../../src/practice/standin/standin.ts";

const CLI = join(import.meta.dirname, "../../dist/cli.js");

export async function openStandIn(options) {
  const standIn = await StandIn.start(options);
  onTestFinished(() => standIn.close());
  return standIn;
}

/** The built program in that folder, knowing no Discord but the stand-in. `said` is both of its outputs. */
export async function run(standIn, folder, command, { typed = "", env = {} } = {}) {
  const child = spawn(process.execPath, [CLI, command], {
    cwd: folder,
    env: { ...env, DISCORD_API_URL: standIn.apiUrl },
  });
  child.stdin.end(typed);
  let said = "";
  for (const stream of [child.stdout, child.stderr])
    stream.on("data", (bytes) => {
      said += bytes;
    });
  const [status] = await once(child, "close");
  return { status, said };
}

export const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);

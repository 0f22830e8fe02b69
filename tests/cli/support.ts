import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { StandIn } from "../../src/practice/standin/standin.ts";
import { runCommand } from "../support/command-line.ts";

export async function openStandIn(options) {
  const standIn = await StandIn.start(options);
  onTestFinished(() => standIn.close());
  return standIn;
}

/** A command in that folder, knowing no Discord but the stand-in. `said` is both of its outputs. */
export async function run(standIn, folder, command, { typed = "", env = {} } = {}) {
  const options = { folder, typed, env: { ...env, DISCORD_API_URL: standIn.apiUrl } };
  const { status, stdout, stderr } = await runCommand([command], options);
  return { status, said: stdout + stderr };
}

export const filesIn = (folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);

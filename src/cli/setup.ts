import { renameSync, rmSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { Writable } from "node:stream";
import { PORTAL_URL } from "../discord/portal.ts";
import { StartupError } from "../platform/startup-error.ts";
import { runChecks } from "./doctor.ts";
import { inviteText } from "./serve.ts";
import { ENV_FILE, readEnvFile, readSettings } from "./settings.ts";

const TOKEN_LINE = /^\s*(export\s+)?DISCORD_TOKEN\s*[=:]/;

/** Gives nothing if the host keeps the file that is there. */
async function askForToken(hasFile: boolean): Promise<string | undefined> {
  // Nothing that is typed is ever shown, as the token may be pasted at the wrong question.
  const output = new Writable({ write: (_chunk, _encoding, done) => done() });
  const reader = createInterface({ input: process.stdin, output, terminal: process.stdin.isTTY });
  const lines = reader[Symbol.asyncIterator]();
  const ask = async (question: string): Promise<string> => {
    process.stdout.write(question);
    const { value, done } = await lines.next();
    console.log();
    if (done) throw new StartupError("No answer was given, so nothing is changed: run setup again, in a terminal.");
    return value.trim();
  };
  try {
    const replace = `${ENV_FILE} exists. Replace its token, and keep its other settings? Type y or n, then Enter: `;
    if (hasFile && !/^y(es)?$/i.test(await ask(replace))) return undefined;
    console.log(`At ${PORTAL_URL}, press New Application. Then, under Bot, press Reset Token and copy it.`);
    return await ask("Paste the token and press Enter. It will not be shown: ");
  } finally {
    reader.close();
  }
}

function parseToken(typed: string): string {
  const token = /^(?:DISCORD_TOKEN\s*=\s*)?["']?(?:Bot\s+)?([\w-]+\.[\w-]+\.[\w-]+)["']?$/i.exec(typed)?.[1];
  if (token) return token;
  throw new StartupError(
    "That is no bot token, so nothing is changed: a token has three parts with dots between them, and is under Bot, Reset Token. The Application ID, Public Key and Client Secret will not do.",
  );
}

/** The new file is the owner's alone from the start, and takes the old one's place whole or not at all. */
function saveToken(token: string, old = ""): void {
  const others = old.split(/\r?\n/).filter((line) => !TOKEN_LINE.test(line));
  const partial = `${ENV_FILE}.${process.pid}.partial`;
  try {
    writeFileSync(partial, `${[`DISCORD_TOKEN=${token}`, ...others].join("\n").trimEnd()}\n`, { mode: 0o600 });
    renameSync(partial, ENV_FILE);
  } catch (error) {
    rmSync(partial, { force: true });
    const { code } = error as NodeJS.ErrnoException;
    throw new StartupError(`${ENV_FILE} cannot be written (${code}): run setup in a folder that you can write to.`);
  }
}

/** Gives the exit status. */
export async function setup(): Promise<number> {
  const settings = readSettings();
  const old = readEnvFile();
  const typed = await askForToken(old !== undefined);
  if (typed === undefined) {
    console.log(`${ENV_FILE} is left as it is. The doctor command checks it.`);
    return 0;
  }
  const token = parseToken(typed);
  const { hasFailed, inviteUrl } = await runChecks({ ...settings, DISCORD_TOKEN: token });
  if (!inviteUrl) throw new StartupError("The token could not be confirmed, so nothing is changed: run setup again.");
  saveToken(token, old);
  console.log(`\nThe token is saved in ${ENV_FILE}. Whoever has it controls the bot, so keep that file private.`);
  if ((process.env.DISCORD_TOKEN ?? token) !== token)
    console.log(`DISCORD_TOKEN is also set in this environment, where it overrides ${ENV_FILE}: remove it there.`);
  if (hasFailed) console.log("Put right each line that says FAIL. The doctor command checks again.");
  console.log("Start the bot with npm start, sealed-orders or docker compose up -d, whichever way you installed it.");
  console.log(inviteText(inviteUrl));
  return hasFailed ? 1 : 0;
}

import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { basename, dirname, join, parse } from "node:path";
import { StartupError } from "../../platform/startup-error.ts";
import { decodeText } from "../../platform/text.ts";
import { type Message, textOf } from "../standin/standin.ts";
import { parseScript } from "./parse.ts";
import { isRefusal, type LineResult, recipientOf, ScriptRunner } from "./runner.ts";

export interface PlayOptions {
  json?: boolean;
  seed?: string;
  db?: string;
  out?: string;
}

function readScript(path: string): string {
  try {
    return decodeText(readFileSync(path));
  } catch {
    throw new StartupError(`The script ${path} cannot be read: give the path of a text file.`);
  }
}

function jsonLines({ line, messages, facts }: LineResult): string[] {
  if (facts && line.kind === "lists")
    return [JSON.stringify({ line: line.number, viewer: line.user, facts: Object.fromEntries(facts) })];
  return messages.map((message) =>
    JSON.stringify({
      line: line.number,
      to: recipientOf(message),
      text: textOf(message),
      files: message.files.map(({ name, bytes }) => ({
        name,
        sha256: createHash("sha256").update(bytes).digest("hex"),
      })),
      refused: isRefusal(message),
    }),
  );
}

function plainLines({ line, messages, facts = [] }: LineResult): string[] {
  const indented = (text: string): string => text.replace(/^/gm, "    ");
  const shown = (message: Message): string =>
    `  to ${recipientOf(message)}:\n${indented([textOf(message), ...message.files.map(({ name }) => `[${name}]`)].join("\n"))}`;
  return [`> ${line.source}`, ...messages.map(shown), ...facts.map(([key, value]) => `  ${key} = ${value}`)];
}

/** The newest file of a name keeps it; earlier ones get a number. */
function save(folder: string, name: string, bytes: Buffer): void {
  const path = join(folder, basename(name));
  if (existsSync(path)) {
    const { name: stem, ext } = parse(path);
    let number = 1;
    while (existsSync(join(folder, `${stem}.${number}${ext}`))) number++;
    renameSync(path, join(folder, `${stem}.${number}${ext}`));
  }
  writeFileSync(path, bytes);
}

function makeFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true });
  } catch {
    throw new StartupError(`The folder ${folder} cannot be made: give --out a place that you can write to.`);
  }
}

/** Plays a script to its end, and gives the number of lines that failed. */
export async function playScript(path: string, { json, seed, db, out }: PlayOptions): Promise<number> {
  const lines = parseScript(readScript(path));
  if (out) makeFolder(out);
  const runner = await ScriptRunner.open({
    folder: dirname(path),
    seed,
    databasePath: db,
    pictures: Boolean(json || out || db),
  });
  let failures = 0;
  try {
    for (const line of lines) {
      const result = await runner.play(line);
      for (const text of json ? jsonLines(result) : plainLines(result)) process.stdout.write(`${text}\n`);
      if (out) for (const { name, bytes } of result.messages.flatMap(({ files }) => files)) save(out, name, bytes);
      if (result.failure === undefined) continue;
      failures += 1;
      process.stderr.write(`line ${line.number} failed (${line.source}): ${result.failure.replace(/\s+/g, " ")}\n`);
    }
  } finally {
    await runner.close();
  }
  return failures;
}

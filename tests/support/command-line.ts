import { spawn } from "node:child_process";
import { once } from "node:events";
import { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { format } from "node:util";
import { vi } from "vitest";
import { program } from "../../src/cli/program.ts";
import { packageFile } from "../../src/platform/package-file.ts";
import { IS_BULK } from "./runs.ts";

/** A command of the built program, in a process of its own. `env` is all of its environment. */
export async function spawnCommand(args, { folder = process.cwd(), env = {}, typed = "" } = {}) {
  const child = spawn(process.execPath, [packageFile("dist", "cli.js"), ...args], { cwd: folder, env });
  child.stdin.end(typed);
  const [[status], stdout, stderr] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  return { status, stdout, stderr };
}

let isBusy = false;

/** The same in this process, whose folder, environment and streams it borrows until it ends. */
async function callCommand(args, { folder = process.cwd(), env = {}, typed = "" } = {}) {
  if (isBusy) throw new Error("Await one command before the next, or use spawnCommand.");
  isBusy = true;
  const before = { folder: process.cwd(), env: process.env, exitCode: process.exitCode };
  const said = { stdout: "", stderr: "" };
  const write = (stream) => (words) => {
    said[stream] += words;
    return true;
  };
  const print =
    (stream) =>
    (...words) =>
      write(stream)(`${format(...words)}\n`);
  const spies = [
    vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([typed])),
    vi.spyOn(process.stdout, "write").mockImplementation(write("stdout")),
    vi.spyOn(process.stderr, "write").mockImplementation(write("stderr")),
    vi.spyOn(console, "log").mockImplementation(print("stdout")),
    vi.spyOn(console, "error").mockImplementation(print("stderr")),
  ];
  try {
    process.chdir(folder);
    Object.assign(process, { env: { ...env }, exitCode: 0 });
    await program.parseAsync(args, { from: "user" });
    return { status: process.exitCode, ...said };
  } finally {
    for (const spy of spies) spy.mockRestore();
    process.chdir(before.folder);
    Object.assign(process, { env: before.env, exitCode: before.exitCode });
    isBusy = false;
  }
}

/** For a command that ends by itself. To start a process takes over a second, so only the bulk run does. */
export const runCommand = IS_BULK ? spawnCommand : callCommand;

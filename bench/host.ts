import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

const CLI = join(import.meta.dirname, "../dist/cli.js");

/** Polls until the check gives something. */
export async function until(what, check, timeoutMs = 60_000) {
  for (const end = Date.now() + timeoutMs; Date.now() < end; await sleep(10)) {
    const found = check();
    if (found) return found;
  }
  throw new Error(`Gave up waiting for ${what}.`);
}

/** The built program as a child process that knows no Discord but the stand-in. `folder` keeps it from any .env. */
export function host(standIn, folder, settings = {}, [program, ...args] = [process.execPath, CLI]) {
  const env = {
    DISCORD_TOKEN: standIn.token,
    DATABASE_PATH: join(folder, "bot.db"),
    ...settings,
    DISCORD_API_URL: standIn.apiUrl,
  };
  const child = spawn(program, args, { cwd: folder, env, stdio: ["ignore", "pipe", "pipe"] });
  const bot = {
    pid: child.pid,
    stdout: "",
    stderr: "",
    hasExited: false,
    exited: once(child, "close").then(([status]) => {
      bot.hasExited = true;
      return status;
    }),
    isUp: () => bot.stdout.includes("is running"),
    async up() {
      await until("the bot to start", () => bot.isUp() || bot.hasExited);
      if (!bot.isUp()) throw new Error(`The bot did not start: ${bot.stderr}`);
      return bot;
    },
    kill(signal = "SIGKILL") {
      child.kill(signal);
      return bot.exited;
    },
  };
  for (const stream of ["stdout", "stderr"])
    child[stream].setEncoding("utf8").on("data", (text) => {
      bot[stream] += text;
    });
  return bot;
}

import { readFileSync } from "node:fs";
import { Argument, Command } from "commander";
import { packageFile } from "../platform/package-file.ts";
import { StartupError } from "../platform/startup-error.ts";
import { type PlayOptions, playScript } from "../practice/script/play.ts";
import { backup } from "./backup.ts";
import { type CheckOptions, check } from "./check.ts";
import { doctor } from "./doctor.ts";
import { FORGETTABLE, type Forgettable, forget } from "./forget.ts";
import { runBot, runPractice } from "./serve.ts";
import { readSettings } from "./settings.ts";
import { setup } from "./setup.ts";
import { verify } from "./verify.ts";

/** Runs a command's work. What the operator can mend is one sentence and this exit status, with no trace. */
async function orExit(status: number, work: () => Promise<void>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (!(error instanceof StartupError)) throw error;
    console.error(error.message);
    process.exitCode = status;
  }
}

const { version } = JSON.parse(readFileSync(packageFile("package.json"), "utf8")) as { version: string };

export const program = new Command("sealed-orders")
  .version(version)
  .description(
    "A Discord bot that referees tabletop space-wargame campaigns. Without DISCORD_TOKEN, its practice server.",
  )
  .action(() =>
    orExit(1, async () => {
      const settings = readSettings();
      if (settings.DISCORD_TOKEN) await runBot(settings.DISCORD_TOKEN, settings);
      else await runPractice(settings);
    }),
  );

program
  .command("setup")
  .description("ask for the bot's token, check it, save it in .env and print the invite link")
  .action(() =>
    orExit(1, async () => {
      process.exitCode = await setup();
    }),
  );

program
  .command("doctor")
  .description("check the token, the application, the clock, the database and the channels, and change nothing")
  .action(() =>
    orExit(1, async () => {
      process.exitCode = await doctor();
    }),
  );

program
  .command("play")
  .description("play a script through the real handlers, with no token")
  .argument("<script>")
  .option("--json", "print one JSON object a line")
  .option("--seed <text>", "fix the dice")
  .option("--db <file>", "open and continue this database, instead of one in memory")
  .option("--out <dir>", "save pictures and exports here")
  .action((script: string, options: PlayOptions) =>
    orExit(2, async () => {
      if ((await playScript(script, options)) > 0) process.exitCode = 1;
    }),
  );

program
  .command("check")
  .description("check a club's campaign file, draw its map, and have computer houses play it")
  .argument("<file>")
  .option("--out <dir>", "save the map here", ".")
  .option("--houses <n>", "how many houses play (default: one for each home)")
  .option("--games <n>", "how many games they play", "5")
  .option("--turns <n>", "stop a game that has not ended after this many turns", "30")
  .action((file: string, options: CheckOptions) =>
    orExit(2, async () => {
      process.exitCode = await check(file, options);
    }),
  );

program
  .command("verify")
  .description("re-check an ended campaign's secret and every roll")
  .argument("<export>")
  .option("--hash <hex>", "the hash that the bot posted in the channel")
  .action((file: string, { hash }: { hash?: string }) =>
    orExit(2, async () => {
      process.exitCode = verify(file, hash);
    }),
  );

program
  .command("backup")
  .description("copy the database safely, also while the bot runs")
  .argument("<file>")
  .action((file: string) => orExit(1, async () => backup(file)));

program
  .command("forget")
  .description("delete all that is held about a user or a server, while the bot is stopped")
  .addArgument(new Argument("<what>").choices(FORGETTABLE))
  .argument("<id>", "its Discord id")
  .action((what: Forgettable, id: string) => orExit(1, async () => forget(what, id)));

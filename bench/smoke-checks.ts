import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { copyFileSync, readFileSync, realpathSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { COMMANDS } from "../src/discord/commands/index.ts";
import { BOT, StandIn } from "../src/practice/standin/standin.ts";
import { Table } from "./faults/table.ts";
import { host, until } from "./host.ts";

export const CHECKOUT = join(import.meta.dirname, "..");

/** As from a user's shell: without the bot's settings, and without what `npm run` sets for this checkout. */
const ENV = Object.fromEntries(
  Object.entries(process.env).filter(
    ([name]) => !/^(npm_(package|lifecycle|config_(local_)?prefix)|DISCORD_|DATABASE_PATH$)/.test(name),
  ),
);

/** Gives its standard output, and fails unless it exits with 0. */
export async function run(folder, program, ...args) {
  return (await promisify(execFile)(program, args, { cwd: folder, env: ENV, maxBuffer: 2 ** 26 })).stdout;
}

const isPng = (bytes) => bytes.subarray(1, 4).toString() === "PNG";

/** `start` runs the program in that folder, knowing no Discord but the stand-in. */
async function besideStandIn(program, folder, work) {
  const standIn = await StandIn.start();
  const started = [];
  const start = (settings) =>
    started[started.push(host(standIn, folder, { PATH: ENV.PATH, ...settings }, [program])) - 1];
  try {
    await work(standIn, start);
    assert.deepEqual(standIn.violations, []);
  } finally {
    await Promise.all(started.map((each) => each.kill()));
    await standIn.close();
  }
}

/** Between them, these lines need every worker and every game's sample fleets. */
const TOUR = `
ref: /campaign new name:Tour rules:asteroid
ana: /join house:Espan
ana sends: fleet.xlsx
ana: /fleet sample name:Swarm
ana dm: base E3
ref: /ref computer
ref: /campaign start
ana dm: submit
ana: /standings
ref: /campaign export
ref in home/copy: /campaign import file:tour.json
ref in home/rim: /campaign new name:Rim rules:missions
bo in home/rim: /join house:Home
bo in home/rim: /fleet sample name:Knights
ref in home/marches: /campaign new name:Marches rules:wing
cy in home/marches: /join house:Devon
cy in home/marches: /fleet sample name:Hammers
cy in home/marches: /map
ana: /combat start rules:navy
ana: /combat add side:Red ship:Frigate stats:"class 3; guns 4; shields 1; hull 4"
ana: /combat add side:Blue ship:Cruiser stats:"class 4; guns 3; shields 2; hull 8"
ana: /combat odds ship:Frigate target:Cruiser
`;

/** Each takes the installed program and an empty folder. */
export const CHECKS = {
  "the bot, its backup and a restore": (program, folder) =>
    besideStandIn(program, folder, async (standIn, start) => {
      writeFileSync(join(folder, ".env"), `DISCORD_TOKEN=${standIn.token}\n`);
      const bot = await start({ DISCORD_TOKEN: undefined, DATABASE_PATH: undefined }).up();
      assert.match(bot.stdout, new RegExp(`^https://discord.com/oauth2/authorize\\?client_id=${BOT.id}&`, "m"));
      const table = new Table(standIn, "Belt", 2);
      const listed = standIn.commands(table.referee, table.channel).map(({ name }) => name);
      assert.deepEqual(listed.sort(), COMMANDS.flatMap(({ name, description }) => (description ? name : [])).sort());

      await table.open();
      const [ana, bo] = table.players.map(({ user }) => user);
      await standIn.say(ana, "Alpha: patrol E4; submit");
      await until("a receipt", () => table.posts(ana).some((text) => /Turn 1 orders.*E4/s.test(text)));
      await run(folder, program, "backup", "copy.db");
      assert.equal(await bot.kill("SIGTERM"), 0);
      assert.equal(bot.stderr, "");
      for (const file of ["data/sealed-orders.db", "copy.db"])
        assert.equal(statSync(join(folder, file)).mode & 0o077, 0);

      const restored = await start({ DATABASE_PATH: "copy.db" }).up();
      await standIn.say(bo, "submit");
      const { files } = await until("the reveal", () =>
        standIn
          .messagesSeenBy(bo)
          .find(({ audience, embeds }) => audience === "public" && /Turn 1 gazette/.test(embeds[0]?.title)),
      );
      assert(isPng(files[0].bytes));
      assert.equal(await restored.kill("SIGTERM"), 0);
    }),

  "the practice page": (program, folder) =>
    besideStandIn(program, folder, async (_, start) => {
      const practice = start({ DISCORD_TOKEN: "", PORT: "0" });
      const url = await until("the page's address", () => /http:\/\/127\.0\.0\.1:\d+/.exec(practice.stdout)?.[0]);
      const html = await (await fetch(url)).text();
      const assets = [...html.matchAll(/(?:href|src)="(\/[^"]+)"/g)].map(([, path]) => path);
      assert.deepEqual(assets, ["/icon.svg", "/page.css", "/page.js"]);
      for (const path of assets) {
        const response = await fetch(url + path);
        assert(response.ok && (await response.text()).length > 100, `${path} is not served`);
      }
      assert.equal(await practice.kill("SIGINT"), 0);
    }),

  async "play and verify"(program, folder) {
    const sample = join(realpathSync(program), "../../samples/campaign.txt");
    await run(folder, program, "play", sample, "--db", "play.db", "--out", ".");
    assert(isPng(readFileSync(join(folder, "map.png"))));
    writeFileSync(join(folder, "export.txt"), "ana: /campaign export");
    await run(folder, program, "play", "export.txt", "--db", "play.db", "--out", ".");
    assert.match(await run(folder, program, "verify", "the-belt.json"), /holds|match/i);
    await assert.rejects(run(folder, program, "verify", "the-belt.json", "--hash", "0".repeat(64)), { code: 1 });
  },

  async "every game and worker"(program, folder) {
    copyFileSync(join(CHECKOUT, "tests/intake/fixtures/libreoffice.xlsx"), join(folder, "fleet.xlsx"));
    writeFileSync(join(folder, "tour.txt"), TOUR);
    const output = await run(folder, program, "play", "tour.txt", "--json", "--out", ".");
    const messages = output
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    const answerTo = (words) => messages.find(({ line }) => TOUR.split("\n")[line - 1].includes(words));
    for (const words of ["/standings", "/map"]) assert.match(answerTo(words).files[0].name, /\.png$/);
    assert.match(answerTo("/combat odds").text, /\d%/);
  },
};

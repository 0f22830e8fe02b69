import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { host, until } from "../../bench/host.ts";
import { BOT } from "../../src/practice/standin/standin.ts";
import { scratchFolder } from "../support/table.ts";
import { filesIn, openStandIn, run } from "./support.ts";

async function machine(options) {
  const [standIn, folder] = [await openStandIn(options), scratchFolder()];
  return { standIn, folder, envFile: join(folder, ".env"), setup: (typed) => run(standIn, folder, "setup", { typed }) };
}

test("setup saves a good token for its owner alone, prints the invite link, and never shows the token", async () => {
  const { standIn, folder, envFile, setup } = await machine();
  const { status, said } = await setup(` "Bot ${standIn.token}" \r\n`);
  expect(status).toBe(0);
  expect(said).toContain(`https://discord.com/oauth2/authorize?client_id=${BOT.id}&scope=bot`);
  expect(said).not.toContain(standIn.token.split(".")[2]);
  expect(readdirSync(folder)).toEqual([".env"]);
  expect(readFileSync(envFile, "utf8")).toBe(`DISCORD_TOKEN=${standIn.token}\n`);
  expect(statSync(envFile).mode & 0o777).toBe(0o600);
});

test("it asks before it changes a .env, and keeps the other settings of one that PowerShell wrote", async () => {
  const { standIn, folder, envFile, setup } = await machine();
  writeFileSync(envFile, "\ufeffDISCORD_TOKEN=old\r\nDATABASE_PATH=Zoë.db\r\n", "utf16le");
  const before = filesIn(folder);
  const declined = await setup(`${standIn.token}\n`);
  expect(declined.said).toMatch(/^\.env exists\. Replace its token.*\.env is left as it is/s);
  expect(declined.said).not.toContain(standIn.token);
  expect(filesIn(folder)).toEqual(before);
  expect((await setup(`y\n${standIn.token}\n`)).status).toBe(0);
  expect(readFileSync(envFile, "utf8")).toBe(`DISCORD_TOKEN=${standIn.token}\nDATABASE_PATH=Zoë.db\n`);
});

test.each([
  ["wrong.secret.token\n", /FAIL {2}Token: Discord refused the token/],
  ["a1secret2c3d4e5f6a7b8c9d0e1f2a3b\n", /That is no bot token.*Client Secret/],
  ["", /No answer was given/],
])("the answer %j writes nothing", async (typed, words) => {
  const { folder, setup } = await machine();
  const { status, said } = await setup(typed);
  expect([status, readdirSync(folder)]).toEqual([1, []]);
  expect(said).toMatch(words);
  expect(said).not.toContain("secret");
});

test("wrong settings in the portal are named by setup, and by a start instead of 'running'", async () => {
  const { standIn, folder, setup } = await machine();
  standIn.setPortal({
    interactionsEndpointUrl: "https://example.org/",
    requiresCodeGrant: true,
    lacksGuildInstall: true,
  });
  const FIXES = /empty Interactions Endpoint URL.*\n.*turn off Requires OAuth2 Code Grant.*\n.*tick Guild Install/;
  expect(await setup(`${standIn.token}\n`)).toEqual({ status: 1, said: expect.stringMatching(FIXES) });
  const bot = host(standIn, folder, { DISCORD_TOKEN: undefined });
  onTestFinished(() => bot.kill());
  await until("the start", () => bot.stdout || bot.hasExited);
  expect(bot.stdout).toMatch(FIXES);
  expect(bot.stdout).not.toContain("is running");
});

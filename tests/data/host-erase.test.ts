import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { cli } from "./support.ts";

test("the host deletes a user and a server while the bot is stopped, and nothing else", async () => {
  const { play, testBot, standIn, user, databasePath } = await startBot({ onDisk: true });
  await play(`${TWO_HOUSES}${START}
    zed in club/annex: /campaign new name:Faraway rules:asteroid
    zed in club/table: /combat start rules:navy`);
  const [ana, club] = [user("ana").id, standIn.channel("club", "annex").guildId];
  const forget = (...args) => cli(["forget", ...args], { DATABASE_PATH: databasePath });
  const held = () => [ana, club, "Faraway", user("bo").id].map((text) => readFileSync(databasePath).includes(text));

  expect(await forget("user", ana)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("stop that one first"),
  });
  await testBot.restart(async () => {
    expect(await forget("user", "7")).toMatchObject({ status: 1, stderr: expect.stringContaining("no Discord id") });
    expect(await forget("server", ana)).toMatchObject({ status: 1, stderr: expect.stringContaining("holds nothing") });
    expect(held()).toEqual([true, true, true, true]);
    expect((await forget("user", ana)).status).toBe(0);
    expect((await forget("server", club)).stdout).toContain("1 campaign and 1 combat");
    expect(held()).toEqual([false, false, false, true]);
  });
  await play("!(no-campaign-of-yours) ana dm: submit\nbo dm: Fang: patrol E16");
});

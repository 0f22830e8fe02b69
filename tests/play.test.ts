import { createHash } from "node:crypto";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { runCommand, spawnCommand } from "./support/command-line.ts";
import { CASES, START, scratchFolder, TWO_HOUSES } from "./support/table.ts";

function desk() {
  const folder = scratchFolder();
  cpSync(join(CASES, "fleets"), join(folder, "fleets"), { recursive: true });
  const run = (...args) => runCommand(["play", ...args], { folder });
  const play = (script, ...flags) => {
    writeFileSync(join(folder, "script.txt"), script);
    return run("script.txt", ...flags);
  };
  return { folder, run, play };
}

const rows = ({ stdout }) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
const TURN = `${TWO_HOUSES}${START}! ana dm: Miners: mine E4\nana dm: Miners: mine A5; submit\nbo dm: Miners: mine A7; submit\nana sees\n`;

test("--json is one object a line, the same for the same seed, and --out holds the pictures", async () => {
  const { folder, play } = desk();
  const first = await play(TURN, "--json", "--seed", "one", "--out", "pictures");
  expect([first.status, first.stderr]).toEqual([0, ""]);
  const elsewhere = await spawnCommand(["play", "script.txt", "--json", "--seed", "one"], { folder });
  expect(elsewhere).toEqual({ status: 0, stdout: first.stdout, stderr: "" });
  expect((await play(TURN, "--json", "--seed", "two")).stdout).not.toBe(first.stdout);

  const [listing, ...messages] = rows(first).reverse();
  expect(messages.filter(({ refused }) => refused)).toEqual([
    { line: 10, to: "ana", text: expect.stringContaining("no ore"), files: [], refused: true },
  ]);
  expect(listing).toMatchObject({ line: 13, viewer: "ana", facts: { "campaign.turn": 2, "Espan.base": "E3" } });
  expect(Object.keys(listing.facts)).toEqual(Object.keys(listing.facts).sort());
  const saved = createHash("sha256")
    .update(readFileSync(join(folder, "pictures/map.png")))
    .digest("hex");
  expect(messages.flatMap(({ files }) => files)[0]).toEqual({ name: "map.png", sha256: saved });
});

test("a script runs to its end, names each failed line, and exits with 1", async () => {
  const { play } = desk();
  const { status, stderr, stdout } = await play(
    `ana: /status\n! ana: /help\npublic sees campaign.turn = 9\nana presses: Nothing\nana sends: none.csv\nana: /nonsense\nana: /roll dice:d6`,
  );
  expect(status).toBe(1);
  expect(stderr.match(/^line \d+/gm)).toEqual([1, 2, 3, 4, 5, 6].map((line) => `line ${line}`));
  expect(stdout).toContain("1D6");
});

test("a script that cannot be read exits with 2", async () => {
  const { run, play } = desk();
  expect(await run("missing.txt")).toMatchObject({
    status: 2,
    stderr: "The script missing.txt cannot be read: give the path of a text file.\n",
  });
  expect(await play("ana: /help\nwhat is this")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Line 2"),
  });
});

test("--db goes on from the earlier run, with its users, buttons and clock", async () => {
  const { play } = desk();
  expect((await play(`${TWO_HOUSES}${START}wait 3d\nana dm: Heavy: move A1`, "--db", "game.db")).status).toBe(0);
  const second = await play(
    `\ufeffana presses: Submit\r\nbo dm: submit\r\nana sees Espan/Condor.area = A1\r\n`,
    "--db",
    "game.db",
  );
  expect([second.status, second.stderr]).toEqual([0, ""]);
});

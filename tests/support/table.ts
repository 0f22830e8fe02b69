import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { parseScript } from "../../src/practice/script/parse.ts";
import { recipientOf, ScriptRunner } from "../../src/practice/script/runner.ts";
import { textOf } from "../../src/practice/standin/standin.ts";

export const CASES = join(import.meta.dirname, "../cases");

export const TWO_HOUSES = `
ref: /campaign new name:"The Belt" rules:asteroid
ana: /join house:Espan
bo: /join house:Colos
ana sends: fleets/espan.csv
bo sends: fleets/colos.csv
ana dm: base E3
bo dm: base E17
`;

export const THREE_HOUSES = `${TWO_HOUSES}
cy: /join house:Sigurd
cy sends: fleets/sigurd.csv
cy dm: base E10
`;

export const START = "ref: /campaign start\n";

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "sealed-orders-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** What some lines made the bot send. `to("ana")` is all that one recipient got, as text. */
function said(messages) {
  const of = (name) => messages.filter((message) => recipientOf(message) === name);
  return { messages, of, to: (name) => of(name).map(textOf).join("\n") };
}

/**
 * The real bot and client against the stand-in, closed when the test ends. `play` fails the test if a line does not
 * go as written, and the test also fails if the bot ever sends a request that Discord would refuse. Pictures are drawn
 * only with `pictures: true`.
 */
export async function startBot({
  onDisk = false,
  databasePath = onDisk ? join(scratchFolder(), "test.db") : undefined,
  seed = "",
  folder = CASES,
  pictures = false,
} = {}) {
  const runner = await ScriptRunner.open({ folder, seed, databasePath, pictures });
  onTestFinished(async () => {
    await runner.close();
    expect(runner.standIn.violations).toEqual([]);
  });
  return {
    runner,
    databasePath,
    testBot: runner.testBot,
    standIn: runner.standIn,
    channel: runner.channel,
    user: (name) => runner.user(name),
    facts: (name) => Object.fromEntries(runner.factsOf(name)),
    async play(script) {
      const messages = [];
      for (const line of parseScript(script)) {
        const result = await runner.play(line);
        expect(result.failure, `line ${line.number}: ${line.source}`).toBeUndefined();
        messages.push(...result.messages);
      }
      return said(messages);
    },
    /** For what a script cannot say, such as a form or several picks: `act("ana", (standIn, ana) => standIn.…)`. */
    async act(name, action) {
      runner.clock.now += 1000;
      await runner.testBot.act((standIn) => action(standIn, runner.user(name)));
      return said(runner.collect(name));
    },
  };
}

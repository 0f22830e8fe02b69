import { createHash } from "node:crypto";
import { expect } from "vitest";
import { COMMANDS } from "../../src/discord/commands/index.ts";
import { parseScript } from "../../src/practice/script/parse.ts";
import { recipientOf } from "../../src/practice/script/runner.ts";
import { startBot } from "./table.ts";

const hashOf = ({ name, description, bytes }) => [name, description, createHash("sha256").update(bytes).digest("hex")];

/** Every word, control and suggestion that reaches Ana or the channel, and with `pictures` every file. */
export async function reachingAna(script, mayBeRefused, { pictures = true } = {}) {
  const { runner, standIn, channel, user, facts } = await startBot({ pictures });
  const seen = [];
  for (const line of parseScript(script)) {
    const { messages, failure } = await runner.play(line);
    // Only Ana's prying may be refused: the rest must really happen for the test to mean anything.
    if (!mayBeRefused(line)) expect(failure, line.source).toBeUndefined();
    for (const message of messages.filter((each) => ["ana", "public"].includes(recipientOf(each)))) {
      const { content, embeds, components, files, pinged } = message;
      seen.push({ line: line.number, content, embeds, components, pinged, files: pictures ? files.map(hashOf) : [] });
    }
  }
  for (const { name, options = [] } of COMMANDS.filter(({ description }) => description)) {
    for (const { name: option } of options.filter(({ suggest }) => suggest)) {
      for (const typed of ["", "Sigurd"])
        seen.push([name, option, await standIn.autocomplete(user("ana"), channel, name, { [option]: typed }, option)]);
    }
  }
  return { seen, facts: facts("ana") };
}

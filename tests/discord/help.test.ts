import { expect, test } from "vitest";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const joined = (rules) => `ref: /campaign new name:Rim rules:${rules}\nana: /join house:Espan\n`;

test.for([
  ["asteroid", TWO_HOUSES + START, ["Miners: mine A5", "Heavy: move out", "share E9 with Colos"]],
  ["missions", joined("missions"), ["Alpha: deploy 2-2", "Beta: join Alpha", "abort"]],
  ["wing", joined("wing"), ["Red: repair", "buy 20 rp for First", "colour teal"]],
])("help lists each %s order once, and only to a player", async ([, script, examples]) => {
  const { play } = await startBot();
  await play(script);
  const said = await play("ana dm: help\nref: /help");
  expect(said.of("ana")).toHaveLength(1);
  for (const example of examples) {
    expect(
      said
        .to("ana")
        .split("\n")
        .filter((line) => line === `\`${example}\``),
    ).toHaveLength(1);
    expect(said.to("ref")).not.toContain(example);
  }
});

import { expect, test } from "vitest";
import { startBot } from "../../support/table.ts";

test.for(["wing", "missions", "asteroid"])(
  "in %s, the line that a refusal shows is one that is taken",
  async (rules) => {
    const table = await startBot();
    await table.play(`ref: /campaign new name:Marches rules:${rules}\nana: /join house:Espan`);
    const refused = await table.play('!(empty-cell) ana dm: /fleet import text:"2x Pike (hull 20)"');
    const [, line] = /as in `(.+?)`/.exec(refused.to("ana"));
    expect((await table.play(`ana dm: /fleet import text:"${line}"`)).to("ana")).toMatch(/Read \d ships/);
  },
);

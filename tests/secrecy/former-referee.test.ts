import { expect, test } from "vitest";
import { startBot, TWO_HOUSES } from "../support/table.ts";

test.each([
  ["joins", "ref: /join house:Sigurd", "is"],
  ["seats themselves", "ref: /ref seat house:Sigurd player:ref", "is"],
  ["steps down and then joins", "ref: /ref remove\nref: /join house:Sigurd", "was"],
])("a referee who %s after others chose their bases is announced and logged", async (_, lines, tense) => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES}ref: /ref add player:ana\nref: /ref show key:.base`);
  expect((await play(lines)).to("public")).toContain(
    `${tense} a referee, and may have seen other houses' secrets before taking **Sigurd**`,
  );
  expect((await play("ana: /ref log")).to("ana")).toContain("took the seat of **Sigurd** after every house's secrets");
});

test("a referee who joins first, and a player who never refereed, had no secrets to see", async () => {
  const { play } = await startBot();
  const said = await play("ref: /campaign new name:Belt rules:asteroid\nref: /join house:Espan\nbo: /join house:Colos");
  expect(said.to("public")).toContain("Colos");
  expect(said.to("public")).not.toContain("may have seen");
});

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CASES, START, startBot, TWO_HOUSES } from "../support/table.ts";

test("the ledger has each entry with its balance, and no name in it is a formula", async () => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES.replace("house:Espan", "house:=Espan")}${START}!(no-books-yet) ana: /ledger
ref: /ref dice roll:"richness A5" faces:2
ref: /ref dice roll:"mine =Espan/Miner 1" faces:3
ref: /ref dice roll:"mine =Espan/Miner 2" faces:4
ana dm: Miners: mine A5; submit
bo: /submit
ana dm: Miners: hold; submit
ref: /ref set key:"=Espan.ore" value:5
bo: /submit`);
  const [file] = (await play("bo: /ledger")).of("bo")[0].files;
  const rows = file.bytes.toString().trim().split("\r\n");
  expect(rows.filter((row) => /^turn|Espan",ore/.test(row))).toEqual([
    "turn,house,account,entry,amount,balance",
    `1,"'=Espan",ore,opening,0,0`,
    `1,"'=Espan",ore,mined,7,7`,
    `2,"'=Espan",ore,referee,-2,5`,
  ]);
});

test("where the books are secret, a ledger holds only the reader's own", async () => {
  const { play } = await startBot();
  await play(readFileSync(join(CASES, "wing-first-turn.txt"), "utf8"));
  const housesIn = async (name) => {
    const [, ...rows] = (await play(`${name}: /ledger`)).of(name)[0].files[0].bytes.toString().trim().split("\r\n");
    return [...new Set(rows.map((row) => row.split(",")[1]))].sort();
  };
  expect([await housesIn("ana"), await housesIn("ref")]).toEqual([["Espan"], ["Colos", "Espan"]]);
  await play("!(no-books-yet) cy: /ledger");
});

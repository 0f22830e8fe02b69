import { expect, test } from "vitest";
import { open } from "../panels/hands.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { labelsOf, RAID } from "./support.ts";

const send = (table, name, typed) => table.act(name, (standIn, user) => standIn.submitModal(user, typed));

async function reopened(table, name) {
  await table.play(`${name} presses: Correct it`);
  const { fields } = table.standIn.modalFor(table.user(name));
  return Object.fromEntries(fields.map(({ customId, input }) => [customId, input.value]));
}

const ORDERS = `${TWO_HOUSES}${START}ana: /orders\nana presses: Type orders`;
const LONG = `${"Miners: mine A5\n".repeat(200)}Alpha: patrol Z99`;

test.each([
  ["orders", "ana", ORDERS, { text: LONG }],
  ["orders with a near miss", "ana", ORDERS, { text: "Minres: mine A5" }],
  [
    "a report",
    "ana",
    `${RAID}ana presses: Report result\nana presses: Type it`,
    { winner: "Espan", losses: "Zeppelin destroyed" },
  ],
  ["a house", "cy", `${TWO_HOUSES}cy presses: Join`, { house: "Espan" }],
  [
    "ships",
    "ana",
    `${TWO_HOUSES}ana presses: Change fleet\nana presses: Add ships`,
    { name: "2x Pike", points: "many", drive: "3", hull: "4" },
  ],
  [
    "a combat's ship",
    "ana",
    "ana: /combat start rules:navy\nana presses: Add a ship",
    { side: "Red", ship: "Pike", stats: "guns galore" },
  ],
])("a refused form opens again as it was typed, for its author alone: %s", async (_, name, script, typed) => {
  const table = await startBot();
  await table.play(script);
  const said = await send(table, name, typed);
  expect(said.messages).toEqual(said.of(name));
  expect(labelsOf(said.messages.at(-1))).toContain("Correct it");
  expect(await reopened(table, name)).toMatchObject(typed);
});

test("a referee's form comes back though its house was mistyped", async () => {
  const table = await startBot();
  await table.play(TWO_HOUSES + START);
  await (await open(table, "ref", "/ref desk")).tick("Espan");
  const typed = { house: "Nobody", text: "Miners: mine A5" };
  await send(table, "ref", typed);
  expect(await reopened(table, "ref")).toEqual(typed);
});

test("orders typed while the turn moved on can be sent for the new turn", async () => {
  const table = await startBot();
  await table.play(`${ORDERS}\nref: /ref reveal`);
  const typed = { text: "Miners: mine A5; submit" };
  expect((await send(table, "ana", typed)).to("ana")).toContain("it is now turn 2");
  await send(table, "ana", await reopened(table, "ana"));
  await table.play("public sees Espan.submitted = yes");
});

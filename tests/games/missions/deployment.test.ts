import { expect, test } from "vitest";
import { quickStart } from "../../../src/practice/quick-start.ts";
import { textOf } from "../../../src/practice/standin/standin.ts";
import { startBot } from "../../support/table.ts";
import { squadron, Table } from "./table.ts";

const RISK = "Ships in 1-1 cannot guard it";

async function practice() {
  const table = await startBot();
  const [you, friend, referee] = ["ana", "bo", "ref"].map(table.user);
  const club = { testBot: table.testBot, channel: table.channel, you, friend, referee, deal: () => 0 };
  await quickStart(club, you, { game: "missions", withFriend: false, replace: false });
  const pad = () => textOf(table.standIn.messagesSeenBy(you).findLast(({ ephemeral }) => ephemeral));
  return { ...table, pad };
}

test("the quick start leaves the player to deploy, says what 1-1 risks, and lets the player start", async () => {
  const { play, pad } = await practice();
  await play("ana sees campaign.turn = 0");
  expect(pad()).toContain(RISK);
  await play("ana presses: 3-3\nana sees Espan/Alpha.box = 3-3");
  expect(pad()).not.toContain(RISK);
  await play("ana presses: Start campaign\nana sees campaign.turn = 1");
});

test("the map's message and the player's own say how a mission ended, above the next one", async () => {
  const { play, standIn, channel, user } = await practice();
  const said = await play(`ref: /ref dice roll:"place PEF 1" faces:"6 6"
    ref: /ref dice roll:activation faces:"1 6"
    ref: /ref dice roll:"next mission" faces:"6"
    ana presses: Start campaign
    ana dm: abort; submit`);
  const board = standIn.messagesSeenBy(user("bo")).findLast(({ channelId }) => channelId === channel.id);
  for (const text of [textOf(board), said.to("ana")])
    expect(text).toMatch(/Mission 1 is over.*Patrol is a failure\.\*\* It was aborted\..*Mission 2: Defend/s);
});

test("a house that is down to two ships gathers at the convoy that one of them escorts", () => {
  const table = new Table({ Home: [...squadron("Alpha", 3), ...squadron("Beta", 3)] }).set(
    "campaign.mission",
    "convoy",
  );
  table.give([
    { kind: "deploy", force: "Alpha", box: "3-3" },
    { kind: "escort", force: "Beta" },
  ]);
  table.dice("activation", 1, 6).act({ kind: "start" });
  for (const ship of ["A1", "A2", "B1", "B2"]) table.set(`Home/${ship}.status`, "destroyed");
  expect(["Home/A3.box", "Home/B3.box", "convoy.box"].map((key) => table.fact(key))).toEqual(["1-1", "1-1", "1-1"]);
});

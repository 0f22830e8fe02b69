import { expect, test } from "vitest";
import { RAID } from "../battles/support.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const STARTED = `${TWO_HOUSES}${START}`;

test.each([
  ['key:Campaign.Winner value:"colos, espan"', "won by Colos and Espan", "Colos, Espan"],
  ["key:campaign.phase value:over", "with no winner", undefined],
])("/ref set %s publishes nothing until it is confirmed", async (options, words, winner) => {
  const { play, facts } = await startBot();
  await play(`${STARTED}!(not-referee) ana: /ref set ${options}`);
  const asked = await play(`ref: /ref set ${options} reason:"${"The club shuts. ".repeat(8)}"
    public sees campaign.phase = orders
    public sees no Espan.base`);
  expect(asked.to("ref")).toContain(words);
  expect(asked.of("public")).toEqual([]);
  expect((await play("ref presses: Confirm\npublic sees campaign.phase = over")).to("public")).toContain("club shuts");
  expect(facts("public")["campaign.winner"] ?? undefined).toBe(winner);
});

test("the winner of an ended campaign is corrected at once", async () => {
  const { play } = await startBot();
  await play(`${STARTED}ref: /campaign end\nref presses: Confirm
    ref: /ref set key:campaign.winner value:Colos
    public sees campaign.winner = Colos`);
});

test("a held seat goes to the computer only when that is confirmed, and an empty one at once", async () => {
  const { play } = await startBot();
  await play(`${STARTED}ana dm: submit\nbo dm: Fang: move A9\n!(not-referee) ana: /ref computer house:Colos`);
  const asked = await play(`ref: /ref computer house:Colos
    bo sees Colos/Raider 1.order = move A9
    public sees campaign.turn = 1`);
  expect(asked.to("ref")).toMatch(/bo will no longer play it.*may reveal the turn/);
  expect(asked.of("public")).toEqual([]);
  await play(`ref presses: Confirm\nbo sees no Colos.base\npublic sees campaign.turn = 2`);
  const empty = await play("ana: /leave\nref: /ref computer house:Espan");
  expect(empty.to("public")).toContain("handed **Espan** to the computer");
});

test("the referee's tap on Postpone asks first, also when one side has asked", async () => {
  const { play } = await startBot();
  await play(`${RAID}ana: /battle postpone
    ref: /ref desk
    ref presses: Postpone
    public sees battle 1.status = open
    ref presses: Confirm
    public sees battle 1.status = postponed`);
});

test("a referee who plays is warned before rewinding a reveal, and it is announced and logged", async () => {
  const { play } = await startBot();
  const HINDSIGHT = "who plays **Espan**, has seen what the other houses ordered";
  const rewind = async (user, turn) => {
    const asked = await play(`${user}: /ref rewind turn:${turn}`);
    const said = await play(`${user} presses: Confirm`);
    return [asked.to(user).includes("as with a peek"), said.to("public").includes(HINDSIGHT)];
  };
  await play(`${TWO_HOUSES}${START}ref: /ref add player:@ana`);
  expect(await rewind("ana", 1)).toEqual([false, false]);
  await play("ana: /ref reveal\n!(must-peek) ana: /ref undo");
  expect(await rewind("ref", 1)).toEqual([false, false]);
  await play("ana: /ref reveal");
  expect(await rewind("ana", 1)).toEqual([true, true]);
  await play("ref: /ref undo\nref presses: Confirm\npublic sees campaign.turn = 2");
  expect((await play("ref: /ref log")).to("ref")).toContain("reopened the orders while playing **Espan**");
  await play("ana: /campaign end\nana presses: Confirm");
  expect(await rewind("ana", 2)).toEqual([true, true]);
});

test("Reveal now names who is awaited, and a referee's /leave asks before it opens every secret", async () => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES}${START}ref: /ref add player:@ana\nana dm: submit\nref: /ref desk`);
  expect((await play("ref presses: Reveal now")).to("ref")).toContain("without waiting for Colos?");
  await play("bo dm: submit\n!(earlier-turn) ref presses: Confirm\npublic sees campaign.turn = 2");
  expect((await play("ana: /leave\nana sees no Colos.base")).to("ana")).toContain("see every house's secrets");
  await play("ana presses: Confirm\nana sees Colos.base = E17");
});

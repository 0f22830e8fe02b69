import { expect, test } from "vitest";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { ASSAULT, RAID } from "./support.ts";

const UNCONFIRMED = "is not confirmed, and silence does not settle it";
const STILL = "public sees battle 1.status = reported";
const DONE = "public sees battle 1.status = done";

test.each(["ask", "calculate"])("a report that takes a base goes to the referee after a week (%s)", async (late) => {
  const { play } = await startBot();
  const sent = await play(`${ASSAULT}ref: /ref rule name:late_battle value:${late}\nbo: /battle report winner:Colos`);
  expect(sent.to("ana")).toContain("silence does not confirm it");
  expect((await play("wait 5d")).messages).toEqual([]);
  expect((await play("wait 25h")).to("ana")).toContain("Reminder");
  expect((await play("wait 1d")).to("public")).toContain(UNCONFIRMED);
  await play(`wait 2d\nwait 30d\n${STILL}\nref: /battle confirm\npublic sees battle 1.winner = Colos`);
});

test("a report in which the base stands needs only a day's silence", async () => {
  const { play } = await startBot();
  await play(`${ASSAULT}bo: /battle report winner:Colos losses:"base stands"\nwait 25h\n${DONE}`);
});

test("a report that would end the campaign goes to the referee", async () => {
  const { play } = await startBot();
  await play(`${RAID}ref: /ref set key:Colos.ore value:400\nbo: /battle report winner:Colos`);
  expect((await play(`wait 25h\n${STILL}`)).to("public")).toContain(UNCONFIRMED);
  await play("ana: /battle confirm\npublic sees campaign.winner = Colos");
});

const REPORT = "bo: /battle report winner:Colos";

test.each([
  `ref: /ref extend by:21d battle:1\n${REPORT}`,
  `ref: /ref extend by:21d\n${REPORT}`,
  `${REPORT}\nref: /ref extend by:21d battle:1`,
])("no report stands before an extended battle's date, 7 + 21 days away: %j", async (lines) => {
  const { play } = await startBot();
  await play(`${RAID}${lines}\nwait 27d\nwait 23h\n${STILL}\nwait 2h\n${DONE}`);
});

test("more time for orders does not hold up that turn's reports", async () => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES}${START}ref: /ref deadline when:2d\nref: /ref extend by:3d
    ana dm: Miners: mine A5; submit
    bo dm: Fang: attack Espan miners at A5; submit
    ${REPORT}\nwait 25h\n${DONE}`);
});

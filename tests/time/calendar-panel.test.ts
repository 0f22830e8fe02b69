import { expect, test } from "vitest";
import { RAID } from "../battles/support.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";

const OPEN = "ref: /ref desk\nref presses: Calendar\n";

test.each([
  ["the setup", TWO_HOUSES],
  ["orders", `${TWO_HOUSES}${START}`],
  ["battles", RAID],
])("the desk's buttons set the whole calendar during %s", async (_, script) => {
  const { play, act } = await startBot();
  await play(script + OPEN);
  for (const [label, typed] of [
    ["Deadline", { when: "Sundays 20:00 London" }],
    ["Last turn", { value: "8" }],
    ["End date", { value: "28 June 22:00 London" }],
  ]) {
    await play(`ref presses: ${label}`);
    await act("ref", (standIn, ref) => standIn.submitModal(ref, typed));
  }
  await play("ref presses: Reveal at the deadline\npublic sees campaign.reveal = at_deadline");
  expect((await play(OPEN)).to("ref")).toMatch(
    /every Sunday at 20:00 London time\n.*at the deadline.*\n.*Last turn\*\*: 8\n.*2026-06-28 21:00 UTC/,
  );
  expect((await play("ana: /status")).to("ana")).toContain(
    script === TWO_HOUSES ? "ends after turn 8 at the latest" : "At most 7 more turns after this one",
  );
  await play("ref presses: Reveal when all are in\npublic sees campaign.reveal = when_ready");
});

test("a referee who has stepped down cannot use the calendar's old buttons", async () => {
  const { play } = await startBot();
  await play(`${TWO_HOUSES}${OPEN}ref: /ref add player:@cy\nref: /ref remove
    !(not-referee) ref presses: Last turn
    !(not-referee) ref presses: Reveal at the deadline`);
});

import { expect, test } from "vitest";
import { startBot } from "../support/table.ts";
import { RAID, STARTED } from "./table.ts";

test("a squadron ordered to A3 and then to A4: the receipt, the log and the reveal all say A4", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ana dm: Miners: mine A3`);
  const receipt = (await table.play("ana dm: Miners: mine A4; submit")).to("ana");
  const log = (await table.play("ref: /ref log house:Espan")).to("ref");
  const reveal = (await table.play("bo dm: submit")).to("public");
  for (const text of [receipt, reveal]) expect([text.includes("A4"), text.includes("A3")]).toEqual([true, false]);
  expect(log.match(/mine A\d/g)).toEqual(["mine A4", "mine A3"]);
});

test("the log says who changed what and why, a page at a time, and only to a referee", async () => {
  const table = await startBot();
  const sets = Array.from({ length: 13 }, (_, at) => `ref: /ref set key:Espan.ore value:${at + 1} reason:r${at + 1}`);
  await table.play(`${STARTED}${sets.join("\n")}\n!(not-referee) ana: /ref log\n!(not-referee) ana: /ref desk`);
  const first = (await table.play("ref: /ref log only:overrides")).to("ref");
  expect(first).toContain("ref set Espan.ore: 12 → **13**. Reason: “r13”");
  expect(first).not.toContain("“r1”");
  expect((await table.play("ref presses: Older")).to("ref")).toContain("Espan.ore: 0 → **1**. Reason: “r1”");
});

/** Ana plays Espan and referees. The twins differ only in Colos's secrets, and in what the other referee did there. */
async function seenByAna({ base, orders, ship, area, word }) {
  const table = await startBot();
  await table.play(`${STARTED.replace("base E17", `base ${base}`)}
    ref: /ref add player:@ana
    ref: /ref reveal
    ${orders.map((order) => `bo dm: ${order}`).join("\n")}
    ref: /ref whisper house:Colos text:${word}
    ref: /ref dice roll:"richness ${area}" faces:3
    ref: /ref ships house:Colos add:"${word} (60 pts, drive 15, hull 20)"
    ref: /ref orders house:Colos text:"Miner 2: mine ${area}"
    ref: /ref set key:"Colos/${ship}.area" value:${area} reason:${word}
    bo dm: ${ship}: move ${area}`);
  const { messages } = await table.play(`ana: /ref log
    ana: /ref log house:Colos
    ana: /ref log only:orders
    ana: /ref desk
    ana: /report turn:1
    !(must-peek) ana: /ref ships house:Colos remove:Sting
    !(must-peek) ana: /battle create houses:"Espan, Colos" at:A5
    !(must-peek) ana: /ref undo
    ana: /ref log
    ana: /ref rewind turn:1
    ana presses: Confirm`);
  return messages
    .filter(({ audience }) => audience === "public" || audience.name === "ana")
    .map(({ content, embeds, components }) => JSON.stringify([content, embeds.map((e) => e.description), components]))
    .map((text) => text.replace(/<t:\d+/g, ""));
}

test("no log, desk, preview or refusal tells a referee who plays anything of a rival's", async () => {
  const one = await seenByAna({ base: "E17", orders: ["Miner 1: mine A8"], ship: "Maul 1", area: "A2", word: "Kite" });
  const orders = ["Fang: patrol E3", "Miner 1: mine A1", "undo"];
  const other = await seenByAna({ base: "E9", orders, ship: "Wasp 3", area: "A5", word: "Rook" });
  expect(one.join()).toContain("changed a hidden fact");
  expect(one).toEqual(other);
}, 20_000);

test("an announcement and a whisper stay text, and a whisper reaches one house", async () => {
  const table = await startBot();
  const said = await table.play(`${STARTED}ref: /ref announce text:"**all** @everyone <@1>"`);
  expect(said.to("public")).toContain("\\*\\*all\\*\\* @\u200beveryone \\<@\u200b1\\>");
  const whispered = await table.play('ref: /ref whisper house:colos text:"# look [east](http://x)"');
  expect(whispered.to("bo")).toContain("\\# look \\[east\\]");
  expect(whispered.to("public") + whispered.to("ana")).toBe("");
  const reports = await table.play(
    "bo: /report turn:1\nana: /report turn:1\n!(not-referee) ana: /ref announce text:hi",
  );
  expect([reports.to("bo").includes("east"), reports.to("ana").includes("east")]).toEqual([true, false]);
});

test("the desk is reached from help and status, and its buttons lead out of each wait", async () => {
  const table = await startBot();
  await table.play(
    `${STARTED}ref: /ref deadline when:7d\nana dm: submit\nana: /status\n!(no-button) ana presses: Referee's desk`,
  );
  const desk = (await table.play("ref: /help\nref presses: Referee's desk")).to("ref");
  expect(desk).toMatch(/\*\*Colos\*\* \(bo\) has not submitted/);
  expect(desk).not.toMatch(/\*\*Espan\*\* \(ana\) has not/);
  await table.play(`ref presses: Extend a day
    ref presses: Pause
    ref: /ref desk
    ref presses: Resume
    ref presses: Reveal now
    public sees campaign.turn = 1
    ref presses: Confirm
    public sees campaign.turn = 2
    ${RAID}ana: /battle report winner:Espan
    ref: /status
    ref presses: Referee's desk
    ref presses: Let the report stand
    public sees battle 1.winner = Espan
    ref: /ref desk
    ref presses: Rewind
    ref presses: Turn 1
    ref presses: Confirm
    public sees campaign.turn = 1`);
  const [panel] = (await table.play("ref: /ref desk")).of("ref");
  const menu = panel.components.flatMap((row) => row.components).find(({ type }) => type === 3);
  await table.act("ref", (standIn, ref) => standIn.press(ref, panel, menu.custom_id, ["0"]));
  await table.act("ref", (standIn, ref) => standIn.submitModal(ref, { text: "Miners: mine A8" }));
  expect(table.facts("bo")["Colos/Miner 1.order"]).toBe("mine A8");
});

test("withdrawing faces does not tell a referee who plays whether a rival made that roll", async () => {
  const answers = [];
  for (const area of ["E3", "E4"]) {
    const table = await startBot();
    await table.play(`${STARTED}ref: /ref rule name:fog value:on
      ref: /ref add player:@ana
      ana: /ref dice roll:"patrol Colos E3" faces:12
      bo dm: Fang: patrol ${area}
      ref: /ref reveal`);
    const said = await table.play('ana: /ref dice roll:"patrol Colos E3" faces:none\nana: /ref undo');
    answers.push(said.to("ana") + said.to("public"));
  }
  expect(answers[0]).toBe(answers[1]);
});

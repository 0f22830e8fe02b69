import { expect, test } from "vitest";
import { hashOfSecret, sealedFace, secretFor } from "../../src/engine/dice.ts";
import { campaigns, journal, outbox } from "../../src/store/schema.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { rewindTo, SIEGE, STARTED, UNDO, withoutSeals } from "./table.ts";

const chartOf = (said) => said.of("ana").flatMap(({ files }) => files.map((file) => file.bytes.toString("base64")));

test("past a lost base and a victory, every fact and the standings are the earlier ones", async () => {
  const table = await startBot({ pictures: true });
  await table.play(`${STARTED}ana dm: Miners: mine A5\nref: /ref reveal\nbo dm: Fang: attack Espan base at E3`);
  const before = table.facts("ref");
  const standings = await table.play("ana: /standings");
  await table.play(`
    ref: /ref reveal
    ref: /battle report winner:Colos losses:"Dart 1 destroyed; Raider 1 damage 9"
    public sees campaign.winner = Colos
    public sees Colos.bases_destroyed = 1`);
  const ended = table.facts("ref");
  const said = await table.play(rewindTo(2));
  expect(table.facts("ref")).toEqual(before);
  const again = await table.play("ana: /standings");
  expect([again.to("ana"), chartOf(again)]).toEqual([standings.to("ana"), chartOf(standings)]);
  expect(said.to("public")).toContain("The end made every secret public");
  expect(said.to("bo")).toMatch(/Fang.*attack/i);
  expect((await table.play("bo: /report turn:2")).to("bo")).not.toMatch(/battle/i);

  await table.play(UNDO);
  expect(table.facts("ref")).toEqual(ended);
  expect((await table.play("bo: /report turn:2")).to("bo")).toContain("Battle 1");
});

test("after an end, played turns keep their dice and later turns have a secret that nobody has seen", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ana dm: Miners: mine A5\nref: /ref reveal`);
  const turnOne = table.facts("ref");
  const end = await table.play("ref: /campaign end\nref presses: Confirm");
  const [, published] = /secret was `(\w{64})`/.exec(end.to("public"));
  const rewound = await table.play(`${rewindTo(1)}ref: /ref reveal`);
  expect(table.facts("ref")).toEqual(turnOne);
  const last = await table.play("ref: /ref reveal\nref: /campaign end\nref presses: Confirm");
  const [, renewed] = /secret was `(\w{64})`/.exec(last.to("public"));
  expect(renewed).not.toBe(published);
  expect(rewound.to("public")).toContain(hashOfSecret(renewed));

  const { db } = table.testBot.service;
  const record = db.select().from(campaigns).get();
  const rolls = db
    .select()
    .from(journal)
    .all()
    .flatMap((entry) => entry.rolls);
  expect(new Set(rolls.map(({ turn }) => turn))).toEqual(new Set([1, 2]));
  for (const { turn, name, count, sides, face } of rolls) {
    expect(secretFor(record, turn)).toBe(turn === 1 ? published : renewed);
    expect(face).toBe(sealedFace(secretFor(record, turn), turn, name, count, sides));
  }
});

test("a turn that was ended unrevealed comes back with its orders", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ana dm: Miners: mine A5; submit
    ref: /campaign end\nref presses: Confirm
    ${rewindTo(1)}
    ana sees Espan/Miner 1.order = mine A5
    public sees Espan.submitted = no`);
  expect((await table.play("ana: /report turn:1")).to("ana")).not.toContain("is over");
});

test("an order form opened before a rewind is refused after it, with the reason", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ana: /orders\nana presses: Type orders\nref: /ref reveal\n${rewindTo(1)}`);
  const said = await table.act("ana", (standIn, ana) => standIn.submitModal(ana, { text: "Miners: mine A5" }));
  expect(said.to("ana")).toContain("before the referee rewound");
  expect(table.facts("ana")["Espan/Miner 1.order"]).toBe("hold");
});

test("a preview changes nothing, and its button dies when the campaign moves", async () => {
  const table = await startBot();
  const preview = await table.play(
    `${STARTED}ref: /ref reveal\nref: /ref rewind turn:1\npublic sees campaign.turn = 2`,
  );
  expect(preview.to("ref")).toContain("campaign.turn: 2 → **1**");
  const said = await table.play(
    "ana dm: Miners: mine A5\n!(moved-since-preview) ref presses: Confirm\npublic sees campaign.turn = 2",
  );
  expect(said.to("ref")).toContain("has moved since its preview");
  await table.play(
    "!(cannot-rewind-to) ref: /ref rewind turn:3\n!(cannot-rewind-to) ref: /ref rewind turn:0\n!(not-referee) ana: /ref rewind turn:1",
  );
});

test("the deadline starts afresh", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ref: /ref deadline when:7d
    ref: /ref reveal
    wait 6d
    ${rewindTo(1)}
    wait 6d
    public sees campaign.turn = 1
    wait 25h
    public sees campaign.turn = 2`);
});

test("reports of the undone future that never arrived are dropped, and earlier ones kept", async () => {
  const table = await startBot();
  await table.play(STARTED);
  table.standIn.closeDms(table.user("bo"));
  await table.play("ref: /ref reveal\nref: /ref reveal\nref: /ref reveal");
  const waiting = () =>
    table.testBot.service.db
      .select()
      .from(outbox)
      .all()
      .filter(({ notice, house }) => notice.kind === "news" && house === "Colos")
      .filter(({ parked }) => parked !== null)
      .map(({ notice }) => notice.scene.view.turn);
  expect(waiting()).toEqual([2, 3, 4]);
  await table.play(rewindTo(2));
  expect(waiting()).toEqual([2]);
});

test("an ended campaign stays ended under a newer one", async () => {
  const table = await startBot();
  await table.play(`${STARTED}${SIEGE}ref: /battle report winner:Colos\nref: /campaign new name:Next rules:asteroid`);
  const said = await table.play(
    `!(newer-campaign) ref: /ref rewind turn:1 campaign:"The Belt"\n!(newer-campaign) ref: /ref undo campaign:"The Belt"`,
  );
  expect(said.to("ref").match(/\*\*Next\*\* has been opened/g)).toHaveLength(2);
});

test("a computer house seals its old orders again, and the turn comes out the same", async () => {
  const table = await startBot();
  await table.play(`${TWO_HOUSES}ref: /ref computer house:Vega\n${START}ref: /ref reveal`);
  const first = table.facts("ref");
  await table.play(`${rewindTo(1)}public sees Vega.submitted = yes\npublic sees Espan.submitted = no`);
  await table.play(UNDO);
  expect(table.facts("ref")).toEqual(first);
  await table.play(`${rewindTo(1)}ana dm: submit\nbo dm: submit`);
  expect(withoutSeals(table.facts("ref"))).toEqual(withoutSeals(first));
});

test("a wrong face that a rewind brings back can be withdrawn", async () => {
  const table = await startBot();
  const said = await table.play(`${STARTED}ref: /ref dice roll:"richness A5" faces:6
    ana dm: Miners: mine A5; submit
    bo dm: submit
    public sees A5.richness = rich
    !(built-on) ref: /ref undo
    ${rewindTo(1)}
    ref: /ref dice roll:"richness A5" faces:none
    !(no-faces) ref: /ref dice roll:"richness A5" faces:none
    ${UNDO}
    ref: /ref dice roll:"richness A5" faces:none
    ref: /ref dice roll:"richness A5" faces:1
    ref: /ref reveal
    public sees A5.richness = poor`);
  expect(said.to("ref")).toContain("`faces:none`");
});

test("the missions campaign goes back a turn too", async () => {
  const table = await startBot();
  await table.play(`ref: /campaign new name:Patrol rules:missions
    ana: /join house:Espan
    ana sends: fleets/patrol.csv
    ref: /campaign start`);
  const before = table.facts("ref");
  await table.play("ref: /ref reveal");
  const after = table.facts("ref");
  expect(after).not.toEqual(before);
  await table.play(`ref: /ref desk\n${rewindTo(before["campaign.turn"])}`);
  expect(table.facts("ref")).toEqual(before);
  await table.play(`${UNDO}ref: /ref log`);
  expect(table.facts("ref")).toEqual(after);
  expect((await table.play("ref: /ref whisper house:Espan text:psst")).to("ana")).toContain("psst");
});

test("a house that has joined since keeps its seat, and enters the reopened turn as it first did", async () => {
  const table = await startBot();
  await table.play(`${STARTED}ref: /ref reveal
    ref: /ref seat house:Sigurd player:@cy
    cy: /status
    cy sends: fleets/sigurd.csv
    cy dm: base E10
    cy dm: Choir: move A5
    ref: /ref reveal
    ref: /ref seat house:Tardy player:@di
    di: /status
    di dm: base E1
    ${rewindTo(1)}
    public sees campaign.turn = 1
    cy sees Sigurd/Psalm 1.area = E10
    public sees Sigurd.ap = 0
    public sees no Tardy.ap
    di sees Tardy.base = E1
    ${UNDO}
    cy sees Sigurd/Psalm 1.area = A5
    ${rewindTo(1)}
    cy dm: Choir: move A4
    ref: /ref reveal
    cy sees Sigurd/Psalm 1.area = A4`);
});

import { join } from "node:path";
import Sqlite from "better-sqlite3";
import { expect, onTestFinished, test } from "vitest";
import { callerAt, startBelt, userIds } from "../../bench/speed/belt.ts";
import { likenessOf } from "../../src/discord/history.ts";
import { paginate } from "../../src/discord/pages.ts";
import { draftOf } from "../../src/engine/campaign.ts";
import { act, decideAhead, decideFor } from "../../src/service/act.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { Outbox, postsOf } from "../../src/service/mail/delivery.ts";
import { changeOrders, readText } from "../../src/service/orders.ts";
import { Service } from "../../src/service/service.ts";
import { tick } from "../../src/service/time/tick.ts";
import { clockOf, saveClock, saveDeadline } from "../../src/store/deadlines.ts";
import { enterFaces } from "../../src/store/history.ts";
import { seatsOfUser, updateUser, userRecord } from "../../src/store/people.ts";
import { scratchFolder } from "../support/table.ts";

const PLACE = { guildId: "1", channelId: "2" };

function belt() {
  const databasePath = join(scratchFolder(), "bot.db");
  const service = new Service({ databasePath, skipPicture: () => Buffer.alloc(1) });
  const id = startBelt(service, { place: PLACE, userIds: userIds(3), ships: 5 });
  const disk = new Sqlite(databasePath, { readonly: true });
  onTestFinished(() => {
    disk.close();
    service.close();
  });
  const open = () => loadCampaign(service, id);
  return {
    service,
    open,
    order(seat, text) {
      const caller = callerAt(service, PLACE, userIds(3)[seat]);
      changeOrders(open(), caller, readText(open(), open().world.campaign.houses[seat], text));
    },
    housesOnDisk: () => disk.prepare("SELECT house FROM drafts ORDER BY house").pluck().all(),
    housesInMemory: () => open().world.drafts.map(({ house }) => house),
  };
}

const fail = () => {
  throw new Error("no");
};

test("what is rolled back is forgotten, also when only the inner part of a transaction is", () => {
  const { service, open, order } = belt();
  service.commit(() => {
    order(0, "Red: patrol E4");
    const reveal = () => {
      order(0, "Red: patrol E2");
      act(open(), { userId: null }, { kind: "reveal" });
      expect(open().world.campaign.turn).toBe(2);
      fail();
    };
    expect(() => service.commit(reveal)).toThrow("no");
  });
  expect(open().world.campaign.turn).toBe(1);
  expect(draftOf(open().world, "House A").orders).toMatchObject([{ order: { area: "E4" } }]);
});

test("a row that any statement changes is read again, under its old key and its new one", () => {
  const { service, open } = belt();
  const housesOf = (userId) => seatsOfUser(service.db, userId).map(({ house }) => house);
  expect([housesOf("100"), housesOf("999"), open().seats[0].userId]).toEqual([["House A"], [], "100"]);
  service.db.$client.exec("UPDATE seats SET user_id = '999' WHERE user_id = '100'");
  expect([housesOf("100"), housesOf("999"), open().seats[0].userId]).toEqual([[], ["House A"], "999"]);
  service.db.$client.exec("DELETE FROM campaigns");
  expect(housesOf("999")).toEqual([]);
  expect(open).toThrow("campaign-gone");
});

test("an order given from an older copy of the campaign hides nobody else's", () => {
  const { open, order, housesInMemory } = belt();
  const older = open();
  order(1, "Red: patrol E4");
  act(older, { userId: null }, { ...readText(older, "House A", "Red: patrol E2"), house: "House A" });
  expect(housesInMemory()).toEqual(["House A", "House B"]);
});

test("orders that share a commit are on disk before any is answered, and one that fails takes no other with it", async () => {
  const { service, order, housesOnDisk, housesInMemory } = belt();
  const outcomes = await Promise.allSettled(
    [0, 1, 2].map((seat) =>
      service
        .commitTogether(() => {
          order(seat, "Red: patrol E4");
          expect(housesOnDisk()).toEqual([]);
          if (seat === 1) fail();
        })
        .then(housesOnDisk),
    ),
  );
  const both = ["House A", "House C"];
  expect(outcomes.map(({ value, reason }) => value ?? reason.message)).toEqual([both, "no", both]);
  expect(housesInMemory()).toEqual(both);
});

test("if the disk fails partway through a shared commit, none of its orders is answered or kept", async () => {
  const { service, order, housesOnDisk, housesInMemory } = belt();
  const sqlite = service.db.$client;
  sqlite.pragma(`max_page_count = ${sqlite.pragma("page_count", { simple: true }) + 5}`);
  const outcomes = await Promise.allSettled([
    service.commitTogether(() => order(0, "Red: patrol E4")),
    service.commitTogether(() => sqlite.exec("INSERT INTO practice_notes VALUES ('big', zeroblob(1000000))")),
    service.commitTogether(() => order(2, "Red: patrol E4")),
  ]);
  expect(outcomes.map(({ reason }) => reason?.code)).toEqual(Array(3).fill("SQLITE_FULL"));
  expect([housesOnDisk(), housesInMemory()]).toEqual([[], []]);
});

test.for([
  ["a deadline", (service) => tick(service)],
  ["a command", (service, open) => service.once("1", () => act(open(), { userId: null }, { kind: "reveal" }))],
])("%s does not overtake an order that waits for a shared commit", async ([, reveal]) => {
  const { service, open, order } = belt();
  saveDeadline(service.db, { campaignId: open().id, key: "orders 1 orders", dueAt: 1, wakeAt: 1, passed: false });
  await Promise.all([service.commitTogether(() => order(0, "Red: patrol E4")), reveal(service, open)]);
  const { turn, game } = open().world.campaign;
  expect(turn).toBe(2);
  expect(game.houses[0].lastOrders).toContainEqual(
    expect.objectContaining({ order: expect.objectContaining({ kind: "patrol", area: "E4" }) }),
  );
});

test("what undo goes back to is whole when it is read from the disk", () => {
  const { service, open, order } = belt();
  for (const text of ["Red: patrol E4; Blue: patrol E2; Gold: patrol E5", "Red: patrol E1"]) order(0, text);
  service.db.$client.exec("UPDATE drafts SET house = house");
  const { orders, before } = draftOf(open().world, "House A");
  const brief = ({ ships, order }) => `${ships} ${order.area}`;
  expect(orders.map(brief)).toEqual(["Kite 2 E2", "Kite 3 E5", "Kite 1 E1"]);
  expect(before.map(brief)).toEqual(["Kite 1 E4", "Kite 2 E2", "Kite 3 E5"]);
});

test("a prepared write keeps a column that is left out, and empties one that is null", () => {
  const { service, open } = belt();
  const { db } = service;
  updateUser(db, "7", { dmChannelId: "8", chosenOn: 3 });
  updateUser(db, "7", { dmChannelId: undefined, chosenOn: 4 });
  expect(userRecord(db, "7")).toMatchObject({ dmChannelId: "8", chosenOn: 4 });
  updateUser(db, "7", { dmChannelId: "9", chosenOn: null });
  expect(userRecord(db, "7")).toMatchObject({ dmChannelId: "9", chosenOn: null });

  const campaignId = open().id;
  saveClock(db, { campaignId, schedule: { kind: "span", ms: 5 }, pausedAt: null });
  expect(clockOf(db, campaignId).schedule).toEqual({ kind: "span", ms: 5 });
  saveClock(db, { campaignId, schedule: null, pausedAt: null });
  expect(db.$client.prepare("SELECT typeof(schedule) FROM clocks").pluck().get()).toBe("null");
});

test("an action that was decided ahead is decided again if an order or a die has come in since", () => {
  const { service, open, order } = belt();
  const reveal = { kind: "reveal" };
  const revealAfter = (meanwhile) => {
    decideAhead(open(), reveal);
    meanwhile();
    return decideFor(open(), reveal);
  };
  const { world, rolls } = revealAfter(() => order(0, "Red: patrol E4; Miners: mine A2"));
  expect(world.campaign.game.houses[0].lastOrders).toContainEqual(
    expect.objectContaining({ order: expect.objectContaining({ kind: "patrol", area: "E4" }) }),
  );
  const [{ name, entered }] = rolls;
  expect(entered).toBe(false);
  expect(revealAfter(() => enterFaces(service.db, open().id, name, [1])).rolls[0]).toMatchObject({
    entered: true,
    face: 1,
  });
});

test("a chronicle's book stays out of the outbox, and after a restart its message is still known and is written again", async () => {
  const { service, open } = belt();
  const { id } = open();
  act(open(), { userId: null }, { kind: "end" });
  const rowId = service.db.$client.prepare("SELECT id FROM outbox WHERE notice ->> 'kind' = 'chronicle'").pluck().get();
  const wordsOf = ({ notice }) => postsOf(notice).flatMap(paginate).map(likenessOf);
  const bookOf = ({ notice }) => `${postsOf(notice)[0].files[0].content}`;

  const first = new Outbox(service);
  await first.writeChronicle(rowId, id);
  const sent = first.queued(rowId);
  expect(bookOf(sent)).toContain("The chronicle of");
  expect(service.db.$client.prepare("SELECT notice FROM outbox").pluck().all().join()).not.toContain(
    "The chronicle of",
  );

  const restarted = new Outbox(service);
  expect(restarted.queued(rowId).notice.kind).toBe("chronicle");
  expect(wordsOf(restarted.queued(rowId))).toEqual(wordsOf(sent));
  await restarted.writeChronicle(rowId, id);
  expect(bookOf(restarted.queued(rowId))).toBe(bookOf(sent));
});

test("a damaged entry of the journal does not hold up a deadline", async () => {
  const { service, open } = belt();
  saveDeadline(service.db, { campaignId: open().id, key: "orders 1 orders", dueAt: 1, wakeAt: 1, passed: false });
  saveClock(service.db, { campaignId: open().id, schedule: { kind: "span", ms: 86_400_000 }, pausedAt: null });
  service.db.$client.exec("UPDATE journal SET action = '{'");
  await tick(service);
  expect(open().world.campaign.turn).toBe(2);
});

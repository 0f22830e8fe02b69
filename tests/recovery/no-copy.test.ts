import { once } from "node:events";
import { copyFileSync } from "node:fs";
import { expect, test } from "vitest";
import { CopyCheck } from "../../src/discord/catch-up/copy-check.ts";
import { messagesAfter } from "../../src/discord/history.ts";
import { UserNames } from "../../src/discord/user-names.ts";
import { forgetServer } from "../../src/service/data/erase.ts";
import { storedCampaign } from "../../src/service/loaded-campaign.ts";
import { announce, mailReferees } from "../../src/service/mail/mail.ts";
import { Service } from "../../src/service/service.ts";
import { backUp } from "../../src/store/backups/copy.ts";
import { HOUR, underWay, watchLog } from "../outages/support.ts";

const OPEN = "ref: /campaign new name:First rules:asteroid\n!(not-seated) ref dm: hello";

/** A campaign with all of its marks saved. */
async function atRest(script = "") {
  const t = await underWay(`${OPEN}\n${script}`);
  await t.testBot.restart();
  return {
    ...t,
    restores: () => t.sql("SELECT count(*) FROM restores").pluck().get(),
    /** As the clock sends it, with no request behind it. */
    async send(mail, text, id = 1) {
      const { service, bot } = t.testBot;
      service.commit(() => mail(storedCampaign(service, id), { text }));
      await bot.idle();
    },
    whileDown(work) {
      const service = new Service({ databasePath: t.databasePath, now: () => t.runner.clock.now });
      work(service, (query) => service.db.$client.exec(query));
      service.close();
    },
    start: async () => (await t.up()).idle(),
  };
}

test("a kill as a campaign opens in the channel of a deleted one is not taken for a copy", async () => {
  const t = await atRest("ana: /join house:Espan\nref: /campaign delete\nref presses: Confirm");
  await t.crashAfter(async () => {
    await t.play("ref: /campaign new name:Second rules:asteroid");
    t.pass(1000);
    await t.send(announce, "News", 2);
  });
  await t.start();
  expect([t.restores(), t.posted(t.channel, "News").length]).toEqual([0, 1]);
});

test("a backup of the last hour is restored once, though a kill follows", async () => {
  const t = await atRest();
  backUp(t.databasePath, `${t.databasePath}.copy`);
  for (const text of ["One", "Two", "Three"]) await t.send(announce, text);
  await t.down();
  copyFileSync(`${t.databasePath}.copy`, t.databasePath);
  const started = t.up();
  t.pass(1000);
  await t.crashAfter(async () => {
    await (await started).idle();
    t.pass(1000);
    await t.send(announce, "Four");
  });
  await t.start();
  expect(t.restores()).toBe(1);
});

test.for([
  ["right", 0],
  ["an hour behind", HOUR],
])("nor is mail that arrived as a request withdrew it, with a clock that is %s", async ([, behind]) => {
  const t = await atRest();
  t.pass(1000);
  await t.crashAfter(() => t.send(mailReferees, "Undone"));
  t.whileDown((_, run) =>
    run(`DELETE FROM outbox; UPDATE handled SET at = at - ${behind}; UPDATE journal SET at = at - ${behind}`),
  );
  await t.start();
  expect(t.restores()).toBe(0);
});

test("nor is mail that the forget command withdrew after a kill", async () => {
  const t = await atRest("ref in away/hall: /campaign new name:Second rules:asteroid");
  t.pass(HOUR);
  await t.crashAfter(() => t.send(mailReferees, "A reminder", 2));
  t.pass(HOUR);
  t.whileDown((service) => service.commit(() => forgetServer(service, t.standIn.channel("away", "hall").guildId)));
  await t.start();
  expect([t.restores(), t.posted("ref", "A reminder").length]).toEqual([0, 1]);
});

test("nor is the last post of a deleted campaign, once a quiet month has outlasted the record of the request", async () => {
  const t = await atRest("ref: /campaign end\nref presses: Confirm\nref: /campaign new name:Second rules:asteroid");
  t.pass(HOUR);
  await t.send(announce, "A late chronicle");
  await t.play("ref dm: /campaign delete campaign:First\nref presses: Confirm");
  t.pass(31 * 24 * HOUR);
  await t.testBot.restart();
  await t.testBot.restart();
  expect([t.restores(), t.sql("SELECT count(*) FROM handled").pluck().get()]).toEqual([0, 0]);
});

test("nor are the pages of a notice that an upgrade has shortened", async () => {
  const t = await atRest();
  t.pass(HOUR);
  await t.crashAfter(() => t.send(announce, "Long news.\n".repeat(400)));
  t.whileDown((_, run) => run("UPDATE outbox SET notice = json_set(notice, '$.post.text', 'Short news.')"));
  await t.start();
  expect([t.restores(), t.posted(t.channel, "Long news").length]).toEqual([0, 3]);
});

test("nor is a notice that is sent again in new words before the DMs beside it are read", async () => {
  const t = await atRest();
  const { service, bot } = t.testBot;
  const check = new CopyCheck(service, bot.client, new UserNames(service, bot.client.rest));
  const inspect = async () =>
    check.inspect(
      { userId: t.user("ref").id },
      await messagesAfter(bot.client.rest, t.standIn.dm(t.user("ref")).id, "0"),
    );
  await t.crashAfter(async () => {
    t.pass(1000);
    await t.send(mailReferees, "Old words");
    t.standIn.stallGateway();
    await t.say("ref", "hello");
    check.begin();
    await inspect();
    await bot.client.rest.post(`/channels/${t.standIn.dm(t.user("ref")).id}/messages`, {
      body: { content: "New words", allowed_mentions: { parse: [] } },
    });
    await inspect();
    expect(t.restores()).toBe(0);
    t.standIn.dropGateway({ resumable: true });
  });
  await t.up();
});

test("nor are answers in the channel, a move, a rewind or /forget, after a new session or a restart", async () => {
  watchLog();
  const t = await underWay();
  for (const script of [
    'ana: /story text:"A long night"\nana: /combat start rules:knights\n!(no-campaign-of-yours) zed dm: hello',
    "ref: /ref reveal\nref: /ref rewind turn:1\nref presses: Confirm\nbo: /forget\nbo presses: Confirm",
    "ref in home/annex: /campaign move\nzed: /campaign new name:Second rules:asteroid",
  ]) {
    await t.play(`${script}\nwait 1h\nana: /roll dice:2d6`);
    const session = once(t.testBot.bot.gateway, "session");
    t.standIn.dropGateway({ resumable: false });
    await session;
    await t.testBot.bot.idle();
    await t.testBot.restart();
  }
  expect(t.sql("SELECT count(*) FROM restores").pluck().get()).toBe(0);
});

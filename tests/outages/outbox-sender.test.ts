import { EventEmitter } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { OutboxSender } from "../../src/discord/delivery/outbox-sender.ts";
import { UserNames } from "../../src/discord/user-names.ts";
import { mailAnswer, mailReferees } from "../../src/service/mail/mail.ts";
import { IN_MEMORY, Service } from "../../src/service/service.ts";
import { until } from "./support.ts";

/** A paced sender with 200 reports to send, of which the first fails once. */
function rush() {
  const service = new Service({ databasePath: IN_MEMORY });
  const sent = [];
  let requests = 0;
  async function post(_route, { body }) {
    if (body.recipient_id) return { id: body.recipient_id };
    if (++requests === 1) throw new Error("no answer");
    return { id: String(sent.push(body.content)) };
  }
  const client = { rest: { post, get: async () => [] }, user: { id: "1" }, ws: new EventEmitter() };
  const sender = new OutboxSender(
    service,
    Object.assign(new EventEmitter(), client),
    new UserNames(service, client.rest),
    true,
  );
  sender.start();
  onTestFinished(async () => {
    await sender.stop(Promise.resolve());
    service.close();
  });
  const referees = Array.from({ length: 200 }, (_, i) => ({ userId: String(100 + i), takesDms: true }));
  service.commit(() => mailReferees({ service, referees }, { text: "report" }));
  return { service, sender, sent };
}

test("an answer waits neither for its lane's pause nor for other people's reports", async () => {
  const { service, sent } = rush();
  await until("the second report", () => sent.length > 0);
  const before = sent.length;
  service.commit(() => mailAnswer(service, "100", { kind: "post", post: { text: "receipt" } }));
  await until("the receipt", () => sent.includes("receipt"));
  expect(sent.indexOf("receipt") - before).toBeLessThan(5);
});

test("a sender that is stopped with lanes still waiting comes to rest, and keeps their notices", async () => {
  const { service, sender, sent } = rush();
  await until("the second report", () => sent.length > 0);
  await sender.stop(Promise.resolve());
  let isIdle = false;
  sender.idle().then(() => {
    isIdle = true;
  });
  await expect.poll(() => isIdle, { timeout: 5000 }).toBe(true);
  expect(service.db.$client.prepare("SELECT count(*) FROM outbox").pluck().get()).toBe(200 - sent.length);
});

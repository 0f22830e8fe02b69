import { EventEmitter } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { Courier } from "../../src/discord/delivery/courier.ts";
import { mailAnswer, mailReferees } from "../../src/service/mail/mail.ts";
import { IN_MEMORY, Service } from "../../src/service/service.ts";
import { until } from "./support.ts";

/** A paced courier with 200 reports to send, of which the first fails once. */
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
  const courier = new Courier(service, Object.assign(new EventEmitter(), client), true);
  courier.start();
  onTestFinished(async () => {
    await courier.stop(Promise.resolve());
    service.close();
  });
  const referees = Array.from({ length: 200 }, (_, i) => ({ userId: String(100 + i) }));
  service.commit(() => mailReferees({ service, referees }, { text: "report" }));
  return { service, courier, sent };
}

test("an answer waits neither for its lane's pause nor for other people's reports", async () => {
  const { service, sent } = rush();
  await until("the second report", () => sent.length > 0);
  const before = sent.length;
  service.commit(() => mailAnswer(service, "100", { kind: "post", post: { text: "receipt" } }));
  await until("the receipt", () => sent.includes("receipt"));
  expect(sent.indexOf("receipt") - before).toBeLessThan(5);
});

test("a courier that is stopped with lanes still waiting comes to rest, and keeps their letters", async () => {
  const { service, courier, sent } = rush();
  await until("the second report", () => sent.length > 0);
  await courier.stop(Promise.resolve());
  let isIdle = false;
  courier.idle().then(() => {
    isIdle = true;
  });
  await expect.poll(() => isIdle, { timeout: 5000 }).toBe(true);
  expect(service.db.$client.prepare("SELECT count(*) FROM outbox").pluck().get()).toBe(200 - sent.length);
});

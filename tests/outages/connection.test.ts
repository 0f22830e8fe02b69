import { expect, onTestFinished, test, vi } from "vitest";
import { Bot } from "../../src/discord/bot.ts";
import { textOf } from "../../src/practice/standin/standin.ts";
import { START, startBot, TWO_HOUSES } from "../support/table.ts";
import { HOUR, underWay, until, watchLog } from "./support.ts";

function skipAhead(ms) {
  if (!vi.isFakeTimers()) vi.useFakeTimers({ toFake: ["Date"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  vi.setSystemTime(Date.now() + ms);
}

const isRegistration = ({ method, path }) => method === "PUT" && path.endsWith("/commands");

test("when the resume host answers 503, the log says so, and a new session brings the missed order", async () => {
  const logged = watchLog();
  const t = await underWay();
  t.standIn.hostsDown = ["resume"];
  t.standIn.dropGateway({ resumable: true });
  await until("the log", () => logged("connection to Discord is lost").length);
  await t.say("ana", "Alpha: patrol E4");
  skipAhead(16_000);
  await until("the receipt", () => t.posted("ana", "Turn 1 orders").length, 15_000);
  expect(t.facts("ana")["Espan/Dart 1.order"]).toBe("patrol E4");
  expect(logged("connection to Discord is lost")).toHaveLength(1);
  expect(logged("connected to Discord again")).toHaveLength(1);
});

test("no deadline falls while the connection is silently dead, so a DM that was sent in time counts", async () => {
  watchLog();
  const t = await underWay(TWO_HOUSES.replace("rules:asteroid", "rules:asteroid deadline:2d") + START);
  t.standIn.stallGateway();
  await t.say("ana", "Alpha: move E4");
  t.pass(49 * HOUR);
  const asked = vi.spyOn(t.testBot.bot.client.ws._ws, "send");
  const ticked = t.testBot.bot.tick();
  await until("the heartbeat", () => asked.mock.calls.length);
  t.standIn.dropGateway({ resumable: true });
  await ticked;
  expect(t.facts("ana")["campaign.turn"]).toBe(1);
  await until("the receipt", () => t.posted("ana", "Turn 1 orders").length, 15_000);
  await until("the gateway", () => t.testBot.bot.isConnected);
  await t.play("wait 1m\npublic sees campaign.turn = 2\nana sees Espan/Dart 1.area = E4");
});

test("a late answer to the heartbeat counts for what was due when it was sent, and a stop does not wait for one", async () => {
  const t = await underWay(TWO_HOUSES.replace("rules:asteroid", "rules:asteroid deadline:2d") + START);
  const { bot } = t.testBot;
  const sockets = bot.client.ws._ws;
  const asked = vi.spyOn(sockets, "send").mockResolvedValue();
  t.pass(47.9 * HOUR);
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
  const ticked = bot.tick();
  await until("the heartbeat", () => asked.mock.calls.length);
  t.pass(HOUR);
  vi.advanceTimersByTime(45_000);
  vi.useRealTimers();
  sockets.emit("heartbeat", { shardId: 0, heartbeatAt: Date.now(), latency: 45_000 });
  await ticked;
  expect([t.facts("ana")["campaign.turn"], t.posted("ana", "Reminder").length]).toEqual([1, 1]);

  const unanswered = bot.tick();
  await until("the next heartbeat", () => asked.mock.calls.length > 1);
  await t.testBot.restart(() => unanswered);
  await t.play("wait 1m\npublic sees campaign.turn = 2");
});

test("while the whole gateway is down the log repeats it every ten minutes, and a stop is no lost connection", async () => {
  const logged = watchLog();
  const { standIn, testBot } = await startBot();
  standIn.hostsDown = ["resume", "identify"];
  standIn.dropGateway({ resumable: true });
  await until("the log", () => logged("is lost").length === 1);
  skipAhead(11 * 60_000);
  await until("the reminder", () => logged("is lost").length === 2, 15_000);
  standIn.hostsDown = [];
  await until("the gateway", () => testBot.bot.isConnected, 15_000);
  await testBot.bot.stop();
  expect(logged("is lost")).toHaveLength(2);
});

test("a 503 for the list of commands leaves the bot running, and it tries again", async () => {
  const logged = watchLog();
  const t = await underWay();
  await t.testBot.restart(async () =>
    t.standIn.injectFaults((request) => (isRegistration(request) ? "503" : undefined)),
  );
  await t.play("ana dm: Alpha: patrol E4");
  expect(logged("could not be registered")[0]).toMatchObject({ status: 503 });
  t.standIn.injectFaults(undefined);
  await until("the list", () => logged("commands are registered").length, 15_000);
  expect(t.standIn.requests.findLast(isRegistration).status).toBe(200);
});

test("the entry-point command of an application with Activities is kept", async () => {
  const { standIn, testBot } = await startBot({ onDisk: true });
  standIn.requests.length = 0;
  await testBot.restart(async () => standIn.setPortal({ hasActivity: true }));
  expect(standIn.requests.filter(isRegistration).map(({ status }) => status)).toEqual([400, 200]);
});

test("a 503 at the login is put down to Discord, and not to the token", async () => {
  const { standIn, testBot } = await startBot();
  standIn.injectFaults(() => "503");
  const { token, apiUrl } = standIn;
  const { message } = await Bot.start({ token, apiUrl }, () => testBot.service).catch((error) => error);
  expect(message).toMatch(/\(503\): Discord is in trouble/);
  expect(message).not.toMatch(/token/i);
});

test.each(["/callback", "@original"])("an answer whose socket is closed at %s is sent again", async (end) => {
  const t = await underWay();
  let closed = 0;
  t.standIn.injectFaults(({ path }) => (path.endsWith(end) && closed++ === 0 ? "closed-socket" : undefined));
  const said = await t.play('ana: /orders text:"Alpha: patrol E4"');
  expect(closed).toBe(2);
  expect(said.messages.map(textOf)).toEqual([expect.stringContaining("Turn 1 orders")]);
});

test("a preview or a look whose answer is lost does not say that it counts", async () => {
  watchLog();
  const t = await underWay();
  await t.play("ana dm: submit\nbo dm: submit");
  t.standIn.injectFaults(({ path }) => (path.endsWith("@original") ? "closed-socket" : undefined));
  const dm = t.standIn.dm(t.user("ref"));
  for (const [place, name, options] of [
    [t.channel, "ref rewind", { turn: 1 }],
    [t.channel, "status", {}],
    [dm, "campaign delete", { campaign: "The Belt" }],
  ]) {
    const said = await t.act("ref", (standIn, ref) => standIn.command(ref, place, name, options));
    expect(said.to("ref"), name).toMatch(/^⚠️ I could not show you my whole answer, and nothing has changed/);
  }
});

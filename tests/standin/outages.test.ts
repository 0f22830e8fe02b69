import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Events, GatewayIntentBits, SnowflakeUtil } from "discord.js";
import { expect, onTestFinished, test, vi } from "vitest";
import { WebSocket } from "ws";
import { button, clientOf, logIn, row, setTable } from "./table.ts";

test.each([
  [true, Events.ShardResume, ["during", "after"]],
  [false, Events.ShardReady, ["after"]],
])("after a drop with resumable %s, the bot hears what Discord would replay", async (resumable, back, expected) => {
  const { standIn, client, ana } = await setTable();
  const heard = [];
  client.on(Events.MessageCreate, ({ content }) => heard.push(content));
  standIn.dropGateway({ resumable });
  await standIn.say(ana, "during");
  await once(client, back);
  await standIn.say(ana, "after");
  await standIn.flush();
  expect(heard).toEqual(expected);
});

test("a new client finds in the history what was sent while none was there", async () => {
  const { standIn, client, ana } = await setTable();
  await client.destroy();
  await standIn.say(ana, "submit");
  const dm = await (await logIn(standIn)).users.createDM(ana.id);
  expect((await dm.messages.fetch()).map(({ content }) => content)).toEqual(["submit"]);
});

test.each([
  ["429", {}, 1],
  ["500", {}, 1],
  ["lost-answer", {}, 2],
  ["lost-answer", { nonce: "1", enforceNonce: true }, 1],
])("the client retries after %s with %o, leaving %i", async (fault, options, count) => {
  const { standIn, ana, room } = await setTable();
  const faults = [fault];
  standIn.injectFaults(() => faults.pop());
  await room.send({ content: "Reveal", ...options });
  expect(standIn.messagesSeenBy(ana)).toHaveLength(count);
  expect(standIn.requests.filter(({ path }) => path === `/channels/${room.id}/messages`)).toHaveLength(2);
});

test("a retried acknowledgement is refused, but is no violation", async () => {
  const { standIn, ping, last } = await setTable();
  const faults = ["lost-answer"];
  standIn.injectFaults(() => faults.pop());
  await expect((await ping()).reply("Once")).rejects.toMatchObject({ code: 40060 });
  expect([last().content, standIn.violations]).toEqual(["Once", []]);
});

test("a wrong token and a privileged intent are refused", async () => {
  const { standIn } = await setTable();
  await expect(clientOf(standIn).login("wrong")).rejects.toMatchObject({ code: "TokenInvalid" });
  await expect(clientOf(standIn, [GatewayIntentBits.MessageContent]).login(standIn.token)).rejects.toThrow(
    "disallowed intents",
  );
  const socket = new WebSocket(standIn.apiUrl.replace("http", "ws"));
  await once(socket, "open");
  socket.send(JSON.stringify({ op: 2, d: { token: "wrong", intents: 1 } }));
  expect((await once(socket, "close"))[0]).toBe(4004);
});

test("another site's page reaches neither REST nor the gateway", async () => {
  const { standIn } = await setTable();
  const status = async (headers) => {
    const request = get(`${standIn.apiUrl}/v10/gateway/bot`, {
      headers: { authorization: `Bot ${standIn.token}`, ...headers },
    });
    return (await once(request, "response"))[0].resume().statusCode;
  };
  expect([
    await status({}),
    await status({ host: "other.test" }),
    await status({ origin: "http://other.test" }),
  ]).toEqual([200, 403, 403]);
  await expect(
    once(new WebSocket(standIn.apiUrl.replace("http", "ws"), { origin: "http://other.test" }), "open"),
  ).rejects.toThrow("403");
});

test("ids rise with the clock, and an action's id is the same whatever the bot sent", async () => {
  const play = async (replies) => {
    const { standIn, clock, ana, channel, room } = await setTable();
    const [actions, all] = [[], []];
    for (const step of [0, 0, 1000, -5000]) {
      clock.time += step;
      for (let n = 0; n < replies; n++) all.push((await room.send("a")).id);
      actions.push((await standIn.say(ana, "a")).id);
      all.push(actions.at(-1));
    }
    expect(all.every((id, at) => at === 0 || BigInt(id) > BigInt(all[at - 1]))).toBe(true);
    return [ana.id, channel.id, ...actions];
  };
  const quiet = await play(0);
  expect(await play(3)).toEqual(quiet);
  expect(SnowflakeUtil.timestampFrom(quiet[4])).toBe(Date.UTC(2030, 0, 1, 0, 0, 1));
});

test("a saved world goes on: messages, files, buttons and ids", async () => {
  const before = await setTable();
  const sent = await before.room.send({
    components: [row(button("go"))],
    files: [{ name: "a.txt", attachment: Buffer.from("kept") }],
  });
  const { standIn, ana, heard, last } = await setTable(JSON.parse(JSON.stringify(before.standIn.save())));
  expect(last().files[0].url).toContain(new URL(standIn.apiUrl).origin);
  expect(await (await fetch(last().files[0].url)).text()).toBe("kept");
  const it = await heard(() => standIn.press(ana, last(), "go"));
  expect([it.message.id, BigInt(it.id) > BigInt(sent.id)]).toEqual([sent.id, true]);
});

test("bodies are checked against the OpenAPI file that the environment names", async () => {
  const { standIn, room } = await setTable();
  const folder = await mkdtemp(join(tmpdir(), "openapi-"));
  onTestFinished(() => vi.unstubAllEnvs() && rm(folder, { recursive: true }));
  const schema = { type: "object", properties: { content: { const: "allowed" } } };
  const post = { requestBody: { content: { "application/json": { schema } } } };
  writeFileSync(join(folder, "api.json"), JSON.stringify({ paths: { "/channels/{channel_id}/messages": { post } } }));
  vi.stubEnv("DISCORD_OPENAPI_FILE", join(folder, "api.json"));
  await room.send("allowed");
  await expect(room.send("other")).rejects.toMatchObject({ code: 50035 });
  expect(standIn.violations).toEqual([expect.stringContaining("OpenAPI")]);
});

import { once } from "node:events";
import { get } from "node:http";
import { expect, test } from "vitest";
import { WebSocket } from "ws";
import { servePage } from "../../src/practice/page/server.ts";
import { setPractice } from "./practice.ts";

const post = (url, user, body, type = "application/json") =>
  fetch(`${url}/act?user=${user.id}`, {
    method: "POST",
    headers: { "content-type": type },
    body: typeof body === "string" ? body : JSON.stringify(body),
  });

test("other hosts and origins are refused, and the page may load only its own files", async () => {
  const { url, options } = await setPractice();
  const status = async (headers) => (await once(get(url, { headers }), "response"))[0].resume().statusCode;
  const { port } = new URL(url);
  expect([await status({ origin: url }), await status({ host: `localhost:${port}` })]).toEqual([200, 200]);
  for (const headers of [{ host: `other.test:${port}` }, { origin: "http://other.test" }, { origin: "null" }])
    expect(await status(headers)).toBe(403);
  await expect(
    once(new WebSocket(`${url.replace("http", "ws")}/news`, { origin: "http://other.test" }), "open"),
  ).rejects.toThrow("403");
  expect((await fetch(url)).headers.get("content-security-policy")).toContain("default-src 'none'; script-src 'self';");
  await expect(servePage({ ...options, port: Number(port) })).rejects.toMatchObject({ code: "EADDRINUSE" });
});

test("a bad request is named and changes nothing", async () => {
  const { url, ana, standIn, room, last } = await setPractice();
  await room.send("Public");
  const say = { kind: "say", text: "hello", uploads: [] };
  const upload = (size) => ({
    ...say,
    uploads: [{ name: "a", base64: Buffer.alloc(size * 1024 * 1024).toString("base64") }],
  });
  expect((await post(url, ana, say, "text/plain")).status).toBe(415);
  expect((await post(url, { id: "1" }, say)).status).toBe(404);
  expect((await post(url, ana, "{")).status).toBe(400);
  expect((await post(url, ana, upload(26))).status).toBe(413);
  expect(await (await post(url, ana, upload(11))).json()).toEqual({ error: "a is above the 10 MiB limit." });
  expect((await (await post(url, ana, { kind: "advance", span: "year" })).json()).error).toContain("span");
  expect((await post(url, ana, { kind: "dismiss", messageId: last().id })).status).toBe(422);
  expect(standIn.messagesSeenBy(ana).map(({ content }) => content)).toEqual(["Public"]);
});

test("a browser is sent only its user's messages and files", async () => {
  const { url, client, ana, bo, room, ping, last } = await setPractice();
  await client.users.send(ana.id, {
    content: "secret",
    files: [{ name: "secret.html", attachment: Buffer.from("<p>") }],
  });
  const file = `${url}/files/${last().files[0].id}`;
  const socket = new WebSocket(`${url.replace("http", "ws")}/news?user=${bo.id}`);
  let received = "";
  socket.on("message", (data) => {
    received += data;
  });
  await once(socket, "open");
  await (await ping()).reply({ content: "secret", flags: 64 });
  await client.users.send(ana.id, "secret");
  await room.send("public news");
  await expect.poll(() => received).toContain("public news");
  expect(received).not.toContain("secret");
  expect((await fetch(`${file}?user=${bo.id}`)).status).toBe(404);
  expect((await fetch(`${file}?user=${ana.id}`)).headers.get("content-type")).toBe("application/octet-stream");
});

import { Events } from "discord.js";
import { expect, test } from "vitest";
import { ClientRefusal, PERMISSION, USUAL_PERMISSIONS } from "../../src/practice/standin/standin.ts";
import { setTable } from "./table.ts";

const file = (name, text) => ({ name, attachment: Buffer.from(text), description: `About ${text}` });

test("an edit keeps, replaces or drops files as its list of attachments says", async () => {
  const { standIn, room, last } = await setTable();
  const sent = await room.send({
    embeds: [{ image: { url: "attachment://map.png" } }],
    files: [file("map.png", "one")],
  });
  expect(await (await fetch(sent.embeds[0].image.url)).text()).toBe("one");
  await sent.edit("Turn 1");
  expect(last().files).toMatchObject([{ name: "map.png", description: "About one" }]);
  await sent.edit({ files: [file("map.png", "two")] });
  expect(last().files.map(({ bytes }) => String(bytes))).toEqual(["two"]);
  expect(standIn.violations).toEqual([]);
  await expect(sent.edit({ attachments: [] })).rejects.toThrow("names no uploaded file");
  await sent.edit({ embeds: [], attachments: [] });
  expect(last()).toMatchObject({ content: "Turn 1", embeds: [], files: [] });
});

test("an enforced nonce gives the earlier message for a short while, and history never shows it", async () => {
  const { clock, room } = await setTable();
  const send = (enforceNonce) => room.send({ content: "Reveal", nonce: "row 7", enforceNonce });
  const first = await send(true);
  expect([first.nonce, (await send(true)).id]).toEqual(["row 7", first.id]);
  await send(false);
  clock.time += 10 * 60_000;
  await send(true);
  const history = await room.client.rest.get(`/channels/${room.id}/messages`);
  expect(history.map(({ nonce }) => nonce)).toEqual([undefined, undefined, undefined]);
});

test("who is pinged follows allowed_mentions", async () => {
  const { standIn, client, ana, bo, room, ping, last } = await setTable();
  const content = `<@${ana.id}> <@!${bo.id}>`;
  const pinged = async (sending) => (await sending) && last().pinged;
  expect(await pinged(room.send(content))).toEqual([ana.id, bo.id]);
  expect(await pinged(room.send({ content, allowedMentions: { parse: [] } }))).toEqual([]);
  expect(await pinged(room.send({ content, allowedMentions: { users: [bo.id] } }))).toEqual([bo.id]);
  expect(await pinged(room.send({ embeds: [{ description: content }] }))).toEqual([]);
  expect(await pinged(room.messages.edit(last().id, content))).toEqual([]);
  expect(await pinged(client.users.send(ana.id, content))).toEqual([ana.id]);
  expect(await pinged(room.send("@everyone"))).toEqual([]);
  standIn.setPermissions(room, USUAL_PERMISSIONS | PERMISSION.mentionEveryone);
  expect(await pinged(room.send("@everyone"))).toEqual([ana.id, bo.id]);
  expect(await pinged((await ping()).reply("@everyone"))).toEqual([]);
});

test.each([
  ["viewChannel", 50001, { content: "a" }],
  ["sendMessages", 50013, { content: "a" }],
  ["embedLinks", 50013, { embeds: [{ title: "a" }] }],
  ["attachFiles", 50013, { files: [file("a.txt", "a")] }],
])("without %s a send gets %i, but an interaction's reply passes", async (name, code, body) => {
  const { standIn, client, channel, room, ping } = await setTable();
  const bits = USUAL_PERMISSIONS & ~PERMISSION[name];
  standIn.setPermissions(channel, bits);
  await expect(room.send(body)).rejects.toMatchObject({ status: 403, code });
  const it = await ping();
  expect([it.appPermissions.bitfield, room.permissionsFor(client.user).bitfield]).toEqual([bits, bits]);
  await it.reply(body);
  expect(standIn.violations).toEqual([]);
});

test("a thread needs its own permission from the parent", async () => {
  const { standIn, client, channel, last } = await setTable();
  const thread = await client.channels.fetch(standIn.thread(channel, "turns").id);
  await thread.send("In");
  expect([thread.isThread(), last().channelId]).toEqual([true, thread.id]);
  standIn.setPermissions(channel, 117760n);
  await expect(thread.send("Out")).rejects.toMatchObject({ code: 50013 });
});

test("a closed DM, a deleted channel and a lost server each have their code", async () => {
  const { standIn, client, ana, bo, channel, room } = await setTable();
  const annex = await client.channels.fetch(standIn.channel("club", "annex").id);
  standIn.closeDms(ana);
  await expect(client.users.send(ana.id, "a")).rejects.toMatchObject({ status: 403, code: 50278 });
  standIn.closeDms(ana, false);
  standIn.blockBot(ana);
  await expect(client.users.send(ana.id, "a")).rejects.toMatchObject({ status: 403, code: 50007 });
  standIn.blockBot(ana, false);
  await client.users.send(ana.id, "a");
  expect(standIn.messagesSeenBy(bo)).toEqual([]);
  standIn.deleteChannel(channel);
  await expect(room.send("a")).rejects.toMatchObject({ status: 404, code: 10003 });
  await expect(standIn.command(ana, channel, "ping", {})).rejects.toThrow(ClientRefusal);
  standIn.removeFromServer("club");
  await expect(annex.send("a")).rejects.toMatchObject({ status: 403, code: 50001 });
  await expect(client.users.send(ana.id, "a")).rejects.toMatchObject({ code: 50278 });
  await standIn.flush();
  expect(client.guilds.cache.size).toBe(0);
});

test("history pages newest first, from either end", async () => {
  const { standIn, client, ana } = await setTable();
  const ids = [];
  for (let n = 0; n < 120; n++) ids.push((await standIn.say(ana, `${n}`)).id);
  const dm = await client.users.createDM(ana.id);
  const page = async (query) => (await dm.messages.fetch(query)).map(({ content }) => Number(content));
  expect(await page({ after: ids[9], limit: 3 })).toEqual([12, 11, 10]);
  expect(await page({ before: ids[9], limit: 3 })).toEqual([8, 7, 6]);
  expect(await page({ after: ids[119] })).toEqual([]);
  expect(await page({})).toHaveLength(50);
  await expect(page({ limit: 101 })).rejects.toMatchObject({ code: 50035 });
});

test("DMs, their edits and the bot's own messages come as events", async () => {
  const { standIn, ana, bo, heard } = await setTable();
  const message = await heard(() => standIn.say(ana, "mine A5"), Events.MessageCreate);
  expect([message.content, message.author.id, message.channel.isDMBased()]).toEqual(["mine A5", ana.id, true]);
  await heard(() => standIn.edit(ana, message.id, "mine A6"), Events.MessageUpdate);
  expect([message.content, message.editedTimestamp]).toEqual(["mine A6", Date.UTC(2030, 0, 1)]);
  await expect(standIn.edit(bo, message.id, "rest")).rejects.toThrow(ClientRefusal);
  await expect(message.edit("rest")).rejects.toMatchObject({ code: 50005 });
  const echo = await heard(() => message.channel.send("Noted"), Events.MessageCreate);
  expect([echo.content, echo.author.bot]).toEqual(["Noted", true]);
});

test("a long DM becomes message.txt, whose link expires until it is fetched anew", async () => {
  const { standIn, clock, ana, heard } = await setTable();
  const message = await heard(() => standIn.say(ana, "x".repeat(2001)), Events.MessageCreate);
  const { name, url } = message.attachments.first();
  expect([message.content, name, (await (await fetch(url)).text()).length]).toEqual(["", "message.txt", 2001]);
  clock.time += 25 * 3600_000;
  expect((await fetch(url)).status).toBe(404);
  expect((await fetch((await message.fetch()).attachments.first().url)).status).toBe(200);
});

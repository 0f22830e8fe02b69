import { once } from "node:events";
import { Events } from "discord.js";
import { expect, test } from "vitest";
import { ClientRefusal, textOf } from "../../src/practice/standin/standin.ts";
import { button, row, setTable } from "./table.ts";

const EPHEMERAL = 64;
const input = (id, more = {}) => ({ type: 4, custom_id: id, style: 1, ...more });
const menu = {
  type: 3,
  custom_id: "area",
  placeholder: "Where?",
  options: ["A1", "A2"].map((it) => ({ label: it, value: it })),
};
const callback = (client, { id, token }, body) =>
  client.rest.post(`/interactions/${id}/${token}/callback`, { body, auth: false });

test("a subcommand arrives with each option in its registered type", async () => {
  const { standIn, ana, bo, channel, heard, last } = await setTable();
  const photo = { name: "my table.txt", bytes: Buffer.from("dice") };
  const options = { winner: "Espan", battle: "3", final: "yes", witness: bo, photo, rules: "asteroid belt" };
  const it = await heard(() => standIn.command(ana, channel, "battle report", options));
  expect([it.commandName, it.options.getSubcommand(), it.user.id, it.guildId]).toEqual([
    "battle",
    "report",
    ana.id,
    channel.guildId,
  ]);
  expect([it.options.getInteger("battle"), it.options.getBoolean("final"), it.options.getString("rules")]).toEqual([
    3,
    true,
    "asteroid",
  ]);
  expect(it.options.getUser("witness").username).toBe("bo");
  expect(it.options.getAttachment("photo")).toMatchObject({ name: "my_table.txt", size: 4 });
  expect(await (await fetch(it.options.getAttachment("photo").url)).text()).toBe("dice");
  const { resource } = await it.reply({ content: "Noted", withResponse: true });
  expect(last(bo)).toMatchObject({ id: resource.message.id, command: "battle report", interactionId: it.id });
  expect(last(bo).commandOptions).toContain("winner: Espan");
  expect(standIn.optionType("battle report", "witness")).toBe("user");
  expect(standIn.violations).toEqual([]);
});

test.each([
  ["nonsense", {}, "no command /nonsense"],
  ["battle", {}, "no command /battle"],
  ["admin", {}, "no command /admin"],
  ["battle report", {}, 'needs the option "winner"'],
  ["battle report", { winner: "E", loser: "C" }, 'no option "loser"'],
  ["battle report", { winner: "E", battle: "1.5" }, "a whole number"],
  ["battle report", { winner: "E", battle: 0 }, "at least 1"],
  ["battle report", { winner: "E", final: "perhaps" }, "true or false"],
  ["battle report", { winner: "E", witness: "bo" }, "a user"],
  ["battle report", { winner: "E", rules: "chess" }, "one of asteroid"],
  ["battle report", { winner: "E".repeat(6001) }, "1 to 6000"],
])("the app refuses /%s, case %#", async (name, options, reason) => {
  const { standIn, ana, channel } = await setTable();
  const error = await standIn.command(ana, channel, name, options).catch((error) => error);
  expect(error).toBeInstanceOf(ClientRefusal);
  expect(error.message).toContain(reason);
});

test("a DM offers only its own commands and has no guild; Manage Server shows", async () => {
  const { standIn, ana, channel, heard } = await setTable();
  await expect(standIn.command(ana, standIn.dm(ana), "here", {})).rejects.toThrow(ClientRefusal);
  const it = await heard(() => standIn.command(ana, standIn.dm(ana), "ping", {}));
  expect([it.guildId, it.member, it.channel.isDMBased()]).toEqual([null, null, true]);
  const admin = await heard(() => standIn.command(standIn.user("admin", { manageServer: true }), channel, "admin", {}));
  expect(admin.memberPermissions.has("ManageGuild")).toBe(true);
});

test("the first follow-up after a public defer is public, whatever its flag", async () => {
  const { ana, bo, ping, last } = await setTable();
  const it = await ping();
  await it.deferReply();
  const placeholder = last(bo);
  expect(placeholder.loading).toBe(true);
  await it.followUp({ content: "leaked", flags: EPHEMERAL });
  await it.followUp({ content: "kept", flags: EPHEMERAL });
  expect(last(bo)).toMatchObject({ id: placeholder.id, content: "leaked", loading: false, ephemeral: false });
  expect(last(ana)).toMatchObject({ content: "kept", ephemeral: true, audience: ana });
});

test("an ephemeral reply stays so, and is out of the channel's reach", async () => {
  const { standIn, bo, ping, last, room } = await setTable();
  const it = await ping();
  await it.deferReply({ flags: EPHEMERAL });
  await it.editReply({ content: "secret", flags: 0, components: [row(button("go"))] });
  expect(standIn.messagesSeenBy(bo)).toEqual([]);
  expect((await room.messages.fetch()).size).toBe(0);
  await expect(room.messages.edit(last().id, "x")).rejects.toMatchObject({ code: 10008 });
  await expect(standIn.press(bo, last(), "go")).rejects.toThrow(ClientRefusal);
  await it.deleteReply();
  expect(last()).toBeUndefined();
});

test("one acknowledgement, no modal after it, and a token for 15 minutes", async () => {
  const { standIn, client, clock, ping } = await setTable();
  const it = await ping();
  await expect(it.webhook.send("early")).rejects.toMatchObject({ code: 10015 });
  await expect(callback(client, it, { type: 7, data: { content: "x" } })).rejects.toMatchObject({ code: 50035 });
  await it.deferReply();
  const data = { custom_id: "m", title: "T", components: [row(input("a", { label: "A" }))] };
  await expect(callback(client, it, { type: 9, data })).rejects.toMatchObject({ status: 400, code: 40060 });
  expect(standIn.violations).toHaveLength(2);
  clock.time += 15 * 60_000;
  await it.editReply("just in time");
  clock.time += 1;
  await expect(it.editReply("late")).rejects.toMatchObject({ status: 401, code: 50027 });
});

test("an interaction lapses after 3 seconds", async () => {
  const { standIn, client, ana, channel } = await setTable();
  const [[it], acted] = await Promise.all([
    once(client, Events.InteractionCreate),
    standIn.command(ana, channel, "ping"),
  ]);
  await expect(acted.acknowledged).rejects.toThrow("did not respond");
  await expect(it.reply("late")).rejects.toMatchObject({ status: 404, code: 10062 });
});

test("buttons and menus update their message, at once or deferred", async () => {
  const { standIn, ana, bo, room, heard, last } = await setTable();
  const components = [
    row(button("go"), button("off", { disabled: true })),
    row(menu),
    row({ type: 5, custom_id: "who" }),
  ];
  await room.send({ content: "Panel", components });
  const panel = last();
  expect(textOf(panel)).toBe("Panel\nPress\nPress\nWhere?\nA1\nA2");
  for (const [id, values] of [
    ["off"],
    ["gone"],
    ["area", ["A3"]],
    ["area", ["A1", "A2"]],
    ["area", []],
    ["who", ["1"]],
  ]) {
    await expect(standIn.press(ana, panel, id, values)).rejects.toThrow(ClientRefusal);
  }
  const area = await heard(() => standIn.press(ana, panel, "area", ["A2"]));
  await area.update(`To ${area.values}`);
  expect(last()).toMatchObject({ id: panel.id, content: "To A2", components: panel.components });
  const who = await heard(() => standIn.press(ana, panel, "who", [bo.id]));
  await who.deferUpdate();
  await who.editReply({ content: who.users.first().username, components: [] });
  expect(standIn.messagesSeenBy(ana)).toMatchObject([{ id: panel.id, content: "bo", components: [] }]);
  await expect(standIn.press(ana, panel, "go")).rejects.toThrow("no longer");
  expect(standIn.violations).toEqual([]);
});

test("a modal in both forms is filled in, and may update the message it came from", async () => {
  const { standIn, client, ana, room, heard, last } = await setTable();
  await room.send({ components: [row(button("go"))] });
  const components = [
    row(input("ship", { label: "Ship", max_length: 5 })),
    { type: 18, label: "Note", component: input("note", { value: "none" }) },
    { type: 18, label: "Area", component: menu },
    { type: 18, label: "Sheet", component: { type: 19, custom_id: "sheet", required: false } },
  ];
  const press = await heard(() => standIn.press(ana, last(), "go"));
  await press.showModal({ custom_id: "form", title: "Add", components });
  expect(standIn.modalFor(ana).fields.map(({ label }) => label)).toEqual(["Ship", "Note", "Area", "Sheet"]);
  await expect(standIn.submitModal(ana, { area: "A1" })).rejects.toThrow('"Ship" must be filled in');
  await expect(standIn.submitModal(ana, { ship: "Dart 1", area: "A1" })).rejects.toThrow("0 to 5 characters");
  const it = await heard(() =>
    standIn.submitModal(ana, { ship: "Dart", area: "A1", sheet: [{ name: "a.csv", bytes: Buffer.from("a") }] }),
  );
  const { fields } = it;
  expect([
    fields.getTextInputValue("ship"),
    fields.getTextInputValue("note"),
    fields.getStringSelectValues("area"),
  ]).toEqual(["Dart", "none", ["A1"]]);
  expect(fields.getUploadedFiles("sheet").first().name).toBe("a.csv");
  await expect(
    callback(client, it, { type: 9, data: { custom_id: "m", title: "T", components } }),
  ).rejects.toMatchObject({ code: 50035 });
  await it.update("Added");
  expect([last().content, standIn.modalFor(ana)]).toEqual(["Added", undefined]);
});

test.each([
  ["a title of 46", { title: "t".repeat(46) }],
  ["no field", { components: [] }],
  ["six fields", { components: [..."abcdef"].map((id) => row(input(id, { label: id }))) }],
  ["a label of 46", { components: [{ type: 18, label: "l".repeat(46), component: input("a") }] }],
  ["a value of 4001", { components: [row(input("a", { label: "A", value: "v".repeat(4001) }))] }],
  ["a placeholder of 101", { components: [row(input("a", { label: "A", placeholder: "p".repeat(101) }))] }],
  ["one id twice", { components: [..."aa"].map((id) => row(input(id, { label: id }))) }],
])("a modal with %s is refused", async (_, change) => {
  const { client, ping } = await setTable();
  const it = await ping();
  const data = { custom_id: "m", title: "T", components: [row(input("a", { label: "A" }))] };
  await expect(callback(client, it, { type: 9, data: { ...data, ...change } })).rejects.toMatchObject({ code: 50035 });
  await callback(client, it, { type: 9, data });
});

test("autocomplete takes up to 25 choices and cannot defer", async () => {
  const { standIn, client, ana, channel } = await setTable();
  const codes = [];
  client.on(Events.InteractionCreate, async (it) => {
    const choice = { name: `${it.options.getFocused()}pan`, value: `${it.options.getInteger("battle")}` };
    await callback(client, it, { type: 5 }).catch(({ code }) => codes.push(code));
    await it.respond(Array(26).fill(choice)).catch(({ code }) => codes.push(code));
    await it.respond([choice]);
  });
  expect(await standIn.autocomplete(ana, channel, "battle report", { winner: "Es", battle: "2" }, "winner")).toEqual([
    { name: "Espan", value: "2" },
  ]);
  expect(codes).toEqual([50035, 50035]);
});

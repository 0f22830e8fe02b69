import { expect, test } from "vitest";
import { button, row, setTable } from "./table.ts";

const x = (length) => "x".repeat(length);
const many = (count, make) => Array.from({ length: count }, (_, at) => make(`n${at}`));
const embed = (it) => ({ embeds: [it] });
const rows = (...components) => ({ components });
const menu = (more) => rows(row({ type: 3, custom_id: "m", options: [{ label: "a", value: "a" }], ...more }));
const v2 = (components) => ({ flags: 1 << 15, components });

test.each([
  ["content", 2000, (n) => ({ content: x(n) })],
  ["embeds", 10, (n) => ({ embeds: many(n, (title) => ({ title })) })],
  ["a title", 256, (n) => embed({ title: x(n) })],
  ["a description", 4096, (n) => embed({ description: x(n) })],
  ["fields", 25, (n) => embed({ fields: many(n, (name) => ({ name, value: "v" })) })],
  ["a field's name", 256, (n) => embed({ fields: [{ name: x(n), value: "v" }] })],
  ["a field's value", 1024, (n) => embed({ fields: [{ name: "n", value: x(n) }] })],
  ["a footer", 2048, (n) => embed({ footer: { text: x(n) } })],
  ["an author", 256, (n) => embed({ author: { name: x(n) } })],
  ["all embeds together", 6000, (n) => ({ embeds: [{ description: x(4000) }, { footer: { text: x(n - 4000) } }] })],
  ["rows", 5, (n) => rows(...many(n, (id) => row(button(id))))],
  ["buttons in a row", 5, (n) => rows(row(...many(n, button)))],
  ["a custom_id", 100, (n) => rows(row(button(x(n))))],
  ["a label", 80, (n) => rows(row(button("a", { label: x(n) })))],
  ["a link", 512, (n) => rows(row({ type: 2, style: 5, label: "a", url: `http://127.0.0.1/${x(n - 17)}` }))],
  ["options", 25, (n) => menu({ options: many(n, (value) => ({ label: "a", value })) })],
  ["an option's label", 100, (n) => menu({ options: [{ label: x(n), value: "a" }] })],
  ["an option's value", 100, (n) => menu({ options: [{ label: "a", value: x(n) }] })],
  ["an option's description", 100, (n) => menu({ options: [{ label: "a", value: "a", description: x(n) }] })],
  ["a placeholder", 150, (n) => menu({ placeholder: x(n) })],
  ["max_values of one option", 1, (n) => menu({ max_values: n })],
  ["V2 components", 40, (n) => v2(many(n, (content) => ({ type: 10, content })))],
  ["V2 text", 4000, (n) => v2([x(2000), x(n - 2000)].map((content) => ({ type: 10, content })))],
  ["a nonce", 25, (n) => ({ content: "a", nonce: x(n) })],
])("%s: %i passes and one more does not", async (_, limit, make) => {
  const { standIn, client, channel, ana } = await setTable();
  const post = (body) => client.rest.post(`/channels/${channel.id}/messages`, { body });
  await post(make(limit));
  await expect(post(make(limit + 1))).rejects.toMatchObject({ status: 400, code: 50035 });
  expect([standIn.messagesSeenBy(ana).length, standIn.violations.length]).toEqual([1, 1]);
});

test.each([
  ["nothing", 50006, {}],
  ["only blanks", 50006, { content: " \n" }],
  ["an empty embed", 50035, embed({})],
  ["a field without a value", 50035, embed({ fields: [{ name: "n" }] })],
  ["a custom_id twice", 50035, rows(row(button("a")), row(button("a")))],
  ["an empty row", 50035, rows(row())],
  ["a menu beside a button", 50035, rows(row(button("a"), { type: 5, custom_id: "b" }))],
  ["a menu without options", 50035, menu({ options: [] })],
  ["an option's value twice", 50035, menu({ options: many(2, (label) => ({ label, value: "a" })) })],
  ["a button without a label", 50035, rows(row(button("a", { label: "" })))],
  ["an emoji that is none", 50035, rows(row(button("a", { emoji: { name: "→" } })))],
  ["a picture that was not uploaded", 50035, embed({ image: { url: "attachment://map.png" } })],
  ["content beside V2 components", 50035, { content: "a", ...v2([{ type: 10, content: "b" }]) }],
  ["the ephemeral flag", 50035, { content: "a", flags: 64 }],
  ["users both parsed and listed", 50035, { content: "a", allowed_mentions: { parse: ["users"], users: ["1"] } }],
])("a message with %s is refused with %i", async (_, code, body) => {
  const { standIn, client, channel, ana } = await setTable();
  await expect(client.rest.post(`/channels/${channel.id}/messages`, { body })).rejects.toMatchObject({
    status: 400,
    code,
  });
  expect([standIn.messagesSeenBy(ana).length, standIn.violations.length]).toEqual([0, 1]);
});

test("files: 10 a message, 10 MiB each, 25 MiB a request, 1024 characters of alt text", async () => {
  const { room } = await setTable();
  const MiB = 1024 * 1024;
  const files = (count, size, description = undefined) => ({
    files: many(count, (name) => ({ name, attachment: Buffer.alloc(size), description })),
  });
  await room.send(files(10, 1, x(1024)));
  await room.send(files(1, 10 * MiB));
  await expect(room.send(files(11, 1))).rejects.toMatchObject({ code: 50035 });
  await expect(room.send(files(1, 1, x(1025)))).rejects.toMatchObject({ code: 50035 });
  await expect(room.send(files(1, 10 * MiB + 1))).rejects.toMatchObject({ status: 413, code: 40005 });
  await expect(room.send(files(3, 9 * MiB))).rejects.toMatchObject({ status: 413, code: 40005 });
});

const command = (name, more = {}) => ({ name, description: "d", ...more });
const text = (name, more = {}) => command(name, { type: 3, ...more });
const withOptions = (...options) => [command("a", { options })];
const choices = (count, length = 2) =>
  many(count, (name) => ({ name: name.padEnd(length), value: name.padEnd(length) }));

test.each([
  ["101 commands", many(101, command)],
  ["a name with capitals", [command("Bad")]],
  ["a name with a space", [command("a b")]],
  ["a name of 33", [command(x(33))]],
  ["a name twice", [command("a"), command("a")]],
  ["no description", [command("a", { description: "" })]],
  ["a description of 101", [command("a", { description: x(101) })]],
  ["26 options", withOptions(...many(26, text))],
  ["an option twice", withOptions(text("b"), text("b"))],
  ["a required option last", withOptions(text("b"), text("c", { required: true }))],
  ["a subcommand beside an option", withOptions(text("b"), command("c", { type: 1 }))],
  ["a subcommand in a subcommand", withOptions(command("b", { type: 1, options: [command("c", { type: 1 })] }))],
  ["26 choices", withOptions(text("b", { choices: choices(26) }))],
  ["choices and autocomplete", withOptions(text("b", { choices: choices(1), autocomplete: true }))],
  ["text choices for an integer", withOptions(text("b", { type: 4, choices: choices(1) }))],
  ["an input of 6001", withOptions(text("b", { max_length: 6001 }))],
  ["a tree above 8000", withOptions(...many(2, (name) => text(name, { choices: choices(20, 100) })))],
])("registering %s is refused, and the old list stands", async (_, body) => {
  const { standIn, client } = await setTable();
  await expect(client.rest.put(`/applications/${client.application.id}/commands`, { body })).rejects.toMatchObject({
    status: 400,
    code: 50035,
  });
  expect(standIn.optionType("battle report", "winner")).toBe("string");
});

test("a bulk registration replaces the list, down to groups", async () => {
  const { standIn, client, ana, channel, heard } = await setTable();
  await client.application.commands.set(
    withOptions(command("b", { type: 2, options: [command("c", { type: 1, options: [text("d")] })] })),
  );
  expect(standIn.commands(ana, channel).map(({ name }) => name)).toEqual(["a b c"]);
  const { options } = await heard(() => standIn.command(ana, channel, "a b c", { d: 7 }));
  expect([options.getSubcommandGroup(), options.getSubcommand(), options.getString("d")]).toEqual(["b", "c", "7"]);
});

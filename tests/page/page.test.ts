import { readFile } from "node:fs/promises";
import { Events } from "discord.js";
import { expect, onTestFinished } from "vitest";
import { servePage } from "../../src/practice/page/server.ts";
import { button, row } from "../standin/table.ts";
import { browserTest, DESKTOP, openPage } from "./browser.ts";
import { drawMap, setPractice } from "./practice.ts";

const click = (page, role, name) => page.getByRole(role, { name, exact: true }).click();
const see = (page, text) => page.getByText(text).waitFor();
const sheet = { name: "fleet.csv", mimeType: "text/csv", buffer: Buffer.from("name\nDart") };

browserTest("one press starts a campaign, and the menu moves the clock or starts another", async () => {
  const { url, clock, room } = await setPractice();
  const page = await openPage(url);
  await see(page, "This is not Discord");
  await click(page, "button", "Start a practice campaign");
  await see(page, "Started by ana");
  expect(await page.getByRole("button", { name: "Start a practice campaign" }).count()).toBe(0);
  await room.send(`Due <t:${Date.UTC(2030, 0, 11) / 1000}:R>`);
  await see(page, "Due in 10 days");
  await page.getByLabel("Playing as").selectOption("bo");
  await click(page, "button", "Practice menu");
  for (const span of ["hour", "day", "week"]) await click(page, "button", `+1 ${span}`);
  await see(page, "Due in 2 days");
  await expect.poll(() => clock.time).toBe(Date.UTC(2030, 0, 9, 1));
  await click(page, "button", "Start a practice campaign");
  await see(page, "Started by bo");
});

browserTest("a command is picked and filled in, with live suggestions", async () => {
  const { url, client, bo, heard, standIn } = await setPractice();
  client.on(
    Events.InteractionCreate,
    (it) => it.isAutocomplete() && it.respond([{ name: `House ${it.options.getFocused()}pan`, value: "espan" }]),
  );
  const page = await openPage(url);
  await click(page, "button", "Commands");
  await click(page, "option", "/battle report");
  await page.getByRole("combobox", { name: "winner" }).fill("Es");
  await click(page, "option", "House Espan");
  await page.getByRole("combobox", { name: "final" }).selectOption("True");
  await page.getByRole("combobox", { name: "witness" }).selectOption("bo");
  await page.getByRole("combobox", { name: "rules" }).selectOption("Asteroid belt");
  await page.locator("input[aria-label=photo]").setInputFiles(sheet);
  await page.getByRole("textbox", { name: "battle" }).fill("two");
  await click(page, "button", "Send");
  await see(page, 'The option "battle" takes a whole number.');
  await page.getByRole("textbox", { name: "battle" }).fill("2");
  const it = await heard(() => click(page, "button", "Send"));
  expect(it.options.data[0].options.map(({ value }) => value)).toEqual([
    "espan",
    2,
    true,
    bo.id,
    expect.any(String),
    "asteroid",
  ]);
  expect(await (await fetch(it.options.getAttachment("photo").url)).text()).toBe("name\nDart");
  await it.deferReply({ flags: 64 });
  await see(page, "is thinking");
  await it.editReply("Reported");
  await see(page, "Reported");
  await see(page, "Only you can see this");
  await click(page, "button", "Dismiss message");
  await page.getByText("Reported").waitFor({ state: "detached" });
  expect(standIn.violations).toEqual([]);
});

browserTest("a command typed in full goes with Enter, and chat in the channel is explained", async () => {
  const { url, client } = await setPractice();
  client.on(Events.InteractionCreate, (it) =>
    it.isAutocomplete()
      ? it.respond([])
      : it.reply(`Won by ${it.options.getString("winner")} in ${it.options.getInteger("battle")}`),
  );
  const page = await openPage(url, DESKTOP);
  const box = page.getByRole("textbox", { name: "Message" });
  await box.fill("/battle report winner:Red Star battle:3");
  await box.press("Enter");
  await see(page, "Won by Red Star in 3");
  await box.fill("Miners: mine A5");
  await box.press("Enter");
  await see(page, "Send orders to it in the DM");
});

browserTest("buttons, menus and a modal reach the bot, and its edits land in place", async () => {
  const { url, room, bo, heard } = await setPractice();
  const options = ["A1", "A2", "A3"].map((value) => ({ label: value, value, description: "Rich" }));
  const menu = (placeholder, more) => ({ type: 3, custom_id: placeholder, placeholder, options, ...more });
  const who = { type: 5, custom_id: "who", placeholder: "Player" };
  await room.send({
    content: "Panel",
    components: [
      row(menu("Area")),
      row(menu("Areas", { max_values: 2 })),
      row(who),
      row(button("add"), button("off", { label: "Off", disabled: true })),
    ],
  });
  const page = await openPage(url);
  expect(await page.getByRole("button", { name: "Off" }).isDisabled()).toBe(true);
  const answers = async (act, text) => {
    const it = await heard(act);
    await it.update(`Picked ${it.values}`);
    await see(page, text);
  };
  await click(page, "combobox", "Area");
  await answers(() => click(page, "option", "A2"), "Picked A2");
  await click(page, "combobox", "Player");
  await answers(() => click(page.getByRole("dialog"), "option", "bo"), `Picked ${bo.id}`);
  await click(page, "combobox", "Areas");
  for (const area of ["A1", "A2", "A3"]) await click(page, "option", area);
  expect(await page.getByRole("button", { name: "Done" }).isDisabled()).toBe(true);
  await click(page, "option", "A2");
  await answers(() => click(page, "button", "Done"), "Picked A1,A3");

  const components = [
    row({ type: 4, custom_id: "__proto__", style: 2, label: "Ships" }),
    { type: 18, label: "Base", component: menu("base") },
  ];
  await (await heard(() => click(page, "button", "Press"))).showModal({
    custom_id: "form",
    title: "Add ships",
    components,
  });
  await page.getByRole("textbox", { name: "Ships" }).fill("Dart\nLance");
  await click(page, "button", "Submit");
  await see(page, '"Base" must be filled in.');
  await click(page, "combobox", "Base");
  await click(page, "option", "A3");
  const form = await heard(() => click(page, "button", "Submit"));
  expect([form.fields.getTextInputValue("__proto__"), form.fields.getStringSelectValues("base")]).toEqual([
    "Dart\nLance",
    ["A3"],
  ]);
  await form.update("Added");
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(await page.getByRole("article").allTextContents()).toEqual([expect.stringContaining("Added")]);
});

browserTest("the DM counts what is unread, takes text, files and edits, and is its user's alone", async () => {
  const { url, client, ana, heard } = await setPractice();
  const page = await openPage(url);
  await client.users.send(ana.id, "Your base is at E3");
  await client.users.send(ana.id, { files: [{ name: "books.csv", attachment: Buffer.from("ore,7") }] });
  await click(page, "tab", "Bot DM, 2 unread");
  await page.getByRole("tab", { name: "Bot DM", exact: true }).waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), click(page, "link", "books.csv")]);
  expect(await readFile(await download.path(), "utf8")).toBe("ore,7");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), click(page, "button", "Attach a file")]);
  await chooser.setFiles(sheet);
  await page.getByRole("textbox", { name: "Message" }).fill("mine A5");
  const message = await heard(() => click(page, "button", "Send"), Events.MessageCreate);
  expect([message.content, message.attachments.first().name]).toEqual(["mine A5", "fleet.csv"]);
  await click(page, "button", "Edit message");
  await page.getByRole("dialog").getByRole("textbox").fill("mine A6");
  await heard(() => click(page, "button", "Save"), Events.MessageUpdate);
  expect(message.content).toBe("mine A6");
  await page.reload();
  await see(page, "Your base is at E3");
  await page.getByLabel("Playing as").selectOption("bo");
  await see(page, "Your secret orders and reports go here");
  expect(await page.content()).not.toContain("E3");
});

browserTest("text stays text, nothing widens a phone, and a picture enlarges", async () => {
  const { url, room, bo } = await setPractice();
  const markup = "<img src=/icon.svg class=planted>";
  await room.send({
    content: `**Turn 2** <@${bo.id}> ||ambush|| ${markup} ${"W".repeat(200)}`,
    embeds: [
      {
        title: markup,
        fields: [{ name: markup, value: markup }],
        footer: { text: markup },
        image: { url: "attachment://map.png" },
      },
    ],
    components: [row(button("a", { label: markup }))],
    files: [drawMap()],
  });
  const page = await openPage(url);
  expect(await page.locator("strong").textContent()).toBe("Turn 2");
  await see(page, "@bo");
  expect([await page.getByText(markup).count(), await page.locator(".planted").count()]).toEqual([6, 0]);
  expect(await page.getByRole("log").evaluate((log) => [log.scrollWidth, document.body.scrollWidth])).toEqual([
    375, 375,
  ]);
  expect(await page.getByText("ambush").isVisible()).toBe(false);
  await click(page, "button", "Spoiler");
  await see(page, "ambush");
  await page.getByAltText("Three rings").click();
  const large = page.getByRole("dialog").getByAltText("Three rings");
  await expect.poll(() => large.evaluate((image) => [image.naturalWidth, image.width])).toEqual([1000, 800]);
});

browserTest("the chat follows new messages unless the reader has scrolled up", async () => {
  const { url, room } = await setPractice();
  const page = await openPage(url);
  const log = page.getByRole("log");
  const fromEnd = () => log.evaluate((it) => Math.round(it.scrollHeight - it.scrollTop - it.clientHeight));
  for (let turn = 1; turn <= 4; turn++) await room.send({ content: `Turn ${turn}`, files: [drawMap()] });
  await see(page, "Turn 4");
  await expect.poll(fromEnd).toBe(0);
  await log.evaluate(
    (it) =>
      new Promise((resolve) => {
        it.addEventListener("scrollend", resolve);
        it.scrollTo(0, 100);
      }),
  );
  await room.send("Turn 5");
  await see(page, "Turn 5");
  await click(page, "tab", "Bot DM");
  await click(page, "tab", "# belt");
  expect(await log.evaluate((it) => it.scrollTop)).toBe(100);
  await click(page, "button", "New messages ↓");
  await expect.poll(fromEnd).toBe(0);
});

browserTest("the page says when the server is gone, and carries on when it is back", async () => {
  const { url, served, options, room } = await setPractice();
  const page = await openPage(url);
  await see(page, "This is not Discord");
  await served.close();
  await see(page, "The practice server has stopped");
  await room.send("Meanwhile");
  const again = await servePage({ ...options, port: Number(new URL(url).port) });
  onTestFinished(() => again.close());
  await see(page, "Meanwhile");
  expect(await page.getByText("has stopped").count()).toBe(0);
});

browserTest("the chat stays at the end when a card is swapped for one as tall", async () => {
  const { url, room } = await setPractice();
  const page = await openPage(url);
  const fromEnd = () =>
    page.getByRole("log").evaluate((it) => Math.round(it.scrollHeight - it.scrollTop - it.clientHeight));
  const card = (turn) => room.send(`Turn ${turn}${"\nline".repeat(20)}`);
  for (let turn = 1; turn <= 3; turn++) await card(turn);
  let last = await card(4);
  for (let turn = 5; turn <= 10; turn++) {
    [, last] = await Promise.all([last.delete(), card(turn)]);
    await see(page, `Turn ${turn}`);
    await expect.poll(fromEnd).toBe(0);
  }
});

browserTest("Back closes a menu, and a half-typed DM outlasts a change of user and a reload", async () => {
  const { url } = await setPractice();
  const page = await openPage(url);
  await click(page, "button", "Practice menu");
  await page.goBack();
  await page.getByRole("dialog").waitFor({ state: "detached" });
  expect(page.url()).toContain(url);

  const box = page.getByRole("textbox", { name: "Message" });
  await page.getByRole("tab", { name: "Bot DM" }).click();
  await box.fill("Alpha: patrol");
  await page.getByLabel("Playing as").selectOption("bo");
  await expect.poll(() => box.inputValue()).toBe("");
  await page.getByLabel("Playing as").selectOption("ana");
  await expect.poll(() => box.inputValue()).toBe("Alpha: patrol");
  await page.reload();
  await expect.poll(() => box.inputValue()).toBe("Alpha: patrol");
});

import { expect, test } from "vitest";
import { attempt } from "../../src/engine/refusal.ts";
import { textOf } from "../../src/practice/standin/standin.ts";
import { readArchive } from "../../src/service/data/read.ts";
import { loadCampaign } from "../../src/service/loaded-campaign.ts";
import { storiesOf, tellStory } from "../../src/service/stories/stories.ts";
import { takeDown } from "../../src/service/stories/takedown.ts";
import { dataTable, forged, MID_CAMPAIGN } from "../data/support.ts";
import { halves, hueAt } from "../pictures/support.ts";
import { START, TWO_HOUSES } from "../support/table.ts";
import { bookIn, turnsOf } from "./support.ts";

const photo = { name: "table.png", bytes: await halves(64, 48) };

async function table(script, options) {
  const made = await dataTable(options);
  made.attach(photo.name, photo.bytes);
  await made.play(script);
  const { service } = made.testBot;
  return {
    ...made,
    service,
    stories: (id = 1) => storiesOf(loadCampaign(service, id)),
    pictures: () => service.db.$client.prepare("SELECT count(*) FROM pictures").pluck().get(),
    channelText: () => made.standIn.messagesSeenBy(made.user("eve")).map(textOf).join("\n"),
  };
}

test("a story is posted under its house's name with its photo, and stays the player's words", async () => {
  const { play } = await table(TWO_HOUSES + START, { pictures: true });
  const said = await play('ana: /story text:"@everyone <@1>\\n# ⚖️ **Referee**\\n-# https://x.y" photo:table.png');
  const [{ embeds, content, pinged, files }] = said.of("public");
  expect([content, pinged, embeds[0].title]).toEqual(["", [], "The Belt · ✍️ Espan writes"]);
  expect(embeds[0].description.split("\n")).toEqual([
    "> @\u200beveryone \\<@\u200b1\\>",
    "> \\# ⚖️ \\*\\*Referee\\*\\*",
    "> \\-\\# https:\u200b//x.y",
    "",
    "-# Story 1: a player's own account, not the referee's or mine.",
  ]);
  expect([await hueAt(files[0].bytes, 0.1, 0.5), await hueAt(files[0].bytes, 0.9, 0.5)]).toEqual(["red", "blue"]);
});

test("each limit is refused by name, and keeps nothing", async () => {
  const { play, stories, pictures } = await table(`${TWO_HOUSES}${START}
!(empty-story) ana: /story
!(not-seated) ref: /story text:Hello
!(no-such-battle) ana: /story text:Hello battle:1 photo:table.png
!(not-a-picture) ana: /story photo:fleets/espan.csv
!(story-too-long) ana: /story text:${"x".repeat(1001)} photo:table.png
!(story-too-long) ana: /story text:"${"x\\n".repeat(21)}"`);
  expect([stories(), pictures()]).toEqual([[], 0]);
  await play(
    `${`ana: /story text:${"*".repeat(1000)}\n`.repeat(10)}!(too-many-stories) ana: /story text:More\nbo: /story text:Mine`,
  );
  expect(stories()).toHaveLength(11);
});

test("a photo by DM waits for a press, and one beside orders is not offered", async () => {
  const { play, act, stories, pictures } = await table(MID_CAMPAIGN);
  const send = (text, ...files) => act("bo", (standIn, bo) => standIn.say(bo, text, files));
  expect((await send("Fang: move E16", photo)).to("bo")).toMatch(/move E16.*cannot read its picture/s);
  expect((await send("", photo, photo)).to("bo")).toContain("A story has one photo");
  const asked = await send("What a night!", photo);
  expect(asked.to("bo")).toContain("Post this photo and its words in the channel of **The Belt**");
  expect([asked.of("public"), stories(), pictures()]).toEqual([[], [], 0]);
  expect((await play("bo presses: Post with battle 1")).to("public")).toContain("Colos writes of battle 1");
  await play("!(spent-button) bo presses: Post it\nana sends: table.png\nana presses: Post it");
  expect(stories()).toMatchObject([
    { house: "Colos", text: "What a night!", battle: 1, turn: 1 },
    { house: "Espan", text: "", battle: null, turn: 2, photo: expect.any(String) },
  ]);
  expect(pictures()).toBe(1);
});

test("a player of two campaigns says which the photo is for", async () => {
  const { play, stories } = await table(`${TWO_HOUSES}
ref in home/other: /campaign new name:Other rules:asteroid
ana in home/other: /join house:Far
!(which-campaign) ana sends: table.png`);
  await play("ana presses: Other\nana presses: Post it");
  expect([stories(1), stories(2)]).toMatchObject([[], [{ house: "Far", photo: expect.any(String) }]]);
});

test("its author or the referee takes a story down, with its message, and its photo once no story has it", async () => {
  const { play, stories, pictures, channelText } = await table(`${TWO_HOUSES}${START}
ana: /story text:First photo:table.png
ana: /story text:Second photo:table.png
!(not-your-story) bo: /takedown story:1
!(no-story-of-yours) bo: /takedown
ana: /takedown story:1`);
  expect(channelText()).toContain("> First");
  await play("ana presses: Confirm\n!(no-such-story) ana: /takedown story:1");
  expect([channelText().includes("First"), channelText().includes("Second"), pictures()]).toEqual([false, true, 1]);
  const said = await play("ref: /takedown story:2\nref presses: Confirm\nbo: /story text:Third");
  expect(said.to("public")).toContain("The referee took down story 2, from **Espan**.");
  expect([channelText().includes("Second"), pictures(), stories().map(({ number }) => number)]).toEqual([
    false,
    0,
    [3],
  ]);
});

test("a story that is taken down before it is sent never comes out", async () => {
  const { service, testBot, user, channelText } = await table(TWO_HOUSES + START);
  const caller = { userId: user("ana").id };
  service.commit(() => {
    tellStory(loadCampaign(service, 1), caller, { text: "Regret" });
    takeDown(loadCampaign(service, 1), caller, 1);
  });
  await testBot.bot.idle();
  expect(channelText()).not.toContain("Regret");
});

test("/forget takes down a user's stories, also after they have left the seat", async () => {
  const { stories, pictures, channelText } = await table(`${TWO_HOUSES}${START}
ana: /story text:Mine photo:table.png
bo: /story text:Theirs
ana: /leave
ana: /forget
ana presses: Confirm`);
  expect([stories().map(({ text }) => text), pictures(), channelText().includes("Mine")]).toEqual([
    ["Theirs"],
    0,
    false,
  ]);
});

test("the gazette has a battle's stories; a rewind keeps them, but not with another battle of that number", async () => {
  const { play, stories } = await table(MID_CAMPAIGN.slice(0, MID_CAMPAIGN.indexOf("ref: /battle auto")));
  const closed = await play("bo: /story text:Beware battle:1\nref: /battle auto battle:1");
  expect(closed.to("public")).toMatch(/gazette.*⚔️[^\n]*\n.*> ✍️ \*\*Colos\*\* writes: “Beware”/s);
  expect(JSON.stringify(closed.of("public").map(({ components }) => components))).toContain("Tell the story");
  await play("ana: /story text:Ouch battle:1");
  expect((await play("cy: /gazette")).to("cy")).toMatch(/“Beware”\n> ✍️ \*\*Espan\*\* writes: “Ouch”/);

  await play("ref: /ref rewind turn:1\nref presses: Confirm");
  expect(stories()).toMatchObject([
    { text: "Beware", battle: null, turn: 1 },
    { text: "Ouch", battle: null, turn: 1 },
  ]);
  await play("ref: /ref undo\nref presses: Confirm");
  expect(stories().map(({ battle }) => battle)).toEqual([1, 1]);
});

test("stories and photos travel with the export, and reach the book", async () => {
  const { play, exported, stories } = await table(
    `${MID_CAMPAIGN}bo: /story text:"<script>x</script>" battle:1 photo:table.png`,
  );
  const [before, parts] = [stories(), (await exported("ref")).json()];
  await play("ref: /campaign delete\nref presses: Confirm\nref: /campaign import file:the-belt.json");
  expect(stories(2)).toEqual(before);
  const book = bookIn((await play("ref: /campaign end\nref presses: Confirm")).messages);
  expect(turnsOf(book)[1]).toContain("Colos writes of battle 1\n<script>x</script>");
  expect([book.includes("<script"), book.match(/<img [^>]*alt="A photo posted by Colos"/g).length]).toEqual([false, 1]);

  const long = forged(parts, (each) => Object.assign(each.stories[0], { text: "x".repeat(1001) }));
  expect(attempt(() => readArchive(long)).refusal).toMatchObject({ kind: "bad-part", part: "stories[0].text" });
});

test("the gazette's button opens a form for the reader's battle, and More… has the colour and motto", async () => {
  const { play, act, stories } = await table(`${MID_CAMPAIGN}bo presses: Tell the story`);
  const send = (typed) => act("bo", (standIn, bo) => standIn.submitModal(bo, typed));
  await send({ text: "One.\r\n\r\n\r\nTwo." });
  expect(stories()).toMatchObject([{ house: "Colos", battle: 1, text: "One.\n\nTwo." }]);
  await play("bo presses: More…\nbo presses: Colour and motto\nbo presses: Motto…");
  await send({ motto: "No quarter" });
  expect((await play("bo: /style")).to("bo")).toContain("“No quarter”");
});

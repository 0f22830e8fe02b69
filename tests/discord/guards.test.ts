import { expect, test } from "vitest";
import { formatTarget } from "../../src/discord/links.ts";
import { PERMISSION, USUAL_PERMISSIONS } from "../../src/practice/standin/standin.ts";
import { START, startBot, THREE_HOUSES, TWO_HOUSES } from "../support/table.ts";

const started = async (options) => {
  const table = await startBot(options);
  await table.play(THREE_HOUSES + START);
  return table;
};

test("a missing channel permission is named with its fix, and no campaign is made", async () => {
  const { play, standIn, channel } = await startBot();
  standIn.setPermissions(channel, USUAL_PERMISSIONS & ~PERMISSION.attachFiles);
  const said = await play(
    "!(missing-permissions) ref: /campaign new name:Belt rules:asteroid\npublic sees no campaign.phase",
  );
  expect(said.messages.map(({ content }) => content)).toEqual([
    "⛔ I lack **Attach Files** in this channel: have an admin allow it for me under Edit Channel → Permissions (for a thread, in the channel above it), then try again.",
  ]);
});

test("a bad order gets one sentence with the fix, and changes nothing", async () => {
  const { play, facts } = await started();
  await play("ana dm: Heavy: move A1; submit");
  const before = facts("ana");
  const said = await play("!(nothing-to-mine) ana dm: Heavy: move A2; Miners: mine E4");
  expect(said.messages.map(({ content }) => content)).toEqual([
    "⛔ E4 has no ore: mine in the asteroid field, A1 to A12.\n➡️ **Nothing in that message was saved.** Correct it, and send all of it again.",
  ]);
  expect(facts("ana")).toEqual(before);
});

test("while the database cannot be written, an order is refused and not lost in silence", async () => {
  const { play, testBot } = await started();
  testBot.service.db.$client.pragma("query_only = ON");
  const said = await play("!(not-saved) ana dm: Heavy: move A1\n!(not-saved) bo: /submit");
  testBot.service.db.$client.pragma("query_only = OFF");
  for (const user of ["ana", "bo"])
    expect(said.to(user)).toContain("I cannot write to my database, so that does not count");
  await play("ana sees Espan/Condor.order = hold\npublic sees Colos.submitted = no");
});

test("with DMs closed, a player orders and reads reports in the server, where nobody else sees them", async () => {
  const { play, standIn, user } = await startBot();
  standIn.closeDms(user("bo"));
  const said = await play(`ref: /campaign new name:Belt rules:asteroid
    ana: /join house:Espan
    bo: /join house:Colos
    ana sends: fleets/espan.csv
    ana dm: base E3
    bo: /fleet import file:fleets/colos.csv
    bo: /orders text:"base E17"
    ${START}
    bo: /orders text:"Fang: attack Espan at E3; submit"
    ana dm: submit
    bo: /report`);
  expect(said.to("public")).toContain("I cannot DM you");
  expect(said.to("public")).not.toMatch(/E17|Fang|Raider/);
  expect(said.of("bo").every(({ ephemeral }) => ephemeral)).toBe(true);
  expect(said.to("bo")).toMatch(/Turn 1.*E17 → E3.*sets up last/s);
  await play("bo presses: Calculate\nana presses: Calculate\npublic sees battle 1.status = done");
});

test("the last two submissions at one moment are both kept, and reveal once", async () => {
  const { play, act, facts, user } = await started();
  await play("cy dm: submit");
  const said = await act("bo", async (standIn, bo) => {
    await standIn.say(user("ana"), "Heavy: move A1; submit");
    return standIn.say(bo, "Fang: move A2; submit");
  });
  expect(said.to("public").match(/gazette/g)).toHaveLength(1);
  expect([facts("ana")["Espan/Condor.area"], facts("bo")["Colos/Raider 1.area"]]).toEqual(["A1", "A2"]);
});

test("a new order unseals and says so; undo, clear and unsubmit work as words", async () => {
  const { play } = await started();
  const said = await play(`ana dm: Heavy: move A1; submit
    ana dm: Heavy: move A2
    public sees Espan.submitted = no
    ana dm: undo
    ana sees Espan/Condor.order = move A1
    ana dm: clear
    ana sees Espan/Condor.order = hold
    !(not-submitted) ana dm: unsubmit
    ana dm: done
    ana presses: Unsubmit
    public sees Espan.submitted = no
    ana dm: status
    ana dm: map
    ana dm: report
    ana dm: fleet
    ana dm: help`);
  expect(said.to("ana")).toContain("Your orders are open again");
  expect(said.of("ana").flatMap(({ files }) => files.map(({ name }) => name))).toEqual([
    "map.png",
    "map.png",
    "fleet.csv",
  ]);
});

test("one status message shows who has submitted", async () => {
  const { play, standIn, user } = await started();
  await play("ana dm: submit\nbo dm: submit\ncy dm: submit\nbo dm: submit");
  const boards = standIn
    .messagesSeenBy(user("ref"))
    .filter(({ audience, embeds }) => audience === "public" && /: orders$/.test(embeds[0]?.title));
  expect(boards).toHaveLength(1);
  expect(boards[0].embeds[0].description).toContain("Waiting for Espan and Sigurd.");
  expect((await play("eve presses: Status")).to("eve").match(/^(✅|⏳) . \*\*\w+/gm)).toEqual([
    "✅ ● **Colos",
    "⏳ ▲ **Espan",
    "⏳ ■ **Sigurd",
  ]);
});

test("a near miss gets a button that works once, and chat changes nothing", async () => {
  const { play } = await started();
  const said = await play(`!(unknown-unit) ana dm: Alhpa: patrol E4; Miners: mine A5
    ana sees Espan/Miner 1.order = hold
    ana presses: Yes, use that
    ana sees Espan/Dart 1.order = patrol E4
    ana sees Espan/Miner 1.order = mine A5
    !(spent-button) ana presses: Yes, use that
    !(chat) ana dm: thanks!`);
  expect(said.of("ana").at(-1).content).toContain("Give your orders");
});

test("a long paste counts as its text, and an edit is answered but does not count", async () => {
  const { play, act } = await started();
  let sent;
  await act("ana", (standIn, ana) => standIn.say(ana, `${"// notes\n".repeat(300)}Heavy: move A1`));
  await act("ana", async (standIn, ana) => {
    sent = await standIn.say(ana, "Alpha: move A1");
    return sent;
  });
  const said = await act("ana", async (standIn, ana) => ({
    ...(await standIn.edit(ana, sent.id, "Alpha: move A2")),
    id: sent.id,
  }));
  expect(said.to("ana")).toContain("An edit does not count");
  await play(`ana sees Espan/Condor.order = move A1
    ana sees Espan/Dart 1.order = move A1
    ana presses: Send the edited text
    ana sees Espan/Dart 1.order = move A2`);
});

test("the 31st message in ten seconds is refused, and delays nobody else", async () => {
  const { play, act } = await started();
  await play("wait 1m");
  const said = await act("ana", async (standIn, ana) => {
    for (let i = 0; i < 30; i++) await standIn.say(ana, "Heavy: move A1");
    return standIn.say(ana, "Heavy: move A2");
  });
  expect(said.of("ana").at(-1).content).toContain("more than 30 messages in 10 seconds");
  await play("bo dm: Fang: hold\nana sees Espan/Condor.order = move A1");
});

const SECOND = `ref in club/annex: /campaign new name:Rim rules:asteroid
  ana in club/annex: /join house:Yoka
  dee in club/annex: /join house:Devon
  dee sends: fleets/colos.csv
  dee dm: base E1
  ana in club/annex: /fleet import file:fleets/sigurd.csv
  ana dm: /orders text:"base E20" campaign:Rim
  ref in club/annex: /campaign start`;

test("a player in two campaigns is asked which, even where the text suits only one, and a button finishes it", async () => {
  const { play } = await started();
  await play(SECOND);
  const said = await play(`!(which-campaign) ana dm: Heavy: move A1
    ana sees Espan/Condor.order = hold
    ana presses: The Belt
    ana sees Espan/Condor.order = move A1
    ana dm: Heavy: move A2
    ana sees Espan/Condor.order = move A2
    ana dm: /status campaign:rim
    !(unknown-unit) ana dm: Heavy: move A3
    ana dm: Choir: move A3
    !(no-such-campaign) bo dm: /status campaign:Rim
    !(not-seated) bo in club/annex: /submit
    !(channel-taken) ref: /campaign new name:Another rules:asteroid`);
  expect(said.to("ana")).toMatch(/Which campaign is this for.*The Belt · Espan.*Rim · Yoka/s);
});

test("a button of an earlier turn says so and does nothing", async () => {
  const { play, act } = await started();
  const [receipt] = (await play("ana dm: Heavy: move A1")).of("ana");
  await play("ref: /ref reveal");
  const submit = receipt.components[0].components.find(({ label }) => label === "Submit");
  const said = await act("ana", (standIn, ana) => standIn.press(ana, receipt, submit.custom_id));
  expect(said.to("ana")).toContain("That was for turn 1 and it is now turn 2");
  await play("public sees Espan.submitted = no");
});

test("a made-up component id gets no more than the typed command would", async () => {
  const { play, act, standIn, channel, facts } = await started();
  await play(SECOND);
  const before = facts("ref");
  const forge = async (name, where, target) => {
    const components = [
      { type: 1, components: [{ type: 2, style: 1, label: "x", custom_id: formatTarget(target, 0) }] },
    ];
    const posted = await fetch(`${standIn.apiUrl}/v10/channels/${where.id}/messages`, {
      method: "POST",
      headers: { authorization: `Bot ${standIn.token}`, "content-type": "application/json" },
      body: JSON.stringify({ content: "x", components }),
    }).then((response) => response.json());
    const said = await act(name, (_, user) => standIn.press(user, posted, formatTarget(target, 0)));
    return said.messages.find(({ interactionId }) => interactionId).content;
  };
  const stamp = { campaign: 1, epoch: 0 };
  expect(await forge("bo", channel, { command: "ref set", options: { key: "Colos.ore", value: 99 }, stamp })).toContain(
    "Only the referee",
  );
  expect(await forge("bo", channel, { command: "report", options: { house: "Espan" }, stamp })).toContain(
    "Only the referee",
  );
  expect(await forge("dee", standIn.channel("club", "annex"), { command: "status", stamp })).toContain("not yours");
  expect(await forge("dee", standIn.dm(standIn.user("dee")), { command: "map", stamp })).toContain("not yours");
  expect(await forge("bo", channel, { command: "no such thing" })).toMatch(/^⛔/);
  expect(facts("ref")).toEqual(before);
});

test.for(["@everyone", "**x**", "<script>", "=SUM(A1)", "__proto__", "<@1>x", "St. A/B"])(
  "the name %s stays text",
  async (name) => {
    const { play } = await startBot();
    const said = await play(`${TWO_HOUSES}
    cy: /join house:"${name}"
    cy dm: name,class,points,drive,hull,ftl\\n${name},${name},100,10,20,yes
    cy dm: base E10
    ${START}
    cy dm: ${name}: attack Espan at E3
    ref: /ref reveal
    ref: /battle report winner:"${name}" losses:"${name}/${name} damage 3"
    cy sees ${name}/${name}.damage = 3
    ref: /ref set key:"${name}.ore" value:4 reason:"${name}"
    public sees ${name}.ore = 4`);
    const players = ["ana", "bo", "cy"];
    const prose = said.messages.flatMap(({ content, embeds }) => [
      content,
      ...embeds.flatMap(({ title, description }) => [title, description]),
    ]);
    if (/[@*_<]/.test(name)) expect(prose.join("\n").replace(/`[^`\n]*`/g, "")).not.toContain(name);
    expect(new Set(said.messages.flatMap(({ pinged }) => pinged)).size).toBe(players.length);
  },
);

test("/roll is public and /rules needs no campaign", async () => {
  const { play } = await startBot();
  const said = await play(
    "ana: /roll dice:3d6+2\n!(bad-dice) ana: /roll dice:lots\nana: /rules topic:patrol\n!(no-such-topic) ana: /rules topic:zzz\nana dm: /help",
  );
  const [, total, faces] = said.to("public").match(/^🎲 3D6\+2: \*\*(\d+)\*\* \(([1-6], [1-6], [1-6]); \+2\)$/);
  expect(Number(total)).toBe(faces.split(", ").reduce((a, b) => a + Number(b), 2));
  expect(said.to("ana")).toMatch(/I cannot roll.*D12.*Ruling.*campaign new/s);
});

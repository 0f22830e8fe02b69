import { expect, test } from "vitest";
import { UserNames } from "../../src/discord/user-names.ts";
import { textOf } from "../../src/practice/standin/standin.ts";
import { underWay } from "../outages/support.ts";

/** Discord sends a reader the name only of a user whom the message pings. */
const rawIdsIn = (message) =>
  [...textOf(message).matchAll(/<@(\d+)>/g)]
    .filter(([, id]) => !message.pinged.includes(id))
    .map(() => textOf(message));

test("every user is named or pinged, also one whom the bot has not heard from since it started", async () => {
  const t = await underWay();
  await t.play("ref: /ref add player:@cy\nref: /ref seat house:Colos player:@di");
  await t.testBot.restart();
  const said = await t.play(
    "ana dm: submit\nana: /status\n!(not-referee) ana: /ref desk\nref: /ref log\nref: /ref desk",
  );
  expect(said.to("ana")).toMatch(/\*\*Espan\*\* \(ana\).*Referee: (ref, cy|cy, ref)/s);
  expect(said.to("ref")).toMatch(/gave \*\*Colos\*\* to di/);
  const seen = ["ana", "bo", "ref"].flatMap((name) => t.standIn.messagesSeenBy(t.user(name)));
  expect(seen.flatMap(rawIdsIn)).toEqual([]);
  expect(seen.flatMap(({ pinged }) => pinged)).toContain(t.user("di").id);
});

test("a name stays text, and what a user typed as code stays as typed", async () => {
  const names = new UserNames({}, {});
  names.note("1", "__ana__");
  const [post] = await names.writeIn([{ text: "<@1> typed `<@2>` and \\<@3>, <@4>", pings: ["4"] }]);
  expect(post.text).toBe("\\_\\_ana\\_\\_ typed `<@2>` and \\<@3>, <@4>");
});

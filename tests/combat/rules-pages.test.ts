import { expect, test } from "vitest";
import { COMBAT_TOPICS } from "../../src/combat/render/topics.ts";
import { capital } from "../../src/render/text.ts";
import { startBot } from "../support/table.ts";

test.each([
  ["knights", "Galactic Knights"],
  ["navy", "Star Navy"],
])("/rules game:%s needs no combat, and its menu reaches every page", async (game, title) => {
  const { play } = await startBot();
  expect((await play(`ana: /rules game:${game}`)).to("ana")).toContain(`/combat start rules:${game}`);
  for (const { name, lines } of COMBAT_TOPICS[game]) {
    const page = (await play(`ana presses: ${capital(name)}`)).to("ana");
    expect(page).toContain(`${title} · ${capital(name)}`);
    expect(page).toContain(lines.at(-1));
  }
});

test("a word finds its page, with the rules' figures", async () => {
  const { play } = await startBot();
  const page = async (options) => (await play(`ana: /rules ${options}`)).to("ana");
  expect(await page("game:knights topic:systems")).toContain("5 shots, with 4 damage each and a range of 4");
  expect(await page("game:navy topic:penetration")).toContain("a 6 never does");
  expect(await page("game:navy topic:doctrine")).toContain("it fires back");
  await play("!(no-such-topic) ana: /rules game:navy topic:torpedoes");
});

test("/rules answers for the channel's combat while it runs, and only to the caller", async () => {
  const { play } = await startBot();
  await play("ana: /combat start rules:navy");
  const asked = await play("bo: /rules");
  expect(asked.to("bo")).toContain("Star Navy · Overview");
  expect(asked.to("public")).toBe("");
  await play("ana: /combat end");
  expect((await play("bo: /rules")).to("bo")).toContain("Asteroid campaign · Overview");
});

test("beside a campaign, its pages come first and the combat's are found too", async () => {
  const { play } = await startBot();
  await play("ana: /campaign new name:Rim rules:missions\nana: /combat start rules:knights");
  expect((await play("ana: /rules")).to("ana")).toContain("I play the enemy");
  expect((await play("ana: /rules topic:gunfire")).to("ana")).toContain("Galactic Knights · Gunfire");
});

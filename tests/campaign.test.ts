import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hashOfSecret } from "../src/engine/dice.ts";
import { textOf } from "../src/practice/standin/standin.ts";
import { START, startBot, THREE_HOUSES } from "./support/table.ts";

test("three houses play to a victory through the real client, with a restart in the middle", async () => {
  const { play, facts, testBot, standIn, user } = await startBot({ onDisk: true, seed: "three houses" });
  const opening = await play(THREE_HOUSES + START);
  const [, hash] = opening.to("public").match(/SHA-256 is `(\w{64})`/);
  await play(`ana dm: Miners: mine A2; Alpha, Bravo: protect Miners
    bo dm: Miners: mine A9; Sting: protect Miners
    cy dm: Miners: mine A5; Choir: patrol E3`);

  for (let turn = 1; facts("public")["campaign.phase"] !== "over"; turn++) {
    expect(facts("public")["campaign.turn"]).toBe(turn);
    expect(turn).toBeLessThan(60);
    await play("ana dm: Miners: mine A2; submit");
    if (turn === 4) {
      await testBot.restart();
      await play("public sees Espan.submitted = yes\nana sees Espan/Miner 1.order = mine A2");
    }
    if (turn === 3) await play("bo dm: Fang: attack Sigurd miners at A5");
    await play("bo presses: Submit\ncy: /submit");
    if (turn === 3) await play(`bo: /battle report winner:Colos losses:"Raider 1 destroyed"\ncy presses: Confirm`);
  }

  const end = facts("public");
  const ore = (house) => end[`${house}.ore`];
  expect(ore(end["campaign.winner"])).toBeGreaterThanOrEqual(150);
  expect(ore(end["campaign.winner"])).toBe(Math.max(...["Espan", "Colos", "Sigurd"].map(ore)));

  const told = standIn.messagesSeenBy(user("ana")).filter(({ author }) => author === "bot");
  const text = (audience) =>
    told
      .filter((message) => (message.audience.name ?? message.audience) === audience)
      .map(textOf)
      .join("\n");
  const turns = Array.from({ length: end["campaign.turn"] }, (_, i) => i + 1);
  expect([...text("public").matchAll(/Turn (\d+) gazette/g)].map(([, turn]) => Number(turn))).toEqual(turns);
  const hauls = [...text("ana").matchAll(/\*\*(\d+) ore\*\* from A2/g)].map(([, haul]) => Number(haul));
  expect(hauls).toHaveLength(turns.length);
  expect(hauls.reduce((a, b) => a + b)).toBe(ore("Espan"));
  expect(hashOfSecret(text("public").match(/secret was `(\w{64})`/)[1])).toBe(hash);
});

test("the sample script plays", async () => {
  const { play, facts } = await startBot({ folder: "samples" });
  await play(readFileSync("samples/campaign.txt", "utf8"));
  expect(facts("public")["campaign.phase"]).toBe("over");
});

test("a reveal of 24 houses with the longest names arrives whole, and everything is acknowledged in time", async () => {
  const { play, act, standIn, channel } = await startBot();
  const long = (stem) => stem.padEnd(39, "_*").concat("x");
  const houses = Array.from({ length: 24 }, (_, i) => ({
    user: `u${i}`,
    name: long(`House ${i} `),
    base: `E${i + 1}`,
  }));
  const ships = Array.from({ length: 12 }, (_, i) => long(`Ship ${i} `));
  const sheet = `name,class,points,drive,hull,ftl\\n${ships.map((ship) => `${ship},${ship},100,10,20,yes`).join("\\n")}`;
  await play(`ref: /campaign new name:"${long("Belt")}" rules:asteroid`);
  for (const { user, name, base } of houses)
    await play(`${user}: /join house:"${name}"\n${user} dm: ${sheet}\n${user} dm: base ${base}`);
  await play(`!(campaign-full) late: /join house:Late\n${START}`);
  for (const [i, { user }] of houses.entries()) {
    const orders = ships.map(
      (ship, j) => `${ship}: ${j === 0 ? `attack ${houses[(i + 1) % 24].name} at A1` : `patrol A${j + 1}`}`,
    );
    await play(`${user} dm: ${orders.join("; ")}; Miners: mine A1${i > 0 ? "; submit" : ""}`);
  }

  let acted;
  const reveal = await act("u0", async (_, u0) => {
    acted = await standIn.command(u0, channel, "submit");
    return acted;
  });
  // The stand-in, like Discord, rejects this once three seconds have passed.
  await acted.acknowledged;
  const moves = (await play("eve: /report")).to("eve");
  expect(moves.match(/: mine A1 · attack A1 · patrol A2 .* patrol A12 · at base$/gm)).toHaveLength(24);
  expect(reveal.of("public").flatMap(({ files }) => files)).toHaveLength(1);
  for (const { user } of houses) expect(reveal.to(user).match(/: 3 ships, 200 points/g)).toHaveLength(24);

  const books = await play("ref: /battle auto\nu3: /status\nu3: /report\nref: /ref show");
  expect(books.to("public").match(/^\S+ \*\*House .+\*\* \d+/gm)).toHaveLength(24);
  expect(books.to("u3").match(/^AP \*\*\d+\*\* \(was/gm)).toHaveLength(24);
  expect(books.to("u3").match(/^-# ore \d+ of 150/gm)).toHaveLength(24);
});
